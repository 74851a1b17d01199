"""lolrun run: output, params, limits, --json, --trace and --ask."""
import json
from decimal import Decimal

from small_game import SmallGameTest, line_of


class Run(SmallGameTest):
    def test_only_prints_and_reports_reach_standard_output(self):
        done = self.play(['print "a", [1, 2]', "report x = 2.50", "guard().hit(1)", "print side.east"])
        self.assertEqual((done.stdout, done.stderr), ("a [1, 2]\nx = 2.5\neast\n", ""))

    def test_a_failed_expect_goes_on_and_fails(self):
        done = self.play(["expect 1 + 1 == 3", 'print "after"'], status=1)
        self.assertEqual(done.stdout, "after\n")
        self.assertRegex(done.stderr, r"^play.lol:2:\d+: error: ")

    def test_a_run_time_error_names_the_spec_and_the_script(self):
        done = self.play(["guard().hit(-1)", 'print "after"'], status=1)
        self.assertEqual(done.stdout, "")
        for words in ("no healing", f"yard.yaml:{line_of('require')}:", "play.lol:2:"):
            self.assertIn(words, done.stderr)

    def test_a_bad_script_does_not_start(self):
        self.assertEqual(self.play(['print "before"', "gaurd()"], status=2).stdout, "")

    def test_a_script_names_a_game_that_exists(self):
        self.assertRegex(self.lolrun(self.script(), status=2).stderr, r"(?s)^play.lol:1:\d+: error: .*'yard'.*--spec")
        self.assertRegex(self.lolrun("-", input="print 1", status=2).stderr, r":1:1: error: .*game")
        self.assertIn("yard", self.yard("-", input="game liga", status=2).stderr)

    def test_the_seed_decides_chance(self):
        dice = ["print (1..20).map(random(1, 1000))"]
        rolls = [self.play(dice, *seed).stdout for seed in ([], ["--seed", "0"], ["--seed", "1"])]
        self.assertEqual(rolls[0], rolls[1])
        self.assertNotEqual(rolls[0], rolls[2])

    def test_limits_can_be_lowered_and_raised(self):
        loop = ["let n = 0", "while n < 5000 do n += 1 end", "print n"]
        self.assertEqual(self.play(loop).stdout, "5000\n")
        self.assertIn("--max-steps", self.play(loop, "--max-steps", "1_000", status=1).stderr)
        deep = ["print descend(49000)"]
        self.assertIn("--max-depth", self.play(deep, status=1).stderr)
        self.assertEqual(self.play(deep, "--max-depth", "50000").stdout, "49000\n")
        large = ["let all = (1..500000).map(it)", "print all.count"]
        self.assertEqual(self.play(large).stdout, "500000\n")
        self.assertIn("--max-memory", self.play(large, "--max-memory", "1", status=1).stderr)


class Set(SmallGameTest):
    SCRIPT = ["param size = 3 in 1..9", "param wall = side.north", 'param name = "Al"', "print size, wall, name"]

    def test_values(self):
        self.assertEqual(self.play(self.SCRIPT).stdout, "3 north Al\n")
        done = self.play(self.SCRIPT, "--set", "size=2 * 4", "--set", "wall=SOUTH", "--set", "name=a = {b}")
        self.assertEqual(done.stdout, "8 south a = {b}\n")

    def test_refusals(self):
        for settings, message in [(["siez=1"], "did you mean 'size'"), (["q=1"], "size, wall, name"),
                                  (["size"], "NAME=VALUE"), (["size=big"], "size=big"), (["size=10"], "9"),
                                  (["wall=west"], "west"), (["size=1", "size=2"], "twice")]:
            with self.subTest(settings):
                done = self.play(self.SCRIPT, *(f"--set={setting}" for setting in settings), status=2)
                self.assertIn(message, done.stderr)
                self.assertEqual(done.stdout, "")


class Ask(SmallGameTest):
    SCRIPT = ['param ours = side.north "Our wall"', "param theirs = side.south in side - [ours]",
              "param time = 5 in 1..60", "param ratio = [2, 1, 2] in 0..9 where ratio.sum > 0",
              "print ours, theirs, time, ratio"]

    def ask(self, answers, *arguments, **options):
        return self.play(self.SCRIPT, "--ask", *arguments, input=answers, **options)

    def test_numbers_count_in_what_may_still_be_chosen(self):
        done = self.ask("2\n2\n\n1:0:3")
        self.assertEqual(done.stdout, "south east 5 [1, 0, 3]\n")
        self.assertIn("Our wall\n   1. north\n   2. south\n   3. east\n", done.stderr)
        self.assertIn("theirs\n   1. north\n   2. east\n", done.stderr)

    def test_a_bad_answer_gets_the_question_again(self):
        done = self.ask("\ufeffEAST\r\neast\n0\n3\n North \nsoon\n0\n7\n0:0:0\n1:1\n1:1:1\n")
        self.assertEqual(done.stdout, "east north 7 [1, 1, 1]\n")
        self.assertEqual(done.stderr.count("That will not do"), 7)

    def test_what_is_set_is_not_asked(self):
        done = self.ask("\n\n", "--set", "ours=east", "--set", "time=9")
        self.assertEqual(done.stdout, "east south 9 [2, 1, 2]\n")

    def test_the_end_of_input_is_an_error(self):
        self.assertRegex(self.ask("1\nwest\n", status=2).stderr, r"play.lol:3:\d+: error: the input ended before 'theirs'")

    def test_a_choice_of_items(self):
        done = self.play(["param kit = choose 2 from [blade(), shield()]", "print kit"], "--ask", input="2:blade\n")
        self.assertEqual(done.stdout, "[blade, shield]\n")


class Json(SmallGameTest):
    def test_a_run(self):
        done = self.play(["param n = 1", r'print "a \"b\"\n"', "report exact = 9000000000000.000001",
                          "report walls = [side.east]", "report won = n > 1"], "--json", "--set", "n=2", "--seed", "4")
        self.assertEqual(json.loads(done.stdout, parse_float=Decimal), {
            "game": "yard", "seed": 4, "params": {"n": 2}, "output": ['a "b"\n'], "ok": True, "errors": [],
            "reports": {"exact": Decimal("9000000000000.000001"), "walls": ["east"], "won": True}})

    def test_long_output(self):
        done = self.play(["for n in 1..20000 do print n end"], "--json")
        self.assertEqual(json.loads(done.stdout)["output"], [str(n) for n in range(1, 20001)])

    def test_a_failed_run_is_still_one_document(self):
        document = json.loads(self.play(["print 1", "guard().hit(1)", "expect 1 > 2"], "--json", "--trace", status=1).stdout)
        self.assertEqual((document["ok"], document["output"]), (False, ["1"]))
        self.assertEqual([(error["file"], error["line"]) for error in document["errors"]], [("play.lol", 4)])


class Trace(SmallGameTest):
    def test_calls_and_changes_with_their_lines(self):
        done = self.play(["let g = guard()", 'expect error "" do g.hit(-1) end', "wait(2)", "g.hit(7)", 'print "end"'],
                         "--trace")
        self.assertRegex(done.stdout, r"(?m)^\[2 s\] guard#1.hit\(amount = 7\) +# yard.yaml:\d+\n"
                                      rf"\[2 s\]   guard#1.wounds: 0 -> 7 +# yard.yaml:{line_of('wounds +=')}\nend\n\Z")


class Files(SmallGameTest):
    def test_events_and_page(self):
        self.play(["wait(1.5)", "guard().hit(7)", "report word = 12345"], "--events", "e.jsonl", "--html", "r.html")
        self.assertEqual(json.loads((self.folder / "e.jsonl").read_text()),
                         {"event": "struck", "now": 1.5, "who": {"class": "guard", "id": 1}, "amount": 7})
        self.assertIn("12345", (self.folder / "r.html").read_text(encoding="utf-8"))

    def test_a_failed_run_keeps_what_led_to_it(self):
        self.play(["guard().hit(7)", "guard().hit(-1)"], "--events", "e.jsonl", "--html", "r.html", status=1)
        self.assertEqual(len((self.folder / "e.jsonl").read_text().splitlines()), 1)
        self.assertIn("no healing", (self.folder / "r.html").read_text(encoding="utf-8"))
