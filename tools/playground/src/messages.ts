// What the page and its workers say to each other.

import type { Contents } from "./project";

export interface Request {
  program: WebAssembly.Module;
  files: Map<string, Contents>;
  words: string[];
}

export type Reply =
  | { kind: "output" | "errors"; text: string }
  | { kind: "end"; status: number; page?: string; written: Map<string, Uint8Array> };
