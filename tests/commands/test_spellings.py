"""A name is found however its accents are composed, and keeps the spelling that declares it."""
import unicodedata

from support import CommandTest

ONE = unicodedata.normalize("NFC", "ñ")
TWO = unicodedata.normalize("NFD", "ñ")

# @ is the spelling that declares a name, and % the one that uses it.
SPEC = """
    format: 1
    game: g
    enums: {tama@o: [peque@o, grande]}
    items:
      pu@al: {tags: [due@o], bonus: {da%o: 2}}
      daga: {extends: pu%al}
    units:
      ni@o:
        holds: pu%al
        fields: {talla: tama%o.peque%o, mote: '"a%o"'}
        stats: {da@o: a%o + 1}
        actions:
          ara@ar: {takes: {u@as: number}, gives: number, do: return u%as * da%o}
    constants: {a@o: 3}
    examples:
      it works: |
        let n = ni%o()
        n.equip(daga())
        expect n.ara%ar(u%as = 2) == 12
"""
SCRIPT = """
    game g
    let se@or = ni%o()
    print se%or.da%o, pu%al() is due%o, se%or.talla == tama%o.peque%o, se%or.mote
"""


def spelt(text, declared, used):
    return text.replace("@", declared).replace("%", used)


class Spellings(CommandTest):
    def test_either_spelling_finds_a_name(self):
        for declared, used in [(ONE, TWO), (TWO, ONE)]:
            self.write("g.yaml", spelt(SPEC, declared, used))
            self.write("s.lol", spelt(SCRIPT, declared, used))
            self.assertEqual(self.lolrun("test", "--spec", "g.yaml").stdout, "1 passed, 0 failed\n")
            self.assertEqual(self.lolrun("s.lol", "--spec", "g.yaml").stdout, f"4 true true a{used}o\n")
            shown = self.lolrun("show", f"ni{used}o", "--spec", "g.yaml").stdout
            self.assertIn(f"unit ni{declared}o", shown)
            self.assertIn(f"da{declared}o", shown)

    def test_either_spelling_serves_a_patch_and_a_flag(self):
        for declared, used in [(ONE, TWO), (TWO, ONE)]:
            self.write("g.yaml", spelt(SPEC, declared, declared))
            self.write("m.yaml", spelt("patch: {ni@o: {stats: {da%o: 9}}}", declared, used))
            self.write("s.lol", spelt("report da@o = ni@o().da@o", declared, used))
            for words, wanted in [
                ("s.lol --mod m.yaml", "= 9\n"),
                ("s.lol --set a%o=6", "= 7\n"),
                ("s.lol --set ni%o.da%o=8", "= 8\n"),
                ("sim s.lol --runs 1 --report da%o --csv", ",4,"),
                ("table ni%o --column da%o --csv", "o,4\n"),
            ]:
                self.assertIn(wanted, self.lolrun(*spelt(words, declared, used).split(), "--spec", "g.yaml").stdout)

    def test_an_override_in_the_other_spelling_gets_a_warning(self):
        units = "units: {a: {stats: {da@o: 1}}, b: {extends: a, stats: {da%o: 2}}}"
        self.write("g.yaml", "format: 1\ngame: g\n" + spelt(units, ONE, TWO))
        self.assertIn("composed in different ways", self.lolgen("--check", "g.yaml").stderr)

    def test_two_names_that_differ_only_so_stay_apart(self):
        self.write("g.yaml", f"format: 1\ngame: g\nconstants: {{a{ONE}o: 1, a{TWO}o: 2}}\n")
        self.write("s.lol", f"game g\nprint a{ONE}o, a{TWO}o\n")
        self.assertEqual(self.lolrun("s.lol", "--spec", "g.yaml").stdout, "1 2\n")
