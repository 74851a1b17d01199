// Makes a spreadsheet part of the game, by adding it to the `include` of game.yaml.

import { yamlLanguage } from "@codemirror/lang-yaml";
import { byId, setChoices } from "./dom";

function scalar(text: string): string {
  return /^[A-Za-z][\w./-]*$/.test(text) ? text : JSON.stringify(text);
}

/** The spec with one more entry in its `include`, in whichever way that is written. */
export function withInclude(text: string, entry: string): string {
  const spec = text.replace(/^\uFEFF/, "");
  const top = yamlLanguage.parser.parse(spec).topNode.getChild("Document")?.getChild("BlockMapping");
  const pair = top?.getChildren("Pair").find((each) => /^include\s*:/.test(spec.slice(each.from, each.to)));
  const insert = (at: number, added: string) => spec.slice(0, at) + added + spec.slice(at);
  if (!pair) {
    return `${spec.trimEnd()}\n\ninclude:\n  - ${entry}\n`;
  }
  const block = pair.getChild("BlockSequence");
  if (block) {
    const dash = spec.indexOf("-", block.from);
    return insert(dash, `- ${entry}\n${spec.slice(spec.lastIndexOf("\n", dash) + 1, dash)}`);
  }
  const flow = pair.getChild("FlowSequence");
  if (flow) {
    return insert(flow.from + 1, flow.getChild("Item") ? `${entry}, ` : entry);
  }
  const single = pair.getChild("Literal") ?? pair.getChild("QuotedLiteral");
  if (single) {
    return `${spec.slice(0, single.from)}[${spec.slice(single.from, single.to)}, ${entry}]${spec.slice(single.to)}`;
  }
  return insert(spec.indexOf(":", pair.from) + 1, ` [${entry}]`);
}

/** Asks what the table's rows are. Gives its entry for `include`, or undefined if the user wants none. */
export async function askAboutTable(path: string, classes: string[]): Promise<string | undefined> {
  const dialog = byId("table-dialog", "dialog");
  const [parent, name] = [byId("table-parent", "select"), byId("table-name", "input")];
  byId("table-title", "h2").textContent = `Add the rows of ${path}`;
  const choices = classes.map((each): [string, string] => [each, each]);
  setChoices(parent, [["", "whatever its “extends” column says"], ...choices], "");
  name.value = "";
  dialog.returnValue = "";
  dialog.showModal();
  await new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));
  const keys = Object.entries({ table: path, extends: parent.value, name: name.value.trim() });
  const given = keys.filter(([, value]) => value !== "").map(([key, value]) => `${key}: ${scalar(value)}`);
  return dialog.returnValue === "include" ? `{${given.join(", ")}}` : undefined;
}
