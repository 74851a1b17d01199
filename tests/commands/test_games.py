"""The battles that ship with the four games do what their comments and the manual say."""
import json
import re
import shutil
import unittest

from support import ROOT, CommandTest

POWERS = ["plague", "berserker", "earthquake", "raise_dead", "glacier"]


class BattleTest(CommandTest):
    def play(self, game, battle, *flags, **params):
        settings = [word for name, value in params.items() for word in ("--set", f"{name}={value}")]
        script = ROOT / "spec" / game / "battles" / f"{battle}.lol"
        return json.loads(self.lolrun("run", script, "--json", *settings, *flags).stdout)

    def events(self, game, battle, **params):
        self.play(game, battle, "--events", "events.jsonl", **params)
        return [json.loads(line) for line in (self.folder / "events.jsonl").read_text().splitlines()]


class LigaTest(BattleTest):
    def test_garen_clears_a_small_wave_in_two_battles(self):
        # 35 + 5 damage, then 15 + 4.
        reports = self.play("liga", "wave", minions=35, plus=5)["reports"]
        self.assertEqual(reports, {"survived": True, "battles": 2, "damage": 59})

    def test_garen_falls_to_a_large_wave(self):
        # 205 damage against a life of 140 + 25% of it.
        reports = self.play("liga", "wave", minions=200, plus=5)["reports"]
        self.assertEqual(reports, {"survived": False, "battles": 1, "damage": 205})

    def test_each_standing_wave_strikes_its_own_blow(self):
        health, hits = {}, {}
        for event in self.events("liga", "army"):
            if event["event"] == "blow" and event["who"]["class"] == "wave":
                self.assertGreater(health[event["who"]["id"]], 0, event)
                hits.setdefault(event["now"], []).append(event["amount"])
            elif "health" in event:
                health[event["who"]["id"]] = event["health"]
        # The hat's two blocks stop the first two battles. All else but the ring's 5 and the hat's 10 is the waves'.
        self.assertEqual((hits[2], len(hits[4])), ([0, 0, 0], 3))
        damage = self.play("liga", "army")["reports"]["damage"]
        self.assertAlmostEqual(sum(map(sum, hits.values())), damage - 15)

    def test_two_hats_finish_the_campaign(self):
        build = ", ".join(["doran_ring(weight = 200)"] * 4 + ["rabadon_hat(weight = 200)"] * 2)
        reports = self.play("liga", "campaign", build=f"[{build}]")["reports"]
        self.assertEqual((reports["immortal"], reports["waves"], reports["weight"]), (True, 40, 1200))

    def test_six_rings_fall_in_the_sixth_wave(self):
        # 500 life, 160 attack and 30 damage from the rings. Waves 1 to 5 do 21 + 42 + 63 + 84 + 105 + 23, and
        # wave 6 does 126 and then 44.
        reports = self.play("liga", "campaign")["reports"]
        self.assertEqual((reports["immortal"], reports["waves"], reports["battles"]), (False, 5, 8))


class MiddleEarthTest(BattleTest):
    def test_a_blow_is_told(self):
        # 35 + 20 attack against 5 + 5 + 20 defence.
        self.assertIn("  the Balrog hits Gandalf for 25, leaving 55.", self.play("middle_earth", "moria")["output"])

    def test_one_orc_loses_and_forty_win(self):
        self.assertTrue(self.play("middle_earth", "orcs", orcs=1)["reports"]["won"])
        self.assertFalse(self.play("middle_earth", "orcs", orcs=40)["reports"]["won"])

    def test_an_encounter_by_itself_prints_nothing(self):
        script = "game middle_earth\nencounter([dwarf()], [orc()])\n"
        self.assertEqual(self.lolrun("run", "-", input=script).stdout, "")


class WarTest(BattleTest):
    def test_a_short_war_is_a_draw(self):
        self.assertEqual(self.play("war", "war", time=20)["reports"], {"result": "draw", "seconds": 20})

    def test_one_seed_gives_one_war(self):
        first, again, other = (self.play("war", "war", "--seed", seed, time=200)["output"] for seed in (1, 1, 2))
        self.assertEqual(first, again)
        self.assertNotEqual(first, other)

    def test_each_power_fires_in_its_battle(self):
        for power in POWERS:
            with self.subTest(power):
                self.assertGreater(self.play("war", power)["reports"]["uses"], 0)

    def test_the_standard_map_is_that_of_the_file(self):
        script = self.write("map.lol", """
            game war
            param file = ""
            let read = load(site, file, team = "EJERCITO", label = "TIPO")
            expect read.count == 8
            for team in 1..2 do
              for building in plot do
                let ours = site_for(building, standard_map().filter(it.team == team))
                let theirs = site_for(building, read.filter(it.team == team))
                expect [ours.x, ours.y] == [theirs.x, theirs.y]
              end
            end
            """)
        self.lolrun("run", script, "--set", f"file={ROOT / 'spec/war/battles/mapa.csv'}")


class ArenaTest(BattleTest):
    def play_with_line(self, file, start, script):
        """Adds the manual's line that starts so to one file of a copy of the game, and runs its examples and the script."""
        [line] = re.findall(rf"^    ({start}.*\n)", (ROOT / "docs/games.md").read_text(), re.M)
        shutil.copytree(ROOT / "spec/arena", self.folder / "arena")
        with (self.folder / "arena" / file).open("a") as text:
            text.write(line if file.endswith(".csv") else f"  {line}")
        self.assertEqual(self.lolrun("test", "--spec", "arena/game.yaml").stderr, "")
        self.lolrun("run", self.write("try.lol", script), "--spec", "arena/game.yaml")

    def test_it_has_no_warning(self):
        self.assertEqual(self.lolgen(ROOT / "spec/arena/game.yaml", "-o", "out").stderr, "")

    def test_a_new_hero_is_one_row(self):
        self.play_with_line("heroes.csv", "marsh_witch,", """
            let stall = shop()
            let buyer = team(level = 5)
            expect stall.pool[marsh_witch] == 16
            while marsh_witch not in stall.offer do stall.deal(buyer) end
            stall.buy(buyer, stall.offer.index(marsh_witch))
            buyer.enlist(moth_queen())
            let witch = buyer.members[0]
            expect buyer.gold == 8 and buyer.awake.map(it.class) == [hollow, wildkin]
            expect witch.max_health == 500 + 90
            let foe = muster([gatekeeper()]).members[0]
            witch.cast(foe)
            expect foe.health == 700 - 130
            witch.health = 100
            let done = witch.strike(foe)
            expect done > 0 and witch.health == 100 + done / 5
            """)

    def test_a_new_item_is_one_entry(self):
        self.play_with_line("gear.yaml", "war_drum:", """
            let ours = muster([gatekeeper(), slinger()])
            for part in [buckler(), quill(), quill()] do give(ours.members[0], part) end
            expect ours.members[0].items.map(it.class) == [war_drum]
            expect ours.members[1].speed == 1.5
            expect (1..2000).map(loot()).any(it is war_drum)
            """)

    def test_a_match_is_told_as_it_is_scored(self):
        events = self.events("arena", "arena", rounds=2)
        verdicts = [event["text"] for event in events if event["event"] == "verdict"]
        reports = self.play("arena", "arena", rounds=2)["reports"]
        self.assertEqual(len(verdicts), 2)
        for team in ("blue", "red"):
            self.assertEqual(reports[f"{team}_wins"], verdicts.count(f"{team} wins"))

    def test_a_draft_over_the_budget_is_refused(self):
        crew = "crew=ash_caller:boar_rider:bone_smith:moth_queen"  # 2 + 2 + 3 + 3
        self.lolrun("run", ROOT / "spec/arena/battles/draft.lol", "--set", crew, status=2)
        self.assertEqual(self.play("arena", "draft", "--set", crew, gold=10)["reports"]["cost"], 10)


class ReplayTest(BattleTest):
    def test_every_game_draws_blows_on_its_field_over_time(self):
        for game, battle in [("liga", "army"), ("middle_earth", "dragon"), ("war", "war"), ("arena", "arena")]:
            with self.subTest(game):
                events = self.events(game, battle)
                field = next(event for event in events if event["event"] == "field")
                for place in (event for event in events if "x" in event):
                    self.assertTrue(0 <= place["x"] <= field["width"] and 0 <= place["y"] <= field["height"], place)
                self.assertGreater(len({event["now"] for event in events if "target" in event}), 1)


if __name__ == "__main__":
    unittest.main()
