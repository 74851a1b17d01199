"""lolrun's help, version and answers to a bad command line."""
import re

from support import ROOT, CommandTest

COMMANDS = ["run", "check", "test", "list", "show", "repl", "sim", "optimize", "audit", "merge", "diff", "table"]


class CommandLine(CommandTest):
    def test_every_command_has_help_with_an_example(self):
        overview = self.lolrun("--help").stdout
        for name in COMMANDS:
            self.assertIn(f"\n  {name} ", overview)
            text = self.lolrun(name, "--help").stdout
            self.assertRegex(text, rf"Example:\n(  .*\n)*  lolrun {name}")
            self.assertEqual(self.lolrun("help", name).stdout, text)

    def test_the_manual_names_every_flag(self):
        manual = "".join(page.read_text(encoding="utf-8") for page in ROOT.glob("docs/*.md"))
        for name in COMMANDS:
            for flag in re.findall(r"^  (--[a-z-]+)", self.lolrun(name, "--help").stdout, re.M):
                self.assertTrue(re.search(rf"{flag}(?![a-z-])", manual), f"{name} {flag}")

    def test_version(self):
        self.assertRegex(self.lolrun("--version").stdout, r"\Alolrun \d+\.\d+\.\d+\n\Z")

    def test_no_words_is_an_error_that_shows_the_help(self):
        done = self.lolrun(status=2)
        self.assertEqual(done.stdout, "")
        self.assertIn("Usage:", done.stderr)

    def test_mistakes(self):
        self.write("a.lol", "game liga\n")
        for words, message in [
            (["chekc", "a.lol"], "did you mean 'check'"),
            (["a.lol", "--sede", "1"], "did you mean '--seed'"),
            (["a.lol", "--runs", "1"], "it is a flag of 'lolrun sim'"),
            (["a.lol", "--seed"], "--seed needs a value"),
            (["a.lol", "--events", "--json"], "--events needs a value"),
            (["a.lol", "--seed", "-1"], "whole number"),
            (["a.lol", "--seed", str(2**64)], "whole number"),
            (["a.lol", "--seed=1", "--seed=2"], "twice"),
            (["a.lol", "--json=yes"], "takes no value"),
            (["a.lol", "--max-depth", "50001"], "from 1 to 50000"),
            (["a.lol", "b.lol"], "'b.lol' is one word too many"),
            (["run"], "needs SCRIPT.lol"),
            (["check"], "needs SCRIPT.lol"),
            (["repl"], "needs the name of a game"),
            (["show", "liga"], "needs GAME NAME"),
            (["list", "lgia"], "did you mean 'liga'"),
            (["missing.lol"], "missing.lol"),
            (["game.yaml"], "lolrun test --spec game.yaml"),
            (["-", "--ask"], "must be a file"),
            (["-", "--watch"], "cannot watch standard input"),
            (["list", "--watch"], "no file to watch"),
        ]:
            with self.subTest(words):
                self.assertIn(message, self.lolrun(*words, status=2).stderr)

    def test_ways_to_write_one_command(self):
        script = "game liga\nparam x = 1\nprint x\n"
        self.write("a.lol", script)
        self.write("--odd.lol", script)
        for words in (["run", "a.lol", "--set", "x=2"], ["a.lol", "--set=x=2"], ["--set", "x=2", "run", "a.lol"],
                      ["--set", "x=2", "--", "--odd.lol"], ["-", "--set", "x=2", "--seed", str(2**64 - 1)]):
            with self.subTest(words):
                self.assertEqual(self.lolrun(*words, input=script).stdout, "2\n")
