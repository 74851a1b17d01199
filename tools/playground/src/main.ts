// Starts the playground, and looks after whole games: picking, sharing, downloading and starting over.

import { writeArchive } from "./archive";
import { Checker } from "./checker";
import { attempt, byId, notify, saveFile, setChoices } from "./dom";
import { Engine } from "./engine";
import { listenForFileActions } from "./file-actions";
import { isLink, readLink, writeLink } from "./link";
import { ResultsPane } from "./results-pane";
import { listenForSettings } from "./settings-form";
import { Shelf, readPlace } from "./shelf";
import { SourcePane } from "./source-pane";
import { Workspace } from "./workspace";

const TUTORIAL = "cellar";
const LONG_LINK = 8000; // characters

async function download(name: string): Promise<Response> {
  const response = await fetch(name);
  if (!response.ok) {
    throw new Error(`The playground cannot start: its server answered ${response.status} for ${name}.`);
  }
  return response;
}

async function share(workspace: Workspace): Promise<void> {
  const [field, note] = [byId("link", "input"), byId("link-note", "p")];
  field.value = await writeLink(workspace.project);
  const warnings = [
    field.value.length > LONG_LINK && "It is long, and some chat programs will cut it: there, send the download.",
    ["localhost", "127.0.0.1"].includes(location.hostname) && "It opens only where a playground runs at this address.",
  ].filter(Boolean);
  note.textContent = ["Copy it from here.", ...warnings].join(" ");
  byId("share-dialog", "dialog").showModal();
  field.select();
  // The clipboard may be refused, and is absent without https. The link is on show either way.
  await navigator.clipboard?.writeText(field.value).then(
    () => (note.textContent = ["It is on your clipboard.", ...warnings].join(" ")),
    () => undefined,
  );
}

/** The link then leaves the address, or a reload would open it again in place of the work done since. */
async function openLink(workspace: Workspace): Promise<void> {
  const { hash } = location;
  try {
    workspace.open(workspace.shelf.add(await readLink(hash)));
  } catch (error) {
    notify(`The link cannot be opened. ${(error as Error).message}`);
  }
  history.replaceState(null, "", location.pathname);
}

function listenForGames(workspace: Workspace): void {
  const { shelf } = workspace;
  const [games, reset] = [byId("game", "select"), byId("reset", "button")];
  workspace.on(["game"], () => {
    const label = (id: string): [string, string] => [id, id === TUTORIAL ? `${id} (the tutorial)` : id];
    setChoices(games, shelf.ids().map(label), workspace.id);
    reset.textContent = shelf.isShipped(workspace.id) ? "Start over" : "Remove";
  });
  games.onchange = () => attempt(() => workspace.open(games.value));
  reset.onclick = () => {
    const { id } = workspace;
    if (confirm(shelf.isShipped(id) ? `Throw away your changes to ${id}?` : `Remove ${id} from this browser?`)) {
      shelf.forget(id);
      workspace.open(shelf.isShipped(id) ? id : TUTORIAL);
    }
  };
  byId("share", "button").onclick = () => attempt(() => share(workspace));
  byId("download", "button").onclick = () => saveFile(`${workspace.project.name}.zip`, writeArchive(workspace.project));
  addEventListener("hashchange", () => isLink(location.hash) && openLink(workspace));
  addEventListener("beforeunload", (leaving) => shelf.hasUnsaved && leaving.preventDefault());
  addEventListener(
    "storage",
    ({ key }) => key && shelf.isKeyOf(workspace.id, key) && attempt(() => workspace.refresh()),
  );
}

async function start(): Promise<void> {
  byId("dismiss", "button").onclick = () => notify("");
  const [games, program] = await Promise.all([
    download("games.json").then((response) => response.json()),
    download("lolrun.wasm").then(async (response) => WebAssembly.compile(await response.arrayBuffer())),
  ]);
  const stop = byId("stop", "button");
  const showBusy = () => (stop.disabled = !engines.some((engine) => engine.isBusy));
  const engines = [
    new Engine(program, showBusy),
    new Engine(program, showBusy),
    new Engine(program, showBusy),
  ] as const;
  const [checking, playing, listing] = engines;
  stop.onclick = () => {
    engines.forEach((engine) => engine.stop());
    byId("run", "button").focus();
  };

  const workspace = new Workspace(new Shelf(games), TUTORIAL);
  const source = new SourcePane(workspace);
  new ResultsPane(workspace, playing, source, new Checker(workspace, checking, source));
  listenForSettings(workspace);
  listenForFileActions(workspace, listing);
  listenForGames(workspace);

  const { game = TUTORIAL, path } = readPlace();
  await attempt(() => workspace.open(workspace.shelf.ids().includes(game) ? game : TUTORIAL, path));
  if (isLink(location.hash)) {
    await openLink(workspace);
  }
}

void attempt(start);
