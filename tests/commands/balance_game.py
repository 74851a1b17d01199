"""A sound little game for the tests of sim, optimize and merge."""
import json
import shlex
import textwrap

from support import LOLRUN, CommandTest

# The worth and the cost of each ware.
WARES = {"pin": (1, 1), "cup": (6, 4), "pot": (9, 7), "rug": (14, 10), "harp": (20, 15)}

SPEC = """\
format: 1
game: market
enums:
  coin: [copper, silver, gold]
items:
  ware: {abstract: true}
""" + "".join(f"  {name}: {{extends: ware, bonus: {{worth: {worth}, cost: {cost}}}}}\n"
              for name, (worth, cost) in WARES.items()) + """\
units:
  buyer:
    holds: ware
    stats: {worth: 0, cost: 0}
  stall:
    fields: {rent: {min: 0}}
"""

DICE = """
    param sides = 6 in 2..20
    param bonus = 0 in 0..10
    let roll = random(1, sides) + random(1, sides) + bonus
    report roll = roll
    report high = roll >= 10
    report coin = [coin.copper, coin.copper, coin.silver].pick
    report parity = if mod(roll, 2) == 0 then "even" else "odd"
    report fine = random(1, 1_000_000) / 1000
    """

BASKET = """
    param basket = choose 4 from [pin(), cup(), pot(), rug(), harp()]
    let shopper = buyer(items = basket)
    report worth = shopper.worth
    report cost = shopper.cost
    """


class MarketTest(CommandTest):
    """A test whose folder holds market.yaml."""

    def setUp(self):
        super().setUp()
        self.write("market.yaml", SPEC)

    def script(self, body, name="play.lol"):
        self.write(name, "game market\n" + textwrap.dedent(body).lstrip("\n"))
        return name

    def market(self, *arguments, **options):
        return self.lolrun(*arguments, "--spec", "market.yaml", **options)

    def document(self, command, body, *arguments, **options):
        return json.loads(self.market(command, self.script(body), "--json", *arguments, **options).stdout)

    def replay(self, command_line, *arguments, **options):
        """Runs a command that lolrun printed."""
        words = shlex.split(command_line)
        self.assertEqual(words[0], "lolrun")
        return self.command(LOLRUN, *words[1:], *arguments, **options)
