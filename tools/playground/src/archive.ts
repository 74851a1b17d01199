// A game as a zip of its folder.

import { unzipSync, zipSync } from "fflate";
import { commandLine, playWords } from "./commands";
import { type Contents, type Project, SPEC, bytesOf, checkSize, contentsOf, makeProject } from "./project";

const GUIDE = "how-to-play.txt";

export function writeArchive(project: Project): Blob {
  const guide = `In this folder, this command plays what the playground played:\n\n${commandLine(playWords(project))}\n`;
  const files: [string, Contents][] = [[GUIDE, guide], ...project.files];
  const zip = zipSync(Object.fromEntries(files.map(([path, each]) => [`${project.name}/${path}`, bytesOf(each)])));
  return new Blob([new Uint8Array(zip)], { type: "application/zip" });
}

/** The game is the folder of the outermost game.yaml. Hidden files, such as those that macOS adds, are left out. */
export function readArchive(name: string, zip: Uint8Array): Project {
  let count = 0;
  let size = 0;
  const files = unzipSync(zip, {
    filter(file) {
      const wanted = !/\/$|(^|\/)(\.[^./]|__MACOSX\/)/.test(file.name);
      count += Number(wanted);
      size += wanted ? file.originalSize : 0;
      checkSize(count, size);
      return wanted;
    },
  });
  const specs = Object.keys(files).filter((path) => `/${path}`.endsWith(`/${SPEC}`));
  const folder = specs.sort((a, b) => a.length - b.length)[0]?.slice(0, -SPEC.length) ?? "";
  const inside = Object.entries(files).filter(([path]) => path.startsWith(folder) && path !== folder + GUIDE);
  return makeProject(
    name.replace(/\.zip$/i, ""),
    inside.map(([path, bytes]) => [path.slice(folder.length), contentsOf(bytes)]),
  );
}
