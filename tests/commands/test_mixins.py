"""Mixins in `show` and `explain`, in tables and mods, and at their limit."""

import json

from support import CommandTest

SPEC = """
    format: 1
    game: g
    mixins:
      sharp: {doc: It cuts., stats: {edge: 3}, bonus: {attack: edge}}
      heavy: {bonus: {attack: 5}, fields: {label: {type: text, default: "?"}}}
    units:
      hero: {holds: gear, stats: {attack: 10}}
    items:
      gear: {abstract: true}
      knife: {extends: gear, with: sharp}
      axe: {extends: gear, with: [sharp, heavy], stats: {edge: super + 1}, bonus: {attack: 2}}
"""


class Mixins(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("g.yaml", SPEC)

    def play(self, script, *flags):
        self.write("s.lol", script)
        return self.lolrun("run", "s.lol", "--spec", "g.yaml", *flags).stdout

    def test_explain_names_each_mixin(self):
        lines = [
            " ".join(line.split()) for line in self.play("explain hero(items = [knife(), axe()]).attack").splitlines()
        ]
        self.assertEqual(
            lines[1:],
            [
                "10 hero own 10 g.yaml:7",
                "+3 knife with sharp bonus edge g.yaml:4",
                "+11 axe bonus",
                "axe with sharp a part edge g.yaml:4",
                "axe with heavy a part 5 g.yaml:5",
                "axe a part 2 g.yaml:11",
            ],
        )

    def test_list(self):
        self.assertRegex(self.lolrun("list", "--spec", "g.yaml").stdout, r"mixins:?\n  sharp +It cuts.\n  heavy\n")
        listed = json.loads(self.lolrun("list", "--spec", "g.yaml", "--json").stdout)
        self.assertEqual(listed["mixins"], [{"name": "sharp", "doc": "It cuts."}, {"name": "heavy", "doc": None}])

    def test_show(self):
        shown = self.lolrun("show", "axe", "--spec", "g.yaml").stdout
        self.assertRegex(shown, r"own: super \+ 1 +# axe, g.yaml:11\n +own \(inherited\): 3 +# sharp, g.yaml:4")
        self.assertRegex(shown, r"heavy:\n +bonus:\n +attack: 5 +# heavy, g.yaml:5")
        self.assertRegex(
            self.lolrun("show", "sharp", "--spec", "g.yaml").stdout,
            r"^mixin sharp .*\n  It cuts.\n  classes: knife, axe\n",
        )
        parts = json.loads(self.lolrun("show", "knife", "--spec", "g.yaml", "--json").stdout)["parts"]
        self.assertEqual(
            [part["path"] for part in parts if part.get("mixin") == "sharp"],
            ["stats.edge.own", "with.sharp.bonus.attack"],
        )

    def test_columns_feed_the_members_of_a_rows_mixins(self):
        self.write("g.yaml", SPEC + "    include: [a.csv, {table: b.json, extends: gear}]\n")
        self.write("a.csv", 'name,extends,with,edge,label\nclub,gear,"heavy, sharp",2 * super,Old club\n')
        self.write("b.json", '[{"name": "Mace", "with": ["sharp", "heavy"], "edge": 7, "label": "Mace"}]')
        self.play(
            'expect [club(), mace()].map("{it.bonus.attack}") == ["11", "12"]\n'
            'expect club().label == "Old club" and mace().label == "Mace"'
        )

    def test_a_mod_patches_a_mixin_and_gives_one(self):
        self.write(
            "mod.yaml",
            "patch: {sharp: {stats: {edge: 10 * super}, bonus: {attack: super + 100}}, knife: {with: heavy}}",
        )
        self.play("expect knife().bonus.attack == 135 and axe().bonus.attack == 138", "--mod", "mod.yaml")
        self.play("expect axe().bonus.attack == 16 and knife().bonus.attack == 3", "--set", "axe.edge=9")
        self.write("mod.yaml", "patch: {sharp: {stats: {edge: {type: bool}}}}")
        self.assertIn("a patch keeps the type", self.lolgen("--check", "g.yaml", "--mod", "mod.yaml", status=2).stderr)

    def test_a_mods_table_fills_what_its_patch_adds(self):
        self.write("mod.yaml", "include: t.csv\npatch: {gear: {fields: {weight: 1}}, sharp: {fields: {teeth: 0}}}")
        self.write("t.csv", "name,extends,weight,teeth\nsaw,knife,5,40\n")
        self.play("expect saw().weight == 5 and saw().teeth == 40", "--mod", "mod.yaml")

    def test_the_limit(self):
        def write_chain(count):
            chain = "".join(
                f"  m{number}: {{with: m{number + 1}, bonus: {{attack: 1}}}}\n" for number in range(1, count)
            )
            self.write(
                "g.yaml",
                f"format: 1\ngame: g\nmixins:\n{chain}  m{count}: {{}}\n"
                "units: {hero: {holds: axe, stats: {attack: 0}}}\nitems: {axe: {with: m1}}",
            )

        write_chain(200)
        self.play("expect hero(items = [axe()]).attack == 199")
        for count in (201, 5000):
            write_chain(count)
            self.assertIn("limit of 200 mixins", self.lolgen("--check", "g.yaml", status=2).stderr)
