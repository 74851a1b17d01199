// The tabs of results, and the Run button, which runs the command of the tab that is open.

import type { Checker } from "./checker";
import { chosenScript, playWords, simWords, splitCommand } from "./commands";
import { attempt, byId } from "./dom";
import type { Engine } from "./engine";
import { readProblems } from "./problems";
import { SPEC } from "./project";
import { ResultView } from "./result-view";
import { readPlace, writePlace } from "./shelf";
import type { SourcePane } from "./source-pane";
import type { Workspace } from "./workspace";

const TABS = ["replay", "charts", "examples", "command"] as const;
type Tab = (typeof TABS)[number];

export class ResultsPane {
  private tab: Tab = "replay";
  private readonly line = byId("command-line", "input");
  private readonly views = {
    replay: new ResultView(byId("replay", "div"), "Replay", "Press Run to play the script once, and watch it."),
    charts: new ResultView(byId("charts", "div"), "Charts", "Press Run to play the script many times, and chart it."),
    command: new ResultView(byId("command", "div"), "Page", "Type any lolrun command, and press Enter."),
  };
  /** The run that each view is waiting for. */
  private readonly awaited = new Map<ResultView, object>();

  constructor(
    private readonly workspace: Workspace,
    private readonly engine: Engine,
    private readonly source: SourcePane,
    private readonly checker: Checker,
  ) {
    const place = readPlace();
    this.line.value = place.command ?? `lolrun list --spec ${SPEC}`;
    this.line.oninput = () => writePlace({ command: this.line.value });
    this.listenForTabs();
    this.listenForRuns();
    this.showTab(TABS.find((tab) => tab === place.tab) ?? "replay");
    workspace.on(["files", "text", "settings"], () => Object.values(this.views).forEach((view) => view.showOutdated()));
    workspace.on(["game"], () => {
      this.engine.stop();
      this.awaited.clear();
      Object.values(this.views).forEach((view) => view.clear());
      if (chosenScript(workspace.project) !== "") {
        void this.start(this.views.replay, playWords(workspace.project));
      }
    });
  }

  private listenForTabs(): void {
    TABS.forEach((tab, index) => {
      const button = byId(`tab-${tab}`, "button");
      button.onclick = () => this.showTab(tab);
      button.onkeydown = ({ key }) => {
        const step = { ArrowLeft: -1, ArrowRight: 1 }[key];
        const next = step && TABS.at((index + step) % TABS.length);
        if (next) {
          this.showTab(next);
          byId(`tab-${next}`, "button").focus();
        }
      };
    });
  }

  private listenForRuns(): void {
    const run = (event: Event) => {
      event.preventDefault();
      void attempt(() => this.run());
    };
    byId("run", "button").onclick = byId("settings", "form").onsubmit = byId("command-form", "form").onsubmit = run;
    addEventListener("keydown", (press) => press.key === "Enter" && (press.ctrlKey || press.metaKey) && run(press));
  }

  private showTab(shown: Tab): void {
    this.tab = shown;
    writePlace({ tab: shown });
    byId("results", "section").dataset.tab = shown;
    for (const tab of TABS) {
      const button = byId(`tab-${tab}`, "button");
      button.setAttribute("aria-selected", String(tab === shown));
      button.tabIndex = tab === shown ? 0 : -1;
      byId(tab, "div").hidden = tab !== shown;
    }
  }

  private async run(): Promise<void> {
    const { project } = this.workspace;
    if (this.tab === "examples") {
      this.checker.checkAfter(0);
    } else if (this.tab === "command") {
      await this.start(this.views.command, splitCommand(this.line.value));
    } else if (chosenScript(project) === "") {
      throw new Error("There is no script to run. Make a new file such as battles/duel.lol.");
    } else {
      await this.start(this.views[this.tab], this.tab === "replay" ? playWords(project) : simWords(project));
    }
  }

  private async start(view: ResultView, words: string[]): Promise<void> {
    const run = this.engine.run(this.workspace.project.files, words);
    this.awaited.set(view, run);
    view.showRunning();
    const outcome = await run;
    if (this.awaited.get(view) === run && view.show(words, outcome)) {
      this.source.showRunProblems(readProblems(outcome.errors));
    }
  }
}
