// New, renamed, deleted and dropped files.

import { readArchive } from "./archive";
import { attempt, byId, notify } from "./dom";
import type { Engine } from "./engine";
import { type Contents, SPEC, checkPath, checkSize, contentsOf, isTable, sizeOf } from "./project";
import { askAboutTable, withInclude } from "./tables";
import type { Workspace } from "./workspace";

/** A file takes the place of the one file of its name, wherever that is, so a spreadsheet can be saved and dropped again. */
function pathFor(name: string, paths: string[]): string {
  const matches = paths.filter((path) => `/${path}`.toLowerCase().endsWith(`/${name.toLowerCase()}`));
  return (matches.length === 1 && matches[0]) || name;
}

async function offerToInclude(workspace: Workspace, engine: Engine, path: string): Promise<void> {
  const { project } = workspace;
  const { status, output } = await engine.run(project.files, ["list", "--spec", SPEC, "--json"]);
  const classes: { name: string }[] = status === 0 ? JSON.parse(output).classes : [];
  const names = classes.map(({ name }) => name);
  const entry = await askAboutTable(path, names);
  const spec = workspace.project.files.get(SPEC);
  if (entry !== undefined && typeof spec === "string") {
    workspace.putFiles([[SPEC, withInclude(spec, entry)]]);
  }
}

async function openArchive(workspace: Workspace, file: File): Promise<void> {
  try {
    workspace.open(workspace.shelf.add(readArchive(file.name, new Uint8Array(await file.arrayBuffer()))));
  } catch (error) {
    throw new Error(`${file.name} cannot be opened as a game. ${(error as Error).message}`, { cause: error });
  }
}

async function readDropped(file: File): Promise<Contents> {
  if (/\.(xls|ods|numbers)$/i.test(file.name)) {
    throw new Error(`${file.name} is in a format that lol does not read. Save it as .xlsx or .csv.`);
  }
  try {
    return contentsOf(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    throw new Error(`${file.name} cannot be read. If it is a folder, zip it and drop the zip.`, { cause: error });
  }
}

/** Takes all of the files or none. */
async function addFiles(workspace: Workspace, engine: Engine, files: File[]): Promise<void> {
  const held = workspace.project.files;
  const size = files.reduce((sum, file) => sum + file.size, 0);
  checkSize(files.length, size);
  if (files.length === 1 && files[0] && /\.zip$/i.test(files[0].name)) {
    return openArchive(workspace, files[0]);
  }
  const added = new Map<string, Contents>();
  for (const file of files) {
    const path = pathFor(file.name, [...held.keys()]);
    if (!held.has(path)) {
      checkPath(path, [...held.keys(), ...added.keys()]);
    }
    added.set(path, await readDropped(file));
  }
  const together = new Map([...held, ...added]);
  checkSize(together.size, sizeOf(together.values()));
  const replaced = [...added.keys()].filter((path) => held.has(path));
  if (replaced.length > 0 && !confirm(`Replace ${replaced.join(", ")}?`)) {
    return;
  }
  notify("");
  workspace.putFiles([...added]);
  for (const path of [...added.keys()].filter((each) => isTable(each) && !replaced.includes(each))) {
    await offerToInclude(workspace, engine, path);
  }
}

function newFile(workspace: Workspace): void {
  const { files } = workspace.project;
  const path = prompt("Name the new file, such as items/axe.yaml or battles/duel.lol")?.trim();
  if (path) {
    checkPath(path, files.keys());
    checkSize(files.size + 1, 0);
    workspace.putFiles([[path, ""]]);
  }
}

function renameFile(workspace: Workspace): void {
  const { path, project } = workspace;
  const name = prompt(`Rename ${path} to`, path)?.trim();
  if (name && name !== path) {
    const others = [...project.files.keys()].filter((other) => other !== path);
    checkPath(name, others);
    workspace.putFiles([
      [path, undefined],
      [name, project.files.get(path)],
    ]);
  }
}

export function listenForFileActions(workspace: Workspace, engine: Engine): void {
  const upload = byId("upload", "input");
  byId("new-file", "button").onclick = () => attempt(() => newFile(workspace));
  byId("rename", "button").onclick = () => attempt(() => renameFile(workspace));
  byId("include", "button").onclick = () => attempt(() => offerToInclude(workspace, engine, workspace.path));
  byId("delete", "button").onclick = () => {
    if (confirm(`Delete ${workspace.path}?`)) {
      workspace.putFiles([[workspace.path, undefined]]);
    }
  };
  byId("add-file", "button").onclick = () => upload.click();
  upload.onchange = async () => {
    await attempt(() => addFiles(workspace, engine, [...(upload.files ?? [])]));
    upload.value = "";
  };

  // While files are dragged, the frames let them through, or the browser would open one that is dropped on a replay.
  const showDragging = (isDragging: boolean) => document.body.classList.toggle("dragging", isDragging);
  addEventListener("dragover", (drag) => {
    if (drag.dataTransfer?.types.includes("Files")) {
      drag.preventDefault();
      showDragging(true);
    }
  });
  addEventListener("message", ({ data }) => data === "dragging" && showDragging(true));
  addEventListener("pointermove", () => showDragging(false));
  addEventListener("dragleave", (drag) => drag.relatedTarget ?? showDragging(false));
  addEventListener("drop", (drop) => {
    const files = [...(drop.dataTransfer?.files ?? [])];
    showDragging(false);
    if (files.length > 0) {
      drop.preventDefault();
      void attempt(() => addFiles(workspace, engine, files));
    }
  });
}
