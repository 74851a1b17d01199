// What one command gave: its page, its printed text and its files.

import { commandLine } from "./commands";
import { element, saveFile } from "./dom";
import type { Outcome } from "./engine";

/** The frame has no origin, so even a page that went wrong could reach neither the playground nor its storage. */
function frameOf(page: string, title: string): HTMLIFrameElement {
  const frame = element("iframe", { title });
  frame.sandbox.add("allow-scripts");
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(page, "*"), { once: true });
  frame.src = "viewer.html";
  return frame;
}

function describeEnd(status: number | undefined): string {
  if (status === undefined) {
    return "Stopped.";
  }
  return ["Done.", "It failed."][status] ?? "It could not start.";
}

export class ResultView {
  private readonly status = element("p", { className: "status bar", role: "status" });
  private readonly body = element("div", { className: "outcome" });
  private isCurrent = false;

  constructor(
    panel: HTMLElement,
    private readonly title: string,
    private readonly invitation: string,
  ) {
    panel.append(this.status, this.body);
  }

  clear(): void {
    this.isCurrent = false;
    this.status.replaceChildren(this.invitation);
    this.body.replaceChildren();
  }

  showRunning(): void {
    this.isCurrent = true;
    this.status.replaceChildren("Running…");
    this.body.replaceChildren();
  }

  showOutdated(): void {
    if (this.isCurrent && this.body.hasChildNodes()) {
      this.status.replaceChildren("The game has changed since this run. Press Run, or Ctrl+Enter.");
    }
    this.isCurrent = false;
  }

  /** Gives whether the outcome is that of the game as it is now. */
  show(words: string[], { status, output, errors, page, written }: Outcome): boolean {
    this.status.replaceChildren(describeEnd(status), this.isCurrent ? "" : " The game has changed since it started.");
    const save = ([path, bytes]: [string, Uint8Array]) =>
      element("button", { onclick: () => saveFile(path, new Blob([new Uint8Array(bytes)])) }, `Save ${path}`);
    const printed = element(
      "details",
      { open: page === undefined || status !== 0, className: page === undefined ? "printed alone" : "printed" },
      element("summary", {}, "The command, and what it printed"),
      element("div", { className: "row" }, element("code", {}, commandLine(words)), ...[...written].map(save)),
      element("pre", { tabIndex: 0 }, element("span", { className: status === 0 ? "" : "bad" }, errors), output),
    );
    this.body.replaceChildren(...(page === undefined ? [] : [frameOf(page, this.title)]), printed);
    return this.isCurrent;
  }
}
