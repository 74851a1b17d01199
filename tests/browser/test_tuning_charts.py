"""The charts of --weigh, --target and --vs-mod, and the pages of `diff` and `table`."""

from browser import PageTest

GAME = """
    format: 1
    game: yard
    constants: {power: 10}
    units:
      fighter: {abstract: true, fields: {title: '"<img src=x>"'}, stats: {attack: 2 * power, speed: 2}}
      archer: {extends: fighter}
      sniper: {extends: fighter, stats: {attack: 70}}
      boss: {extends: fighter, fields: {rage: {type: number}}}
    """


class TuningChartsTest(PageTest):
    def setUp(self):
        super().setUp()
        self.write("yard.yaml", GAME)
        self.write("mod.yaml", "patch: {power: 15, sniper: {stats: {attack: 63}}}")
        self.write("s.lol", "report dps = archer().attack * archer().speed\nreport by = {archer: power}")

    def study(self, command, *flags):
        self.open_command(command, "s.lol", "--spec", "yard.yaml", "--runs", 3, *flags)

    def test_weights(self):
        self.study("sim", "--weigh", "power=5", "--weigh", "archer.speed=-1")
        self.assertEqual(
            self.texts('[aria-label="Weights for dps"] .bars > span'), ["power +5", "+4", "archer.speed -1", "+20"]
        )

    def test_weights_keep_their_labels_on_one_line_beside_long_intervals(self):
        self.write("s.lol", "\n".join(f"report r{n} = random(1, 9) * archer().attack / 7000" for n in range(4)))
        self.study("sim", "--weigh", "archer.attack=3")
        self.assertLess(self.find(".weights .bars > span").size["height"], 30)

    def test_a_sweep_against_a_mod(self):
        self.study("sim", "--vary", "archer.speed=1..2", "--vs-mod", "mod.yaml")
        self.assertEqual(
            [text.split(": ")[1] for text in self.texts('[aria-label="dps by archer.speed"] circle')],
            ["20", "40", "30", "60"],
        )
        self.assertEqual(self.rows("Differences"), [["dps", "+20", "significant"], ["by[archer]", "+5", "significant"]])
        self.assertIn("Change with mod.yaml", self.find("[aria-label=Differences]").text)

    def test_target(self):
        self.study("optimize", "--vary", "power=1..3", "--target", "dps=9")
        self.assertEqual(self.texts(".tiles dt")[0], "dps closest to 9")
        self.assertEqual(
            self.texts('[aria-label="dps by power"] circle'), ["power = 1: 4", "power = 2: 8", "power = 3: 12"]
        )

    def test_a_target_that_is_a_share(self):
        self.write("s.lol", "report won = random(1, 2) <= power")
        self.study("optimize", "--vary", "power=0,2", "--target", "won=90%")
        self.assertEqual(self.texts(".tiles dt")[0], "won closest to 90%")
        self.assertEqual(self.rows("Swaps"), [["power", "2", "0", "0%", "-100%"]])

    def test_diff(self):
        self.open_command("diff", "yard.yaml", "--mod", "mod.yaml")
        self.assertEqual(self.rows("Changed"), [["power", "10", "15"], ["sniper.attack", "70", "63"]])
        self.assertEqual(
            self.texts('[aria-label="Changed, in percent"] .bars > span'), ["power", "+50%", "sniper.attack", "-10%"]
        )

    def test_table(self):
        self.open_command("table", "fighter", "--spec", "yard.yaml")
        self.assertEqual(
            self.rows("Classes"), [["archer", "<img src=x>", "20", "2"], ["sniper", "<img src=x>", "70", "2"]]
        )
        self.assertEqual(self.texts("[aria-label=attack] .bars > span"), ["sniper", "70", "archer", "20"])
        self.assertEqual(self.rows("These cannot be made from their defaults")[0][0], "boss")
