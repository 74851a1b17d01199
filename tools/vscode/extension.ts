// Starts `lolrun lsp` once a script or a spec is opened, and again when its path is changed.
import * as vscode from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

let client: LanguageClient | undefined;

/** Most YAML has nothing to do with lol, and must not bring up a complaint that lolrun is missing. */
function isOurs(document: vscode.TextDocument): boolean {
  const keyOfASpec = /^(game|units|items|mixins|rules|constants|enums|patch) *:/m;
  return document.languageId === "lol" || (document.languageId === "yaml" && keyOfASpec.test(document.getText()));
}

async function start(watcher: vscode.FileSystemWatcher): Promise<void> {
  if (client || !vscode.workspace.textDocuments.some(isOurs)) {
    return;
  }
  const command = vscode.workspace.getConfiguration("lol").get("path", "lolrun");
  client = new LanguageClient(
    "lol",
    "lol",
    { command, args: ["lsp"] },
    {
      documentSelector: [{ language: "lol" }, { language: "yaml", scheme: "file" }, { pattern: "**/*.{csv,tsv}" }],
      synchronize: { fileEvents: watcher },
    },
  );
  try {
    await client.start();
  } catch {
    const message = `Cannot start ${command}. Put lolrun in PATH, or give its path in the setting lol.path.`;
    if (await vscode.window.showErrorMessage(message, "Open the setting")) {
      await vscode.commands.executeCommand("workbench.action.openSettings", "lol.path");
    }
  }
}

export async function deactivate(): Promise<void> {
  const running = client?.isRunning() ? client : undefined;
  client = undefined;
  await running?.stop();
}

export function activate(context: vscode.ExtensionContext): void {
  const watcher = vscode.workspace.createFileSystemWatcher("**/*.{yaml,yml,csv,tsv,xlsx,json,lol}");
  context.subscriptions.push(
    watcher,
    vscode.workspace.onDidOpenTextDocument(() => start(watcher)),
    vscode.workspace.onDidSaveTextDocument(() => start(watcher)),
    vscode.workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("lol.path")) {
        await deactivate();
        await start(watcher);
      }
    }),
  );
  void start(watcher);
}
