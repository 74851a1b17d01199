// The games that there are to pick from: the shipped ones, and the user's work in the browser's storage.
//
// The storage is localStorage, because a write there is finished before the next key press, and so before any reload.
// "lol/1/ID" has a game's name and settings, and "lol/1/ID/PATH" each of its files. A shipped game, whose id is its
// name, is stored only once it is changed.

import { type Project, contentsToJson, projectFromJson, projectToJson } from "./project";

const PREFIX = "lol/1/";
const PLACE_KEY = "lol/place";

/** Where the user was. */
export interface Place {
  game?: string;
  path?: string;
  tab?: string;
  command?: string;
}

/** A browser can be set to refuse all storage. Reading then finds nothing, and writing throws. */
function storedKeys(): string[] {
  try {
    return Object.keys(localStorage);
  } catch {
    return [];
  }
}

function stored(key: string): object {
  return JSON.parse(localStorage.getItem(key) ?? "{}");
}

export function readPlace(): Place {
  return storedKeys().includes(PLACE_KEY) ? stored(PLACE_KEY) : {};
}

export function writePlace(change: Place): void {
  try {
    localStorage.setItem(PLACE_KEY, JSON.stringify({ ...readPlace(), ...change }));
  } catch {
    // It is no part of the work, whose own loss is reported.
  }
}

export class Shelf {
  private readonly shipped: Map<string, unknown>;
  /** The games that the storage had no room for. They last until the page is closed. */
  private readonly unsaved = new Map<string, Project>();

  constructor(games: { name: string }[]) {
    this.shipped = new Map(games.map((game) => [game.name, game]));
  }

  get hasUnsaved(): boolean {
    return this.unsaved.size > 0;
  }

  isShipped(id: string): boolean {
    return this.shipped.has(id);
  }

  ids(): string[] {
    const keys = storedKeys().filter((key) => key.startsWith(PREFIX) && !key.includes("/", PREFIX.length));
    const own = keys.map((key) => key.slice(PREFIX.length)).sort();
    return [...new Set([...this.shipped.keys(), ...own, ...this.unsaved.keys()])];
  }

  private keysOf(id: string): string[] {
    return storedKeys().filter((key) => this.isKeyOf(id, key));
  }

  isKeyOf(id: string, key: string): boolean {
    return `${key}/`.startsWith(`${PREFIX}${id}/`);
  }

  open(id: string): Project {
    const head = PREFIX + id;
    const keys = this.keysOf(id);
    const files = keys.filter((key) => key !== head).map((key) => [key.slice(head.length + 1), stored(key)]);
    const json = keys.includes(head) ? { ...stored(head), files: Object.fromEntries(files) } : this.shipped.get(id);
    return this.unsaved.get(id) ?? projectFromJson(json);
  }

  /** Stores the settings and the files that changed or went. False if the browser would not keep them. */
  save(id: string, project: Project, changed: string[]): boolean {
    const head = PREFIX + id;
    const keys = this.keysOf(id);
    const isNew = !keys.includes(head);
    try {
      for (const path of isNew || this.unsaved.has(id) ? project.files.keys() : changed) {
        const contents = project.files.get(path);
        if (contents !== undefined) {
          localStorage.setItem(`${head}/${path}`, JSON.stringify(contentsToJson(contents)));
        }
      }
      localStorage.setItem(head, JSON.stringify({ name: project.name, settings: project.settings }));
      const gone = keys.filter((key) => key !== head && !project.files.has(key.slice(head.length + 1)));
      gone.forEach((key) => localStorage.removeItem(key));
      this.unsaved.delete(id);
      return true;
    } catch {
      if (isNew) {
        this.forget(id);
      }
      this.unsaved.set(id, project);
      return false;
    }
  }

  /** Keeps a game from elsewhere beside the others, never in place of one, and gives its id. */
  add(project: Project): string {
    const ids = this.ids();
    const written = JSON.stringify(projectToJson(project));
    for (let copy = 1; ; copy++) {
      const id = `${project.name} (copy ${copy})`;
      if (!ids.includes(id)) {
        this.save(id, project, []);
        return id;
      }
      if (JSON.stringify(projectToJson(this.open(id))) === written) {
        return id;
      }
    }
  }

  forget(id: string): void {
    this.keysOf(id).forEach((key) => localStorage.removeItem(key));
    this.unsaved.delete(id);
  }
}
