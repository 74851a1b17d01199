"""lolrun sim: its statistics against known dice, sweeps, comparisons, failures and tables."""
import csv
import json
import unittest

from balance_game import DICE, MarketTest


class SimTest(MarketTest):
    def reports(self, body, *arguments):
        return self.document("sim", body, *arguments)["points"][0]["reports"]

    def test_two_dice_have_their_known_spread(self):
        reports = self.reports(DICE, "--runs", 20000)
        roll = reports["roll"]
        self.assertAlmostEqual(roll["mean"], 7, delta=0.06)
        self.assertAlmostEqual(roll["deviation"], (35 / 6) ** 0.5, delta=0.04)
        self.assertAlmostEqual(roll["high"] - roll["low"], 2 * 1.96 * (35 / 6 / 20000) ** 0.5, delta=0.002)
        self.assertEqual(roll["percentiles"], {"1": 2, "5": 3, "25": 5, "50": 7, "75": 9, "95": 11, "99": 12})
        self.assertEqual(roll["percentile_error"], 0)
        self.assertEqual([bar["low"] for bar in roll["histogram"]], list(range(2, 13)))
        for name, expected in [("high", {False: 5 / 6, True: 1 / 6}), ("parity", {"even": 0.5, "odd": 0.5}),
                               ("coin", {"copper": 2 / 3, "silver": 1 / 3, "gold": 0})]:
            shares = {share["value"]: share["share"] for share in reports[name]["shares"]}
            self.assertEqual(list(shares), list(expected))
            for value, share in expected.items():
                self.assertAlmostEqual(shares[value], share, delta=0.012)
        fine = reports["fine"]
        self.assertTrue(0 < fine["percentile_error"] < 0.005)
        self.assertAlmostEqual(fine["percentiles"]["75"], 750, delta=15)
        self.assertEqual(sum(bar["count"] for bar in fine["histogram"]), 20000)

    def test_intervals_from_neighbouring_seeds_are_independent_and_cover_the_mean(self):
        rolls = [self.reports("report roll = random(1, 6)", "--runs", 50, "--seed", seed)["roll"] for seed in range(60)]
        self.assertGreaterEqual(sum(roll["low"] <= 3.5 <= roll["high"] for roll in rolls), 52)
        steps = [abs(one["mean"] - two["mean"]) for one, two in zip(rolls, rolls[1:])]
        self.assertGreater(sum(steps) / len(steps), 0.15, "seeds that shared runs would give nearly the same mean")

    def test_the_seed_of_an_extreme_replays_it(self):
        fine = self.reports(DICE, "--runs", 500, "--seed", 7)["fine"]
        for extreme in (fine["min"], fine["max"]):
            run = self.market("run", "play.lol", "--seed", extreme["seed"], "--json")
            self.assertEqual(json.loads(run.stdout)["reports"]["fine"], extreme["value"])

    def test_a_sweep_goes_through_domains_ranges_and_lists(self):
        body = """
            param first = coin.copper
            param second = coin.silver in coin - [first]
            param rate = 0 in 0..1
            param ratio = [1, 1] in 0..1 where ratio.sum > 0
            report total = rate + ratio.sum
            """

        def points(*flags):
            result = self.document("sim", body, "--runs", 1, *(word for flag in flags for word in ("--vary", flag)))
            return [list(point["params"].values()) for point in result["points"]], result["skipped"]

        self.assertEqual(points("second", "first=gold,Copper"),
                         ([["gold", "copper"], ["gold", "silver"], ["copper", "silver"], ["copper", "gold"]], 0))
        self.assertEqual(points("rate=0..1.5 by 50%"), ([[0], [0.5], [1]], 1))
        self.assertEqual(points("rate=[0.25, 1]"), ([[0.25], [1]], 0))
        self.assertEqual(points("ratio"), ([[[0, 1]], [[1, 0]], [[1, 1]]], 1))
        self.assertEqual(points("ratio=1:0,[0, 1]"), ([[[1, 0]], [[0, 1]]], 0))

    def test_a_domain_that_grows_with_an_earlier_param_is_swept_whole(self):
        result = self.document("sim", "param a = 1 in 1..3\nparam b = 1 in 1..a\nreport c = 10 * a + b", "--runs", 1,
                               "--vary", "a", "--vary", "b")
        self.assertEqual([point["reports"]["c"]["mean"] for point in result["points"]], [11, 21, 22, 31, 32, 33])

    def test_versus_pairs_the_runs(self):
        versus = self.document("sim", DICE, "--vs", "bonus=1")["points"][0]["versus"]
        differences = {(entry["report"], entry["value"]): entry for entry in versus["differences"]}
        roll = differences["roll", None]
        self.assertEqual((roll["low"], roll["mean"], roll["high"], roll["significant"]), (1, 1, 1, True))
        self.assertAlmostEqual(differences["high", True]["mean"], 4 / 36, delta=0.035)
        self.assertTrue(differences["high", True]["significant"])
        self.assertFalse(differences["fine", None]["significant"])
        self.assertEqual(differences["parity", "even"]["mean"], -differences["parity", "odd"]["mean"])
        self.assertGreater(differences["parity", "even"]["high"] - differences["parity", "even"]["low"], 0.1)

    def test_until_stops_once_the_interval_is_tight(self):
        body = "report roll = random(1, 6)"
        for flag, margin in [("0.05", 0.05), ("2%", 0.07)]:
            result = self.document("sim", body, "--until", flag)
            needed = (1.96 * (35 / 12) ** 0.5 / margin) ** 2
            self.assertTrue(result["until"]["reached"])
            self.assertTrue(0.9 * needed < result["runs"] < 1.4 * needed, (result["runs"], needed))
        result = self.document("sim", body, "--until", "0.001", "--runs", 300)
        self.assertEqual((result["runs"], result["until"]["reached"]), (300, False))

    def test_report_picks_what_is_counted(self):
        self.assertEqual(list(self.reports(DICE, "--report", "coin", "--report", "roll")), ["roll", "coin"])
        self.assertIn("did you mean 'roll'", self.market("sim", "play.lol", "--report", "rol", status=2).stderr)

    def test_failed_runs_are_counted_and_replay(self):
        body = "let roll = random(0, 3)\nexpect roll != 3\nreport part = 12 / roll"
        point = self.document("sim", body, status=1)["points"][0]
        self.assertAlmostEqual(point["failed"], 500, delta=60)
        self.assertEqual(point["failed"] + point["reports"]["part"]["count"], 1000)
        self.assertEqual(len(point["failures"]), 3)
        for failure in point["failures"]:
            self.assertRegex(failure["message"], r"^play\.lol:[34]:\d+: error: ")
            self.market("run", "play.lol", "--seed", failure["seed"], status=1)
        self.replay(self.market("sim", "play.lol", status=1).stdout.splitlines()[-1], status=1)

    def test_a_report_with_endless_texts_keeps_the_first(self):
        shares = self.reports('report name = "n{random(100, 299)}"', "--runs", 4000)["name"]["shares"]
        self.assertEqual([share["value"] for share in shares], [f"n{n}" for n in range(100, 164)] + ["(others)"])
        self.assertEqual(sum(share["count"] for share in shares), 4000)

    def test_csv_has_a_row_a_point_and_no_formula(self):
        self.script('param name = "a" in ["=1+1", "@x, \\"y\\"", "b"]\nreport loss = -2.5')
        self.market("sim", "play.lol", "--vary", "name", "--runs", 2, "--csv", "out.csv")
        with open(self.folder / "out.csv", newline="") as file:
            rows = list(csv.DictReader(file))
        self.assertEqual([row["name"] for row in rows], ["'=1+1", "'@x, \"y\"", "b"])
        self.assertEqual({(row["runs"], row["loss_mean"], row["loss_p50"]) for row in rows}, {("2", "-2.5", "-2.5")})

    def test_bad_requests_are_refused(self):
        self.script('param size = 1 in 1..1000\nparam free = 2\nreport x = size\n')
        for flags, words in [(["--vary", "sise"], "did you mean 'size'"), (["--vary", "free"], "no values"),
                             (["--vary", "size=9..1"], "upwards"), (["--vary", "size=1..9 by 0"], "upwards"),
                             (["--vary", "size", "--set", "size=2"], "already"),
                             (["--vary", "size", "--vs", "size=2"], "already"),
                             (["--vary", "size", "--vary", "free=0..100"], "more than 100000 points"),
                             (["--set", "size=0"], "not in 1..1000"), (["--vs", "size=0"], "not in 1..1000"),
                             (["--runs", "0"], "--runs"), (["--until", "soon"], "--until"),
                             (["--until", "1", "--shard", "1/2", "--out", "x"], "cannot be sharded"),
                             (["--shard", "3/2", "--out", "x"], "K/N"), (["--shard", "1/2"], "--out"),
                             (["--csv", "nowhere/out.csv"], "cannot write")]:
            with self.subTest(flags):
                done = self.market("sim", "play.lol", *flags, status=2)
                self.assertIn(words, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_a_bad_table_is_bad_input(self):
        self.write("stalls.csv", "rent\n5\nplenty\n")
        done = self.market("sim", self.script('report rent = load(stall, "stalls.csv").sum(it.rent)'), status=2)
        self.assertIn("stalls.csv:3:1: error: ", done.stderr)


if __name__ == "__main__":
    unittest.main()
