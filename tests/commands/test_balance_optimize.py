"""lolrun optimize: against brute force, within a budget, and with chance."""
import csv
import itertools
import json
import unittest

from balance_game import BASKET, WARES, MarketTest


def baskets(limit):
    """The worth of every basket within the limit, highest first."""
    totals = [(sum(worth for worth, _ in basket), sum(cost for _, cost in basket))
              for basket in itertools.combinations_with_replacement(WARES.values(), 4)]
    return sorted((worth for worth, cost in totals if cost <= limit), reverse=True)


class OptimizeTest(MarketTest):
    def test_it_agrees_with_brute_force(self):
        for limit in (4, 19, 33, 60):
            result = self.document("optimize", BASKET, "--maximize", "worth", "--where", f"cost <= {limit}", "--top", 8)
            self.assertEqual((result["proven"], result["tried"], result["feasible"]), (True, 70, len(baskets(limit))))
            self.assertEqual([build["reports"]["worth"] for build in result["best"]], baskets(limit)[:8])

    def test_the_winner_replays_and_its_swaps_are_right(self):
        result = self.document("optimize", BASKET, "--minimize", "cost", "--where", "worth >= 9 and cost != 7")
        winner = result["best"][0]
        self.assertEqual(winner["params"], {"basket": ["pin()", "pin()", "pin()", "pot()"]})
        self.assertEqual(winner["reports"], {"worth": 12, "cost": 10})
        self.assertEqual(json.loads(self.replay(winner["replay"], "--json").stdout)["reports"], winner["reports"])
        self.assertEqual([(swap["from"], swap["to"], swap["change"]) for swap in result["swaps"][:2]],
                         [("pin", "cup", 3), ("pot", "rug", 3)])

    def test_set_fixes_vary_narrows_and_where_reads_params(self):
        body = """
            param a = 0 in 0..9
            param b = 0 in 0..9
            param ratio = [1, 1] in 0..3 where ratio.sum > 0
            param metal = coin.copper
            param free = 1
            report score = free + a * b + ratio[0] - ratio[1] + [0, 5, 50][metal]
            """
        result = self.document("optimize", body, "--maximize", "score", "--set", "a=2", "--vary", "b=0..2 by 0.5",
                               "--where", "ratio.sum == 2 and metal != coin.gold", "--where", "b < a")
        self.assertTrue(result["proven"])
        self.assertEqual(result["tried"], 5 * 15 * 3)
        self.assertEqual(result["best"][0]["params"], {"b": 1.5, "ratio": [2, 0], "metal": "silver"})

    def test_a_search_keeps_to_its_budget_and_finds_the_peak(self):
        body = """
            param x = 0 in 0..1000
            param y = 0 in 0..1000
            param z = 0 in 0..1000
            report miss = abs(x - 123) + abs(y - x - 500) + abs(z - 77) + 3 * mod(z - 77, 5)
            """
        result = self.document("optimize", body, "--minimize", "miss", "--budget", 7000)
        self.assertFalse(result["proven"])
        self.assertLessEqual(result["total_runs"], 7000)
        self.assertEqual(result["best"][0]["params"], {"x": 123, "y": 623, "z": 77})

    def test_a_search_finds_its_way_into_a_narrow_where(self):
        body = "param parts = [0, 0, 0, 0, 0, 0] in 0..99\nreport total = parts.sum\nreport first = parts[0]"
        result = self.document("optimize", body, "--minimize", "first", "--where", "total >= 570", "--budget", 7000)
        self.assertEqual(result["best"][0]["reports"], {"total": 570, "first": 75})

    def test_luck_in_the_search_does_not_survive_fresh_seeds(self):
        # Every lane has a mean of 0, and draws its own dice, so the best of them in the search was only lucky.
        body = "param lane = 1 in 1..40\nreport luck = (1..40).map(random(-100, 100))[lane - 1]"
        result = self.document("optimize", body, "--maximize", "luck", "--runs", 25, "--top", 30)
        self.assertEqual((result["proven"], result["exhaustive"], result["total_runs"]), (False, True, 1000))
        fresh = self.document("sim", body, "--runs", 50, "--vary", "lane")["points"]
        searched = self.document("sim", body, "--runs", 25, "--vary", "lane")["points"]
        for build in result["best"]:
            index = build["params"]["lane"] - 1
            second_half = 2 * fresh[index]["reports"]["luck"]["mean"] - searched[index]["reports"]["luck"]["mean"]
            self.assertAlmostEqual(build["reports"]["luck"], second_half, places=4)

    def test_a_bool_is_its_share(self):
        result = self.document("optimize", "param odds = 1 in [2, 8, 5]\nreport won = chance(odds / 10)", "--maximize",
                               "won", "--runs", 400)
        winner = result["best"][0]
        self.assertEqual(winner["params"], {"odds": 8})
        self.assertTrue(0.7 < winner["interval"]["low"] < winner["reports"]["won"] < winner["interval"]["high"] < 0.9)

    def test_failures_are_shown_and_a_limit_spoils_the_proof(self):
        result = self.document("optimize", "param n = 0 in 0..3\nreport part = 6 / n", "--maximize", "part")
        self.assertEqual((result["proven"], result["failed"], result["best"][0]["params"]), (True, 1, {"n": 1}))
        self.assertIn("division by zero", self.replay(result["failures"][0]["replay"], status=1).stderr)
        body = "param n = 0 in 0..3\nwhile n == 3 do nothing end\nreport size = n"
        result = self.document("optimize", body, "--maximize", "size", "--max-steps", 1000)
        self.assertEqual((result["proven"], result["failed"]), (False, 1))

    def test_a_range_with_fractions_gets_a_warning(self):
        done = self.market("optimize", self.script("param rate = 25% in 0..1\nreport x = rate"), "--maximize", "x")
        self.assertIn("warning: only the whole values of 'rate' are tried", done.stderr)

    def test_no_winner_is_a_failure(self):
        result = self.document("optimize", BASKET, "--maximize", "worth", "--where", "cost < 0", status=1)
        self.assertEqual(result["best"], [])

    def test_text_and_csv_list_the_builds(self):
        done = self.market("optimize", self.script(BASKET), "--maximize", "worth", "--top", 2, "--csv", "out.csv")
        self.assertIn("Proven: tried all 70 settings.", done.stdout)
        with open(self.folder / "out.csv", newline="") as file:
            self.assertEqual(list(csv.reader(file)), [["rank", "worth", "cost", "basket"], ["1", "80", "60", "4 x harp"],
                                                      ["2", "74", "55", "1 x rug, 3 x harp"]])

    def test_bad_requests_are_refused(self):
        self.script(BASKET + "report metal = coin.gold")
        for flags, words in [([], "--maximize"), (["--maximize", "wrth"], "did you mean 'worth'"),
                             (["--maximize", "metal"], "not a number or a bool"),
                             (["--maximize", "worth", "--where", "cots < 3"], "'cots'"),
                             (["--maximize", "worth", "--where", "cost <"], "--where cost <: "),
                             (["--maximize", "worth", "--where", "cost"], "--where cost: ")]:
            with self.subTest(flags):
                self.assertIn(words, self.market("optimize", "play.lol", *flags, status=2).stderr)


if __name__ == "__main__":
    unittest.main()
