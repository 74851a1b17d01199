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

export async function readLink(hash: string): Promise<Project> {
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      size += chunk.length;
      checkSize(0, size);
      output.enqueue(chunk);
    },
  });
  let json: unknown;
  try {
    const packed = new Blob([fromBase64(hash.slice(MARK.length).replaceAll("-", "+").replaceAll("_", "/"))]);
    json = await new Response(packed.stream().pipeThrough(new DecompressionStream("gzip")).pipeThrough(limit)).json();
  } catch {
    checkSize(0, size);
    throw new Error("It is damaged or was cut short. Ask for it again, or for the downloaded game.");
  }
  return projectFromJson(json);
}
