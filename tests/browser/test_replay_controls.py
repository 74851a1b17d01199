"""The replay page in a viewer's hands: keys, buttons, the address, tooltips and labels."""
from itertools import combinations

from selenium.webdriver import ActionChains, Keys

from browser import ReplayPageTest
from support import ROOT

# One orc in the middle of the field. It is wounded at 100, drops its pouch at 150 and dies at 214.3.
ORC = """
let bag = pouch(items = [charm()])
let orc = pawn(items = [charm(), charm(), bag])
emit field(width = 100, height = 40)
emit enter(who = orc, x = 50, y = 20, team = "red", name = "Orc", health = 50, max_health = 50)
wait(100)
emit wound(who = orc, health = 20)
wait(50)
orc.unequip(bag)
emit drop(who = orc)
wait(64.3)
emit wound(who = orc, health = 0, text = "The orc dies")
wait(85.7)
emit news(text = "The end")
"""

# The boxes of the pieces, the texts and the health bars' grounds that the next frame draws.
RECORD_BOXES = """
const context = document.querySelector("canvas").getContext("2d");
const boxes = [];
let points = [];
const spy = (name, listen) => {
  context[name] = (...values) => {
    listen(...values);
    CanvasRenderingContext2D.prototype[name].apply(context, values);
  };
};
spy("fillText", (text, x, y) => {
  const size = context.measureText(text);
  boxes.push([text, x - size.width / 2, y - size.actualBoundingBoxAscent, x + size.width / 2,
              y + size.actualBoundingBoxDescent]);
});
let centre;
spy("translate", (...point) => (centre = point));
spy("scale", (radius) => {
  const [[x, y], half] = [centre, radius * 0.7];
  boxes.push(["piece", x - half, y - half, x + half, y + half]);
});
spy("beginPath", () => (points = []));
spy("lineTo", (...point) => points.push(point));
spy("stroke", () => {
  if (Math.abs(context.globalAlpha - 0.3) < 1e-6 && points.length === 2) {
    const half = context.lineWidth / 2;
    boxes.push(["bar", points[0][0], points[0][1] - half, points[1][0], points[1][1] + half]);
  }
});
const slider = document.querySelector("input[type=range]");
slider.value = arguments[0];
slider.dispatchEvent(new Event("input"));
return boxes;
"""


def covers(a, b):
    return a[1] < b[3] and b[1] < a[3] and a[2] < b[4] and b[2] < a[4]


class ControlsTest(ReplayPageTest):
    def keys(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def tip(self):
        return self.find(".tip").text

    def test_the_keys_work_wherever_the_focus_is(self):
        self.open_script(ORC)  # 300 seconds play at 5 a second
        self.press("Play")
        self.press("Pause")
        for selector in ["#play", "select", "summary", ".timeline li button", "button.chip", "input"]:
            with self.subTest(selector):
                self.seek(100)
                self.browser.execute_script("arguments[0].focus()", self.find(selector))
                self.keys(Keys.RIGHT, Keys.RIGHT, Keys.LEFT)
                self.assertEqual(self.time(), 105)
                self.keys(Keys.SPACE)
                self.assertEqual(self.texts("#play"), ["Pause"])
                self.keys(Keys.SPACE)
                self.assertEqual(self.texts("#play"), ["Play"])

    def test_a_phone_steps_with_buttons(self):
        self.use_screen(375, 700, touch=True)
        self.open_script(ORC)
        for label in ["Step forward", "Step forward", "Step back"]:
            self.find(f'[aria-label="{label}"]').click()
        self.assertEqual(self.time(), 5)
        self.assertEqual(self.browser.execute_script("return document.documentElement.scrollWidth"), 375)

    def test_a_changed_address_moves_the_replay(self):
        self.open_script(ORC)
        for written, time in [("90", 90), ("3:34", 214.3), ("0:01:30.5", 90.5), ("214", 214.3), ("999", 300),
                              ("12s", 12), ("214.0", 214)]:
            self.browser.execute_script("location.hash = arguments[0]", f"at={written}")
            self.settle()
            self.assertEqual(self.time(), time, written)

    def test_seeking_writes_an_address_that_opens_at_the_same_moment(self):
        self.open_script(ORC)
        for time, written in [(100, "100"), (214, "214.0"), (214.3, "214"), (12.5, "12.5")]:
            self.seek(time)
            self.wait_until(lambda written=written: self.browser.current_url.endswith(f"#at={written}"))
            self.browser.refresh()
            self.settle()
            self.assertEqual(self.time(), time)

    def test_the_tooltip_follows_time_to_the_fall(self):
        self.open_script(ORC)
        ActionChains(self.browser).move_to_element(self.find("canvas")).perform()
        self.assertEqual(self.tip(), "Orc\npawn · red · 50 of 50\nholds 2 × charm, pouch (charm)")
        self.seek(160)
        self.assertEqual(self.tip(), "Orc\npawn · red · 20 of 50\nholds 2 × charm")
        self.seek(290)
        self.assertEqual(self.tip(), "Orc\npawn · red · fallen, 0 of 50\nholds 2 × charm")
        ActionChains(self.browser).move_to_element(self.find("h1")).perform()
        self.assertEqual(self.tip(), "")

    def test_a_tap_shows_a_piece_and_a_tap_elsewhere_hides_it(self):
        self.use_screen(375, 700, touch=True)
        self.open_script(ORC)
        box = self.find("canvas").rect
        for across, expected in [(0.5, "Orc"), (0.1, "")]:
            place = {"x": box["x"] + box["width"] * across, "y": box["y"] + box["height"] / 2}
            for kind, points in [("touchStart", [place]), ("touchEnd", [])]:
                self.browser.execute_cdp_cmd("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
            self.settle()
            self.assertEqual(self.tip().split("\n")[0], expected)

    def test_the_table_lists_items_and_cuts_a_hoard_short(self):
        self.open_script("let rich = pawn(items = (1..60).map(charm()))\nemit enter(who = rich, x = 0, y = 0)")
        self.assertEqual(self.pieces_at(0)[0][-1], "48 × charm, 12 more")
        self.assertEqual(self.texts(".timeline li"), ["0enter pawn 61 x 0, y 0"])

    def test_no_label_or_bar_covers_another(self):
        for width, script, times in [(375, "middle_earth/battles/moria", [0.6, 2.1, 5.6, 9.1]),
                                     (1280, "middle_earth/battles/moria", [0.6, 5.6]),
                                     (375, "war/battles/war", [150, 200])]:
            self.use_screen(width, 800)
            self.open_command("run", ROOT / f"spec/{script}.lol")
            for time in times:
                boxes = [box for box in self.browser.execute_script(RECORD_BOXES, time) if box[0] != "piece"]
                self.assertGreater(len(boxes), 2)
                covering = [(a, b) for a, b in combinations(boxes, 2) if covers(a, b)]
                self.assertEqual(covering, [], (width, script, time))

    def test_no_name_hides_a_piece_on_a_phone(self):
        self.use_screen(390, 800)
        self.open_command("run", ROOT / "spec/arena/battles/arena.lol")
        for time in (12, 30, 55, 100):
            boxes = self.browser.execute_script(RECORD_BOXES, time)
            pieces = [box for box in boxes if box[0] == "piece"]
            words = [box for box in boxes if box[0] not in ("piece", "bar") and len(box[0]) > 1]
            self.assertTrue(pieces and words)
            self.assertEqual([(a, b) for a in words for b in pieces if covers(a, b)], [], time)
