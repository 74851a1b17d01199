"""Auras, reactions and the richer items, as the tools show, save and check them."""
import json
import unittest

from support import CommandTest

SPEC = """
format: 1
game: g
units:
  fighter:
    holds: gear
    among: [allies]
    fields:
      allies: {type: [fighter], default: []}
      awake: true
      health: {default: 100, max: max_health}
    stats:
      max_health: 100
      attack: 10
      damage: {takes: {range: number, bonus_hits: {default: 0}}, own: range + bonus_hits}
    actions:
      hurt: {takes: {amount: number}, do: health -= amount}
      fall: destroy(self)
  spirit: {extends: fighter, lasts: 4}
  lord: {extends: fighter, with: [inspiring]}
mixins:
  inspiring: {auras: {cheer: {to: fighter, bonus: {attack: 3}}}}
items:
  gear: {abstract: true}
  drum: {extends: gear, auras: {beat: {to: fighter, percent: {attack: 50%}, bonus: {damage: range, max_health: 20}}}}
  charm: {extends: gear, while: owner.awake, bonus: {attack: 2}, after: {hurt: owner.health += 1}}
  shield:
    extends: gear
    before:
      hurt: {if: amount > 5, cooldown: 3, do: cancel}
  thorn: {extends: gear, after: {hurt: owner.hurt(1)}}
  bell: {extends: gear, after: {fall: {of: fighter, do: owner.awake = true}}}
"""


class AuraTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("g.yaml", SPEC)

    def play(self, script, *flags):
        self.write("s.lol", "game g\n" + script)
        return self.lolrun("run", "s.lol", "--spec", "g.yaml", *flags)

    def lines(self, script):
        return [" ".join(line.split()[:-1]) for line in self.play(script).stdout.splitlines()[1:]]

    def test_explain_names_the_aura_its_item_and_its_carrier(self):
        made = "let bo = spirit(items = [drum()])\nlet ana = fighter(allies = [bo], items = [charm()])\n"
        self.assertEqual(self.lines(made + "explain ana.attack"),
                         ["10 fighter own 10", "+2 charm bonus 2",
                          "+6 drum on spirit#2 aura beat, percent 50% of 12 50%"])
        self.assertEqual(self.lines(made + "ana.awake = false\nexplain ana.bonus.attack"), ["0 charm bonus, off 2"])
        self.assertEqual(self.lines(made + "explain ana.damage(3)"),
                         ["3 fighter own range + bonus_hits", "+3 drum on spirit#2 aura beat, bonus range"])
        self.assertEqual(self.lines("explain lord().attack"),
                         ["10 lord own 10", "+3 lord#1 with inspiring aura cheer, bonus 3"])

    def test_the_trace_tells_why_a_trigger_is_skipped(self):
        script = ("let ana = fighter(awake = false, items = [shield(), charm(), thorn(), shield()])\n"
                  "ana.hurt(1)\nana.hurt(9)\nwait(1)\nana.hurt(9)\n")
        for engine in ("vm", "native"):
            result = self.play(script, "--trace", "--engine", engine)
            for told in ("shield#1.before.hurt is skipped: its 'if' is false",
                         "shield#1.before.hurt is skipped: its cooldown ends in 2 s",
                         "charm#2.after.hurt is skipped: the item is off",
                         "shield#4.before.hurt is skipped: the action was cancelled",
                         "charm#2.after.hurt is skipped: the action was cancelled",
                         "thorn#3.after.hurt is skipped: it is running already"):
                self.assertIn(told, result.stdout + result.stderr)

    def test_the_trace_names_a_destroyed_unit_that_a_trigger_hears(self):
        result = self.play("fighter(allies = [fighter(items = [bell()])]).fall()", "--trace")
        self.assertIn("bell#1.after.fall(it = fighter#3)", result.stdout + result.stderr)

    def prompt(self, text):
        return self.lolrun("repl", "--spec", "g.yaml", input=text).stdout

    def test_a_save_keeps_cooldowns_timers_and_auras(self):
        self.prompt("let bo = spirit(items = [drum()])\nlet ana = fighter(allies = [bo], items = [shield()])\n"
                    "ana.health = 120\nana.hurt(9)\nwait(1)\n:save w.save\n")
        self.assertEqual((self.folder / "w.save").read_bytes()[8], 2)
        printed = self.prompt(':load w.save\nprint "a", ana.attack, bo.remaining\nana.hurt(9)\nprint "b", ana.health\n'
                              'wait(3)\nana.hurt(9)\nprint "c", bo, ana.attack, ana.health\n:save later.save\n'
                              "wait(3)\n:save idle.save\n")
        for line in ("a 15 3", "b 111", "c none 10 100"):
            self.assertIn(line, printed)
        self.assertEqual((self.folder / "idle.save").read_bytes()[8], 1)

    def test_show_lists_each_part(self):
        shown = json.loads(self.lolrun("show", "shield", "--spec", "g.yaml", "--json").stdout)
        self.assertEqual({part["path"]: part["text"] for part in shown["parts"]},
                         {"before.hurt": "cancel", "before.hurt.if": "amount > 5", "before.hurt.cooldown": "3"})
        self.assertIn("damage(range: number, bonus_hits: number = ...)",
                      self.lolrun("show", "fighter", "--spec", "g.yaml").stdout)

    def test_the_audit_reads_a_stat_that_takes_arguments(self):
        self.write("g.yaml", SPEC + "  lens: {extends: gear, bonus: {damage: 1 / (range - 1)}}\n")
        found = json.loads(self.lolrun("audit", "--spec", "g.yaml", "--json", status=1).stdout)["findings"]
        self.assertEqual([(each["kind"], each["item"], each["member"]) for each in found],
                         [("broken_stat", "lens", "damage")])
        self.write("found.lol", found[0]["script"])
        self.lolrun("run", "found.lol", "--spec", "g.yaml")

    def test_a_column_sets_an_inherited_member_that_has_a_new_keys_name(self):
        self.write("g.yaml", "format: 1\ngame: g\ninclude: t.csv\n"
                             "units:\n  hero: {holds: gear, fields: {among: 1, lasts: 1}}\n"
                             "items:\n  gear: {abstract: true, fields: {accepts: 1, mark: 0}}\n")
        self.write("t.csv", "name,extends,among,lasts,accepts,stacks,stacks.per\n"
                            "ana,hero,2,3,,,\nrune,gear,,,4,1,mark\n")
        self.play("expect [ana().among, ana().lasts, rune().accepts] == [2, 3, 4]\n"
                  "expect ana(items = [rune(), rune(mark = 1), rune()]).items.count == 2\n")


if __name__ == "__main__":
    unittest.main()
