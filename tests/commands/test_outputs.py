"""No command loses a file: not an input, not another output, not what a link leads to."""
import os
import signal
import stat
import subprocess
import time

from support import LOLRUN, CommandTest

SPEC = "format: 1\ngame: g\ninclude: more.yaml\n"
MORE = "units: {orc: {fields: {life: 1}}}\n"
SCRIPT = 'game g\nlet orcs = load(orc, "orcs.csv")\nemit counted(n = 1)\nreport life = orcs.sum(it.life)\n'
INPUTS = {"g.yaml": SPEC, "more.yaml": MORE, "s.lol": SCRIPT, "orcs.csv": "life\n3\n"}


class Outputs(CommandTest):
    def setUp(self):
        super().setUp()
        for name, text in INPUTS.items():
            self.write(name, text)

    def tearDown(self):
        self.assertEqual({name: (self.folder / name).read_text() for name in INPUTS}, INPUTS)
        self.assertEqual(list(self.folder.glob(".lol-*")), [])

    def play(self, *words, **options):
        return self.lolrun(*words, "--spec", "g.yaml", **options)

    def save(self, name, gold=1, **options):
        return self.lolrun("repl", "liga", input=f"let gold = {gold}\n:save {name}\n", **options)

    def test_an_output_cannot_name_an_input(self):
        (self.folder / "link").symlink_to("s.lol")
        os.link(self.folder / "more.yaml", self.folder / "twin")
        for command, flag in [("run", "--html"), ("run", "--events"), ("sim", "--csv"), ("sim", "--html"),
                              ("sim", "--out")]:
            for name in ["./s.lol", "link", "g.yaml", "twin"]:
                with self.subTest(command=command, flag=flag, name=name):
                    done = self.play(command, "s.lol", flag, name, status=2)
                    self.assertIn(f"{flag} would write over", done.stderr)

    def test_a_table_that_the_script_loads_is_an_input(self):
        for command, flag in [("run", "--events"), ("run", "--html"), ("sim", "--csv"), ("sim", "--out")]:
            done = self.play(command, "s.lol", flag, "orcs.csv", status=2)
            self.assertIn("would write over orcs.csv", done.stderr)

    def test_a_shard_is_an_input(self):
        self.play("sim", "s.lol", "--shard", "1/1", "--out", "shard")
        self.lolrun("merge", "shard", "--csv", "shard", status=2)
        self.assertIn("life", self.lolrun("merge", "shard").stdout)

    def test_two_outputs_cannot_share_a_file(self):
        (self.folder / "dangling").symlink_to("new")
        for other in ["new", "./new", "dangling", self.folder / "new"]:
            done = self.play("s.lol", "--html", "new", "--events", other, status=2)
            self.assertIn("which --html writes", done.stderr)
        self.assertFalse((self.folder / "new").exists())

    def test_redirected_streams_count(self):
        with (self.folder / "printed").open("w") as printed:
            self.assertIn("standard output", self.play("s.lol", "--events", "printed", stdout=printed, status=2).stderr)
        with (self.folder / "s.lol").open() as script:
            self.assertIn("standard input", self.play("-", "--html", "s.lol", stdin=script, status=2).stderr)

    def test_lolgen(self):
        for flags in [["--check", "--manifest", "more.yaml"], ["-o", "out", "--depfile", "missing/../g.yaml"],
                      ["-o", "out", "--depfile", "out/g.c"], ["-o", "out", "--depfile", "d", "--manifest", "./d"]]:
            self.assertIn("would write over", self.lolgen("g.yaml", *flags, status=2).stderr)
        self.write("g.h", SPEC)
        self.assertIn("-o would write over g.h", self.lolgen("g.h", "-o", ".", status=2).stderr)
        self.assertFalse((self.folder / "out").exists())

    def test_a_save_cannot_name_the_spec(self):
        self.assertIn("would write over more.yaml", self.play("repl", input=":save more.yaml\n", status=2).stderr)

    def test_a_save_cannot_name_a_table_that_the_prompt_loaded(self):
        typed = 'let orcs = load(orc, "orcs.csv")\n:save orcs.csv\n'
        self.assertIn("would write over orcs.csv", self.play("repl", input=typed, status=2).stderr.replace("./", ""))

    def test_a_save_follows_a_link_and_keeps_the_mode(self):
        (self.folder / "link").symlink_to("real")
        self.save("link")
        (self.folder / "real").chmod(0o600)
        self.save("link", gold=2)
        self.assertTrue((self.folder / "link").is_symlink())
        self.assertEqual(stat.S_IMODE((self.folder / "real").stat().st_mode), 0o600)
        self.assertEqual(self.lolrun("repl", "liga", input=":load real\ngold\n").stdout, "2\n")

    def test_a_save_goes_into_a_pipe(self):
        os.mkfifo(self.folder / "pipe")
        reader = os.open(self.folder / "pipe", os.O_RDONLY | os.O_NONBLOCK)
        self.addCleanup(os.close, reader)
        self.save("pipe")
        self.assertEqual(os.read(reader, 8), b"lolsave\n")
        self.assertTrue((self.folder / "pipe").is_fifo())

    def test_a_closed_stream_stays_closed(self):
        self.write("loud.lol", 'game liga\nemit start(a = 1)\nfor i in 1..3000 do print "line {i}" end\n')
        self.write("events", "old\n")
        self.command("sh", "-c", '"$0" loud.lol --events events >&-', LOLRUN, status=1)
        self.assertEqual((self.folder / "events").read_text(), "old\n")
        self.command("sh", "-c", '"$0" loud.lol --events events --trace --json 2>&-', LOLRUN)
        self.assertEqual((self.folder / "events").read_text(), '{"event":"start","now":0,"a":1}\n')

    def test_an_interrupted_save_leaves_no_draft(self):
        self.write("typed", "let many = (1..200000).map(it * 1000)\n" + ":save game.save\n" * 1000)
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            with (self.folder / "typed").open() as typed:
                process = self.start(LOLRUN, "repl", "liga", stdin=typed, stderr=subprocess.DEVNULL)
            while not any(self.folder.glob(".lol-*")):
                self.assertIsNone(process.poll())
                time.sleep(0.001)
            process.send_signal(number)
            self.assertEqual(process.wait(), -number)
            self.assertEqual(list(self.folder.glob(".lol-*")), [])
