// The lolrun commands that the buttons stand for, and command lines as text.

import { type Project, SPEC, scriptsOf } from "./project";

export interface Param {
  name: string;
  /** The rest of its line: its default, its domain and its prompt. */
  declaration: string;
}

/** The script in the settings, or else the one named after the game, or else the first. */
export function chosenScript(project: Project): string {
  const scripts = scriptsOf(project);
  const liked = [project.settings.script, `battles/${project.name}.lol`];
  return liked.find((path) => scripts.includes(path)) ?? scripts[0] ?? "";
}

/** These come from the text, so that they stay on show while the script has a mistake in it. */
export function paramsOf(project: Project): Param[] {
  const text = project.files.get(chosenScript(project));
  const lines = typeof text === "string" ? [...text.matchAll(/^param +([\p{L}\p{N}_]+) *= *(.*)/gmu)] : [];
  return lines.map(([, name = "", declaration = ""]) => ({ name, declaration }));
}

export function typedValue(project: Project, param: string): string {
  const script = chosenScript(project);
  return project.settings.params.find(([path, name]) => path === script && name === param)?.[2] ?? "";
}

function option(flag: string, value: string): string[] {
  return value.trim() === "" ? [] : [flag, value.trim()];
}

function scriptWords(project: Project, varied?: string): string[] {
  const set = paramsOf(project).filter(({ name }) => name !== varied && typedValue(project, name) !== "");
  return [
    chosenScript(project),
    ...option("--spec", SPEC),
    ...option("--seed", project.settings.seed),
    ...set.flatMap(({ name }) => ["--set", `${name}=${typedValue(project, name)}`]),
  ];
}

export function playWords(project: Project): string[] {
  return ["run", ...scriptWords(project), "--html", "replay.html"];
}

export function simWords(project: Project): string[] {
  const { runs, vary } = project.settings;
  const varied = paramsOf(project).some(({ name }) => name === vary) ? vary : "";
  const options = [...option("--runs", runs), ...option("--vary", varied)];
  return ["sim", ...scriptWords(project, varied), ...options, "--html", "charts.html"];
}

/** Double quotes mean the same to every shell, so they are used wherever they are enough. */
function quoted(word: string): string {
  if (/^[\w./=:-]+$/.test(word)) {
    return word;
  }
  return /["$`\\!%\p{Cc}]/u.test(word) ? `'${word.replaceAll("'", `'"'"'`)}'` : `"${word}"`;
}

export function commandLine(words: string[]): string {
  return ["lolrun", ...words.map(quoted)].join(" ");
}

/** The words of a typed command, without the program's name. Quotes keep words together. */
export function splitCommand(line: string): string[] {
  const word = /(?:[^\s"']|"[^"]*"|'[^']*')+/g;
  if (line.replace(word, "").trim() !== "") {
    throw new Error("The command has a quote that is never closed.");
  }
  const words = (line.match(word) ?? []).map((each) => each.replace(/"([^"]*)"|'([^']*)'/g, "$1$2"));
  return words[0] === "lolrun" ? words.slice(1) : words;
}
