// The site on a server of the tests' own, and a person using it in a browser.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { delimiter, extname, join } from "node:path";

export const library = createRequire(new URL("../../tools/playground/", import.meta.url));
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml" };
const PATIENCE = 90_000; // milliseconds

/** Serves the site from a folder of its address, as most hosts of static pages do. */
export async function serve() {
  const server = createServer((request, response) => {
    const path = join(
      process.env.LOL_SITE,
      /^\/play\/([\w.]*)$/.exec(request.url)?.[1].replace(/^$/, "index.html") ?? "-",
    );
    response.writeHead(existsSync(path) ? 200 : 404, { "content-type": TYPES[extname(path)] ?? "text/plain" });
    response.end(existsSync(path) ? readFileSync(path) : "");
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return { server, address: `http://127.0.0.1:${server.address().port}/play/` };
}

function findProgram(...names) {
  const paths = names.flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)));
  return paths.find(existsSync) ?? assert.fail(`${names[0]} is not on the PATH`);
}

export function launch(name, downloads) {
  const { launch: start } = library("puppeteer-core");
  if (name === "firefox") {
    const extraPrefsFirefox = { "browser.download.folderList": 2, "browser.download.dir": downloads };
    return start({
      browser: "firefox",
      executablePath: findProgram("firefox-esr", "firefox"),
      extraPrefsFirefox,
      timeout: PATIENCE,
    });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  return start({
    executablePath: findProgram("chromium"),
    args: process.getuid() === 0 ? [...args, "--no-sandbox"] : args, // its sandbox refuses to start as root
    downloadBehavior: { policy: "allow", downloadPath: downloads },
    timeout: PATIENCE,
  });
}

export function lolrun(folder, ...words) {
  const env = { ...process.env, LOL_CACHE: join(folder, ".cache") };
  return spawnSync(join(process.env.LOL_BUILD, "lolrun"), words, { cwd: folder, env, encoding: "utf8" });
}

/** Gives the first truthy result of `look`. */
export async function until(look, describe = () => "") {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await new Promise((resolve) => setTimeout(resolve, 50))) {
    const found = await look();
    if (found) {
      return found;
    }
  }
  return assert.fail(`waited in vain for ${look} ${await describe()}`);
}

export class Visitor {
  /** What to type into the next prompt. Every other question is answered with yes. */
  answer = undefined;
  questions = [];
  errors = [];
  requests = [];

  constructor(page, address) {
    Object.assign(this, { page, address });
    page.setDefaultTimeout(PATIENCE);
    page.on("pageerror", (error) => this.errors.push(error.message));
    page.on("request", (request) => this.requests.push(request.url()));
    page.on("dialog", (dialog) => {
      this.questions.push(dialog.message());
      return dialog.accept(this.answer);
    });
  }

  /** Arrives as someone who has never been here. */
  async arrive(address = this.address) {
    await this.page.goto(`${this.address}licences.txt`);
    await this.page.evaluate(() => localStorage.clear());
    await this.page.goto(address);
    await this.page.waitForFunction(() => !location.hash);
    await this.settle();
  }

  async settle() {
    await this.sees("#verdict", /error/);
    await this.page.waitForSelector("#stop:disabled");
  }

  text(selector) {
    return this.page.$$eval(selector, (nodes) => nodes.map((node) => node.textContent).join("\n"));
  }

  sees(selector, pattern) {
    return until(
      async () => pattern.exec(await this.text(selector)),
      async () => `${pattern} in ${selector}, which has: ${await this.text(selector)}`,
    );
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.down(key);
    }
    for (const key of keys.reverse()) {
      await this.page.keyboard.up(key);
    }
  }

  async fill(selector, text) {
    await this.page.focus(selector);
    await this.press("Control", "a");
    await this.page.keyboard.type(text);
  }

  /** Drops files, given as {name: text or bytes}, on the page. */
  async drop(files) {
    const entries = Object.entries(files).map(([name, contents]) => [name, [...Buffer.from(contents)]]);
    await this.page.evaluate((dropped) => {
      const dataTransfer = new DataTransfer();
      dropped.forEach(([name, bytes]) => dataTransfer.items.add(new File([new Uint8Array(bytes)], name)));
      document
        .querySelector(".cm-content")
        .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, entries);
  }

  /** Runs the command of a tab, and gives what it printed. */
  async run(tab) {
    await this.page.click(`#tab-${tab}`);
    await this.page.click("#run");
    await this.page.waitForSelector(`#${tab} .printed`);
    return this.text(`#${tab} pre`);
  }

  async command(line) {
    await this.page.click("#tab-command");
    await this.page.$eval("#command-line", (input, value) => (input.value = value), line);
    return this.run("command");
  }

  /** The frame in which a tab shows lolrun's page, once that has drawn itself. */
  frame(tab) {
    return until(async () => {
      const frame = await (await this.page.$(`#${tab} iframe`))?.contentFrame();
      return (await frame?.evaluate(() => document.querySelector("main") !== null).catch(() => false)) && frame;
    });
  }
}
