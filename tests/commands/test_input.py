"""Includes, included tables, and files as people save them."""
import os
import unittest

from support import CASES, CommandTest

HEAD = "format: 1\ngame: g\n"


class IncludeTest(CommandTest):
    def files_read(self, spec="game.yaml"):
        self.lolgen("--check", spec, "--manifest", "list")
        lines = (self.folder / "list").read_text().splitlines()
        return [line.removeprefix("file ") for line in lines if line.startswith("file ")]

    def refusal(self, text):
        self.write("game.yaml", text)
        return self.lolgen("--check", "game.yaml", status=2).stderr

    def test_globs_go_in_byte_order_and_each_file_is_read_once(self):
        self.write("game.yaml", HEAD + "include: [./x/b.yaml, x/*.yaml, '*.yaml', x/../x/a.yaml]")
        for name in ["a", "b", "B", "é", "_", ".hidden", "~$lock"]:
            self.write(f"x/{name}.yaml", "include: ../game.yaml")
        (self.folder / "x/link.yaml").symlink_to("a.yaml")
        (self.folder / "x/folder.yaml").mkdir()
        self.assertEqual(self.files_read(), ["game.yaml", "x/b.yaml", "x/B.yaml", "x/_.yaml", "x/a.yaml", "x/é.yaml"])

    def test_two_stars_reach_any_depth(self):
        self.write("game.yaml", HEAD + r"include: x\**\*.yaml")
        for name in ["x/z.yaml", "x/a/b/c.yaml", "x/a/notes.txt"]:
            self.write(name, "")
        (self.folder / "x/a/loop").symlink_to("..")
        self.assertEqual(self.files_read(), ["game.yaml", "x/a/b/c.yaml", "x/z.yaml"])

    def test_the_names_of_folders_are_not_patterns(self):
        folder = "it's \"ñ\" [v2] *?\\"
        self.write(f"{folder}/game.yaml", HEAD + "include: ['old [1]/*.yaml']")
        self.write(f"{folder}/old [1]/a.yaml", "")
        self.assertEqual(self.files_read(f"{folder}/game.yaml"), [f"{folder}/game.yaml", f"{folder}/old [1]/a.yaml"])

    def test_a_glob_that_matches_nothing_warns_and_watches_for_its_folder(self):
        self.write("game.yaml", HEAD + "include: [new/items/*.yaml]")
        done = self.lolgen("--check", "game.yaml", "--manifest", "list")
        self.assertIn("game.yaml:3:11: warning: no file matches 'new/items/*.yaml'", done.stderr)
        self.assertIn("folder .\n", (self.folder / "list").read_text())

    def test_what_cannot_be_included(self):
        os.mkfifo(self.folder / "pipe")
        for include, message in [("gone.yaml", "cannot read gone.yaml"), (".", "is a folder"),
                                 ("pipe", "not an ordinary file"), ("{a: b}", "takes the paths")]:
            self.assertRegex(self.refusal(HEAD + f"include: {include}"), f"^game.yaml:3:10: error: .*{message}")

    def test_format(self):
        self.assertIn("'format: 1'", self.refusal("game: g"))
        self.assertIn("must be the number 1", self.refusal("format: one\ngame: g"))
        self.write("next.yaml", "format: 2\nnovelty: 1")
        message = self.refusal(HEAD + "include: next.yaml")
        self.assertRegex(message, "^next.yaml:1:9: error: .*format 2.*format 1")
        self.assertNotIn("novelty", message)

    def test_the_limit_on_depth(self):
        self.write("game.yaml", HEAD + "include: 1.yaml")
        for depth in range(1, 65):
            self.write(f"{depth}.yaml", f"include: {depth + 1}.yaml" if depth < 64 else "")
        self.assertEqual(len(self.files_read()), 65)
        self.write("64.yaml", "include: 65.yaml")
        self.assertIn("deeper than the limit of 64", self.lolgen("--check", "game.yaml", status=2).stderr)

    def test_a_glob_that_multiplies_is_stopped(self):
        for number in range(10):
            (self.folder / str(number)).mkdir()
        self.assertIn("limit of 500000 paths", self.refusal(HEAD + "include: './" + "?/../" * 30 + "x.yaml'"))


class TableTest(CommandTest):
    def check(self, table, status=2):
        self.write("game.yaml", HEAD + "include: t.csv\nitems: {gear: {fields: {weight: 1}}}")
        self.write("t.csv", table)
        return self.lolgen("--check", "game.yaml", status=status).stderr

    def test_each_fault_gives_one_error_with_its_row_and_column(self):
        for table, message in [
            ("weight\naxe,gear,2 * wieght", r"2:14: error: .*wieght.*\(row 2, column C, 'weight'\)"),
            ('weight\naxe,gear,"1,400"', r"2:10: error: 1,400 is ambiguous.*\(row 2, column C, 'weight'\)"),
            ("wieght\naxe,gear,1\nbow,gear,2", r"2:10: error: 'wieght' is not a key(.|\n)*did you mean 'weight'"),
            ("bonos.attack\naxe,gear,1", r"1:14: error: a class has no key 'bonos'(.|\n)*did you mean 'bonus'"),
            ("bonus\naxe,gear,1", r"2:10: error: (.|\n)*a dot and a name"),
            ("slot.left\naxe,gear,1", r"1:14: error: 'slot' is one value"),
            ("weight,Weight\naxe,gear,1,2", r"1:21: error: two columns are called 'Weight'"),
            ("weight,fields.weight\naxe,gear,1,2", r"2:12: error: two columns give the same value"),
            ("weight\naxe,gear,1\naxe,gear,2", r"3:1: error: 'axe' is declared twice"),
            ("weight\n,gear,1", r"2:2: error: this row has no name"),
            ("weight\naxe,gaer,1", r"2:5: error: .*gaer"),
            ("weight\naxe,axe,1", r"2:\d+: error: .*axe"),
            ("on_create\naxe,gear,=A1*2", r"2:10: error: (?s:.*)a spreadsheet's formula: save the cell as its value"),
            ("priority\naxe,gear,=A1*2", r"2:10: error: (?s:.*)a spreadsheet's formula: save the cell as its value"),
            ("on_create\naxe,gear,#REF!", r"2:10: error: the spreadsheet saved its error #REF!"),
        ]:
            with self.subTest(table):
                errors = self.check("name,extends," + table)
                self.assertRegex(errors, "^t.csv:" + message)
                self.assertEqual(errors.count(": error: "), 1, errors)

    def test_a_cell_with_no_header_warns(self):
        self.assertIn("warning: this cell has no header", self.check("name,extends,\naxe,gear,5", status=0))

    def test_the_limit_on_columns(self):
        self.check("name,extends" + "," * 998 + "weight\n", status=0)
        self.assertIn("limit of 1000 columns", self.check("name,extends" + "," * 999 + "weight\n"))


SAVED_AS = {
    "a byte order mark and CRLF": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "CR": lambda text: text.replace("\n", "\r").encode(),
    "UTF-16": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "a tab on blank lines": lambda text: text.replace("\n\n", "\n\t\n").encode(),
    "trailing spaces": lambda text: text.replace("\n", "  \n").encode(),
    "no last line break": lambda text: text.rstrip("\n").encode(),
}


class SavedFilesTest(CommandTest):
    def test_every_way_of_saving_gives_the_same_result(self):
        for way, save in SAVED_AS.items():
            with self.subTest(way):
                for path in (CASES / "tables").iterdir():
                    if path.is_file():
                        self.write(f"l'été \"2\"/{path.name}", save(path.read_text(encoding="utf-8")))
                spec = "l'été \"2\"/armoury.yaml"
                self.assertIn("6 passed, 0 failed", self.lolrun("test", "--spec", spec).stdout)
                said = self.lolrun("run", "l'été \"2\"/load.lol", "--spec", spec).stderr
                others = [line for line in said.splitlines() if "warning" in line and "Windows-1252" not in line]
                self.assertEqual(others if way == "Windows-1252" else said.splitlines(), [])


if __name__ == "__main__":
    unittest.main()
