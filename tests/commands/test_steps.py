"""A walk over a list or over items costs steps for as far as it goes, and no further."""
from support import CommandTest

SPEC = """
    format: 1
    game: vault
    items:
      gem: {fields: {size: 1}}
      lens: {extends: gem, bonus: {power: size + now}}
      crown: {extends: gem, stats: {finest: "unique(crown, it.size)"}}
    units:
      keeper:
        holds: gem
        fields: {seen: 0}
        stats: {power: 0}
        actions:
          total: seen = items.sum(it.size)
          search: seen = if items.any(it.size == 2) then 1 else 0
          gaze: seen = power
          boast: seen = if items.of(crown).first.finest then 1 else 0
          glance: seen = items.first.size
    rules:
      queue:
        takes: {size: number}
        gives: number
        do: |
          let waiting = 1..size
          let served = 0
          while waiting.count > 0 do
            if waiting.first in waiting and waiting.any(it > 0) then served += 1 end
            for next in waiting do break end
            waiting = waiting.drop(1)
          end
          return served
"""


class Steps(CommandTest):
    def play(self, *lines, **options):
        self.write("vault.yaml", SPEC)
        self.write("play.lol", "\n".join(["game vault", *lines]))
        return self.lolrun("run", "play.lol", "--spec", "vault.yaml", "--max-steps", 200_000, **options)

    def repeat(self, action, **options):
        """2,000 whole walks over 2,000 items are a million steps."""
        return self.play("let k = keeper(items = [crown()])", "for n in 1..2000 do k.equip(lens()) end",
                         f"for n in 1..2000 do k.{action}() end", **options)

    def test_long_walks_over_items_meet_the_limit(self):
        for action in ("total", "search", "gaze", "boast"):
            with self.subTest(action):
                self.assertIn("limit on steps", self.repeat(action, status=1).stderr)

    def test_a_walk_that_stops_at_once_is_cheap(self):
        self.repeat("glance")
        self.assertEqual(self.play("print queue(4000)").stdout, "4000\n")


def lines(form, count):
    return "".join(form.format(n=n) + "\n" for n in range(count))


def long_sum(depth):
    return f"({long_sum(depth - 1)} + {long_sum(depth - 1)})" if depth else "now"


class HiddenWork(CommandTest):
    """Each pass runs 1,000 nodes or more that its own text does not show, and 32 nodes are a step."""

    SUM = long_sum(9)
    UNIT = "units:\n  hero:\n    holds: gear\n    stats: {power: 1}\n    among: [self]\n    fields:\n      x: 0\n"
    ITEM = "items:\n  gear:\n    doc: Gear.\n"
    SWAP = "h.equip(g); h.unequip(g)"

    def play(self, statement, unit="", item="", **options):
        rule = f"let h = hero(items = [gear()]); let g = gear(); let xs = [1]; for n in 1..2000 do {statement} end"
        self.write("g.yaml", f"format: 1\ngame: g\n{self.UNIT}{unit}{self.ITEM}{item}rules:\n  play: |\n    {rule}\n")
        self.write("play.lol", "game g\nplay()\n")
        return self.lolrun("run", "play.lol", "--spec", "g.yaml", "--engine", "vm", "--max-steps", 50_000, **options)

    def test_it_costs_steps(self):
        for name, statement, parts in [
            ("fields", "hero()", {"unit": lines("      f{n}: 1", 1000)}),
            ("bounds", "h.x += 1", {"unit": lines("      f{n}: {{default: 0, max: x}}", 500)}),
            ("requires", self.SWAP, {"item": "    requires:\n" + lines("      m{n}: now < 1", 300)}),
            ("accepts", self.SWAP, {"unit": "    accepts:\n" + lines("      m{n}: now < 1", 300)}),
            ("effect", self.SWAP, {"item": f"    on_equip: owner.x = {self.SUM}\n"}),
            ("auras", "h.x = h.power",
             {"item": "    auras:\n" + lines("      a{n}: {{to: hero, if: now < 1, bonus: {{power: now}}}}", 200)}),
        ]:
            with self.subTest(name):
                self.play(statement)
                self.assertIn("limit on steps", self.play(statement, **parts, status=1).stderr)

    def test_a_long_formula_costs_steps_for_each_member(self):
        statement = "if n == 1 then h.x = (1..2000).reverse.sum({}) end; if n == 1 then break end"
        self.play(statement.format("now"))
        self.assertIn("limit on steps", self.play(statement.format(self.SUM), status=1).stderr)

    def test_long_keys_cost_steps(self):
        self.write("g.yaml", "format: 1\ngame: g\n")
        for doublings, status in [(1, 0), (16, 1)]:  # comparing 64 KiB is 256 steps
            self.write("play.lol", f"""
                game g
                let key = "k"
                for n in 1..{doublings} do key = "{{key}}{{key}}" end
                let prices = {{key: 1}}
                for n in 1..2000 do let price = prices[key] end
                """)
            played = self.lolrun("run", "play.lol", "--spec", "g.yaml", "--engine", "vm", "--max-steps", 200_000,
                                 status=status)
        self.assertRegex(played.stderr, "play.lol:5:.*limit on steps")

    def test_a_constant_costs_steps_even_beside_itself(self):
        """Which equal constants are one block depends on the engine. 2,000 passes over 400 members are 200,000."""
        self.write("g.yaml", f"""
            format: 1
            game: g
            constants: {{long: {list(range(400))}}}
            units: {{box: {{fields: {{sizes: {{type: "[whole]", default: long}}}}}}}}
            """)
        for start, statement, status in [("long", "let is_same = xs == xs", 1), ("long", "b.sizes = xs", 1),
                                         ("long.reverse", "let is_same = xs == xs", 0)]:
            self.write("play.lol", f"game g\nlet b = box()\nlet xs = {start}\nfor n in 1..2000 do {statement} end\n")
            self.lolrun("play.lol", "--spec", "g.yaml", "--engine", "vm", "--max-steps", 50_000, status=status)

    def test_a_listener_that_reads_bounds_leaves_the_caches_alone(self):
        """A read of `mana` clamps the hero and undoes that. 200 fresh sums over 400 items are 20,000 steps."""
        self.write("g.yaml", """
            format: 1
            game: g
            items: {gem: {bonus: {power: 1}}}
            units:
              hero:
                holds: gem
                fields: {health: {default: 9, max: 9 - now}, mana: {default: 9, max: health}}
                stats: {power: 0}
            """)
        self.write("play.lol", """
            game g
            let h = hero(items = (1..400).map(gem()))
            wait(1)
            for n in 1..200 do emit seen(mana = h.mana); let power = h.power end
            """)
        self.lolrun("play.lol", "--spec", "g.yaml", "--engine", "vm", "--max-steps", 15_000, "--events", "events")
        self.assertEqual((self.folder / "events").read_text().count('"mana":8'), 200)

    def test_an_item_takes_at_most_100_slots(self):
        room = "    slots: {cell: 100}\n"
        self.play("nothing", room, f"    slot: [{', '.join(['cell'] * 100)}]\n")
        self.assertIn("limit of 100 slots",
                      self.play("nothing", room, f"    slot: [{', '.join(['cell'] * 101)}]\n", status=2).stderr)
