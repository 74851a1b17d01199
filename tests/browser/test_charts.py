"""The pages of `lolrun sim --html` and `lolrun optimize --html`."""
from selenium.webdriver.support.select import Select

from browser import PageTest

DICE = """
param plus = 0 in 0..2
param times = 1 in 1..2 where plus * times < 4
param sky = weather.sun
param label = "plain"
report fixed = 10 * times + plus
report roll = random(1, 6) + plus
report odd = mod(plus, 2) == 1
"""


class ChartsTest(PageTest):
    def sim(self, *arguments, script=DICE, status=0):
        self.open_script(script, "--runs", 200, *arguments, command="sim", status=status)

    def test_one_point_has_histograms_and_shares(self):
        self.sim("--set", "label=</script><img src=x>")
        bars = self.texts('[aria-label="Histogram of roll"] rect')
        self.assertEqual([bar.split(":")[0] for bar in bars], list("123456"))
        self.assertEqual(sum(int(bar.split()[1]) for bar in bars), 200)
        self.assertEqual([text.split(" ")[0] for text in self.texts("[aria-label=odd] .bars > span")],
                         ["false", "100%", "true", "0%"])
        self.assertIn("</script><img src=x>", self.find("header .chip").text)
        self.assertEqual(self.texts("img"), [])

    def test_a_number_is_swept_as_a_curve_and_each_point_can_be_opened(self):
        self.sim("--vary", "plus")
        self.assertEqual(self.texts('[aria-label="fixed by plus"] circle'),
                         ["plus = 0: 10", "plus = 1: 11", "plus = 2: 12"])
        Select(self.find("select[aria-label=Settings]")).select_by_visible_text("plus = 2")
        self.settle()
        self.assertEqual(self.texts('[aria-label="Histogram of fixed"] rect'), ["12: 200 runs, 100%"])

    def test_an_enum_is_swept_as_bars_and_compared(self):
        self.sim("--vary", "sky", "--vs", "plus=1")
        self.assertEqual(self.texts("[aria-label=fixed] .bars > span"), ["sun", "10", "", "11", "rain", "10", "", "11"])
        self.assertEqual(self.rows("Differences")[0], ["fixed", "+1", "significant"])

    def test_two_params_make_a_heat_map_with_a_hole_and_a_third_is_picked(self):
        self.sim("--vary", "plus", "--vary", "times", "--vary", "sky")
        Select(self.find("select[aria-label=sky]")).select_by_visible_text("rain")
        self.assertEqual(self.rows("mean fixed"), [["0", "10", "20"], ["1", "11", "21"], ["2", "12", "·"]])
        self.press("21")
        chosen = Select(self.find("select[aria-label=Settings]")).first_selected_option
        self.assertEqual(chosen.text, "plus = 1, times = 2, sky = rain")

    def test_failed_runs_are_shown_with_their_exact_seeds(self):
        self.sim("--seed", 2**60 + 1, script="let zero = 0\nreport ratio = 1 / zero", status=1)
        self.assertEqual(self.texts(".error h2"), ["200 runs failed"])
        self.assertIn(f"seed {2**60 + 1}", self.find("header").text)
        self.assertIn("division by zero", self.rows("Failures")[0][2])

    def test_builds(self):
        script = "param kit = choose 2 from [charm(power = 1), charm(power = 3)]\nreport power = kit.sum(it.power)"
        self.open_script(script, "--maximize", "power", "--top", 3, command="optimize")
        self.assertEqual(self.texts(".tiles dd")[:3], ["6", "proven", "3 of 3"])
        builds = self.rows("Best builds")
        self.assertEqual(builds[0][:3], ["1", "2 × charm(power = 3)", "6"])
        self.assertEqual([build[2] for build in builds], ["6", "4", "2"])
        self.assertEqual(self.rows("Swaps")[0][3:], ["4", "-2"])
