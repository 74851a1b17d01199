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
