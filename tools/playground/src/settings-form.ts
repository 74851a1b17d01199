// The script, seed and params that a replay or a sim is run with.

import { chosenScript, paramsOf, typedValue } from "./commands";
import { byId, counted, element, setChoices } from "./dom";
import { scriptsOf } from "./project";
import type { Workspace } from "./workspace";

function setParam(workspace: Workspace, name: string, value: string): void {
  const script = chosenScript(workspace.project);
  const others = workspace.project.settings.params.filter(([path, param]) => path !== script || param !== name);
  workspace.set({ params: value === "" ? others : [...others, [script, name, value]] });
}

function summarise({ project }: Workspace): void {
  const params = paramsOf(project);
  const set = params.filter(({ name }) => typedValue(project, name) !== "");
  const values = set.map(({ name }) => `${name} = ${typedValue(project, name)}`).join(", ");
  const box = byId("params-box", "details");
  box.hidden = params.length === 0;
  box.querySelector("summary")?.replaceChildren(counted(params.length, "param"), values && `: ${values}`);
}

function fill(workspace: Workspace): void {
  const { project } = workspace;
  const params = paramsOf(project);
  const named = (names: string[]) => names.map((name): [string, string] => [name, name]);
  setChoices(byId("script", "select"), named(scriptsOf(project)), chosenScript(project));
  setChoices(
    byId("vary", "select"),
    [["", "nothing"], ...named(params.map(({ name }) => name))],
    project.settings.vary,
  );
  byId("seed", "input").value = project.settings.seed;
  byId("runs", "input").value = project.settings.runs;
  const fields = params.map(({ name, declaration }) => {
    const input = element("input", {
      name,
      value: typedValue(project, name),
      placeholder: declaration,
      title: declaration,
    });
    input.autocapitalize = "off";
    input.oninput = () => setParam(workspace, name, input.value);
    return element("label", {}, element("span", {}, name), input);
  });
  byId("params", "div").replaceChildren(...fields);
  summarise(workspace);
}

export function listenForSettings(workspace: Workspace): void {
  for (const name of ["seed", "runs"] as const) {
    const input = byId(name, "input");
    input.oninput = () => workspace.set({ [name]: input.value });
  }
  for (const name of ["script", "vary"] as const) {
    const select = byId(name, "select");
    select.onchange = () => {
      workspace.set({ [name]: select.value });
      fill(workspace);
    };
  }
  workspace.on(["game", "files", "text"], () => fill(workspace));
  workspace.on(["settings"], () => summarise(workspace));
}
