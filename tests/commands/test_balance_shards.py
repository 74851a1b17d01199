"""The same bytes from any number of jobs or shards, shards that do not belong, progress and Ctrl-C."""
import json
import os
import pty
import select
import shutil
import signal
import subprocess
import unittest

from balance_game import BASKET, DICE, SPEC, MarketTest
from support import LOLRUN, ROOT, run

LUCKY_BASKET = BASKET + "    report luck = shopper.worth + random(-20, 20) * basket.count(it is harp)\n"
PEAK = "param x = 0 in 0..9999\nparam y = 0 in 0..9999\nreport miss = abs(x - 7) + mod(x * y, 97) + 1 / mod(y, 50)"

# A script, the command and its flags, and the exit status.
WORK = [
    (DICE + "    require roll != 3, \"three\"", ["sim", "--runs", 3000, "--vary", "sides=4,6", "--vs", "bonus=1"], 1),
    (DICE, ["sim", "--runs", 2, "--seed", 5], 0),
    (BASKET, ["optimize", "--maximize", "worth", "--where", "cost <= 30"], 0),
    (LUCKY_BASKET, ["optimize", "--maximize", "luck", "--runs", 5, "--top", 3], 0),
    (PEAK, ["optimize", "--minimize", "miss", "--budget", 8000], 0),
    (BASKET, ["audit", "--maximize", "worth", "--script"], 1),
]


class SameBytesTest(MarketTest):
    def test_jobs_and_shards_change_nothing(self):
        for body, flags, status in WORK:
            with self.subTest(flags):
                command = [*flags, self.script(body)]
                for number in (1, 2, 3):
                    self.market(*command, "--shard", f"{number}/3", "--out", f"{number}.shard", "--jobs", number)
                for form in ([], ["--json"]):
                    alone = self.market(*command, *form, "--jobs", 1, status=status).stdout
                    self.assertEqual(self.market(*command, *form, "--jobs", 5, status=status).stdout, alone)
                    merged = self.lolrun("merge", "3.shard", "1.shard", "2.shard", *form, status=status)
                    self.assertEqual(merged.stdout, alone)

    def test_until_is_the_same_for_any_jobs(self):
        command = ["sim", self.script(DICE), "--until", "3%", "--vary", "sides=2,20"]
        self.assertEqual(self.market(*command, "--jobs", 1).stdout, self.market(*command, "--jobs", 4).stdout)

    @unittest.skipUnless(shutil.which("parallel"), "GNU parallel is not installed")
    def test_gnu_parallel_drives_the_shards(self):
        command = ["sim", self.script(DICE), "--spec", "market.yaml"]
        alone = self.lolrun(*command, "--csv", "alone.csv", "--html", "alone.html").stdout
        self.command("parallel", "--quote", LOLRUN, *command, "--shard", "{}/4", "--out", "{}.shard", ":::", 1, 2, 3, 4,
                     env={"PARALLEL_HOME": self.folder})
        (self.folder / "market.yaml").unlink()
        (self.folder / "play.lol").unlink()
        merged = self.lolrun("merge", *self.folder.glob("*.shard"), "--csv", "merged.csv", "--html", "merged.html")
        self.assertEqual(merged.stdout, alone)
        for kind in ("csv", "html"):
            self.assertEqual((self.folder / f"merged.{kind}").read_bytes(), (self.folder / f"alone.{kind}").read_bytes())


class RefusalTest(MarketTest):
    BODY = 'report rent = load(stall, "stalls.csv").sum(it.rent) + random(1, 6)'

    def setUp(self):
        super().setUp()
        self.write("stalls.csv", "rent\n5\n")
        self.script(self.BODY)
        self.shard("1/2", "one")

    def shard(self, share, name, *flags):
        self.market("sim", "play.lol", "--shard", share, "--out", name, *flags)

    def refused(self, words, *files):
        done = self.lolrun("merge", *files, status=2)
        self.assertIn(words, done.stderr)
        self.assertEqual(done.stdout, "")

    def test_missing_and_repeated(self):
        self.refused("1 of 2 shards is missing: 2/2", "one")
        self.shard("2/2", "two")
        self.shard("2/2", "again")
        self.refused("shard 2/2 is repeated: two and again", "one", "two", "again")
        self.refused("absent: No such file", "one", "absent")

    def test_other_flags(self):
        for share, flags, words in [("2/3", [], "another number"), ("2/2", ["--seed", 1], "other flags"),
                                    ("2/2", ["--runs", 10], "other flags")]:
            self.shard(share, "two", *flags)
            self.refused(words, "one", "two")

    def test_other_input(self):
        for name, content, words in [("stalls.csv", "rent\n6\n", "other tables"),
                                     ("play.lol", "game market\nreport rent = 1\n", "another script"),
                                     ("market.yaml", SPEC + "constants: {tax: 1}\n", "another spec")]:
            self.write(name, content)
            self.shard("2/2", "two")
            self.refused(words, "one", "two")

    def test_stored_shards_of_this_format_still_read(self):
        stored = sorted((ROOT / "tests/fuzz/seeds/shard").glob("*.shard"))
        self.assertEqual([json.loads(run(LOLRUN, "merge", path, "--json").stdout)["command"] for path in stored],
                         ["audit", "optimize", "sim", "sim"])

    def test_damage_and_other_formats(self):
        good = (self.folder / "one").read_bytes()
        for content, words in [(good[:-1], "damaged"), (good[:40] + bytes([good[40] ^ 1]) + good[41:], "damaged"),
                               (good[:8] + b"\x02" + good[9:], "format 2"), (b"", "not a shard")]:
            self.refused(words, self.write("bad", content))


class InterruptTest(MarketTest):
    def interrupt(self, *command):
        """Presses Ctrl-C once the progress bar shows. Gives the JSON document."""
        screen, terminal = pty.openpty()
        self.addCleanup(os.close, screen)
        self.addCleanup(os.close, terminal)
        words = [str(word) for word in (LOLRUN, *command, "--spec", "market.yaml", "--json")]
        with subprocess.Popen(words, cwd=self.folder, stdout=subprocess.PIPE, stderr=terminal) as process:
            try:
                self.assertTrue(select.select([screen], [], [], 100)[0])
                self.assertRegex(os.read(screen, 1000).decode(), r"\[[#.]+\] +\d+%")
                process.send_signal(signal.SIGINT)
                output = process.communicate(timeout=100)[0]
            finally:
                process.kill()
        self.assertEqual(process.returncode, 130)
        result = json.loads(output)
        self.assertTrue(result["interrupted"])
        return result

    def test_sim_keeps_its_runs(self):
        point = self.interrupt("sim", self.script(DICE), "--runs", 10 ** 9)["points"][0]
        self.assertTrue(0 < point["runs"] == point["reports"]["roll"]["count"] < 10 ** 9)

    def test_optimize_keeps_its_best(self):
        result = self.interrupt("optimize", self.script(PEAK), "--minimize", "miss", "--budget", 10 ** 9)
        self.assertFalse(result["proven"])
        self.assertIn("miss", result["best"][0]["reports"])

    def test_an_unfinished_shard_is_not_written(self):
        self.write("old.shard", "old")
        self.interrupt("sim", self.script(DICE), "--runs", 10 ** 9, "--shard", "1/2", "--out", "old.shard")
        self.assertEqual([path.read_text() for path in self.folder.glob("*old.shard*")], ["old"])


if __name__ == "__main__":
    unittest.main()
