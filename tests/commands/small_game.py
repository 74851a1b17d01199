"""A small game for the tests of lolrun's commands."""
from support import CommandTest

SPEC = """\
format: 1
game: yard
doc: Guards in a yard.
include: [items/*.yaml]
constants:
  most_wounds: 2 * 50
enums:
  side: [north, south, east]
items:
  gear:
    abstract: true
    tags: [metal]
    bonus: {power: 1}
  blade:
    doc: Sharp.
    extends: gear
    bonus: {power: super + 4}
units:
  guard:
    holds: gear
    fields:
      wounds: {default: 0, max: most_wounds}
    stats:
      power: 10
    actions:
      hit:
        takes: {amount: number}
        do: |
          require amount >= 0, "no healing"
          wounds += amount
          emit struck(who = self, amount = amount)
rules:
  descend:
    doc: Counts its own calls.
    takes: {levels: number}
    gives: number
    do: return if levels == 0 then 0 else 1 + descend(levels - 1)
examples:
  a blade adds five: |
    print "drawing"
    expect guard(items = [blade()]).power == 15
"""

SHIELD = """\
items:
  shield:
    extends: gear
    examples:
      it adds one: expect guard(items = [shield()]).power == 11
"""


def line_of(words):
    """The line of SPEC that holds these words."""
    return SPEC[:SPEC.index(words)].count("\n") + 1


class SmallGameTest(CommandTest):
    """A test whose folder holds yard.yaml."""

    def setUp(self):
        super().setUp()
        self.write("yard.yaml", SPEC)
        self.write("items/shield.yaml", SHIELD)

    def yard(self, *arguments, **options):
        return self.lolrun(*arguments, "--spec", "yard.yaml", **options)

    def script(self, *lines):
        return self.write("play.lol", "\n".join(["game yard", *lines, ""])).name

    def play(self, lines, *arguments, **options):
        return self.yard("run", self.script(*lines), *arguments, **options)

    def new_files(self):
        """What the folder holds besides the game and the script."""
        return sorted({path.name for path in self.folder.iterdir()} - {"yard.yaml", "items", "play.lol"})
