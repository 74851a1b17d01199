// The playground as its users meet it, in each browser. Its results are held against those of the native lolrun.
import assert from "node:assert/strict";
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, afterEach, before, describe, test } from "node:test";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";
import { Visitor, launch, library, lolrun, serve, until } from "./visitor.mjs";

const { unzipSync, zipSync } = library("fflate");
const SPECS = fileURLToPath(new URL("../../spec", import.meta.url));
const TINY = "format: 1\ngame: tiny\nunits:\n  imp:\n    stats:\n      might: 4\n";

function workbook(rows) {
  const main = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
  const office = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const link = (type, target) =>
    `<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
     <Relationship Id="rId1" Type="${office}/${type}" Target="${target}"/></Relationships>`;
  const cell = (value, place) =>
    typeof value === "number"
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (values, at) =>
    `<row r="${at + 1}">${values.map((value, column) => cell(value, "ABC"[column] + (at + 1))).join("")}</row>`;
  const parts = {
    "_rels/.rels": link("officeDocument", "xl/workbook.xml"),
    "xl/workbook.xml": `<workbook ${main} xmlns:r="${office}"><sheets><sheet name="Arms" sheetId="1" r:id="rId1"/></sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": link("worksheet", "worksheets/sheet1.xml"),
    "xl/worksheets/sheet1.xml": `<worksheet ${main}><sheetData>${rows.map(row).join("")}</sheetData></worksheet>`,
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, text]) => [path, Buffer.from(text)])));
}

for (const name of (process.env.BROWSERS ?? "chromium firefox").split(" ")) {
  describe(name, () => {
    let folder, site, browser, page, user;
    const linkTo = (game) => `${site.address}#game1=${gzipSync(JSON.stringify(game)).toString("base64url")}`;
    const tiny = (files) => linkTo({ name: "tiny", files: { "game.yaml": TINY, ...files } });

    before(async () => {
      folder = mkdtempSync(join(tmpdir(), "lol playground "));
      site = await serve();
      browser = await launch(name, folder);
      page = await browser.newPage();
      await page.setViewport({ width: 1400, height: 900 });
      user = new Visitor(page, site.address);
    });

    afterEach(() => {
      // Firefox logs this of a worker that is stopped in the middle of a run.
      const errors = user.errors.splice(0).filter((error) => error !== "uncaught exception: undefined");
      assert.deepEqual(errors, []);
      const outside = user.requests.splice(0).filter((url) => !/^(blob:|data:|http:\/\/127\.0\.0\.1:)/.test(url));
      assert.deepEqual(outside, []);
    });

    after(async () => {
      await browser?.close();
      site.server.close();
      rmSync(folder, { recursive: true });
    });

    test("a newcomer sees the tutorial's game, its examples, its replay and its charts", async () => {
      await user.arrive();
      await user.sees("#verdict", /No errors. Examples: 4 passed, 0 failed/);
      const replay = await user.frame("replay");
      assert.match(await replay.$eval(".teams", (node) => node.textContent), /heroes1 standingrats\d standing/);
      await replay.$eval('[aria-label="Step forward"]', (button) => button.click());
      assert.match(await replay.$eval("#now", (node) => node.textContent), /^1\.0/);
      await page.click("#tab-charts");
      await page.select("#vary", "rats");
      await user.fill("#runs", "20");
      await user.run("charts");
      const charts = await user.frame("charts");
      assert.equal(await charts.$$eval('[aria-label="Every point"] tbody tr', (rows) => rows.length), 8);
    });

    test("the tutorial is a link away, and every link in the manual leads somewhere", async () => {
      await user.arrive();
      await page.goto(await page.$eval("header a", (link) => link.href));
      assert.equal(await user.text("h1"), "Tutorial");
      const read = (name) => readFileSync(join(process.env.LOL_SITE, name), "utf8");
      for (const name of readdirSync(process.env.LOL_SITE).filter((each) => each.endsWith(".html"))) {
        for (const [link, target, anchor] of read(name).matchAll(/<a href="([\w.]*)(?:#([^"]*))?"/g)) {
          const text = read(target || name);
          assert.ok(!anchor || text.includes(`id="${anchor}"`), `${name} has ${link}`);
        }
      }
    });

    test("every shipped game passes its examples and plays as lolrun does", async () => {
      await user.arrive();
      for (const game of readdirSync(SPECS)) {
        await page.select("#game", game);
        await user.sees("#verdict", /No errors. Examples: [1-9]\d* passed, 0 failed/);
        await user.fill("#seed", "7");
        const script = await page.$eval("#script", (select) => select.value);
        assert.equal(await user.run("replay"), lolrun(SPECS, "run", join(game, script), "--seed", "7").stdout);
      }
    });

    test("a mistake is marked where it is, with advice, until it is undone", async () => {
      await user.arrive(tiny({}));
      await page.focus(".cm-content");
      await user.press("Control", "End");
      await page.keyboard.type("      rage: mihgt * 2");
      await user.sees("#problems", /game.yaml:7 .*'mihgt'.*\ndid you mean 'might'/);
      assert.equal(await user.text(".cm-lintRange-error"), "mihgt");
      await page.click("#problems button");
      await page.keyboard.type("might");
      await user.sees("#verdict", /No errors/);
      assert.equal(await user.text(".cm-lintRange-error"), "");
    });

    test("a failed example and a failed run lead to their lines", async () => {
      const spec = `${TINY}examples:\n  imps are mighty: expect imp().might == 5\n`;
      await user.arrive(tiny({ "game.yaml": spec, "a/é b.lol": 'let zero = 0\nprint "😀", 1 / zero\n' }));
      await user.sees("#examples", /0 passed, 1 failed.*FAILED imps are mighty/s);
      await user.sees("#problems", /a\/é b.lol:2 division by zero/);
      await page.click("#problems li:last-child button");
      assert.equal(await user.text("#path"), "a/é b.lol");
      assert.match(await user.text(".cm-lintRange-error"), /^(1 )?\/( zero)?$/);
    });

    test("a reload keeps the last key press, new files and the settings", async () => {
      await user.arrive();
      await page.click("#params-box summary");
      await user.fill('#params [name="rats"]', "2");
      user.answer = "notes/plan.lol";
      await page.click("#new-file");
      await user.sees("#path", /plan.lol/);
      await user.fill(".cm-content", "print 42");
      await page.reload();
      await user.sees(".cm-content", /^print 42$/);
      await user.sees("#params-box summary", /rats = 2/);
      await page.click("#reset");
      await user.sees("#files", /^game.yamlbattles\/fight.lol$/);
    });

    test("work that the browser has no room for is not lost in silence", async () => {
      await user.arrive();
      await page.evaluate(() => {
        for (let size = 2 ** 23; size >= 1; size /= 2) {
          try {
            localStorage.setItem(`filler ${size}`, "x".repeat(size));
          } catch {
            continue;
          }
        }
      });
      await page.type(".cm-content", "#");
      await user.sees("#notice", /will not store this game.*Download/);
      await page.evaluate(() => localStorage.clear());
      await page.keyboard.type("!");
      await page.waitForSelector("#notice[hidden]");
      await page.reload();
      await user.sees(".cm-content", /^#!format/);
    });

    test("a dropped spreadsheet, as a workbook or in an old encoding, becomes items", async () => {
      await user.arrive();
      const files = {
        "arms.xlsx": workbook([
          ["name", "bonus.attack"],
          ["Great Axe", 9],
        ]),
        "more arms.csv": Buffer.from("name;bonus.attack;doc\r\nclub;2;très lourd\r\n", "latin1"),
      };
      for (const [file, contents] of Object.entries(files)) {
        await user.drop({ [file]: contents });
        await page.waitForSelector("#table-dialog[open]");
        await page.select("#table-parent", "gear");
        await page.click("#table-dialog .primary");
        await user.sees("#path", /game.yaml/);
      }
      await user.drop({ "try.lol": "let ana = hero(items = [great_axe(), club()])\nprint ana.attack" });
      await user.sees("#path", /try.lol/);
      await page.reload();
      await user.settle();
      assert.match(await user.command("lolrun try.lol --spec game.yaml"), /(^|\n)15\n$/);
      assert.match(await user.command("lolrun show club --spec game.yaml"), /très lourd/);
    });

    test("an endless run is stopped, keeps what it printed, and the next one works", async () => {
      await user.arrive(tiny({ "a.lol": "print 1", "b.lol": 'print "begun"\nwhile true do wait(0) end' }));
      await page.click("#tab-command");
      await user.fill("#command-line", "lolrun b.lol --spec game.yaml --max-steps 900000000000\n");
      await user.sees("#command .status", /Running/);
      await new Promise((resolve) => setTimeout(resolve, 3000));
      await page.click("#stop");
      await user.sees("#command .status", /Stopped/);
      assert.equal(await user.text("#command pre"), "begun\n");
      assert.equal(await user.run("replay"), "1\n");
    });

    test("the limits on depth are errors of the language, not of the browser", async () => {
      const rule =
        "rules:\n  down:\n    takes: {n: number}\n    gives: number\n    do: return if n == 0 then 0 else 1 + down(n - 1)\n";
      const nested = (depth) => `print ${"(".repeat(depth)}7${")".repeat(depth)}\nprint ${"1 + ".repeat(depth)}1`;
      const scripts = { "a.lol": "print down(990)\nprint down(5000)", "b.lol": nested(990), "c.lol": nested(5000) };
      await user.arrive(tiny({ "game.yaml": TINY + rule, ...scripts }));
      assert.match(await user.run("replay"), /limit.*990\n$/s);
      assert.equal(await user.command("b.lol --spec game.yaml"), "7\n991\n");
      assert.match(await user.command("c.lol --spec game.yaml"), /^c.lol:1:\d+: error: /);
    });

    test("a link carries the work to another visitor, beside their own", async () => {
      await user.arrive();
      await page.focus(".cm-content");
      await page.keyboard.type("# mine\n");
      await user.fill("#seed", "5");
      const played = await user.run("replay");
      await page.click("#share");
      await page.waitForSelector("#share-dialog[open]");
      await user.arrive(await page.$eval("#link", (input) => input.value));
      await user.sees(".cm-content", /^# mine/);
      assert.equal(await user.run("replay"), played);
      await page.select("#game", "cellar");
      await user.sees(".cm-content", /^format: 1/);
    });

    test("what a link holds stays text", async () => {
      const markup = "</script><img src=x onerror=alert(1)><script>alert(2)</script>";
      const script = `param p = "${markup}"\nprint p\nreport r = p\nemit enter(who = 1, x = 0, y = 0, name = p, text = p)`;
      const files = {
        "game.yaml": `${TINY}examples:\n  "${markup}": expect false\n`,
        "a.lol": script,
        "replay.html": markup,
      };
      user.questions.length = 0;
      await user.arrive(
        linkTo({ name: markup, files, settings: { vary: markup, params: [["a.lol", "p", `${markup}!`]] } }),
      );
      assert.ok((await user.text("#examples")).includes(markup));
      const replay = await user.frame("replay");
      assert.equal(await replay.$eval(".tiles dd", (node) => node.textContent), `${markup}!`);
      assert.equal(await replay.evaluate(() => origin), "null");
      assert.deepEqual([await page.$("img"), await replay.$("img"), ...user.questions], [null, null]);
    });

    test("a bad link is refused with the reason, and the playground still works", async () => {
      for (const [link, reason] of [
        [tiny({}).slice(0, -9), /damaged or was cut short/],
        [tiny({ "../outside.lol": "" }), /cannot name a file/],
        [tiny({ "big.lol": " ".repeat(17e6) }), /at most 1000 files and 16 MB/],
        [linkTo([1]), /no game.yaml/],
      ]) {
        await user.arrive(link);
        await user.sees("#notice", reason);
        await user.sees("#verdict", /4 passed/);
      }
    });

    test("the download is a folder that lolrun plays to the same result, and that can be dropped back", async () => {
      await user.arrive();
      await page.click("#params-box summary");
      await user.fill('#params [name="rats"]', "6");
      await user.fill("#seed", "3");
      const played = await user.run("replay");
      await page.click("#download");
      const path = join(folder, "cellar.zip");
      await until(() => existsSync(path) && statSync(path).size > 0);
      for (const [file, bytes] of Object.entries(unzipSync(readFileSync(path)))) {
        mkdirSync(dirname(join(folder, file)), { recursive: true });
        writeFileSync(join(folder, file), bytes);
      }
      const [, words] = /^lolrun (.*)/m.exec(readFileSync(join(folder, "cellar/how-to-play.txt"), "utf8"));
      assert.match(words, /--seed 3 --set rats=6/);
      assert.equal(lolrun(join(folder, "cellar"), ...words.split(" ")).stdout, played);
      await user.drop({ "cellar.zip": readFileSync(path) });
      await user.sees("#game option:checked", /cellar \(copy 1\)/);
      assert.equal(await user.text("#files button"), "game.yaml\nbattles/fight.lol");
    });

    test("the keyboard reaches everything, and is not trapped in the editor", async () => {
      await user.arrive();
      await page.focus("#game");
      const reached = [];
      while (reached.at(-1) !== "tab-replay" && reached.length < 30) {
        await user.press("Tab");
        reached.push(await page.evaluate(() => document.activeElement.id || document.activeElement.role));
      }
      const wanted = ["reset", "share", "download", "new-file", "add-file", "textbox", "tab-replay"];
      assert.deepEqual(
        reached.filter((id) => wanted.includes(id)),
        wanted,
      );
      await user.press("ArrowRight");
      await user.press("Control", "Enter");
      await user.sees("#charts .status", /Done/);
    });

    test("a phone needs no sideways scrolling", async () => {
      await page.setViewport({ width: 360, height: 700 });
      await user.arrive();
      await page.select("#game", "middle_earth");
      await user.settle();
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
      await page.setViewport({ width: 1400, height: 900 });
    });

    test(
      "it follows the system into the dark",
      { skip: name === "firefox" && "its driver cannot ask for that" },
      async () => {
        const shade = (selector, property) =>
          page.$eval(selector, (node, of) => Number(/\d+/.exec(getComputedStyle(node)[of])), property);
        await page.emulateMediaFeatures([{ name: "prefers-color-scheme", value: "dark" }]);
        assert.ok((await shade(".cm-gutters", "backgroundColor")) < 50 && (await shade(".cm-content", "color")) > 200);
      },
    );
  });
}
