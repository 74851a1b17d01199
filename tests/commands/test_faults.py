"""A full disk, a closed pipe or a kill is an error that loses nothing and leaves nothing half written."""
import resource
import signal
import subprocess

from small_game import SmallGameTest
from support import LOLRUN

ENDLESS = ["let g = guard()", "while true do", "g.hit(0)", 'print "still going"', "end"]


def limit_file_size():
    """Stands in for a disk that fills: no file may grow past 8 KiB."""
    resource.setrlimit(resource.RLIMIT_FSIZE, (8192, 8192))


class Faults(SmallGameTest):
    def start_endless(self, *arguments):
        run = self.start(LOLRUN, self.script(*ENDLESS), "--spec", "yard.yaml", "--max-steps", 2**62, *arguments,
                         stdout=subprocess.PIPE, stderr=subprocess.PIPE)
        self.read_until(run.stdout.fileno(), "still going")
        return run

    def test_a_full_standard_output(self):
        script = self.script("print 1")
        for words in (["run", script], ["run", script, "--json"], ["test"], ["list"], ["show", "guard"], ["repl"],
                      ["check", "--json"], ["--help"], ["--version"]):
            with self.subTest(words), open("/dev/full", "w") as full:
                done = self.yard(*words, stdout=full, input="print 1\n", status=1)
                self.assertEqual(done.stderr.count("cannot write to standard output"), 1, done.stderr)

    def test_a_closed_pipe_ends_an_endless_run(self):
        for flags in ([], ["--json"], ["--trace"]):
            with self.subTest(flags):
                events = self.write("events.jsonl", "old")
                run = self.start_endless("--events", events, *flags)
                run.stdout.close()
                self.assertEqual(run.wait(60), 1)
                self.assertRegex(run.stderr.read(), rb"\A[^\n]*cannot write to standard output: Broken pipe\n+\Z")
                self.assertEqual((events.read_text(), self.new_files()), ("old", ["events.jsonl"]))

    def test_a_disk_that_fills_keeps_the_old_file(self):
        script = self.write("play.lol", "game liga\nfor n in 1..5000 do emit counted(n = n) end\n")
        for flag in ("--events", "--html"):
            with self.subTest(flag):
                old = self.write("out", "old")
                done = self.lolrun(script, flag, "out", preexec_fn=limit_file_size, status=1)
                self.assertIn("cannot write out: File too large", done.stderr)
                self.assertEqual((old.read_text(), self.new_files()), ("old", ["out"]))

    def test_a_disk_that_fills_while_a_spec_is_compiled(self):
        env = {"LOL_CACHE": self.folder / "cache"}
        self.assertIn("File too large", self.yard("test", "--engine", "native", env=env, preexec_fn=limit_file_size, status=2).stderr)
        self.assertEqual(list((self.folder / "cache/compiled-specs").iterdir()), [])
        self.yard("test", "--engine", "native", env=env)

    def test_a_missing_folder_is_found_before_the_run(self):
        for flag in ("--events", "--html"):
            done = self.play(["print 1"], flag, "nowhere/out", status=2)
            self.assertEqual(done.stdout, "")
            self.assertIn("cannot write nowhere/out", done.stderr)

    def test_a_signal_keeps_the_old_file(self):
        for stop in (signal.SIGTERM, signal.SIGKILL):
            with self.subTest(stop):
                events = self.write("events.jsonl", "old")
                run = self.start_endless("--events", events)
                run.send_signal(stop)
                self.assertEqual((run.wait(60), events.read_text()), (-stop, "old"))
                if stop != signal.SIGKILL:
                    self.assertEqual(self.new_files(), ["events.jsonl"])

    def test_a_kill_while_compiling_leaves_a_cache_that_works(self):
        compiler = self.write("killing cc", '#!/bin/sh\n[ ! -e spare ] || exec cc "$@"\nkill -KILL $PPID\n')
        compiler.chmod(0o755)
        env = {"LOL_CACHE": self.folder / "cache", "CC": compiler}
        self.yard("test", "--engine", "native", env=env, status=-signal.SIGKILL)
        self.write("spare", "")
        self.assertEqual(self.yard("test", "--engine", "native", env=env).stdout, "2 passed, 0 failed\n")
