// The game that is open. Every change to it goes through here, to be stored and to be told to the parts of the page.

import { notify } from "./dom";
import { type Contents, type Project, SPEC, type Settings } from "./project";
import { type Shelf, writePlace } from "./shelf";

/** Another game is opened; files are added, replaced or removed; a file's text is typed in; a setting is changed. */
type Change = "game" | "files" | "text" | "settings";

const UNSAVED =
  "The browser will not store this game: its storage is full or turned off. Download the game before you leave the page.";

export class Workspace {
  project: Project;
  /** The file in the editor. */
  path = SPEC;
  private readonly listeners: [Change[], () => void][] = [];

  constructor(
    readonly shelf: Shelf,
    public id: string,
  ) {
    this.project = shelf.open(id);
  }

  on(changes: Change[], listener: () => void): void {
    this.listeners.push([changes, listener]);
  }

  private tell(change: Change): void {
    this.listeners.filter(([changes]) => changes.includes(change)).forEach(([, listener]) => listener());
  }

  private save(change: Change, paths: string[]): void {
    const hadUnsaved = this.shelf.hasUnsaved;
    this.shelf.save(this.id, this.project, paths);
    if (hadUnsaved || this.shelf.hasUnsaved) {
      notify(this.shelf.hasUnsaved ? UNSAVED : "");
    }
    this.tell(change);
  }

  open(id: string, path = SPEC): void {
    this.project = this.shelf.open(id);
    this.id = id;
    this.select(path);
    writePlace({ game: id });
    notify(this.shelf.hasUnsaved ? UNSAVED : "");
    this.tell("game");
  }

  /** Takes up what another tab has stored, so that this one never writes an older text over it. */
  refresh(): void {
    if (this.shelf.ids().includes(this.id)) {
      this.project = this.shelf.open(this.id);
      this.select(this.path);
      this.tell("files");
    }
  }

  select(path: string): void {
    this.path = this.project.files.has(path) ? path : SPEC;
    writePlace({ path: this.path });
  }

  type(path: string, text: string): void {
    this.project.files.set(path, text);
    this.save("text", [path]);
  }

  /** Undefined contents remove a file. The last file that is put is the one shown. */
  putFiles(files: [string, Contents | undefined][]): void {
    for (const [path, contents] of files) {
      if (contents === undefined) {
        this.project.files.delete(path);
      } else {
        this.project.files.set(path, contents);
      }
      this.select(path);
    }
    const paths = files.map(([path]) => path);
    this.save("files", paths);
  }

  set(change: Partial<Settings>): void {
    Object.assign(this.project.settings, change);
    this.save("settings", []);
  }
}
