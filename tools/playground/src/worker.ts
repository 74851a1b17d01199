// Runs lolrun once for each request, in a new instance, on a copy of the files in memory.

import {
  ConsoleStdout,
  Directory,
  File,
  OpenFile,
  PreopenDirectory,
  WASI,
  WASIProcExit,
} from "@bjorn3/browser_wasi_shim";
import type { Reply, Request } from "./messages";
import { bytesOf } from "./project";

const MOST_STREAMED = 1_000_000; // characters of a stream that are sent as they come
const MOST_KEPT = 100_000; // and those of its end that are kept after that
const STATUS_FAILED = 1;
const ALL_RIGHTS = (1n << 30n) - 1n;

function reply(message: Reply): void {
  postMessage(message);
}

/** Standard output or error. An endless printer must not fill the page's memory, or its queue of messages. */
class Stream {
  private readonly decoder = new TextDecoder();
  private length = 0;
  private tail = "";
  readonly descriptor = new ConsoleStdout((bytes) => this.write(this.decoder.decode(bytes, { stream: true })));

  constructor(private readonly kind: "output" | "errors") {}

  write(text: string): void {
    if (this.length < MOST_STREAMED) {
      this.length += text.length;
      reply({ kind: this.kind, text });
    } else {
      this.tail += text;
      this.tail =
        this.tail.length > 2 * MOST_KEPT ? `\n[… some is left out …]\n${this.tail.slice(-MOST_KEPT)}` : this.tail;
    }
  }

  close(): void {
    reply({ kind: this.kind, text: this.tail });
  }
}

/** The C library judges whether a folder can be written in by the rights of the root, and the shim gives it none. */
class Root extends PreopenDirectory {
  override fd_fdstat_get(): ReturnType<PreopenDirectory["fd_fdstat_get"]> {
    const { ret, fdstat } = super.fd_fdstat_get();
    return {
      ret,
      fdstat: fdstat && Object.assign(fdstat, { fs_rights_base: ALL_RIGHTS, fs_rights_inherited: ALL_RIGHTS }),
    };
  }
}

function addFile(root: Directory, path: string, file: File): void {
  const names = path.split("/");
  let folder = root;
  for (const name of names.slice(0, -1)) {
    const inner = folder.contents.get(name) ?? new Directory([]);
    folder.contents.set(name, inner);
    folder = inner as Directory;
  }
  folder.contents.set(names.at(-1) ?? "", file);
}

function* filesIn(folder: Directory, prefix: string): Generator<[string, File]> {
  for (const [name, entry] of folder.contents) {
    if (entry instanceof Directory) {
      yield* filesIn(entry, `${prefix}${name}/`);
    } else {
      yield [prefix + name, entry as File];
    }
  }
}

/** Chromium throws a RangeError when its own stack runs out, and Firefox an InternalError. */
function describeCrash(error: unknown): string {
  const isTooDeep = error instanceof Error && ["RangeError", "InternalError"].includes(error.name);
  const cause = isTooDeep ? "this nests deeper than the browser allows" : `lolrun stopped in the browser (${error})`;
  return `error: ${cause}\n      = download the game, and play it with lolrun\n`;
}

/** Gives the exit status. A promising call has a stack of its own, which in Chromium is twice as deep as a worker's. */
async function start(wasi: WASI, instance: WebAssembly.Instance): Promise<number> {
  const { promising = (main) => main } = WebAssembly as { promising?: (main: () => unknown) => () => unknown };
  wasi.inst = { exports: { memory: instance.exports.memory as WebAssembly.Memory } };
  try {
    await promising(instance.exports._start as () => unknown)();
    return 0;
  } catch (error) {
    if (error instanceof WASIProcExit) {
      return error.code;
    }
    throw error;
  }
}

async function run({ program, files, words }: Request): Promise<void> {
  const root = new Root("/", new Map());
  const given = new Set<File>();
  for (const [path, contents] of files) {
    const file = new File(bytesOf(contents));
    given.add(file);
    addFile(root.dir, path, file);
  }
  const [output, errors] = [new Stream("output"), new Stream("errors")];
  const descriptors = [new OpenFile(new File([])), output.descriptor, errors.descriptor, root];
  const wasi = new WASI(["lolrun", ...words], ["NO_COLOR=1"], descriptors, { debug: false });
  // The shim counts the characters of the arguments, where the program needs room for their bytes.
  wasi.wasiImport.args_sizes_get = (count: number, size: number) => {
    const memory = new DataView(wasi.inst.exports.memory.buffer);
    memory.setUint32(count, wasi.args.length, true);
    memory.setUint32(size, bytesOf(wasi.args.join(" ")).length + 1, true);
    return 0;
  };
  let status = STATUS_FAILED;
  try {
    const instance = await WebAssembly.instantiate(program, { wasi_snapshot_preview1: wasi.wasiImport });
    status = await start(wasi, instance);
  } catch (error) {
    errors.write(describeCrash(error));
  }
  output.close();
  errors.close();

  // lolrun replaces a file whole, so one that it wrote is a new one.
  const made = [...filesIn(root.dir, "")].filter(([, file]) => !given.has(file));
  const written = new Map(made.map(([path, file]) => [path, file.data]));
  const isPage = (path: string) =>
    words.some((word, at) => word === `--html=${path}` || (word === "--html" && words[at + 1] === path));
  const page = [...written].find(([path]) => isPage(path))?.[1];
  reply({ kind: "end", status, written, page: page && new TextDecoder().decode(page) });
}

addEventListener("message", (message: MessageEvent<Request>) => void run(message.data));
