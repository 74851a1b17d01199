"""The generated header: its names, its comments and its size. And the code that the manual shows of it."""
import os
import re
import unittest

from support import ROOT, CommandTest

COMPILE = [os.environ.get("CC", "cc"), "-std=gnu11", "-Wall", "-Wextra", "-Wpedantic", "-Wshadow", "-Werror",
           "-fsyntax-only", "-I", ROOT / "runtime" / "core"]


class HeaderTest(CommandTest):
    def header(self, body, game="g", prefix=None):
        """The header of a spec, once its C is known to compile."""
        self.write("spec.yaml", f"format: 1\ngame: {game}\n" + self.write("body", body).read_text(encoding="utf-8"))
        self.lolgen("spec.yaml", "-o", "out")
        self.command(*COMPILE, f"out/{prefix or game}.c")
        return (self.folder / "out" / f"{prefix or game}.h").read_text(encoding="utf-8")

    def test_names_that_clash_each_get_their_own(self):
        header = self.header("""
            constants: {speed: 1, SPEED: 2, race_elf: 3}
            enums: {race: [elf, Elf]}
            units:
              game: {}
              tools: {}
              a:
                fields: {b_c: 1, x: 2, create: 3, options: 4}
                actions: {set_x: nothing, from_handle: nothing}
              a_b:
                fields: {c: 1}
              a_x: {}
              baston: {}
              bastón: {}
            """)
        for declaration in ["g_a_b_c(lol_world *world, g_a self", "g_a_b_c_2(lol_world *world, g_a_b self",
                            "g_a_create(lol_world *world, g_a *result)", "g_a_set_x(lol_world *world, g_a self)",
                            "g_a_x(lol_world *world, g_a self", "g_a_x_create(lol_world *world, g_a_x_2 *result)",
                            "g_game_create(lol_world *world, g_game_2 *result)", "#define G_SPEED (2 * LOL_ONE)"]:
            self.assertIn(declaration, header)

    def test_arguments_may_have_any_name(self):
        names = ["world", "result", "options", "arguments", "class_id", "status", "outcome", "long", "class", "errno",
                 "linux", "NULL", "EOF", "_Bool", "lol_number", "size_t", "g_u", "g_game", "the_long", "año", "ano"]
        fields = ", ".join(f"{name}: {{type: number}}" for name in names)
        defaults = ", ".join(f"{name}: {{type: number, default: 1}}" for name in names)
        header = self.header(f"""
            enums: {{side: [left]}}
            units:
              u: {{fields: {{{fields}}}}}
              v: {{fields: {{{defaults}}}}}
            rules:
              r: {{takes: {{{fields}}}, gives: side, do: return side.left}}
              s: {{takes: {{{defaults}}}, do: nothing}}
            """)
        self.assertIn("LOL_OPTIONAL(lol_number) the_class;", header)

    def test_a_game_may_have_the_name_of_a_standard_prefix(self):
        for game in ["size", "int64", "static"]:
            self.header("constants: {max: 1}\nunits: {t: {}, assert: {}}\n", game)

    def test_a_game_may_have_the_librarys_name(self):
        for game in ["lol", "LOL", "lol_world"]:
            header = self.header("constants: {one: 1}\nunits: {value: {}, create: {}}\n", game, f"game_{game}")
            self.assertIn(f"extern const lol_game game_{game}_game;", header)
            self.write("try.lol", f"game {game}\nprint value(), one\n")
            self.assertEqual(self.lolrun("run", "try.lol", "--spec", "spec.yaml").stdout, "value 1\n")

    def test_a_new_class_renames_no_function(self):
        spec = "units:\n  hero:\n    fields: {life: 1}\n  zealot: {extends: hero}\n"
        before = set(re.findall(r".*\(.*", self.header(spec)))
        after = set(re.findall(r".*\(.*", self.header(spec + "  hero_life: {}\n  acolyte: {extends: hero}\n")))
        self.assertGreater(len(before), 8)
        self.assertLess(before, after)

    def test_docs_become_comments_and_stay_comments(self):
        header = self.header(r"""
            doc: "The game. */ int a = ;"
            units:
              hero:
                doc: "A hero. /* ??/\nends in \\"
                fields:
                  life: {default: 1, doc: "Hit points. */ #error"}
                actions:
                  heal:
                    doc: Mends wounds.
                    takes: {amount: {type: whole, doc: How much.}}
                    do: life += amount
            """)
        self.assertIn("/* Mends wounds.\n   amount (whole): How much. */\nlol_status g_hero_heal(", header)
        for doc in ["The game.", "A hero.", "Hit points."]:
            self.assertIn(doc, header)

    def test_subclasses_do_not_repeat_what_they_inherit(self):
        def size(field_count):
            fields = ", ".join(f"f{number}: 0" for number in range(field_count))
            classes = "".join(f"  u{number}: {{extends: base}}\n" for number in range(600))
            return len(self.header(f"units:\n  base: {{fields: {{{fields}}}}}\n{classes}"))

        self.assertLess(size(40), 1.2 * size(1))


class ManualTest(unittest.TestCase):
    def test_the_code_shown_is_the_example_that_is_built(self):
        def unindented(text):
            return re.sub(r"(?m)^ +", "", text)

        files = [path for path in (ROOT / "docs" / "example").rglob("*") if path.suffix in (".c", ".yaml", ".txt")]
        example = unindented("".join(path.read_text(encoding="utf-8") for path in files))
        page = (ROOT / "docs" / "embedding.md").read_text(encoding="utf-8")
        blocks = re.findall(r"^```(?:c|cmake|yaml)(?: \S+)?\n(.*?)^```", page, re.M | re.S)
        self.assertGreater(len(blocks), 10)
        for block in blocks:
            self.assertIn(unindented(block), example)


if __name__ == "__main__":
    unittest.main()
