"""lolrun audit: planted exploits are found and their scripts run; sound items are left alone."""
import json
import re
import unittest

from balance_game import BASKET, MarketTest
from support import ROOT, CommandTest

SOUND = """\
format: 1
game: vault
constants: {hoard: 7500}
enums:
  mood: [calm, angry, asleep]
units:
  crest:
    fields: {motto: {type: text}, rays: {type: [whole]}}
  knight:
    holds: gear
    slots: {feet: 1}
    fields:
      crest: {type: crest}
      rank: {type: whole, min: 1, max: 9}
      temper: {type: mood}
      gold: {default: 50, better: higher}
      vigour: {default: 100, min: 10}
      health: {type: number, default: most_health, min: 0, max: most_health, better: higher}
      dodge: {default: 0, min: 0, max: 0.5}
      glowing: false
      oaths: 0
      stride: 4
    stats:
      most_health: vigour
      power: rank
      pace: 10
      newest: equipped.first
      loads: items.map(it.power)
      heaviest: items.max(it.power)
items:
  gear: {abstract: true}
  sword: {extends: gear, fields: {edge: {min: 1}}, bonus: {power: edge / owner.stride}, percent: {power: 10%}}
  belt: {extends: gear, bonus: {most_health: 50}, multiply: {power: 1.5}}
  thorn: {extends: gear, on_equip: owner.gold -= 5}
  lamp: {extends: gear, stacks: 1, on_equip: owner.glowing = true, on_unequip: owner.glowing = false}
  vow: {extends: gear, stacks: 1, on_equip: owner.oaths += 1, on_unequip: owner.oaths -= 1}
  boots: {extends: gear, slot: feet, bonus: {pace: 5}}
  crown: {extends: gear, requires: {only for the great: owner.rank > 7}}
  potion:
    extends: gear
    on_equip: owner.health += 30; destroy(self)
  curse:
    extends: gear
    on_unequip: require false, "it will not come off"
  stone: {abstract: true}
  pebble: {extends: stone}
  opal: {extends: stone}
  socket: {extends: gear, holds: stone, contents: active}
  pair:
    extends: gear
    holds: gear
    on_create: require items.count == 2 and items.any(it is thorn) and items.any(it is belt), "a thorn and a belt"
  stray: {}
"""

PLANTED = """\
  purse: {extends: gear, on_equip: owner.gold += 10, on_unequip: owner.gold -= 9}
  tithe:
    extends: gear
    on_unequip: if owner.gold > hoard and owner.temper == mood.asleep then owner.gold += 1 end
  leech: {extends: gear, on_equip: owner.health -= 5, on_unequip: owner.health += 5}
  tally: {extends: gear, on_unequip: owner.oaths -= 1}
  twin:
    extends: gear
    on_equip: if owner.items.any(it is boots) then owner.gold += 1 end
  wand:
    extends: gear
    fields: {charges: {default: 1, better: higher}}
    on_equip: charges += 1
  ruby: {extends: stone, on_equip: owner.gold += 1}
  wings:
    extends: gear
    fields: {span: {min: 1}}
    bonus: {pace: if unique(wings) then span else 0}
  scales: {extends: gear, on_equip: print 1 / (owner.rank - 9)}
  snare: {extends: gear, on_unequip: print owner.items.max(it.power)}
  veil: {extends: gear, bonus: {pace: 1 / owner.dodge}}
  wheel: {extends: gear, on_equip: while true do nothing end}
"""
EXPECTED = {("purse", "cycle", "gold"), ("tithe", "cycle", "gold"), ("leech", "cycle", "health"),
            ("tally", "cycle", "oaths"), ("twin", "cycle", "gold"), ("wand", "cycle", "charges"),
            ("ruby", "cycle", "gold"), ("wings", "order", "pace"), ("scales", "broken_equip", None),
            ("snare", "broken_unequip", None), ("veil", "broken_stat", "pace"), ("wheel", "broken_equip", None)}


def faults(result):
    return {(finding["item"], finding["kind"], finding["member"]) for finding in result["findings"]}


class ItemsTest(CommandTest):
    def audit(self, *arguments, status):
        return json.loads(self.lolrun("audit", *arguments, "--json", status=status).stdout)

    def test_a_sound_game_has_no_findings(self):
        spec = self.write("vault.yaml", SOUND)
        for seed in (0, 1):
            result = self.audit("--spec", spec, "--seed", seed, status=0)
            self.assertEqual((result["findings"], result["items"], list(result["untried"])), ([], 13, ["stray"]))

    def test_planted_exploits_are_found_and_their_scripts_show_them(self):
        flags = ["--spec", self.write("vault.yaml", SOUND + PLANTED), "--max-steps", 2000]
        result = self.audit(*flags, status=1)
        self.assertEqual(faults(result), EXPECTED)
        for finding in result["findings"]:
            with self.subTest(finding["title"]):
                self.assertIn("expect ", finding["script"])
                self.lolrun("run", "-", *flags, input=finding["script"])

    def test_a_script_fails_once_its_exploit_is_mended(self):
        spec = self.write("vault.yaml", SOUND + PLANTED.splitlines()[0])
        text = self.lolrun("audit", "--spec", spec, status=1).stdout
        self.assertNotIn("vigour", text, "a script gives only the fields that it needs")
        was, now = re.findall(r"-?\d+", self.lolrun("run", "-", "--spec", spec, input=text).stdout)
        self.assertEqual(int(now), int(was) + 1)
        self.write("vault.yaml", spec.read_text().replace("-= 9", "-= 10"))
        self.lolrun("run", "-", "--spec", spec, input=text, status=1)

    def test_a_holder_that_needs_items_is_made_and_its_slot_is_freed(self):
        spec = self.write("guild.yaml", """
            format: 1
            game: guild
            units:
              guild:
                holds: charter
                slots: {seal: 1}
                fields: {fame: 0}
                on_create: require items.count == 1, "a guild needs a charter"
            items:
              charter: {slot: seal, on_equip: owner.fame += 1}
            """)
        script = self.lolrun("audit", "--spec", spec, status=1).stdout
        self.assertEqual(self.lolrun("run", "-", "--spec", spec, input=script).stdout, "fame was 0, and is 1\n")

    def test_an_item_goes_in_a_container_if_only_that_has_its_slot(self):
        spec = self.write("ship.yaml", """
            format: 1
            game: ship
            units:
              hull: {holds: cargo, slots: {hold: 1}, fields: {hp: 5}}
            items:
              cargo: {abstract: true}
              gem: {extends: cargo, slot: shelf, on_equip: owner.hp += 1}
              box: {extends: cargo, holds: gem, slots: {shelf: 2}, contents: active}
            """)
        script = self.lolrun("audit", "--spec", spec, status=1).stdout
        self.assertIn("container.equip(item)", script)
        self.assertNotIn("Could not try", script)
        self.lolrun("run", "-", "--spec", spec, input=script)

    def test_the_shipped_games(self):
        result = self.audit("liga", "--script", ROOT / "spec/liga/battles/campaign.lol", "--maximize", "waves", status=1)
        self.assertLessEqual({("doran_ring", "cycle", "damage"), ("rabadon_hat", "cycle", "blocks")}, faults(result))
        lead = next(finding["title"] for finding in result["findings"] if finding["kind"] == "far_ahead")
        self.assertIn("2 x rabadon_hat", lead)
        self.assertIn("4 x amplifying_tome", lead)
        self.assertEqual(self.audit("middle_earth", status=0)["untried"], {})


class BuildsTest(MarketTest):
    def audit(self, score, status=1):
        script = self.script(BASKET + f"    report score = {score}")
        return json.loads(self.market("audit", "--script", script, "--maximize", "score", "--json", status=status).stdout)

    def test_it_names_items_that_are_never_and_always_taken(self):
        # The best seven: harps with up to three rugs, or three harps with a pot or a cup, or two with a rug and a pot.
        self.assertEqual(faults(self.audit("shopper.worth")),
                         {("pin", "unused", "score"), ("harp", "essential", "score")})

    def test_it_names_builds_that_are_far_ahead(self):
        result = self.audit("if basket.count(it is cup) >= 3 then 1000 else shopper.worth")
        lead = next(finding["title"] for finding in result["findings"] if finding["kind"] == "far_ahead")
        self.assertEqual(lead, "5 of 70 builds are far ahead: score is 1000 or better, and the next has 80. "
                               "They include every build with at least 3 x cup.")

    def test_even_builds_have_no_findings(self):
        self.assertEqual(self.audit("basket.count", status=0)["builds"], 70)

    def test_bad_requests_are_refused(self):
        self.assertIn("needs --script", self.market("audit", "--maximize", "worth", status=2).stderr)
        done = self.market("audit", "--script", self.script("report x = 1"), "--maximize", "x", status=2)
        self.assertIn("no `choose`", done.stderr)


if __name__ == "__main__":
    unittest.main()
