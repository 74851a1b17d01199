"""--engine, and what lolrun does without it."""
import os
import re
import select
import signal
import subprocess
import time

from small_game import SmallGameTest
from support import LOLRUN, ROOT

NO_COMPILER = {"PATH": "/nowhere", "CC": ""}


class Engines(SmallGameTest):
    def setUp(self):
        super().setUp()
        self.own_cache = {"LOL_CACHE": self.folder / "cache"}

    def wait_for(self, pattern):
        deadline = time.monotonic() + 100
        while not any(self.folder.glob(pattern)):
            self.assertLess(time.monotonic(), deadline, pattern)
            time.sleep(0.01)

    def start_asking(self, script, *flags, **env):
        """A run that waits for an answer is as long a job as the test wants."""
        return self.start(LOLRUN, script, "--spec", "yard.yaml", "--ask", *flags, env={**self.own_cache, **env},
                          text=True, stdin=subprocess.PIPE, stdout=subprocess.PIPE, stderr=subprocess.PIPE)

    def test_all_works_with_no_compiler(self):
        script = self.script("param n = 1 in 1..2", "report power = guard(items = [blade()]).power + n")
        for words, expected in [(["run", script], "power = 16"), (["run", script, "--trace"], "power = 16"),
                                (["sim", script], "16"), (["optimize", script, "--maximize", "power"], "17"),
                                (["test"], "2 passed"), (["list"], "guard"), (["repl"], "10")]:
            done = self.yard(*words, input="guard().power\n", env={**self.own_cache, **NO_COMPILER})
            self.assertIn(expected, done.stdout)
            self.assertEqual(done.stderr, "")

    def test_a_built_in_game_has_both_with_no_compiler(self):
        for engine in ("vm", "native"):
            self.assertIn(" 0 failed", self.lolrun("test", "liga", "--engine", engine, env=NO_COMPILER).stdout)

    def test_bad_names(self):
        self.assertIn("vm or native, not 'jit'", self.yard("test", "--engine", "jit", status=2).stderr)
        self.assertIn("or all, not 'x'", self.yard("test", "--no-pass", "x", status=2).stderr)
        self.assertIn("or all, not 'x'", self.lolgen("yard.yaml", "--dump-ir", "--no-pass", "x", status=2).stderr)

    def test_traces_and_shards_are_the_same(self):
        script = self.script("let g = guard(items = [blade()])", "g.hit(3)", "report power = g.power")
        vm, native = (self.yard(script, "--trace", "--engine", engine).stdout for engine in ("vm", "native"))
        self.assertIn("hit", vm)
        self.assertEqual(vm, native)
        for number, engine in [(1, "vm"), (2, "native")]:
            self.yard("sim", script, "--shard", f"{number}/2", "--out", engine, "--engine", engine)
        self.assertEqual(self.lolrun("merge", "vm", "native").stdout, self.yard("sim", script).stdout)

    def test_the_limit_on_steps_strikes_at_the_same_place(self):
        for script in ("war/battles/war.lol", "arena/battles/arena.lol"):
            places = set()
            for steps in (333, 1001, 2500, 4999):
                vm, native = (self.lolrun(ROOT / "spec" / script, "--max-steps", steps, "--engine", engine, status=1)
                              for engine in ("vm", "native"))
                self.assertIn("limit on steps", vm.stderr)
                self.assertEqual((vm.stdout, vm.stderr), (native.stdout, native.stderr))
                places.add(vm.stderr)
            self.assertGreater(len(places), 2)

    def test_an_error_far_into_a_large_spec_is_placed(self):
        for number in range(300):
            self.write(f"items/a{number}.yaml", "doc: Nothing.\n")
        rule = "rules: {halve: {takes: {x: number}," + " " * 300 + "do: print 1 / x}}\n"
        self.write("items/z.yaml", "#\n" * 70_000 + rule)
        self.assertIn("z.yaml:70001:346:", self.play(["halve(0)"], status=1).stderr)

    def test_the_formula_that_the_manual_follows(self):
        blocks = dict(re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/contributing.md").read_text(), re.S))
        spec = self.write("tiny.yaml", blocks["yaml"])
        self.assertIn(blocks["ir"], self.lolgen(spec, "--dump-ir").stdout)
        self.lolgen(spec, "-o", ".")
        self.assertIn(blocks["c"], (self.folder / "tiny.c").read_text())

    def test_the_ir_shows_what_a_pass_does(self):
        plain = self.lolgen("yard.yaml", "--dump-ir", "--no-pass", "all").stdout
        self.assertIn("guard", plain)
        self.assertNotEqual(plain, self.lolgen("yard.yaml", "--dump-ir").stdout)
        self.assertEqual(self.yard("test", "--no-pass", "all").stdout, "2 passed, 0 failed\n")

    def test_a_long_run_moves_to_machine_code_and_tells_each_thing_once(self):
        script = self.script('print "before"', "emit early(a = 1)", "expect 1 == 2", "param a = 1", "param b = 1",
                             "for n in 1..100000 do nothing end", "emit late(a = a)", "report sum = a + b")
        run = self.start_asking(script, "--events", "events")
        run.stdin.write("20\n")
        run.stdin.flush()
        self.wait_for("cache/*/*.recipe")
        time.sleep(0.1)
        output, errors = run.communicate("3\n")
        self.assertEqual((output, run.returncode), ("before\nsum = 23\n", 1))
        self.assertEqual((errors.count("error:"), errors.count("a [1]"), errors.count("b [1]")), (1, 1, 1), errors)
        self.assertEqual((self.folder / "events").read_text(),
                         '{"event":"early","now":0,"a":1}\n{"event":"late","now":0,"a":20}\n')
        self.yard("test", "--engine", "native", env={**self.own_cache, **NO_COMPILER})

    def test_no_compiler_outlives_its_job(self):
        compiler = self.write("slow-cc", "#!/bin/sh\nsleep 100 &\necho $! >draft\nmv draft child\nwait\n")
        compiler.chmod(0o755)
        run = self.start_asking(self.script("param a = 1"), CC=compiler)
        self.wait_for("child")
        child = os.pidfd_open(int((self.folder / "child").read_text()))
        self.addCleanup(os.close, child)
        run.send_signal(signal.SIGTERM)
        self.assertEqual(select.select([child], [], [], 60)[0], [child])

    def test_an_event_that_is_dropped_is_told_once(self):
        done = self.play(["for n in 1..3 do emit odd(share = 1 / (n - n)) end", "print 7"], "--events", "events")
        self.assertEqual((done.stdout, done.stderr.count("warning: the event 'odd' was dropped")), ("7\n", 1))
