"""The pages of charts must hide nothing: no digit that matters, no cell, no swap, and no way back to a run."""
import shlex

from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from browser import PageTest

GRID = "param a = 1 in 1..{}\nparam b = 1 in 1..{}\nreport sum = 1000 * a + b"

# Whether all of the element is within the window's width, and nothing in it needs scrolling.
IS_WHOLE = """
const box = arguments[0].getBoundingClientRect();
const parts = [arguments[0], ...arguments[0].querySelectorAll(".scroll")];
return box.left >= 0 && box.right <= innerWidth &&
  parts.every((part) => part.scrollWidth <= part.clientWidth + 1 && part.scrollHeight <= part.clientHeight + 1);
"""


class DetailsTest(PageTest):
    def sim(self, script, *arguments, runs=2, status=0):
        self.open_script(script, "--runs", runs, *arguments, command="sim", status=status)

    def test_a_share_near_an_end_is_not_shown_as_the_end(self):
        self.sim("report lives = not chance(0.03%)", runs=10000)
        shown = [text.split(" ")[0] for text in self.texts("[aria-label=lives] .bars > span")]
        self.assertRegex(shown[1], r"^0\.0\d%$")
        self.assertRegex(shown[3], r"^99\.9\d%$")

    def test_close_large_numbers_stay_apart(self):
        self.sim("param step = 0 in 0..1\nreport gold = 10000.15 + 0.2 * step", "--vary", "step")
        self.assertEqual([row[2] for row in self.rows("Every point")], ["10,000.15", "10,000.35"])
        self.assertEqual(self.texts('[aria-label="gold by step"] circle'),
                         ["step = 0: 10,000.15", "step = 1: 10,000.35"])
        self.assertEqual(self.texts("[aria-label=Spread] .legend b")[:2], ["10,000.35", "10,000.35"])

    def test_the_ticks_of_an_axis_differ(self):
        self.sim("param step = 0 in 0..3\nreport gold = 5000000 + step", "--vary", "step")
        ticks = self.texts('[aria-label="gold by step"] text[text-anchor=end]')
        self.assertEqual(ticks, ["5,000,000", "5,000,001", "5,000,002", "5,000,003"])

    def test_the_command_replays_the_chosen_run(self):
        self.sim("param plus = 0 in 0..2\nreport roll = random(1, 6) + plus", "--vary", "plus", runs=200)
        for choice, printed in [("the least roll, 2", "roll = 2"), ("the most roll, 7", "roll = 7")]:
            Select(self.find('select[aria-label="Replay the run with"]')).select_by_visible_text(choice)
            self.assertIn(printed, self.lolrun(*shlex.split(self.find("#replay").text)[1:]).stdout)

    def test_a_failed_run_has_its_command(self):
        self.sim("report ratio = 1 / random(0, 1)", runs=20, status=1)
        command = shlex.split(self.rows("Failures")[0][3])
        self.assertIn("division by zero", self.lolrun(*command[1:], status=1).stderr)

    def test_a_heat_map_of_20_by_11_is_whole_with_its_numbers(self):
        self.use_screen(1280, 720)
        for rows, columns in [(20, 11), (11, 20)]:
            self.sim(GRID.format(rows, columns) + "\nreport again = a\nreport more = b", "--vary", "a", "--vary", "b")
            self.assertEqual(self.rows("mean sum")[-1][-1], f"{1000 * rows + columns:,}")
            self.assertTrue(self.browser.execute_script(IS_WHOLE, self.find("figure")))

    def test_a_heat_map_without_room_for_numbers_is_a_picture_that_tells_them(self):
        for width, rows, columns in [(1280, 200, 11), (375, 20, 11)]:
            self.use_screen(width, 720)
            self.sim(GRID.format(rows, columns), "--vary", "a", "--vary", "b")
            self.assertTrue(self.browser.execute_script(IS_WHOLE, self.find("figure")))
            self.assertEqual(self.find("canvas").get_property("height"), rows)
            self.find(".heat-cells").send_keys(Keys.DOWN, Keys.DOWN, Keys.RIGHT)
            self.assertEqual(self.texts("[role=status]"), ["a = 3, b = 2: 3,002"])
            ActionChains(self.browser).click(self.find(".heat-cells")).perform()
            told = self.texts("[role=status]")[0].split(": ")
            self.assertIn("b = 6", told[0])
            self.assertEqual(self.texts("[aria-label=Spread] .legend b")[0], told[1])

    def test_the_swaps_that_where_excludes_are_named(self):
        script = "param kit = choose 1 from [charm(power = 1), charm(power = 3), charm(power = 9)]\n"
        self.open_script(script + "report power = kit.sum(it.power)", "--maximize", "power", "--where", "power < 5",
                         command="optimize")
        self.assertEqual([row[3:] for row in self.rows("Swaps")], [["1", "-2"]])
        self.assertEqual([row[3:] for row in self.rows("Excluded swaps")], [["9", "+6", "power < 5"]])

    def test_optimize_gives_a_bool_as_a_share(self):
        script = "param n = 1 in 1..2\nreport won = random(1, 6) < 7 * (n - 1)\nreport lost = random(1, 6) > 6"
        self.open_script(script, "--maximize", "won", "--runs", 10, command="optimize")
        self.assertEqual(self.texts(".tiles dd")[0], "100%")
        self.assertEqual([row[-1] for row in self.rows("Best builds")], ["0%", "0%"])
        self.assertEqual([row[3:] for row in self.rows("Swaps")], [["0%", "-100%"]])
