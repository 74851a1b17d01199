// A game inside a link: `#game1=`, then its JSON, gzipped, in URL-safe base 64. Browsers never send that part anywhere.

import { MOST_BYTES, type Project, checkSize, fromBase64, projectFromJson, projectToJson, toBase64 } from "./project";

const MARK = "#game1=";
const LONGEST_LINK = 1_000_000; // characters; Firefox opens none much longer

export async function writeLink(project: Project): Promise<string> {
  const json = new Blob([JSON.stringify(projectToJson(project))]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("gzip"))).arrayBuffer();
  const letters = toBase64(new Uint8Array(packed)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  if (letters.length > LONGEST_LINK || json.size > MOST_BYTES) {
    throw new Error(
      "This game is too large for a link. Download it, and send that file: it can be dropped on this page.",
    );
  }
  return location.origin + location.pathname + MARK + letters;
}

export function isLink(hash: string): boolean {
  return hash.startsWith(MARK);
}

/** Gives the bytes, but stops as soon as they pass the limit: a short link can unpack to any size. */
async function unpack(letters: string): Promise<Blob> {
  const packed = new Blob([fromBase64(letters.replaceAll("-", "+").replaceAll("_", "/"))]);
  const reader = packed.stream().pipeThrough(new DecompressionStream("gzip")).getReader();
  const parts = [];
  let size = 0;
  for (let part = await reader.read(); !part.done; part = await reader.read()) {
    parts.push(part.value);
    size += part.value.length;
    if (size > MOST_BYTES) {
      await reader.cancel();
      break;
    }
  }
  return new Blob(parts);
}

export async function readLink(hash: string): Promise<Project> {
  const damaged = () =>
    Promise.reject(new Error("It is damaged or was cut short. Ask for it again, or for the downloaded game."));
  const json = await unpack(hash.slice(MARK.length)).catch(damaged);
  checkSize(0, json.size);
  return projectFromJson(await json.text().then(JSON.parse).catch(damaged));
}
