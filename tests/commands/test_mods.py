"""--mod and `patch`."""

import json
import re

from support import CommandTest

GAME = """
    format: 1
    game: camp
    constants:
      gold: 100
      purse: 2 * gold
      motto: '"Onward"'
      prices: [1, 2]
      loot: twice(gold)
    enums: {rank: [low, high]}
    mixins:
      keen: {stats: {edge: 2}, bonus: {attack: edge}}
    units:
      scout:
        holds: weapon
        slots: {hand: 1}
        fields:
          coins: purse
          name: '"Ana"'
          health: {default: 10, max: 20}
          scars: {min: 0}
        stats:
          attack: {own: 10, final: floor(it)}
          speed: 1
        actions:
          heal:
            takes: {amount: {default: 1}}
            do: health += amount
    items:
      weapon: {abstract: true, slot: hand}
      sword:
        extends: weapon
        tags: [sharp]
        bonus: {attack: 5}
        requires: {too poor: owner.coins > 0}
        before: {heal: amount += 1}
      great_sword: {extends: sword, bonus: {attack: 2 * super}}
      dagger: {extends: weapon, with: [keen]}
      ring: {extends: weapon, bonus: {attack: owner.speed}}
    rules:
      twice: {takes: {x: number}, gives: number, do: return 2 * x}
    examples:
      the game's own: expect twice(0) >= 0
    """


class ModTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("camp.yaml", GAME)

    def mods(self, *texts):
        names = [self.write(f"mod{number}.yaml", text).name for number, text in enumerate(texts, 1)]
        return [word for name in names for word in ("--mod", name)]

    def play(self, script, *mods, **options):
        return self.lolrun("run", "-", "--spec", "camp.yaml", *self.mods(*mods), input=script, **options)

    def holds(self, script, *mods):
        self.play(script, *mods)

    def test_constants_and_what_follows_from_them(self):
        self.holds(
            "expect purse == 300 and scout(scars = 0).coins == 300 and loot == 300\n"
            'expect motto == "Home" and prices == [1, 2, 3]',
            'patch: {gold: super + 50, motto: "Home", prices: "super + [3]"}',
        )

    def test_mods_apply_in_order_and_subclasses_follow(self):
        add, double = "patch: {sword: {bonus: {attack: super + 1}}}", "patch: {sword: {bonus: {attack: super * 2}}}"
        script = "expect scout(scars = 0, items = [great_sword()]).attack == "
        self.holds(script + "34", add, double)
        self.holds(script + "32", double, add)

    def test_super_in_a_patched_override_is_the_override(self):
        self.holds("expect great_sword().bonus.attack == 11", "patch: {great_sword: {bonus: {attack: super + 1}}}")

    def test_super_in_what_is_only_inherited_is_the_parents(self):
        self.holds(
            "expect great_sword().bonus.attack == 10 and great_sword() is sharp and great_sword() is heavy\n"
            "let s = scout(scars = 0, items = [great_sword()])\ns.heal(1)\nexpect s.health == 14",
            "patch: {great_sword: {tags: heavy, before: {heal: [super, amount *= 2]}}}",
        )

    def test_a_replaced_share_that_reads_its_owner_is_never_stale(self):
        self.holds(
            "let s = scout(scars = 0, items = [ring()])\nexpect s.attack == 11\ns.scars = 4\nexpect s.attack == 15",
            "patch: {scout: {stats: {speed: scars}}, ring: {bonus: {attack: super + 1}}}",
        )

    def test_rules_actions_and_the_parts_of_long_forms(self):
        self.holds(
            'let s = scout(items = [sword()])\ns.heal()\nexpect s.health == 22 and s.name == "Bo"\n'
            "expect s.attack == 16 and twice(2) == 5 and loot == 201",
            """
                   patch:
                     twice: return super + 1
                     scout:
                       fields: {health: {max: super + 2}, name: "Bo", scars: 0}
                       stats: {attack: {final: super + 1}}
                       actions:
                         heal: {takes: {amount: {default: super + 5}}, do: [super, super]}
                   """,
        )

    def test_requirements_add_up(self):
        self.holds(
            'expect error "too poor" do scout(scars = 0, coins = 0, items = [sword()]) end\n'
            'expect error "too hurt" do scout(scars = 3, items = [sword()]) end',
            "patch: {sword: {requires: {too hurt: owner.scars < 3}}}",
        )

    def test_settings_and_mixins(self):
        self.holds(
            "expect scout(scars = 0, items = [dagger(), dagger()]).attack == 22",
            "patch: {scout: {slots: {hand: super + 1}}, keen: {stats: {edge: super + 1}, bonus: {attack: 2 * super}}}",
        )

    def test_a_mod_declares_includes_and_patches_its_own(self):
        self.write("more/axes.csv", "name,extends,bonus.attack\naxe,weapon,7\n")
        self.holds(
            "expect axe().bonus.attack == 8", "include: more/axes.csv\npatch: {axe: {bonus: {attack: super + 1}}}"
        )

    def test_errors_name_the_mods_line(self):
        for patch, words in [
            ("swrod: {}", "did you mean 'sword'"),
            ("rank: [mid]", "an enum"),
            ("sword: {extends: ring}", "cannot change what sword extends"),
            ("scout: {holds: sword}", "cannot change what scout holds"),
            ("gold: true", "must be number"),
            ("scout: {fields: {coins: {type: text}}}", "keeps the type"),
            ("scout: {fields: {scars: true}}", "keeps the type"),
            ("scout: {stats: {speed: true}}", "must be number"),
            ("twice: {gives: bool}", "keeps the type"),
            ("twice: {takes: {y: number}}", "takes no 'y'"),
            ("twice: {takes: {x: bool}}", "keeps the type"),
            ("sword: {bonsu: {attack: 1}}", "did you mean 'bonus'"),
            ("sword: {bonus: {atack: 1}}", "did you mean 'attack'"),
            ("sword: 5", "must be a map"),
            ("sword: {bonus.attack: 1}", "write a path as maps"),
            ("scout: {coins: 1}", "a field goes under 'fields'"),
            ("sword: {bonus: {speed: super}}", "'super' has no meaning"),
            ("gold: purse", "defined by itself"),
        ]:
            with self.subTest(patch):
                said = self.lolgen("--check", "camp.yaml", *self.mods(f"patch:\n  {patch}\n"), status=2).stderr
                self.assertIn(words, said)
                self.assertIn("mod1.yaml:2:", said)

    def test_a_misspelt_member_in_a_patch_gets_a_warning(self):
        for patch, meant in [
            ("scout: {stats: {atack: 1}}", "attack"),
            ("scout: {actions: {heel: nothing}}", "heal"),
            ("keen: {stats: {edje: 1}}", "edge"),
            ("dagger: {stats: {edje: 1}}", "edge"),
            ("scout: {stats: {speed: 2, steed: 1}}", None),
        ]:
            with self.subTest(patch):
                said = self.lolgen("--check", "camp.yaml", *self.mods(f"patch: {{{patch}}}")).stderr
                self.assertEqual(re.findall("did you mean '(.*)'", said), [meant] if meant else [])

    def test_declaring_again_is_no_patch(self):
        said = self.lolgen("--check", "camp.yaml", *self.mods("constants: {gold: 1}"), status=2).stderr
        self.assertIn("to change it, a mod names it under 'patch'", said)

    def test_tables_fill_the_fields_that_a_patch_adds(self):
        self.write("kept.csv", "name,Range,Lore\nLong Bow,7,{of} yew\n")
        self.write("own.csv", "name,extends,range\nsling,weapon,2 * super\n")
        mod = """
            include: [{table: kept.csv, extends: weapon}, own.csv]
            patch: {weapon: {fields: {range: 3, lore: {type: text, default: ""}}}}
            """
        script = "print long_bow().range, long_bow().lore, sling().range, sword().range"
        self.assertEqual(
            self.lolrun("-", "--spec", "camp.yaml", *self.mods(mod), input=script).stdout, "7 {of} yew 6 3\n"
        )

    def test_only_a_mod_may_patch_and_only_its_own_game(self):
        self.write("both.yaml", "format: 1\ninclude: camp.yaml\npatch: {gold: 1}\n")
        self.assertIn("both.yaml:3:1: error: only a mod", self.lolgen("--check", "both.yaml", status=2).stderr)
        self.assertIn("is for the game 'liga'", self.play("", "game: liga", status=2).stderr)
        self.assertIn("already", self.lolgen("--check", "camp.yaml", "--mod", "camp.yaml", status=2).stderr)
        self.assertIn("nowhere.yaml", self.lolgen("--check", "camp.yaml", "--mod", "nowhere.yaml", status=2).stderr)

    def test_run_time_errors_explain_and_show_name_the_mod(self):
        mod = "patch:\n  sword:\n    bonus: {attack: super + 1 / owner.scars}\n"
        self.assertIn(
            "mod1.yaml:3:", self.play("print scout(scars = 0, items = [sword()]).attack", mod, status=1).stderr
        )
        self.assertIn("mod1.yaml:3", self.play("explain scout(scars = 1, items = [sword()]).attack", mod).stdout)
        shown = self.lolrun("show", "sword", "--spec", "camp.yaml", *self.mods(mod)).stdout
        self.assertRegex(
            shown, r"attack: super \+ 1 / owner.scars .*mod1.yaml:3\n +attack \(before the patch\): 5 .*camp.yaml"
        )

    def test_a_mods_examples_run_with_the_games(self):
        mods = self.mods("patch: {gold: 7}\nexamples: {less gold: expect purse == 14}")
        self.assertEqual(json.loads(self.lolrun("test", "--spec", "camp.yaml", *mods, "--json").stdout)["passed"], 2)

    def test_a_built_in_game_takes_mods(self):
        mods = self.mods("constants: {lucky: 7}\npatch: {champion: {stats: {luck: lucky}}}")
        script = "game liga\nprint champion(base_life = 1, base_attack = 1).luck"
        self.assertEqual(self.lolrun("run", "-", *mods, input=script).stdout, "7\n")
        self.assertIn("lucky = 7", self.lolrun("list", "liga", *mods).stdout)

    def test_mods_are_part_of_the_fingerprint_and_the_depfile(self):
        def fingerprint(*mods):
            self.lolgen("camp.yaml", "-o", "out", "--depfile", "out.d", *mods)
            return re.search(r"fingerprint = (.*)", (self.folder / "out/camp.c").read_text())[1]

        self.assertNotEqual(fingerprint(), fingerprint(*self.mods("patch: {gold: 100}")))
        self.assertIn("mod1.yaml", (self.folder / "out.d").read_text())
