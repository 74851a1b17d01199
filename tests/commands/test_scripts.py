"""What a file case cannot show of the interpreter: the lines of `explain`, the paths of `load`, and great depth."""
import re
import shutil
from decimal import Decimal

from support import ROOT, CommandTest


class ScriptTest(CommandTest):
    def setUp(self):
        super().setUp()
        shutil.copy(ROOT / "tests" / "unit" / "specs" / "workshop.yaml", self.folder)

    def play(self, script, *arguments, **options):
        self.write("battles/test.lol", "game workshop\n" + script)
        return self.lolrun("run", "battles/test.lol", "--spec", "workshop.yaml", *arguments, **options)


class Explain(ScriptTest):
    def explain(self, script):
        return [re.split(r"  +", line.strip()) for line in self.play(script).stdout.splitlines()]

    def test_each_share_has_its_formula_and_line(self):
        lines = self.explain("let kit = [bellows(size = 4), tongs(), apron(size = 2), bellows(size = 0.5), "
                             "hammer(size = 3.5), rack(items = [apron()])]\n"
                             "explain smith(items = kit).skill")
        self.assertEqual(lines, [
            ["smith(items = kit).skill = 40"],
            ["10", "smith", "own", "10", "workshop.yaml:23"],
            ["+7", "hammer", "base", "2 * size", "workshop.yaml:41"],
            ["+3", "tongs", "bonus", "3", "workshop.yaml:42"],
            ["+4", "apron", "percent 20% of 20", "size / 10", "workshop.yaml:43"],
            ["+2", "apron", "percent 10% of 20", "size / 10", "workshop.yaml:43"],
            ["-13", "bellows", "multiply 26 by 0.5", "size", "workshop.yaml:44"],
            ["+39", "bellows", "multiply 13 by 4", "size", "workshop.yaml:44"],
            ["-12", "smith", "final of 52", "min(it, 40)", "workshop.yaml:23"]])

    def test_layers_items_and_plain_values(self):
        lines = self.explain("let ana = smith(items = [tongs(), hammer()])\n"
                             "explain ana.bonus.skill; explain ana.items[1].skill; explain ana.title; explain ana.coins")
        self.assertEqual([line[:3] for line in lines], [
            ["ana.bonus.skill = 3"], ["3", "tongs", "bonus"],
            ["ana.items[1].skill = 2"], ["2", "hammer", "base"],
            ["ana.title = nobody the smith"], ["smith", "own", '"{name} the smith"'],
            ["ana.coins = 10"]])

    def test_the_shares_add_up_exactly(self):
        output = self.play("for round in 1..200 do\n"
                           "  let sizes = (1..5).map(random(-9_000_000, 3_000_000) / 999_983)\n"
                           "  let ana = smith(items = [hammer(size = sizes[0]), apron(size = sizes[1]),\n"
                           "    apron(size = sizes[2]), bellows(size = sizes[3]), bellows(size = sizes[4])])\n"
                           "  explain ana.skill\n"
                           "end").stdout
        explanations = output.split("ana.skill = ")[1:]
        self.assertEqual(len(explanations), 200)
        self.assertIn("percent stops at -100%", output)
        for explanation in explanations:
            total, *shares = [Decimal(line.split()[0]) for line in explanation.splitlines()]
            self.assertEqual(sum(shares), total, explanation)


class Load(ScriptTest):
    SCRIPT = 'param file = "orders.csv"\nprint load(order, file).map(it.label)'

    def test_a_path_starts_from_where_it_was_written(self):
        self.write("battles/orders.csv", "label\nbeside the script\n")
        self.write("orders.csv", "label\nin the working folder\n")
        self.assertEqual(self.play(self.SCRIPT).stdout, "[beside the script]\n")
        self.assertEqual(self.play(self.SCRIPT, "--set", "file=orders.csv").stdout, "[in the working folder]\n")
        in_folder = 'param folder = "."\nprint load(order, "{folder}/orders.csv").map(it.label)'
        self.assertEqual(self.play(in_folder).stdout, "[beside the script]\n")
        self.assertEqual(self.play(in_folder, "--set", "folder=.").stdout, "[in the working folder]\n")

    def test_every_bad_cell_is_named(self):
        self.write("battles/orders.csv", "label,weight,alloy\nnails,much,iron\n,2,gold\n")
        errors = self.play(self.SCRIPT, status=2).stderr
        self.assertRegex(errors, r"orders.csv:2:7: error: .*much")
        self.assertRegex(errors, r"orders.csv:3:1: error: .*'label' has no default")
        self.assertRegex(errors, r"orders.csv:3:4: error: .*gold")
        self.assertIn("test.lol:3:", errors)

    def test_a_missing_file_is_named_with_the_line_that_wants_it(self):
        self.assertRegex(self.play(self.SCRIPT, status=2).stderr, r"test.lol:3:\d+: error: cannot read .*orders.csv")


class Constants(CommandTest):
    def test_deep_formulas_that_call_themselves_meet_the_depth_limit(self):
        formula = "abs(" * 300 + "again()" + ")" * 300
        self.write("deep.yaml", "format: 1\ngame: deep\nconstants: {endless: again()}\n"
                                f"rules: {{again: {{gives: number, do: return {formula}}}}}\n")
        self.assertIn("depth limit", self.lolgen("--check", "deep.yaml", status=2).stderr)
