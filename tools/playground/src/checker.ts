// Checks the game and runs its examples, a moment after each change.

import { byId, counted, element } from "./dom";
import type { Engine, Outcome } from "./engine";
import { type Problem, problemButton, readProblems } from "./problems";
import { SPEC, scriptsOf } from "./project";
import type { SourcePane } from "./source-pane";
import type { Workspace } from "./workspace";

const TYPING_PAUSE = 350; // milliseconds

/** An entry of `lolrun test --json`. */
interface Example {
  name: string;
  ok: boolean;
  errors: { message: string; file?: string; line?: number; column?: number }[];
}

/** Undefined if the command ended without its document. */
function examplesOf({ output }: Outcome): Example[] | undefined {
  try {
    return JSON.parse(output).examples;
  } catch {
    return undefined;
  }
}

function problemOf({ message, file, line = 1, column = 1 }: Example["errors"][number]): Problem {
  return { severity: "error", message, place: file ? { path: file, line, column, length: 1 } : undefined };
}

export class Checker {
  private timer?: number;
  /** Counts the changes, so that a check of older text knows to give way. */
  private edition = 0;

  constructor(
    private readonly workspace: Workspace,
    private readonly engine: Engine,
    private readonly source: SourcePane,
  ) {
    workspace.on(["text"], () => this.checkAfter(TYPING_PAUSE));
    workspace.on(["game", "files"], () => this.checkAfter(0));
  }

  checkAfter(pause: number): void {
    this.edition++;
    this.say("Checking…", "soft");
    clearTimeout(this.timer);
    this.timer = setTimeout(() => void this.check(this.edition), pause);
  }

  private say(verdict: string, tone: "soft" | "good" | "bad"): void {
    byId("verdict", "p").replaceChildren(element("span", { className: tone }, verdict));
  }

  private async check(edition: number): Promise<void> {
    const { project } = this.workspace;
    const checked = await this.engine.run(project.files, ["check", ...scriptsOf(project), "--spec", SPEC]);
    if (edition !== this.edition) {
      return;
    }
    const problems = readProblems(checked.errors);
    this.source.showProblems(problems);
    const tested =
      checked.status === undefined ? checked : await this.engine.run(project.files, ["test", "--spec", SPEC, "--json"]);
    if (edition === this.edition) {
      this.source.showProblems([...problems, ...readProblems(tested.errors)]);
      this.conclude(problems.filter(({ severity }) => severity === "error").length, tested);
    }
  }

  private conclude(errors: number, tested: Outcome): void {
    const examples = examplesOf(tested);
    const failed = examples?.filter(({ ok }) => !ok) ?? [];
    let summary = tested.status === undefined ? "The examples were stopped." : "The examples could not be run.";
    if (examples) {
      summary = `Examples: ${examples.length - failed.length} passed, ${failed.length} failed.`;
    }
    const isWell = errors === 0 && examples && failed.length === 0;
    this.say(`${errors === 0 ? "No errors" : counted(errors, "error")}. ${summary}`, isWell ? "good" : "bad");

    const item = ({ name, ok, errors: causes }: Example) => {
      const verdict = element("b", { className: ok ? "good" : "bad" }, ok ? "passed" : "FAILED");
      const buttons = causes.map((cause) => problemButton(problemOf(cause), this.source.visit));
      return element("li", {}, verdict, " ", name, ...buttons);
    };
    const items = [...failed, ...(examples?.filter(({ ok }) => ok) ?? [])].map(item);
    const details = examples ? element("ul", {}, ...items) : element("pre", {}, tested.errors);
    byId("examples", "div").replaceChildren(element("p", {}, summary), details);
  }
}
