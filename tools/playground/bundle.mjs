// Puts the site together around lolrun.wasm: node bundle.mjs LOLRUN.wasm SITE
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { writeManual } from "./manual.mjs";

const MOST_COMPRESSED_BYTES = 1_500_000;
const here = dirname(fileURLToPath(import.meta.url));
const root = join(here, "../..");
const [wasm, site] = process.argv.slice(2).map((path) => resolve(path));
const sources = process.env.LOL_LIBRARY_SOURCES;

function filesIn(folder) {
  return readdirSync(folder)
    .sort()
    .map((name) => join(folder, name))
    .flatMap((path) => (statSync(path).isDirectory() ? filesIn(path) : [path]));
}

/** The game that the tutorial ends with: its last spec and its last script. */
function tutorialGame() {
  const page = readFileSync(join(root, "docs/tutorial.md"), "utf8");
  const last = (language) => [...page.matchAll(new RegExp(`^\`\`\`${language}\\n(.*?)^\`\`\``, "gms"))].at(-1)[1];
  return { name: "cellar", files: { "game.yaml": last("yaml"), "battles/fight.lol": last("lol") } };
}

function shippedGame(name) {
  const folder = join(root, "spec", name);
  const stored = (path) => {
    const bytes = readFileSync(path);
    return Buffer.from(bytes.toString()).equals(bytes) ? bytes.toString() : { base64: bytes.toString("base64") };
  };
  return { name, files: Object.fromEntries(filesIn(folder).map((path) => [relative(folder, path), stored(path)])) };
}

/** The licence of each package that the scripts take code from, and of the libraries inside lolrun.wasm. */
function licences(inputs) {
  const packages = new Set(inputs.flatMap((path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? []));
  const files = [...packages].sort().flatMap((folder) => {
    const names = readdirSync(join(here, folder)).filter((name) => /^licen[cs]e/i.test(name));
    return names.map((name) => [folder.split("node_modules/").at(-1), join(here, folder, name)]);
  });
  for (const name of readdirSync(sources).sort()) {
    const places = ["debian/copyright", "COPYING.LESSER", "COPYING", "LICENSE", "LICENSE.md", "License"];
    files.push([name, places.map((place) => join(sources, name, place)).find(existsSync)]);
  }
  files.push(["wasi-libc", "/usr/share/doc/wasi-libc/copyright"]);
  return [["lol", join(root, "LICENSE")], ...files]
    .filter(([, path]) => path && existsSync(path))
    .map(([name, path]) => `==== ${name} ====\n\n${readFileSync(path, "utf8")}`)
    .join("\n\n");
}

rmSync(site, { recursive: true, force: true });
cpSync(join(here, "static"), site, { recursive: true });
cpSync(wasm, join(site, "lolrun.wasm"));
const names = readdirSync(join(root, "spec")).filter((name) => existsSync(join(root, "spec", name, "game.yaml")));
writeFileSync(join(site, "games.json"), JSON.stringify([tutorialGame(), ...names.sort().map(shippedGame)]));
writeManual(root, site);
const { metafile } = await build({
  absWorkingDir: here,
  entryPoints: ["src/main.ts", "src/worker.ts", "src/style.css", "src/manual.css"],
  outdir: site,
  bundle: true,
  minify: true,
  target: "es2022",
  format: "esm",
  metafile: true,
});
writeFileSync(join(site, "licences.txt"), licences(Object.keys(metafile.inputs)));
// The LGPL asks that the library's source go with a program that holds it.
for (const name of ["libcsv.c", "csv.h", "COPYING.LESSER"]) {
  cpSync(join(sources, "libcsv", name), join(site, "libcsv", name));
}

const size = filesIn(site).reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
console.error(`The site takes ${size.toLocaleString("en")} bytes with gzip.`);
if (size > MOST_COMPRESSED_BYTES) {
  console.error(`error: it should take at most ${MOST_COMPRESSED_BYTES.toLocaleString("en")}`);
  process.exitCode = 1;
}
