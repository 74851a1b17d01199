"""The command line of lolgen, and how it writes its files."""
import os
import resource
import signal
import subprocess
import unittest

from support import LOLGEN, CommandTest

GAME = "format: 1\ngame: año\ninclude: [items/*.yaml]\n"
FILES = ["ano.c", "ano.h", "ano.schema.json", "ano_tests.c", "ano_tools.c"]


class GenerateTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("game.yaml", GAME)
        self.write("items/a.yaml", "items: {axe: {fields: {weight: 1}}}")

    def outputs(self):
        return {path.name: path.read_bytes() for path in sorted((self.folder / "out").iterdir())}

    def test_writes_five_files_and_only_those_that_change(self):
        self.lolgen("game.yaml", "-o", "out")
        self.assertEqual(list(self.outputs()), FILES)
        for name in FILES:
            os.utime(self.folder / "out" / name, (1, 1))
        self.write("items/a.yaml", "items: {axe: {fields: {weight: 2}}}")
        self.lolgen("--output=out", "game.yaml")
        self.assertEqual((self.folder / "out/ano.schema.json").stat().st_mtime, 1)
        self.assertGreater((self.folder / "out/ano.c").stat().st_mtime, 1)

    def test_the_files_do_not_depend_on_where_the_spec_is(self):
        self.lolgen("game.yaml", "-o", "out")
        first = self.outputs()
        self.lolgen(self.folder / "game.yaml", "-o", self.folder / "out", cwd="/")
        self.assertEqual(self.outputs(), first)

    def test_check_writes_nothing(self):
        done = self.lolgen("--check", "game.yaml")
        self.assertEqual(done.stdout + done.stderr, "")
        self.assertEqual(sorted(os.listdir(self.folder)), ["game.yaml", "items"])

    def test_an_error_leaves_the_last_good_files_and_a_manifest(self):
        self.lolgen("game.yaml", "-o", "out", "--manifest", "list")
        self.assertEqual((self.folder / "list").read_text(), "game ano\nfile game.yaml\nfile items/a.yaml\nfolder items\n")
        good = self.outputs()
        self.write("items/b.yaml", "include: gone.yaml")
        self.lolgen("game.yaml", "-o", "out", "--manifest", "list", status=2)
        self.assertEqual(self.outputs(), good)
        self.assertIn("file items/b.yaml\nfile items/gone.yaml\n", (self.folder / "list").read_text())

    def test_a_full_disk_replaces_no_file(self):
        self.lolgen("game.yaml", "-o", "out")
        good = self.outputs()
        room = len(good["ano.schema.json"]) * 2
        self.write("items/a.yaml", "items: {club: {on_create: [" + "print 1, " * 2000 + "]}}")
        done = self.lolgen("game.yaml", "-o", "out", status=1,
                           preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room)))
        self.assertRegex(done.stderr, r"error: cannot write out/ano(_tools)?\.c: ")
        self.assertEqual(self.outputs(), good)

    def test_a_kill_while_writing_replaces_no_file(self):
        self.lolgen("game.yaml", "-o", "out")
        good = self.outputs()
        self.write("items/a.yaml", "items: {club: {}}")
        os.mkfifo(self.folder / "pipe")  # Opening it waits for ever, once the other files are staged.
        with subprocess.Popen([LOLGEN, "game.yaml", "-o", "out", "--depfile", "pipe"], cwd=self.folder) as process:
            while process.poll() is None and len(os.listdir(self.folder / "out")) < len(FILES) + 2:
                pass
            process.kill()
        self.assertEqual(process.returncode, -signal.SIGKILL)
        self.assertEqual({name: self.outputs()[name] for name in FILES}, good)
        self.lolgen("game.yaml", "-o", "out")
        self.assertIn(b"club", self.outputs()["ano.c"])

    def test_two_runs_at_once_give_whole_files(self):
        runs = [subprocess.Popen([LOLGEN, "game.yaml", "-o", "out"], cwd=self.folder) for _ in range(4)]
        self.assertEqual([process.wait() for process in runs], [0] * 4)
        raced = self.outputs()
        self.assertEqual(list(raced), FILES)
        self.lolgen("game.yaml", "-o", "out")
        self.assertEqual(self.outputs(), raced)

    def test_make_follows_the_depfile(self):
        self.write("game.yaml", "format: 1\ngame: g\ninclude: ['my $#: items/*.yaml']")
        item = self.write("my $#: items/a b.yaml", "items: {axe: {}}")
        self.write("Makefile", 'out/g.c:\n\t"$$LOLGEN" game.yaml -o out --depfile g.d\n-include g.d\n')

        def make():
            self.command("make", env={"LOLGEN": LOLGEN})
            for path in self.folder.rglob("*"):
                os.utime(path, (1, 1))
            self.command("make", "--question")
            return (self.folder / "out/g.c").read_text()

        self.assertIn("axe", make())
        self.write("my $#: items/c.yaml", "items: {club: {}}")
        self.assertIn("club", make())
        item.write_text("items: {maul: {}}")
        self.assertIn("maul", make())
        item.unlink()
        self.assertNotIn("maul", make())

    def test_help_and_version(self):
        self.assertIn("Example:", self.lolgen("--help").stdout)
        self.assertRegex(self.lolgen("--version").stdout, r"^lolgen \d+\.\d+\.\d+\n$")

    def test_bad_command_lines(self):
        for words, message in [
            ([], "name a spec"),
            (["game.yaml"], "-o DIR"),
            (["game.yaml", "-o"], "--output takes a path"),
            (["game.yaml", "--chek"], "did you mean '--check'?"),
            (["game.yaml", "--check=yes"], "takes no value"),
            (["game.yaml", "--check", "-o", "out"], "takes no -o"),
            (["a.yaml", "b.yaml", "--check"], "only one spec"),
            (["--check", "--", "-x.yaml"], "cannot read -x.yaml"),
            (["--check", "items"], "is a folder"),
            (["init"], "the name of the new game"),
        ]:
            with self.subTest(words):
                self.assertIn(message, self.lolgen(*words, status=2).stderr)


class InitTest(CommandTest):
    def test_the_new_game_works_as_it_says(self):
        advice = self.lolgen("init", "it's here/batalla_ñ").stdout
        commands = "\n".join(line for line in advice.splitlines() if line.startswith("    "))
        done = self.command("sh", "-ec", commands, env={"PATH": f"{LOLGEN.parent}:{os.environ['PATH']}"})
        self.assertIn("Ada hits for 7.", done.stdout)
        self.assertIn("2 passed, 0 failed", done.stdout)
        self.assertEqual(done.stderr, "")
        self.assertEqual(os.listdir(self.folder / "it's here"), ["batalla_ñ"])

    def test_it_never_writes_over_anything(self):
        kept = self.write("arena/game.yaml", "mine")
        self.assertIn("is there already", self.lolgen("init", "arena", status=2).stderr)
        self.assertEqual(sorted(self.folder.rglob("*")), [kept.parent, kept])
        self.assertEqual(kept.read_text(), "mine")

    def test_a_bad_name_is_refused(self):
        for name in ["my-game", "2fast", "while", ".", ""]:
            self.assertIn("cannot be the name of a game", self.lolgen("init", name, status=2).stderr)
        self.assertEqual(os.listdir(self.folder), [])


if __name__ == "__main__":
    unittest.main()
