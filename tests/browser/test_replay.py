"""The page of `lolrun run --html`."""
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.select import Select

from browser import ReplayPageTest
from support import ROOT

LIMIT = 5_000_000

# Ana walks from x = 0 to 60 in as many seconds. She hits the tower at 30 and at 50, when it falls.
SIEGE = """
let ana = pawn()
let keep = tower()
emit field(width = 100, height = 40)
emit enter(who = ana, x = 0, y = 20, team = "blue", name = "Ana", health = 10, max_health = 10, size = 4)
emit enter(who = keep, x = 90, y = 20, team = "red", health = 8, max_health = 8, size = 4)
for second in 1..60 do
  wait(1)
  emit move(who = ana, x = second, y = 20)
  emit purse(team = "blue", gold = 2.5 * second)
  if second in [30, 50] then
    keep.hp -= 5
    emit blow(who = ana, target = keep, amount = 5)
    emit wound(who = keep, health = keep.hp)
    emit news(text = "Ana strikes at {second}")
  end
end
print "The keep fell."
report loot = 9000000000000.000001
"""

# Where the pixels of a team's colour lie, as a share of the canvas's width; null if there are none.
FIND_COLOUR = """
const canvas = document.querySelector("canvas");
const colour = getComputedStyle(canvas).getPropertyValue(arguments[0]);
const wanted = colour.match(/\\w\\w/g).map((pair) => parseInt(pair, 16));
const copy = new OffscreenCanvas(canvas.width, canvas.height).getContext("2d");
copy.drawImage(canvas, 0, 0);
const { data } = copy.getImageData(0, 0, canvas.width, canvas.height);
const columns = [];
for (let at = 0; at < data.length; at += 4) {
  if (wanted.every((channel, index) => data[at + index] === channel)) columns.push((at / 4) % canvas.width);
}
return columns.length ? columns.reduce((a, b) => a + b) / columns.length / canvas.width : null;
"""


class ReplayTest(ReplayPageTest):
    def place_of(self, colour):
        return self.browser.execute_script(FIND_COLOUR, {"blue": "--series-0", "red": "--series-1"}[colour])

    def test_the_field_draws_what_the_events_say_in_light_and_dark(self):
        self.open_script(SIEGE)
        self.assertEqual(self.texts(".tiles dd"), ["9000000000000.000001"])
        self.assertEqual(self.texts("[aria-label=Output] pre"), ["The keep fell."])
        self.assertEqual(self.pieces_at(40.5), [["Ana", "pawn", "blue", "10 of 10", "40.5", "20"],
                                                ["tower 2", "tower", "red", "5 of 8", "90", "20"]])
        for scheme in ["dark", "light"]:
            features = [{"name": "prefers-color-scheme", "value": scheme}]
            self.browser.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
            self.settle()
            self.seek(0)
            self.assertLess(self.place_of("blue"), 0.1)
            self.assertGreater(self.place_of("red"), 0.8)
            self.seek(55)
            self.assertAlmostEqual(self.place_of("blue"), 0.55, delta=0.02)
            self.assertIsNone(self.place_of("red"))
        self.assertEqual(self.texts(".teams li"), ["blue1 standing", "red0 standing"])

    def test_play_pause_speed_and_keys(self):
        self.open_script(SIEGE)
        self.press("Play")
        self.wait_until(lambda: self.time() > 0.2)
        self.press("Pause")
        paused = self.time()
        self.settle()
        self.assertEqual(self.time(), paused)

        slider = self.find("input[type=range]")
        ActionChains(self.browser).click(slider).perform()
        self.assertAlmostEqual(self.time(), 30, delta=1)
        slider.send_keys(Keys.HOME, Keys.RIGHT, Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
        self.assertEqual(self.time(), 2)

        # At the first speed, the rest would take longer than the test waits.
        Select(self.find("select[aria-label=Speed]")).select_by_visible_text("100×")
        slider.send_keys(Keys.SPACE)
        self.wait_until(lambda: self.time() == 60)
        self.assertEqual(self.texts("#play"), ["Play"])

    def test_the_timeline_jumps_and_the_charts_follow(self):
        self.open_script(SIEGE)
        self.press("Ana strikes at 30")
        self.assertEqual(self.time(), 30)
        self.press("blow: total amount")
        charts = dict(zip(self.texts("figcaption"), self.texts("figure .legend")))
        self.assertEqual(charts, {"pieces standing": "Ana1tower 21", "health": "Ana10tower 25",
                                  "purse: gold": "blue75", "blow: total amount": "Ana5"})

    def test_a_game_that_only_calls_the_roll_with_its_clock_stopped(self):
        self.open_script("""
            let band = [pawn(y = 0), pawn(y = 1), pawn(y = 2)]
            for turn in 0..9 do
              for one in band do emit frame(who = one, x = turn, y = one.y, side = one.y > 0, hp = 3, max_hp = 4) end
              if turn == 4 then band = band.drop(1) end
            end""")
        self.assertEqual(self.pieces_at(4)[0], ["pawn 1", "pawn", "false", "3 of 4", "4", "0"])
        self.assertEqual([row[0] for row in self.pieces_at(5)], ["pawn 2", "pawn 3"])
        self.assertEqual(self.texts(".clock"), ["step 5 / 9"])

    def test_a_piece_that_rests_stays_and_one_that_is_gone_can_come_back(self):
        self.open_script("""
            emit at(who = 1, x = -5, y = 0)
            for second in 0..9 do
              if second not in 3..5 then emit at(who = 2, x = second, y = 1) end
              if second == 3 then emit out(who = 2, gone = true) end
              wait(1)
            end""")
        self.assertEqual([[row[0] for row in self.pieces_at(time)] for time in [2, 4, 9]],
                         [["1", "2"], ["1"], ["1", "2"]])

    def test_pieces_that_stop_marching_to_fight_stay(self):
        self.open_script("""
            for second in 0..9 do
              for who in 1..3 do
                if second <= 3 * who then emit move(who = who, x = second, y = who) end
              end
              if second == 8 then emit wound(who = 2, health = 0) end
              wait(1)
            end""")
        self.assertEqual([row[0] for row in self.pieces_at(9)], ["1", "3"])

    def test_a_run_that_emits_nothing_and_fails(self):
        self.open_script("param size = 3\nreport twice = 2 * size\nprint 1 / (size - 3)", status=1)
        self.assertEqual(self.texts("header .chip"), ["size 3"])
        self.assertEqual(self.texts(".tiles dd"), ["6"])
        self.assertIn("division by zero", self.find(".error").text)
        self.assertEqual(self.texts("canvas"), [])

    def test_events_with_no_places_are_listed_and_charted(self):
        self.open_script("for day in 1..3 do\nwait(1)\nemit market(price = day * day, sky = weather.rain)\nend")
        self.assertEqual(self.texts(".timeline li")[-1], "3.00 smarket price 9, sky rain")
        self.assertEqual(self.texts("figure .legend"), ["all9"])

    def test_names_stay_text(self):
        name = "</script><!--<script><img src=x onerror=alert(1)>&amp; @scripts@ __proto__"
        self.open_script(f"""
            param name = "{name}"
            let one = pawn()
            emit enter(who = one, x = 0, y = 0, name = name, team = name, kind = name, text = name, __proto__ = 1)
            print name
            report title = name""")
        self.assertEqual(self.pieces_at(0)[0][:3], [name] * 3)
        for place in [".tiles dd", "[aria-label=Output] pre", ".timeline li", ".teams li", "header .chip"]:
            self.assertIn(name, self.texts(place)[0])
        self.assertEqual(self.texts("img"), [])
        self.assertEqual(len(self.texts("script")), 2)

    def test_a_long_run_is_thinned_to_the_limit_and_says_so(self):
        self.open_script("""
            let band = (1..40).map(pawn(y = it))
            for second in 1..600 do
              wait(1)
              for one in band do emit frame(who = one, x = second, y = one.y, note = "<{second} {one.y:250}") end
              if mod(second, 100) == 0 then emit news(text = "second {second}") end
              print "{second:1000}"
            end""")
        self.assertTrue(LIMIT / 3 < self.page.stat().st_size <= LIMIT)
        self.assertRegex(self.find(".notice").text, r"thinned out .* of 24,000 “frame” events\.")
        self.assertEqual(len(self.texts(".timeline li")), 6)
        self.assertEqual([row[4] for row in self.pieces_at(600)], ["600"] * 40)
        self.assertRegex(self.texts("[aria-label=Output] pre")[0], r"(?s)^1\n.* left out .* 600$")

    def test_a_war(self):
        self.open_command("run", ROOT / "spec/war/battles/war.lol")
        self.assertLessEqual(self.page.stat().st_size, LIMIT)
        self.assertEqual(self.texts(".notice"), [])
        self.assertGreater(len(self.pieces_at(200)), 10)
        self.assertNotIn(None, [self.place_of("blue"), self.place_of("red")])
