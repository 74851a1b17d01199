"""Messages blame the right thing, and their advice works when it is followed."""
import re

from support import CommandTest

HEAD = "format: 1\ngame: g\n"


class TextFormulaTest(CommandTest):
    def check(self, stats, status=0):
        names = """['"a"', '"b"']"""
        spec = self.write("g.yaml", f"{HEAD}units:\n  u:\n    fields: {{names: {names}}}\n    stats:\n{stats}\n")
        return self.lolgen("--check", spec, status=status).stderr

    def label(self):
        return self.lolrun("-", "--spec", "g.yaml", input="print u().label").stdout

    def test_a_formula_on_its_own_line_is_sent_under_a_bar(self):
        formula = 'if true then "state: alive" else "state: dead"'
        advice = self.check(f"      label:\n        type: text\n        own: {formula}", status=2)
        self.assertIn("put | after the key's colon", advice)
        self.assertNotIn("whole value in quotes", advice)
        self.check(f"      label:\n        type: text\n        own: |\n          {formula}")
        self.assertEqual(self.label(), "state: alive\n")

    def test_a_formula_in_braces_is_put_in_braces(self):
        advice = self.check("      label: {type: text, own: names.drop(min(1, 2)).first}", status=2)
        self.check(f"      label: {{type: text, own: {re.search(r'''write ('.*?');''', advice)[1]}}}")
        self.assertEqual(self.label(), "b\n")

    def test_plain_words_and_numbers_are_sent_into_quotes(self):
        self.assertIn("quotes: 'Sword: a long one'", self.check("      a:\n        own: Sword: a long one", status=2))
        self.assertIn("whole value in quotes: 'max(1, 2)'", self.check("      a: {own: max(1, 2)}", status=2))


class CircleTest(CommandTest):
    def test_a_circle_through_another_unit_shows_each_place_once(self):
        spec = self.write("g.yaml", HEAD + """units:
  u:
    fields: {pal: {type: u, default: none}}
    stats:
      a: {type: number, own: pal.b + 1}
      b: {type: number, own: pal.a + 1}
      shown: a
""")
        done = self.lolrun("-", "--spec", spec, input="let x = u()\nx.pal = x\nprint x.shown\n", status=1)
        self.assertIn("depth limit", done.stderr)
        places = re.findall(r"g\.yaml:(\d+):(\d+): note", done.stderr)
        self.assertEqual(len(places), len(set(places)))
        self.assertEqual({line for line, _ in places}, {"7", "8", "9"})


class ClashTest(CommandTest):
    def warnings(self, game, rest=""):
        spec = self.write("g.yaml", f"format: 1\ngame: {game}\n{rest}\n")
        return self.lolgen(spec, "-o", "out").stderr

    def test_a_header_of_the_c_library(self):
        for game in ["time", "math", "String"]:
            self.assertRegex(self.warnings(game), rf"g.yaml:2:7: warning: .*<{game.lower()}\.h>")
            self.assertTrue((self.folder / "out" / f"{game}.h").exists())

    def test_a_name_of_the_c_library_is_kept_and_warned_of(self):
        for game, rest, name in [("timer", "rules: {create: nothing}", "timer_create"),
                                 ("path", "constants: {max: 1}", "PATH_MAX"),
                                 ("pthread", "units: {key: {}}", "pthread_key_create"),
                                 ("memory", "enums: {order: [a]}", "memory_order")]:
            self.assertRegex(self.warnings(game, rest), rf"g.yaml:3:\d+: warning: .* {name},")
            self.assertRegex((self.folder / "out" / f"{game}.h").read_text(), rf"\b{name}\b")

    def test_other_names_pass_in_silence(self):
        self.assertEqual(self.warnings("timer", "rules: {start: nothing}"), "")
