// The list of files, the editor, and the problems under it.

import { byId, element } from "./dom";
import { Editor } from "./editor";
import { type Problem, problemButton } from "./problems";
import { SPEC, isTable } from "./project";
import type { Workspace } from "./workspace";

/** game.yaml, then the files beside it, then each folder's. */
function inOrder(paths: Iterable<string>): string[] {
  const rank = (path: string) => (path === SPEC ? 0 : path.includes("/") ? 2 : 1);
  return [...paths].sort((a, b) => rank(a) - rank(b) || a.localeCompare(b, "en"));
}

export class SourcePane {
  private readonly editor: Editor;
  private buttons = new Map<string, HTMLButtonElement>();
  private checked: Problem[] = [];
  /** The problems of the last run, which stay until the files change. */
  private met: Problem[] = [];

  constructor(private readonly workspace: Workspace) {
    this.editor = new Editor(byId("editor", "div"), (path, text) => workspace.type(path, text));
    workspace.on(["game"], () => {
      this.editor.forgetFiles();
      this.checked = [];
    });
    workspace.on(["game", "files", "text"], () => (this.met = []));
    workspace.on(["game", "files"], () => this.listFiles());
  }

  private listFiles(): void {
    const button = (path: string) => element("button", { title: path, onclick: () => this.showFile(path) }, path);
    this.buttons = new Map(inOrder(this.workspace.project.files.keys()).map((path) => [path, button(path)]));
    byId("files", "ul").replaceChildren(...[...this.buttons.values()].map((each) => element("li", {}, each)));
    this.showFile(this.workspace.path);
  }

  private showFile(path: string): void {
    this.workspace.select(path);
    const contents = this.workspace.project.files.get(path);
    const isText = typeof contents === "string";
    byId("path", "h2").textContent = path;
    byId("editor", "div").hidden = !isText;
    byId("not-text", "p").hidden = isText;
    byId("include", "button").hidden = !isTable(path);
    byId("rename", "button").hidden = byId("delete", "button").hidden = path === SPEC;
    this.buttons.forEach((button, each) => button.setAttribute("aria-current", String(each === path)));
    this.editor.show(path, isText ? contents : "");
    this.markProblems();
  }

  private markProblems(): void {
    const all = [...this.checked, ...this.met];
    const problems = [...new Map(all.map((problem) => [JSON.stringify(problem), problem])).values()];
    const faulty = new Set(problems.filter(({ severity }) => severity === "error").map(({ place }) => place?.path));
    const items = problems.map((problem) => element("li", {}, problemButton(problem, this.visit)));
    byId("problems", "ul").replaceChildren(...items);
    this.buttons.forEach((button, path) => button.classList.toggle("bad", faulty.has(path)));
    this.editor.mark(problems);
  }

  showProblems(problems: Problem[]): void {
    this.checked = problems;
    this.markProblems();
  }

  showRunProblems(problems: Problem[]): void {
    this.met = problems.filter(({ place }) => place);
    this.markProblems();
  }

  readonly visit = ({ place }: Problem): void => {
    if (place && this.workspace.project.files.has(place.path)) {
      this.showFile(place.path);
      this.editor.goTo(place);
    }
  };
}
