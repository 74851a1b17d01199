"""Uses the installed package. tests/python/run puts the files that it reads beside it."""
import copy
import gc
import os
import pickle
import re
import tempfile
import unittest
import zipfile
from decimal import Decimal
from pathlib import Path

import lol

HERE = Path(__file__).parent
TOWER = HERE / "tower.yaml"

KINDS = """
format: 1
game: kinds
enums: {element: [fire, ice]}
units:
  box:
    fields:
      chart: {type: "map of element to [number]", default: {}}
      grid: {type: "[[text]]", default: []}
      kind: {type: class of box, default: none}
      class: 0
    stats:
      weighed: {takes: {by: number}, own: by * 2}
rules:
  copy: print "copied", 1.5
"""

BAND = """
format: 1
game: band
units:
  guard:
    holds: flag
    among: [friends]
    fields:
      friends: {type: [guard], default: []}
      stock: {type: map of class of flag to whole, default: {}}
      wish: {type: class of flag, default: none}
    stats: {armour: 1}
items:
  flag: {auras: {rally: {to: guard, bonus: {armour: 5}}}}
"""


def spec_of(text):
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "spéc.yaml"
        path.write_text(text, encoding="utf-8")
        return lol.load(path)


class Package(unittest.TestCase):
    def setUp(self):
        self.world = lol.World(lol.load(TOWER), seed=7)
        self.ada = self.world.hero(name="Adá")

    def test_the_specs_names_are_attributes_and_numbers_are_exact(self):
        world, ada = self.world, self.ada
        ada.equip(world.sword(edge=Decimal("0.1")))
        ada.gold = 0.2
        self.assertEqual((ada.name, ada.attack, str(ada.gold)), ("Adá", Decimal("10.1"), "0.2"))
        self.assertEqual((world.toll, world.floors, world.names(2)), (5, ["cellar", "hall"], ["name 1", "name 2"]))
        self.assertEqual(ada.promote("lord"), world.rank.squire)
        self.assertEqual((ada.items[0].owner, ada.friend), (ada, None))
        ada.gold = Decimal("-9223372036854.775807")
        self.assertEqual(str(ada.gold), "-9223372036854.775807")
        self.assertIn("attack", dir(ada))

    def test_mistakes_are_exceptions(self):
        ada = self.ada
        for error, attempt in [(AttributeError, lambda: ada.gild), (AttributeError, lambda: setattr(ada, "attack", 1)),
                               (ValueError, lambda: ada.pay(Decimal("1e-7"))), (OverflowError, lambda: ada.pay(10**13)),
                               (lol.UsageError, lambda: ada.pay("3")), (lol.UsageError, lambda: ada.pay()),
                               (lol.UsageError, lambda: ada.promote("king")), (TypeError, lambda: ada.equip(3)),
                               (lol.SaveError, lambda: self.world.load(b"no")),
                               (AttributeError, lambda: setattr(self.world, "toll", 1)),
                               (ValueError, lambda: lol.World(self.world.game, max_steps=-1)),
                               (lol.SpecError, lambda: lol.load("no"))]:
            self.assertRaises(error, attempt)
        self.world.destroy(ada)
        self.assertFalse(ada)
        self.assertRaises(lol.StaleError, lambda: ada.gold)

    def test_a_refusal_can_be_translated(self):
        with self.assertRaises(lol.Refusal) as caught:
            self.ada.pay(price=12)
        refusal = caught.exception
        self.assertEqual((refusal.reason, refusal.object, refusal.values), (lol.Reason.REQUIRE, self.ada, ["Adá", 2]))
        self.assertEqual(refusal.text, "{name} is {price - gold:.1} short {{really}}")
        self.assertEqual(refusal.places[0].file, TOWER.name)

    def test_a_bad_spec_gives_its_diagnostics(self):
        with self.assertRaises(lol.SpecError) as caught:
            spec_of("format: 1\ngame: g\nconstants: {a: b}\n")
        self.assertEqual(caught.exception.diagnostics[0].place[1:], (3, 16))

    def test_a_refusal_can_be_sent_to_another_process(self):
        with self.assertRaises(lol.Refusal) as caught:
            self.ada.pay(12)
        sent = pickle.loads(pickle.dumps(caught.exception))
        self.assertEqual((str(sent), sent.reason, sent.object), ("Adá is 2.0 short {really}", lol.Reason.REQUIRE, None))

    def test_auras_maps_and_classes_outlast_a_copy_a_rollback_and_a_reload(self):
        world = lol.World(spec_of(BAND))
        lead = world.guard(items=[world.flag()], stock={"flag": 2})
        ally = world.guard(friends=[lead], wish=world.flag)
        checkpoint = copy.deepcopy(world)
        ally.friends, lead.stock, ally.wish = [], {}, None
        self.assertEqual((ally.armour, checkpoint.find(world.id_of(ally)).armour), (1, 6))
        world.restore(checkpoint)
        self.assertEqual((ally.armour, lead.stock["flag"], ally.wish), (6, 2, world.flag))
        edited = BAND.replace("flag", "banner").replace("armour: 5", "armour: 7")
        world.reload(spec_of(edited + "renamed: {flag: banner}"))
        self.assertEqual((ally.armour, lead.stock, ally.wish), (8, {world.banner: 2}, world.banner))
        self.assertEqual(world.objects(world.banner), lead.items)

    def test_compiling_has_limits(self):
        with self.assertRaisesRegex(lol.SpecError, "more memory than its limit"):
            lol.load(TOWER, max_memory=100_000)

    def test_a_small_table_cannot_swell_past_the_limit_on_memory(self):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            attributes = " ".join(f'n:a{n}=""' for n in range(200))  # each is read with a copy of the 100 KB name
            with zipfile.ZipFile(folder / "wares.xlsx", "w") as book:
                book.writestr("_rels/.rels", f'<Relationships xmlns:n="{"x" * 100_000}" {attributes}/>')
            (folder / "wares.json").write_text("[" + "{}," * 20_000 + "{}]")
            lol.load(TOWER, max_memory=10_000_000)
            for table in ("wares.xlsx", "wares.json"):
                (folder / "mod.yaml").write_text(f"include: [{{table: {table}, extends: gear}}]")
                with self.assertRaisesRegex(lol.SpecError, "more memory than its limit"):
                    lol.load(TOWER, [folder / "mod.yaml"], max_memory=10_000_000)

    def test_events_are_an_iterator(self):
        self.world.chatter(100)
        self.ada.die()
        *lines, death = self.world.events()
        self.assertEqual([line.words for line in lines], [f"line {number}" for number in range(1, 101)])
        self.assertEqual((death.name, death.who, [*self.world.events()]), ("death", self.ada, []))

    def test_worlds_save_copy_and_hash(self):
        world, ada = self.world, self.ada
        world.roots["player"] = ada
        checkpoint, save, before = world.copy(), world.save(), world.hash()
        roll = ada.roll()
        self.assertNotEqual(world.hash(), before)
        self.assertEqual(checkpoint.copy().roots["player"].roll(), roll)
        world.restore(checkpoint)
        self.assertEqual((world.hash(), ada.roll()), (before, roll))
        self.assertEqual((world.load(save), world.hash(), bool(ada)), ([], before, False))

    def test_a_bound_function_answers_refuses_or_raises(self):
        world, ada = self.world, self.ada
        world.bind("path", lambda goal, by: [len(goal), 1 if by == "lord" else 0])
        self.assertEqual((world.distance(), world.copy().distance()), (9, 9))

        def blind(one, other):
            raise lol.Refusal(f"{one.name} is blind") if one.x == 0 else KeyError("no map")

        world.bind("can_see", blind)
        self.assertRaisesRegex(lol.Refusal, "Adá is blind", world.shoot, ada, ada)
        ada.x = 1
        self.assertRaisesRegex(KeyError, "no map", world.shoot, ada, ada)
        self.assertEqual(ada.gold, 10)

    def test_a_reload_keeps_objects_and_outlives_the_old_game(self):
        stronger = spec_of(TOWER.read_text().replace("own: 10", "own: 20").replace("friend", "pal"))
        self.assertRaises(lol.SaveError, self.world.reload, stronger)
        self.assertEqual([loss.name for loss in self.world.reload(stronger, drop=True)], ["friend"])
        del stronger
        gc.collect()
        self.assertEqual(self.ada.attack, 20)

    def test_every_kind_of_value_crosses_both_ways(self):
        lines = []
        world = lol.World(spec_of(KINDS), on_print=lines.append)
        grid = [[f"{x},{y}" for x in range(40)] for y in range(40)]
        box = world.box(chart={"ice": [1, 2.5], world.element.fire: []}, grid=grid, kind=world.box)
        self.assertEqual([*box.chart.items()], [("fire", []), ("ice", [1, Decimal("2.5")])])
        box["class"] = 3
        self.assertEqual((box.grid, box.kind, box["class"], box.weighed(4)), (grid, world.box, 3, 8))
        world["copy"]()
        self.assertEqual(lines, ["copied 1.5"])

    def test_the_manual(self):
        self.addCleanup(os.chdir, os.getcwd())
        os.chdir(HERE / "delve")
        blocks = re.findall(r"^```python\n(.*?)^```", (HERE / "python.md").read_text(), re.M | re.S)
        self.assertTrue(blocks)
        exec("".join(blocks), {})
