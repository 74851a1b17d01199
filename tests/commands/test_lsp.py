"""The language server, through its protocol. tests/editor tries it with a real editor."""
import os
import random
from pathlib import Path
from urllib.parse import unquote, urlparse

from lsp_client import CURSOR, Client
from support import LOLRUN, CommandTest

GAME = """format: 1
game: keep
include: [items/*.yaml, arms.csv]
constants: {toll: 3}
enums:
  rank: [squire, lord]
units:
  soldier:
    doc: Fights <b>well</b>.
    holds: gear
    slots: {hand: 2}
    fields:
      health: {default: 50, doc: Zero is death.}
      standing: rank.squire
      pal: {type: soldier, default: none}
    stats:
      attack: 5
    actions:
      strike:
        takes: {foe: {type: soldier, doc: Who is hit.}}
        do: foe.health -= attack
  wizard: {extends: soldier, fields: {mana: 1}, stats: {attack: 2}}
mixins:
  leech: {doc: Drinks., fields: {thirst: 1}, after: {strike: owner.health += thirst}}
items:
  gear: {abstract: true, fields: {weight: 1}, stats: {prices: {own: {sword: 5}}}}
rules:
  duel: {takes: {one: soldier, two: soldier}, do: one.strike(foe = two)}
"""
SWORD = "items:\n  sword:\n    extends: gear\n    with: [leech]\n    bonus: {attack: toll}\n"
NEW_ITEM = "items:\n  axe:\n    extends: gear\n"


class ServerTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.game = self.write("año/game.yaml", GAME)
        self.sword = self.write("año/items/sword.yaml", SWORD)
        self.table = self.write("año/arms.csv", "name,extends,weight\nclub,gear,4\n")
        self.axe = self.game.parent / "items" / "axe.yaml"  # which is never saved
        self.script = self.write("año/battles/duel.lol", "game keep\nlet a = soldier()\nprint a.health\n")
        self.client = Client(LOLRUN, self.folder, env={**os.environ, "XDG_CACHE_HOME": str(self.folder / ".cache")})
        self.addCleanup(lambda: self.assertEqual(self.client.stop(), 0))

    def messages(self, path, text=None):
        found = self.client.diagnostics.get(path.as_uri(), []) if text is None else self.client.show(path, text)
        return [problem["message"] for problem in found]

    def places(self, method, path, text, **more):
        return [(Path(unquote(urlparse(place["uri"]).path)).name, *place["range"]["start"].values())
                for place in self.client.ask(method, path, text, **more)]


class DiagnosticsTest(ServerTest):
    def test_an_error_in_an_included_file_comes_and_goes_with_its_fix(self):
        text = SWORD + '    on_equip: |\n      print "🗡é", owner.helth\n'
        [problem] = self.client.show(self.sword, text)
        where = {"start": {"line": 6, "character": 25}, "end": {"line": 6, "character": 30}}
        self.assertEqual((problem["range"], problem["severity"]), (where, 1))
        self.assertEqual(problem["message"], "soldier has no member 'helth'\ndid you mean 'health'?")
        [action] = self.client.ask_at("codeAction", self.sword, None, range=where)
        [edit] = action["edit"]["changes"][self.sword.as_uri()]
        self.client.notify("textDocument/didChange", {"textDocument": {"uri": self.sword.as_uri(), "version": 9},
                                                      "contentChanges": [{**edit, "text": edit["newText"]}]})
        self.client.settle()
        self.assertEqual(self.messages(self.sword), [])

    def test_an_unsaved_change_breaks_other_files_until_it_is_dropped(self):
        self.client.show(self.script, self.script.read_text())
        self.client.show(self.game, GAME.replace("toll", "fee").replace("health", "life"))
        self.assertIn("unknown name 'toll'", self.messages(self.sword)[0])
        self.assertIn("no member 'health'", self.messages(self.script)[0])
        self.client.close_file(self.game)
        self.assertEqual(self.messages(self.sword) + self.messages(self.script), [])

    def test_a_file_that_is_not_on_the_disk_is_part_of_the_game(self):
        self.assertIn("class or function 'axe'", self.messages(self.script, "game keep\naxe()")[0])
        self.assertEqual(self.messages(self.axe, NEW_ITEM.replace("\n", "\r\n")), [])
        self.assertEqual(self.messages(self.script), [])

    def test_a_table_that_changes_on_the_disk(self):
        self.client.show(self.game, GAME)
        self.table.write_text("name,extends,weight\nclub,gaer,4\n")
        self.client.notify("workspace/didChangeWatchedFiles", {"changes": []})
        self.client.settle()
        self.assertIn("gaer", self.messages(self.table)[0])

    def test_a_mod_finds_its_game(self):
        for path, text in [("año/mods/a.yaml", "patch: {sword: {bonus: {attack: super + @}}}"),
                           ("far/b.yaml", "game: keep\nitems: {pin: {extends: gear, bonus: {attack: @}}}"),
                           ("far/c.yaml", "format: 1\ngame: keep\nitems: {pin: {extends: gear, bonus: {attack: @}}}"),
                           ("far/d.yaml", "patch: {doran_ring: {bonus: {life: super + @}}}")]:
            with self.subTest(path):
                self.assertEqual(self.messages(self.folder / path, text.replace("@", "1")), [])
                [message] = self.messages(self.folder / path, text.replace("@", "oops"))
                self.assertIn("unknown name 'oops'", message)
                self.client.close_file(self.folder / path)

    def test_a_script_follows_its_game_line(self):
        self.assertEqual(self.messages(self.script, "game liga\nprint wave(minions = 1)"), [])
        self.assertIn("'wave'", self.messages(self.script, "game keep\nprint wave(minions = 1)")[0])
        [message] = self.messages(self.script, "game nowhere\nprint wave(minions = 1)")
        self.assertIn("cannot find the game 'nowhere'", message)

    def test_other_yaml_is_left_alone(self):
        self.assertEqual(self.messages(self.game.parent / "ci.yml", "jobs: &a {x: 1}\nname: [\n"), [])

    def test_broken_yaml_is_told_once_and_the_rest_still_works(self):
        text = GAME.replace("attack: 5", "attack: 5\n      bad: {a: 1").replace("foe.health", "foe.hea‸lth")
        self.assertEqual(self.places("definition", self.game, text), [("game.yaml", 12, 6)])
        self.assertEqual(len(self.messages(self.game)), 1)


class CompletionTest(ServerTest):
    def check(self, path, start, cases):
        for text, wanted, unwanted in cases:
            with self.subTest(text):
                labels = {item["label"] for item in self.client.ask("completion", path, start + text)}
                self.assertEqual((set(wanted.split()) - labels, set(unwanted.split()) & labels), (set(), set()))

    def test_keys(self):
        self.check(self.axe, "", [("‸", "items units", "bonus"), ("units:\n  a:\n    ‸", "holds among", "bonus")])
        self.check(self.axe, NEW_ITEM, [
            ("    ‸", "bonus on_equip", "extends units among"),
            ("    on_‸\n    doc: An axe.\n", "on_equip", "doc"),
            ("    bonus:\n      ‸", "attack", "health"),
            ("    bonus: {at‸", "attack", "health"),
            ("    after: {‸}", "strike", "attack"),
            ("    fields:\n      ‸", "weight", "health"),
            ("    fields: {x: {min: 0, ‸}}", "max default", "min own"),
            ("  pin: {extends: gear, ‸\n", "bonus", "extends")])
        self.check(self.folder / "mod.yaml", "game: keep\npatch:\n  ",
                   [("‸", "sword toll duel leech", "rank"), ("duel:\n    ‸", "do", "bonus")])

    def test_names(self):
        self.check(self.axe, "items:\n  axe:\n    ", [
            ("extends: ‸", "gear sword club", "soldier axe"),
            ("with: [‸", "leech", "gear"),
            ("slot: ‸", "hand", "gear"),
            ("abstract: t‸", "true", "gear"),
            ("contents: ‸", "inert active", "true"),
            ("fields: {x: {type: [‸]}}", "number rank soldier", "toll")])

    def test_formulas(self):
        self.check(self.axe, NEW_ITEM + "    ", [
            ("on_equip: owner.‸", "health strike items equip", "toll mana weight"),
            ("on_equip: owner.he‸alth += 1", "health", "toll"),
            ("on_equip: ‸", "weight owner toll duel let max", "health"),
            ("bonus: {attack: 1 + ‸}", "weight toll", "let"),
            ("bonus: {attack: owner.pal.‸\n    doc: x\n", "health", "weight"),
            ("bonus: {attack: 'max(1, owner.base.‸", "attack", "health"),
            ('bonus: {attack: "if owner is wizard then owner.‸"}', "mana", "weight"),
            ("lasts: owner.items.sum(it.‸", "weight attack", "health"),
            ("lasts: owner.items.‸", "sum count", "weight keys"),
            ("lasts: prices.‸", "keys get", "sum"),
            ("lasts: gear.classes.first.‸", "weight make", "owner"),
            ("requires: {no: owner.standing == rank.‸}", "squire lord", "health"),
            ("after:\n      strike: foe.‸", "health", "weight"),
            ("on_tick: |\n      let x = 1\n      for g in owner.items do\n        if g.‸\n      end\n", "weight", "x"),
            ("on_tick: |\n      let x = )\n      let y = 1\n      require ‸\n      let z = 1\n", "y", "z"),
            ('on_tick: |\n      print "it has {owner.‸', "health", "toll"),
            ("doc: a: b: c\n    on_equip: owner.‸", "health", "toll"),
            ('fields: {label: {type: text, default: "of {self.‸"}}', "weight", "toll"),
            ("doc: ‸", "", "toll health")])
        self.check(self.game, "", [(GAME.replace("owner.health += thirst", "owner.‸"), "health", "thirst")])

    def test_scripts(self):
        self.check(self.script, "game keep\nlet a = wizard()\n", [
            ("a.‸\nprint 1\n", "mana health", "a"),
            ("print [a].map(w -> w.pal.‸", "health", "mana"),
            ("soldier(health = 1, ‸", "standing items", "attack toll"),
            ("duel(‸", "one two a", "foe"),
            ("while true do\n  if a is ‸", "wizard leech", "toll"),
            ("let b = {rank.lord: 1, rank.‸", "squire", "toll"),
            ("let b: ‸", "number soldier", "toll"),
            ("# a.‸", "", "mana a"),
            ('print "‸', "", "a")])
        self.check(self.script, "", [("game ‸", "liga keep", "let")])

    def test_what_is_put_in(self):
        items = self.client.ask("completion", self.axe, NEW_ITEM + "    bon‸")
        [bonus] = [item for item in items if item["label"] == "bonus"]
        self.assertEqual(bonus["textEdit"], {"newText": "bonus: ", "range": {"start": {"line": 3, "character": 4},
                                                                             "end": {"line": 3, "character": 7}}})


class NavigationTest(ServerTest):
    def test_hover(self):
        for old, new, parts in [("foe.health", "foe.he‸alth", ["field soldier.health: number", "Zero is death."]),
                                ("do: foe", "do: f‸oe", ["argument foe: soldier", "Who is hit."]),
                                ("extends: soldier", "extends: ‸soldier", ["unit soldier", "Fights \\<b>well"]),
                                ("one.strike", "one.strike‸", ["action soldier.strike(foe: soldier)"]),
                                ("attack: 5", "attack: ma‸x(1, 2)", ["max(a, b, ...): number", "The highest"]),
                                ("  leech", "  le‸ech", ["mixin leech", "Drinks."]),
                                ("holds", "ho‸lds", ["The item class that it may hold."])]:
            with self.subTest(new):
                shown = self.client.ask("hover", self.game, GAME.replace(old, new))["contents"]["value"]
                self.assertEqual([part for part in parts if part not in shown], [], shown)

    def test_definition(self):
        for text, place in [("cl‸ub()", ("arms.csv", 1, 0)), ("sw‸ord()", ("sword.yaml", 1, 2)),
                            ("print rank.lo‸rd", ("game.yaml", 5, 17)), ("print ra‸nk.lord", ("game.yaml", 5, 2)),
                            ("duel(o‸ne = 1)", ("game.yaml", 27, 17)), ("wizard(hea‸lth = 1)", ("game.yaml", 12, 6)),
                            ("print sword().thi‸rst", ("game.yaml", 23, 33)),
                            ("print ge‸ar.classes", ("game.yaml", 25, 2)),
                            ("let x: [sol‸dier] = []", ("game.yaml", 7, 2)),
                            ("let x = 1\nprint ‸x", ("duel.lol", 1, 4))]:
            with self.subTest(text):
                self.assertEqual(self.places("definition", self.script, f"game keep\n{text}"), [place])
        self.assertEqual(self.places("definition", self.sword, SWORD.replace("attack", "at‸tack")),
                         [("game.yaml", 16, 6)])

    def test_a_built_in_game_can_be_read(self):
        [place] = self.client.ask("definition", self.script, "game liga\nwa‸ve(minions = 1)")
        lines = Path(unquote(urlparse(place["uri"]).path)).read_text().splitlines()
        self.assertEqual(lines[place["range"]["start"]["line"]], "  wave:")

    def test_references_go_by_meaning_and_reach_closed_files(self):
        self.write("año/other.lol", 'game keep\nlet health = 1\nprint "health", health  # health\n')
        text = GAME.replace("      health", "      hea‸lth")
        uses = [("duel.lol", 2, 8), ("game.yaml", 20, 16), ("game.yaml", 23, 67)]
        self.assertEqual(self.places("references", self.game, text, context={"includeDeclaration": False}), uses)
        self.assertEqual(len(self.places("references", self.game, text, context={"includeDeclaration": True})), 4)
        self.assertEqual(self.places("references", self.game, GAME.replace("attack: 5", "‸attack: 5")),
                         [("game.yaml", 20, 26), ("game.yaml", 21, 56), ("sword.yaml", 4, 12)])

    def test_a_name_that_the_checker_rewrites(self):
        text = GAME.replace("fields: {mana: 1}", "every: 1, on_tick: owner.hea‸lth += 1")
        self.assertEqual(len(self.places("references", self.game, text)), 4)

    def test_outline(self):
        def names(entries):
            return [(entry["name"], names(entry["children"])) if "children" in entry else entry["name"]
                    for entry in entries]

        self.assertEqual(names(self.client.ask("documentSymbol", self.game, CURSOR + GAME)),
                         ["toll", ("rank", ["squire", "lord"]),
                          ("soldier", ["health", "standing", "pal", "attack", "strike"]),
                          ("wizard", ["mana", "attack"]), ("leech", ["thirst"]), ("gear", ["weight", "prices"]),
                          "duel"])
        script = "‸game keep\nparam n = 1\nlet a = n\nreport r = a\n"
        self.assertEqual(names(self.client.ask("documentSymbol", self.script, script)), ["n", "a", "r"])


class RobustnessTest(ServerTest):
    def test_malformed_messages(self):
        for body in [b"", b"{", b"[]", b"\xff\xfe", b"[" * 5000]:
            self.client.send_bytes(b"Content-Length: %d\r\n\r\n%s" % (len(body), body))
            self.assertEqual(self.client.receive()["error"]["code"], -32700)
        self.client.send_bytes(b"noise\r\nContent-Length: 99999999999999999999999\r\n\r\n{}")
        self.assertEqual(self.client.response("no/such", None)["error"]["code"], -32601)
        uri = self.game.as_uri()
        self.client.show(self.game, GAME)
        for params in [None, 3, {"textDocument": {"uri": 3}}, {"textDocument": {"uri": "%"}, "position": []},
                       {"textDocument": {"uri": uri}, "position": {"line": -1, "character": 2**70},
                        "contentChanges": [1]}]:
            for method in ["didOpen", "didChange", "didSave"]:
                self.client.notify(f"textDocument/{method}", params)
            for method in ["hover", "completion", "definition", "references", "documentSymbol", "codeAction"]:
                self.assertIn("result", self.client.response(f"textDocument/{method}", params))

    def test_files_that_cannot_be_read(self):
        os.mkfifo(self.game.parent / "items" / "pipe.yaml")
        self.assertIn("NUL", self.messages(self.script, "game keep\n\0")[0])
        self.assertTrue(self.messages(self.game, GAME.replace("arms.csv", "items/pipe.yaml")))

    def test_damaged_texts(self):
        dice = random.Random(1)
        for _ in range(int(os.environ.get("LOL_DAMAGED_TEXTS", "60"))):
            path, text = dice.choice([(self.game, GAME), (self.sword, SWORD), (self.script, self.script.read_text())])
            for piece in [*dice.choices(["", *"{}[]()'\":,.|#\n\t-é", "  ", " if ", "1"], k=dice.randrange(3)), CURSOR]:
                at = dice.randrange(len(text))
                text = text[:at] + piece + text[at + dice.choice([0, 0, 3, 9]):]
            for method in ["completion", "hover", "references", "documentSymbol"]:
                self.client.ask(method, path, text)
        self.client.show(self.game, GAME)
        self.assertEqual(self.messages(self.sword, SWORD), [])
