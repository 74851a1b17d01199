"""Plays docs/example/delve with no terminal and no C compiler, and gives it mods that a stranger might write."""
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from support import LOLRUN, ROOT, SANITIZED

DELVE = Path(LOLRUN).parent / "tests" / "delve"
EXAMPLE = ROOT / "docs" / "example" / "delve"


class Delve(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory(prefix="lol delve ")
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name) / "delve"
        shutil.copytree(EXAMPLE, self.folder)

    def start(self, *mods):
        self.game = subprocess.Popen([DELVE, "spec/game.yaml", *mods], cwd=self.folder, text=True,
                                     env={**os.environ, "PATH": "/nowhere"},
                                     stdin=subprocess.PIPE, stdout=subprocess.PIPE)
        self.addCleanup(self.stop, self.game)
        return self.answer()

    def stop(self, game):
        game.communicate("quit\n", timeout=30)
        self.assertEqual(game.returncode, 0)

    def answer(self):
        text = ""
        while not (text == "> " or text.endswith("\n> ")):
            character = self.game.stdout.read(1)
            self.assertTrue(character, f"it ended after: {text}")
            text += character
        return text[:-2]

    def say(self, *commands):
        answers = []
        for command in commands:
            self.game.stdin.write(command + "\n")
            self.game.stdin.flush()
            answers.append(self.answer())
        return "".join(answers)

    def edit(self, old, new):
        spec = self.folder / "spec/game.yaml"
        self.assertIn(old, spec.read_text())
        spec.write_text(spec.read_text().replace(old, new))

    def write_mod(self, text):
        (self.folder / "mods/bad").mkdir(exist_ok=True)
        (self.folder / "mods/bad/mod.yaml").write_text(text)
        return "mods/bad/mod.yaml"

    def test_the_map_decides_what_is_seen_and_events_tell_the_fight(self):
        self.assertEqual(self.start(), "")
        self.assertEqual(self.say("shoot 3", "north"), "you cannot see it from here\nthere is a wall in the way\n")
        self.say("buy longbow", "south")
        self.assertEqual(self.say("south"), "you take 3\n")
        self.assertRegex(self.say("shoot 3"), r"^the goblin takes 1[01]\nyou take 3\n$")
        self.assertRegex(self.say("shoot 3"), r"^the goblin takes 1[01]\nit dies, and you get 15 coins\n$")
        self.assertIn("25 coins, 10 attack", self.say("look"))

    def test_the_shop_leaves_the_hash_alone(self):
        self.start()
        self.say("buy tonic")
        before = self.say("hash")
        self.assertEqual(self.say("shop"), "longbow: Hits harder.\n  you are 5 coins short\n"
                         "tonic: Heals for a while, and steadies the hand.\n  6 from hero makes 6 attack\n"
                         "  3 from tonic makes 9 attack\n  3 from tonic makes 12 attack\n")
        self.assertEqual(self.say("hash"), before)

    def test_a_late_order_is_replayed_in_silence_and_a_peer_keeps_step(self):
        self.start()
        self.say("south", "south", "buy longbow", "shoot 3", "wait")
        on_time = self.say("hash")
        self.start()
        self.say("south", "south", "join", "wait", "shoot 3", "wait")
        self.assertNotEqual(self.say("hash"), on_time)
        self.assertEqual(self.say("late 3 buy longbow"), "replayed 3 turns\n")
        self.assertEqual(self.say("hash"), on_time)
        self.assertEqual(self.say("late 4 wait"), "that is too long ago\n")

    def test_a_save_from_before_the_renames_loses_nothing(self):
        self.start()
        self.assertEqual(self.say("load first-edition.save"), "")
        self.assertIn("77 coins, 10 attack", self.say("look"))
        self.edit("renamed: {hero.gold: coins, bow: longbow}", "")
        self.say("look")
        self.assertEqual(self.say("load first-edition.save"),
                         "lost: hero has no field 'gold'\nlost: there is no class 'bow'\n")

    def test_a_mod_adds_a_ware_and_patches_a_constant(self):
        self.assertEqual(self.start("mods/embers/mod.yaml"), "the rules have changed\n")
        self.assertIn("ember_bow: Twice as deadly.\n  6 from hero makes 6 attack\n  6 from ember_bow", self.say("shop"))
        self.assertIn("you get 30 coins", self.say("buy ember_bow", "south", "south", "shoot 3"))

    def test_an_edit_applies_at_once_and_a_bad_one_is_survived(self):
        self.start()
        self.say("buy longbow", "join")
        self.edit("attack: 6", "attack: 60")
        self.assertRegex(self.say("look"), r"(?s)^the rules have changed\n.*10 coins, 64 attack")
        before = self.say("hash")
        self.edit("attack: 60", "attack: sixty")
        self.assertRegex(self.say("hash"), rf"(?s)game.yaml:\d+:15: error: .*'sixty'.*the old rules\n{before}$")
        self.edit("attack: sixty", "attack: 7")
        self.edit("coins: 30", "coins: 30\n      luck: {type: number}")
        self.edit("hero(x = 1,", "hero(luck = 1, x = 1,")
        self.assertRegex(self.say("hash"), rf"(?s)hero.luck: give that field a default.*the old rules\n{before}$")
        self.edit("{type: number}", "5")
        self.assertRegex(self.say("south", "look"), r"(?s)^the rules have changed\n.*10 coins, 11 attack")

    def test_a_mod_reads_nothing_outside_its_folder(self):
        secret = self.folder / "secret.yaml"
        secret.write_text("password: swordfish\n")
        mod = self.write_mod("")
        (self.folder / "mods/bad/door").symlink_to(self.folder)
        (self.folder / "mods/bad/note.yaml").symlink_to(secret)
        for include in ["../../secret.yaml", f"'{secret}'", "../*/../../*.yaml", "'**/../embers/mod.yaml'", "note.yaml",
                        "door/secret.yaml", "'d*/s*.yaml'", "door/../delve/secret.yaml", "'*.yaml'",
                        "{table: ../../secret.yaml, extends: gear}", "../embers/mod.yaml"]:
            with self.subTest(include):
                self.write_mod(f"include: [{include}]\n")
                said = self.start(mod, "mods/embers/mod.yaml")
                self.assertIn("is outside the folder mods/bad, or is reached through a link", said)
                self.assertNotIn("password", said)
        self.assertNotIn("password", self.start("mods/bad/note.yaml"))
        (self.folder / "mods/bad/items").mkdir()
        (self.folder / "mods/bad/items/more.yaml").write_text("constants: {fine: 1}\n")
        self.assertEqual(self.start(self.write_mod("include: [items/../items/*.yaml]\n")), "the rules have changed\n")

    def test_a_mod_cannot_hang_the_game(self):
        endless = "rules:\n  spin: {gives: number, do: [while true do nothing end, return 1]}\nconstants:\n"
        said = self.start(self.write_mod(endless + "".join(f"  c{n}: spin()\n" for n in range(50))))
        limit = "limit" if SANITIZED else "limit on steps"  # a slow build may meet the one on time first
        self.assertRegex(said, rf"(?s){limit}.*the old rules")
        os.mkfifo(self.folder / "mods/bad/pipe.yaml")
        self.assertIn("not an ordinary file", self.start("mods/bad/pipe.yaml"))
        self.start(self.write_mod("patch:\n  tonic: {on_tick: while true do nothing end}\n"))
        self.assertRegex(self.say("buy tonic"), r"limit on steps.*in the tick of tonic #5, on hero #2")
        self.assertIn("15 coins, 6 attack", self.say("wait", "wait", "wait", "look"))

    def test_a_mod_cannot_end_the_game(self):
        said = self.start(self.write_mod("patch: {hero: {on_create: 'require false, \"no heroes\"'}}\n"))
        self.assertIn("no heroes\nplaying by the built-in rules", said)
        self.assertIn("30 coins, 6 attack", self.say("look"))
        self.start(self.write_mod("patch: {hero: {fields: {row: 1..5000, grid: (1..5000).map(n -> row)}}}\n"))
        self.assertIn("too large to roll back", self.say("wait", "late 1 east"))
        self.assertIn("too large to send", self.say("hash", "join"))

    def test_the_manual_quotes_the_game(self):
        source = " ".join((EXAMPLE / "delve.c").read_text().split())
        blocks = re.findall(r"^```c\n(.*?)^```", (ROOT / "docs/shipping.md").read_text(), re.M | re.S)
        self.assertTrue(blocks)
        for block in blocks:
            self.assertIn(" ".join(block.split()), source)
