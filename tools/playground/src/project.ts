// A game's files and the settings of its runs, and the JSON in which they are stored and shared.

export const SPEC = "game.yaml";
export const MOST_BYTES = 16_000_000;
export const MOST_FILES = 1000;
const LONGEST_PATH = 200;

/** A file that is not UTF-8 stays as its bytes. */
export type Contents = string | Uint8Array;

export interface Settings {
  script: string;
  seed: string;
  runs: string;
  vary: string;
  /** The values typed for params, as [script, param, value]. */
  params: [string, string, string][];
}

export interface Project {
  name: string;
  files: Map<string, Contents>;
  settings: Settings;
}

export function contentsOf(bytes: Uint8Array): Contents {
  try {
    const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes);
    return text.includes("\0") ? bytes : text;
  } catch {
    return bytes;
  }
}

export function bytesOf(contents: Contents): Uint8Array {
  return typeof contents === "string" ? new TextEncoder().encode(contents) : contents;
}

export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}

export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
}

export function scriptsOf(project: Project): string[] {
  return [...project.files.keys()].filter((path) => path.endsWith(".lol")).sort();
}

export function isTable(path: string): boolean {
  return /\.(csv|tsv|xlsx|json)$/i.test(path);
}

/** Throws unless a new file can have this path, here and in a folder downloaded to any system. */
export function checkPath(path: string, others: Iterable<string>): void {
  const isBadPart = (part: string) => /^$|^-|[. ]$|[\p{Cc}\\<>:"|?*]/u.test(part);
  if (path.length > LONGEST_PATH || path.split("/").some(isBadPart)) {
    throw new Error(
      `“${path.slice(0, LONGEST_PATH)}” cannot name a file. Use a name such as items/axe.yaml, with none of \\ < > : " | ? *`,
    );
  }
  const asFolder = (name: string) => `${name.toLowerCase()}/`;
  for (const other of others) {
    if (asFolder(other).startsWith(asFolder(path)) || asFolder(path).startsWith(asFolder(other))) {
      throw new Error(`“${path}” cannot name a file, because there is “${other}” already.`);
    }
  }
}

export function checkSize(files: number, bytes: number): void {
  if (files > MOST_FILES || bytes > MOST_BYTES) {
    throw new Error(
      `The playground takes at most ${MOST_FILES} files and ${MOST_BYTES / 1e6} MB. Use lolrun for more.`,
    );
  }
}

export function sizeOf(files: Iterable<Contents>): number {
  return [...files].reduce((sum, contents) => sum + contents.length, 0);
}

export function contentsToJson(contents: Contents): unknown {
  return typeof contents === "string" ? contents : { base64: toBase64(contents) };
}

export function projectToJson({ name, files, settings }: Project): unknown {
  const sorted = [...files].sort(([a], [b]) => (a < b ? -1 : 1));
  return { name, settings, files: Object.fromEntries(sorted.map(([path, each]) => [path, contentsToJson(each)])) };
}

function membersOf(json: unknown): Record<string, unknown> {
  return typeof json === "object" && json !== null ? (json as Record<string, unknown>) : {};
}

function textOf(json: unknown): string {
  return typeof json === "string" ? json : "";
}

function settingsFromJson(json: unknown): Settings {
  const { script, seed, runs, vary, params } = membersOf(json);
  const rows: unknown[] = Array.isArray(params) ? params : [];
  return {
    script: textOf(script),
    seed: textOf(seed),
    runs: textOf(runs),
    vary: textOf(vary),
    params: rows.map(membersOf).map((row) => [textOf(row[0]), textOf(row[1]), textOf(row[2])]),
  };
}

/** Throws if the files are not a game that the playground can hold. */
export function makeProject(name: string, entries: [string, Contents][], settings?: unknown): Project {
  checkSize(entries.length, sizeOf(entries.map(([, contents]) => contents)));
  const files = new Map<string, Contents>();
  for (const [path, contents] of entries) {
    checkPath(path, files.keys());
    files.set(path, contents);
  }
  if (!files.has(SPEC)) {
    throw new Error(`There is no ${SPEC} in it.`);
  }
  const folderName = name.replace(/[^\p{L}\p{N}_]+/gu, "_").slice(0, 40) || "game";
  return { name: folderName, files, settings: settingsFromJson(settings) };
}

/** The JSON may be a stranger's, so nothing of its shape is taken on trust. */
export function projectFromJson(json: unknown): Project {
  const { name, files, settings } = membersOf(json);
  const read = (stored: unknown) =>
    typeof stored === "string" ? stored : fromBase64(textOf(membersOf(stored).base64));
  const entries = Object.entries(membersOf(files)).map(([path, stored]): [string, Contents] => [path, read(stored)]);
  return makeProject(textOf(name), entries, settings);
}
