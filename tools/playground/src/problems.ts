// Errors and warnings, read from the form in which lolrun prints them.

import { element } from "./dom";

export interface Problem {
  severity: "error" | "warning";
  /** With its advice and notes, a line each. */
  message: string;
  place?: { path: string; line: number; column: number; length: number };
}

const HEADING = /^(?:([^:]+):(\d+):(\d+): |[^|=]*?: )?(error|warning|note): (.*)$/;
const CARET = /^ +\| +(\^~*)$/;
const ADVICE = /^ += (.*)$/;

/** A path as the project knows it. lolrun may give one such as battles/../map.csv. */
function plainPath(path: string): string {
  const names: string[] = [];
  for (const name of path.split("/").filter((each) => each !== "" && each !== ".")) {
    if (name === "..") {
      names.pop();
    } else {
      names.push(name);
    }
  }
  return names.join("/");
}

export function readProblems(printed: string): Problem[] {
  const problems: Problem[] = [];
  for (const text of printed.split("\n")) {
    const last = problems.at(-1);
    const [, path, line, column, severity, message = ""] = HEADING.exec(text) ?? [];
    if (severity === "error" || severity === "warning") {
      const place = path ? { path: plainPath(path), line: Number(line), column: Number(column), length: 0 } : undefined;
      problems.push({ severity, message, place });
    } else if (last && (severity === "note" || ADVICE.test(text))) {
      last.message += `\n${text.replace(ADVICE, "$1")}`;
    } else if (last?.place?.length === 0) {
      last.place.length = CARET.exec(text)?.[1]?.length ?? 0;
    }
  }
  return problems;
}

/** A button that says what is wrong and where, and goes there. */
export function problemButton(problem: Problem, visit: (problem: Problem) => void): HTMLElement {
  const { severity, message, place } = problem;
  const where = element("span", { className: "place" }, place ? `${place.path}:${place.line} ` : "");
  return element("button", { className: `problem ${severity}`, onclick: () => visit(problem) }, where, message);
}
