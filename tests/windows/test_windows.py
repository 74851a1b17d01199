"""The Windows programs, from their zip, beside this system's: every command must give the same bytes."""
import json
import os
import pty
import re
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from pathlib import Path
from urllib.parse import quote

from support import BUILD, ROOT, CommandTest

UNPACKED = tempfile.TemporaryDirectory(prefix="lol año ")
unittest.addModuleCleanup(UNPACKED.cleanup)
with zipfile.ZipFile(os.environ["LOL_ZIP"]) as archive:
    archive.extractall(UNPACKED.name)
PACKAGE = next(Path(UNPACKED.name).iterdir())

SPEC = """
    format: 1
    game: jardín
    include: [más cosas/*.yaml, 'más cosas/../más cosas/[a-m]?.yaml', 'más cosas\\otra.yaml']
    units:
      gnomo: {holds: pala, fields: {vida: 10}, stats: {daño: 1}}
    rules:
      hondo: {takes: {n: number}, gives: number, do: return if n == 0 then 0 else 1 + hondo(n - 1)}
"""
SCRIPT = """
    game jardín
    param n = 1 in 1..3
    let todos = load(gnomo, "gnomos.csv")
    emit visto(cuántos = todos.count)
    print "ñ", gnomo(items = [azada()]).daño
    report vida = todos.sum(it.vida) + n * random(1, 6)
"""


def windows_path(path):
    return "Z:" + str(path).replace("/", "\\")


class Windows(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("jardín 日/game.yaml", SPEC)
        self.write("jardín 日/más cosas/aa.yaml", "items: {pala: {bonus: {daño: 2}}}\n".encode("utf-16"))
        self.write("jardín 日/más cosas/otra.yaml", "items:\r\n  azada: {extends: pala}\r\n".encode("utf-16-be"))
        self.write("jardín 日/gnomos.csv", "vida;año\r\n3;1\r\n4;2\r\n".encode("cp1252"))
        self.write("jardín 日/s.lol", SCRIPT)
        self.garden = self.folder / "jardín 日"

    def wine(self, program, *words, **options):
        return self.command("wine", PACKAGE / f"{program}.exe", *words, **options)

    def same(self, program, *words, cwd=None, writes=(), status=0, input=""):
        """Runs both programs. The second must replace what the first wrote, with the same."""
        cwd = cwd or self.garden
        results = []
        for start in ([BUILD / program], ["wine", PACKAGE / f"{program}.exe"]):
            done = subprocess.run([*start, *words], cwd=cwd, input=input.encode(), capture_output=True, timeout=300)
            results.append([done.returncode, done.stdout, done.stderr, *((cwd / name).read_bytes() for name in writes)])
            for name in writes if len(results) == 1 else ():
                (cwd / name).write_text("old")
        self.assertEqual(results[0][0], status, results[0][2])
        for part, ours, theirs in zip(["status", "output", "errors", *writes], *results):
            self.assertTrue(ours == theirs, f"{words} differs in {part}:\n{str(ours)[-500:]}\n{str(theirs)[-500:]}")

    def test_examples(self):
        self.same("lolrun", "test", "--verbose", "--json")
        for spec in sorted(PACKAGE.glob("spec/*/game.yaml")):
            self.same("lolrun", "test", "--verbose", "--spec", spec.relative_to(PACKAGE), cwd=PACKAGE)

    def test_shipped_scripts(self):
        scripts = sorted(PACKAGE.glob("spec/*/battles/*.lol"))
        self.assertGreater(len(scripts), 10)
        for script in scripts:
            self.same("lolrun", script.relative_to(PACKAGE), "--seed", "7", "--events", "e", cwd=PACKAGE, writes=["e"])

    def test_commands(self):
        for words, writes in [("run s.lol --trace --html página.html", ["página.html"]), ("run s.lol --json", []),
                              ("check s.lol", []), ("list", []), ("show azada", []), ("table pala", []),
                              ("sim s.lol --vary n --jobs 3 --csv t.csv --html p.html", ["t.csv", "p.html"]),
                              ("sim s.lol --shard 1/1 --out shard", ["shard"]),
                              ("optimize s.lol --maximize vida --jobs 2 --json", []), ("audit --jobs 2", [])]:
            with self.subTest(words):
                self.same("lolrun", *words.split(), "--spec", "game.yaml", writes=writes)
        self.same("lolrun", "merge", "shard")
        self.same("lolrun", "diff", "game.yaml", "game.yaml")
        self.same("lolrun", "run", "s.lol", "--ask", "--spec", "game.yaml", input="2\r\n")
        self.same("lolgen", "game.yaml", "-o", "c/d", "--manifest", "list",
                  writes=["c/d/jardin.c", "c/d/jardin.h", "list"])

    def test_workbooks_and_json(self):
        shutil.copy(ROOT / "tests/commands/workbooks/libreoffice.xlsx", self.garden / "t.xlsx")
        self.write("jardín 日/t.json", '[{"vida": 2.5}]')
        self.same("lolrun", "-", "--spec", "game.yaml", input='game jardín\nprint load(gnomo, "t.json")[0].vida\n')
        # It has no gnomes, and the message quotes its first sheet.
        self.same("lolrun", "-", "--spec", "game.yaml", input='game jardín\nprint load(gnomo, "t.xlsx")\n', status=2)

    def test_saves(self):
        typed = "let g = gnomo(vida = random(1, 100), items = [azada()])\n:save año.save\n:load año.save\ng.vida\n"
        self.same("lolrun", "repl", "--spec", "game.yaml", input=typed, writes=["año.save"])

    def test_errors_and_limits(self):
        for line, status in [("print gnomo().vdia", 2), ("print hondo(60000)", 1), ("print hondo(49000)", 0)]:
            self.same("lolrun", "-", "--spec", "game.yaml", "--max-depth", "50000",
                      input=f"game jardín\n{line}\n", status=status)

    def test_drive_letters_and_backslashes(self):
        script, spec = windows_path(self.garden / "s.lol"), windows_path(self.garden / "game.yaml")
        self.assertIn("ñ 3\n", self.wine("lolrun", script, "--spec", spec).stdout)
        done = self.wine("lolrun", script, "--spec", spec, "--html", "JARDÍN 日\\S.LOL", status=2)
        self.assertIn("would write over", done.stderr)
        self.wine("lolgen", "init", windows_path(self.folder / "a b" / "nuevo") + "\\")
        self.wine("lolgen", "init", "a b\\nuevo", status=2)
        self.assertEqual(os.listdir(self.folder / "a b"), ["nuevo"])
        self.assertIn(" 0 failed", self.wine("lolrun", "test", "--spec", "a b\\nuevo\\game.yaml").stdout)

    def test_the_output_may_be_thrown_away(self):
        self.wine("lolrun", "s.lol", "--spec", "game.yaml", "--events", "NUL", "--html", "NUL", cwd=self.garden)

    def test_the_language_server(self):
        uri = "file:///z%3A" + quote(str(self.garden / "más cosas/aa.yaml"))
        unsaved = {"uri": uri, "languageId": "yaml", "version": 1, "text": "items: {pala: {bonus: {daño: nada}}}\n"}
        server = self.start("wine", PACKAGE / "lolrun.exe", "lsp", stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        for message in [{"id": 1, "method": "initialize", "params": {"capabilities": {}}},
                        {"method": "textDocument/didOpen", "params": {"textDocument": unsaved}}]:
            body = json.dumps({"jsonrpc": "2.0", **message}).encode()
            server.stdin.write(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
        server.stdin.flush()
        self.assertIn(uri, self.read_until(server.stdout.fileno(), "'nada'"))

    def test_watch(self):
        self.write("w.lol", "game jardín\nprint gnomo(items = [pala()]).daño\n")
        watch = self.start("wine", PACKAGE / "lolrun.exe", "w.lol", "--spec", "jardín 日\\game.yaml", "--watch",
                           stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
        self.assertIn("3\n", self.read_until(watch.stdout.fileno(), "Ctrl-C stops --\n"))
        shutil.move(self.write("draft", "items: {pala: {bonus: {daño: 40}}}\n"), self.garden / "más cosas/aa.yaml")
        self.read_until(watch.stdout.fileno(), "41\n")

    def test_colour_on_a_console(self):
        ours, theirs = pty.openpty()
        self.addCleanup(os.close, ours)
        self.addCleanup(os.close, theirs)
        self.start("wine", PACKAGE / "lolrun.exe", "list", "nothing", stdin=theirs, stdout=theirs, stderr=theirs)
        # Wine's console takes no escapes: it draws their characters, and moves its cursor between them.
        drawn = re.sub(r"\x1b\[\?25[hl]", "", self.read_until(ours, "g") + self.read_until(ours, "'"))
        self.assertIn("[1;31merror", drawn)
