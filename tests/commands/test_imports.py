"""Tables as they are kept: texts, workbooks and JSON, imported by a spec or loaded by a script."""

import json
import shutil
import subprocess
import zipfile
from pathlib import Path

from support import LOLRUN, CommandTest
from workbook import pack, parts_of

WORKBOOKS = Path(__file__).resolve().parent / "workbooks"
SHEET = "xl/worksheets/sheet1.xml"

SPEC = """format: 1
game: g
enums: {element: [fire, frost]}
include: [%s]
units:
  hero: {holds: weapon, stats: {attack: 1, speed: 10}}
  row:
    fields:
      name: {type: text, default: ""}
      max_dmg: 0
      sizes: {type: [number], default: []}
items:
  weapon:
    abstract: true
    fields:
      title: {type: text, default: "?"}
      note: {type: text, default: ""}
      price: 0
      min_damage: {type: whole, default: 1}
      boss: false
      element: element.fire
      wards: {type: [element], default: []}
      parts: {type: [class of weapon], default: []}
    stats: {reach: 1}
"""


class ImportTest(CommandTest):
    def spec(self, entries):
        return self.write("g.yaml", SPEC % entries)

    def said(self, entries, status=2):
        return self.lolgen("--check", self.spec(entries).name, status=status).stderr

    def play(self, entries, *lines, status=0):
        self.spec(entries)
        self.write("s.lol", "\n".join(lines))
        return self.lolrun("run", "s.lol", "--spec", "g.yaml", status=status).stderr

    def expect(self, entries, *facts):
        return self.play(entries, *(f"expect {fact}" for fact in facts))


class Classes(ImportTest):
    def test_the_three_kinds_give_the_same_classes(self):
        rows = [
            ["id", "Label", "Min. Damage", "Haste", "Rank", "Element", "Wards", "Parts", "note", "reach", "tags"],
            [1, "Archer's Bow +1", 5, 12.5, "Boss", "FROST", "fire | frost", None, '{x} "y" \\', 0.5, "far, thin"],
            [None, "Second Age"],
            [2, "Twin Bow", None, None, "Minion", None, None, "Archer's Bow +1; archer’s bow 1", None, None, None],
        ]
        self.write("t.txt", "\n".join("\t".join("" if cell is None else str(cell) for cell in row) for row in rows))
        self.write("t.xlsx", pack(parts_of(rows)))
        self.write("t.json", json.dumps([dict(zip(rows[0], row)) for row in rows[1:]]))
        facts = []
        entries = []
        for kind in ("txt", "xlsx", "json"):
            entries.append(
                f"{{table: t.{kind}, extends: weapon, name: Label, prefix: {kind}_, skip: Second Age, columns: "
                "{title: Label, percent.speed: {from: Haste, number: it / 100}, "
                'boss: {from: Rank, text: it == "Boss"}}}'
            )
            bow, twin = f"{kind}_archers_bow_1", f"{kind}_twin_bow"
            facts += [
                f'{bow}().title == "Archer\'s Bow +1" and {bow}().note == "{{{{x}}}} \\"y\\" \\\\"',
                f"{bow}().min_damage == 5 and {twin}().min_damage == 1 and {bow}().reach == 0.5",
                f"hero(items = [{bow}()]).speed == 11.25 and hero(items = [{twin}()]).speed == 10",
                f"{bow}().boss and not {twin}().boss and {bow}() is thin",
                f"{bow}().element == element.frost and {bow}().wards == [element.fire, element.frost]",
                f"{twin}().parts == [{bow}, {bow}]",
            ]
        self.assertEqual(self.expect(", ".join(entries), *facts), "")

    def test_parents_new_fields_and_keys(self):
        self.write(
            "t.csv",
            "Name,Extends,Uses,Kind,Time,bonus.attack,Doc,lasts\n"
            "Long Sword,,3,iron,,4,{Plain},oops\nGreat Sword,Long Sword,5,12,30,,,\n",
        )
        entry = (
            "{table: t.csv, extends: weapon, prefix: w_, columns: {fields.uses: Uses, fields.kind: Kind, lasts: Time}}"
        )
        self.play(
            entry,
            "let ana = hero(items = [w_great_sword()])",
            "expect ana.attack == 5 and ana.items[0].remaining == 30",
            'expect w_great_sword().uses == 5 and w_great_sword().kind == "12" and w_long_sword().kind == "iron"',
        )

    def test_a_formula_sees_its_class_and_keeps_its_own_it(self):
        self.write("t.csv", "name,Cost\naxe,10\n")
        self.expect(
            "{table: t.csv, extends: weapon, columns: "
            "{price: {from: Cost, number: '[1, 2].sum(it) * it + super + min_damage'}}}",
            "axe().price == 31",
        )

    def test_a_quoted_formula_about_the_cell_is_no_text(self):
        self.write("t.csv", "name,Rank\naxe,Boss\n")
        for written, title in [
            ("'if it == \"Boss\" then \"big, {it}\" else it'", "big, Boss"),
            ('"the {it}"', "the Boss"),
            ('"{it}"', "Boss"),
            ('"use it"', "use it"),
        ]:
            columns = f"columns: {{title: {{from: Rank, text: {written}}}}}"
            self.expect(f"{{table: t.csv, extends: weapon, {columns}}}", f'axe().title == "{title}"')

    def test_names_that_cannot_be(self):
        for rows, words in (
            ("Axe\nAXE!", "row 2 and row 3 would both be the class 'axe'"),
            ("1st Axe", "'1st Axe' would be the class '1st_axe', but a name is"),
            ("If", "a word of the language"),
            ("???", "no letter or digit"),
            ("Hero", "that name is taken (row 2"),
            ("Element", "that name is taken"),
        ):
            with self.subTest(rows):
                self.write("t.csv", f"name\n{rows}\n")
                said = self.said("{table: t.csv, extends: weapon}")
                self.assertIn(words, said)
                self.assertRegex(said, "'prefix'.*'name'")

    def test_bad_entries(self):
        self.write("t.csv", "name,Cost,Script,price\naxe,2 * 5,print 1,1\n")
        for keys, words in (
            ("columns: {price: Costs}", "t.csv has no column 'Costs'.*did you mean 'Cost'"),
            ("columns: {price: Cost}", r"'2 \* 5' is not a number \(row 2, column B, 'Cost'\)"),
            ("columns: {prise: Cost}", "g.yaml:4:.*'prise' is not a key.*did you mean 'price'"),
            ("columns: {on_equip: Script}", "takes statements"),
            ("columns: {doc: {from: Cost, text: it}}", "takes no formula"),
            ("columns: {price: {number: it}}", "does not say which column"),
            ("columns: {price: {from: Cost, text: it, number: it}}", "not both"),
            ("columns: {price: {from: Cost, text: it}}", "g.yaml:4:.*must be number"),
            ("columns: [a]", "must be a map"),
            ("name: Label", "no column is called any of 'Label'"),
            ("sheet: One", "has no sheets"),
            ("prefx: a", "did you mean 'prefix'"),
            ("type: number", "needs both"),
            ("constant: c, type: number", "'extends' is for a table of classes"),
        ):
            with self.subTest(keys):
                self.assertRegex(self.said(f"{{table: t.csv, extends: weapon, {keys}}}").replace("\n", " "), words)
        self.assertIn("g.yaml:4:19: error: cannot read none.xlsx", self.said("{table: none.xlsx}"))
        self.assertEqual(self.said("{table: t.csv, extends: wepon}").count("unknown class 'wepon'"), 1)

    def test_what_might_be_misread_gets_a_warning(self):
        self.write(
            "t.csv",
            "name,pryce,minDamage,reach,icon\naxe,5,2-3,1/8,a.png\nHeavy\n# mace,1\nclub,6,4,1/4,\n,,,,a note\n",
        )
        said = self.expect(
            "{table: t.csv, extends: weapon, skip: [Light]}",
            "club().price == 0 and club().min_damage == 1",
            "axe().reach == 0.125 and heavy() is weapon",
        )
        for words in (
            "'pryce' is not read, though nothing feeds 'price'",
            "'minDamage' is not read, since",
            "1/8 is read as a",
            "only its name",
            "starts with #, so it is not read",
            "has no row 'Light' to skip",
        ):
            self.assertIn(words, said)
        self.assertEqual(said.count("warning:"), 6)

    def test_a_column_named_for_a_stat_of_the_owner_gets_a_warning_unless_the_rows_change_that(self):
        self.write("t.csv", "name,Attack,Speed,Haste\naxe,5,1,2\n")
        said = self.said("{table: t.csv, extends: weapon, columns: {percent.speed: Haste}}", status=0)
        self.assertIn("the column 'Attack' is not read", said)
        self.assertIn("call it 'bonus.attack'", said)
        self.assertEqual(said.count("warning:"), 1)

    def test_a_key_that_some_rows_spell_another_way_gets_a_warning(self):
        self.write("t.json", '[{"name": "axe", "minDamage": 3}, {"name": "bow", "min_damage": 4}]')
        said = self.expect("{table: t.json, extends: weapon}", "axe().min_damage == 1 and bow().min_damage == 4")
        self.assertIn("'minDamage' is not read, though this row has nothing under 'min_damage'", said)

    def test_the_most_exact_header_wins(self):
        self.write("t.csv", "name,Price,price,Min damage,MIN_DAMAGE\naxe,1,2,3,4\n")
        self.expect("{table: t.csv, extends: weapon}", "axe().price == 2 and axe().min_damage == 4")
        self.write("t.csv", "name,Price,PRICE\naxe,1,2\n")
        self.assertIn("two columns are called 'PRICE'", self.said("{table: t.csv, extends: weapon}"))

    def test_a_row_with_values_needs_a_name(self):
        self.write("t.xlsx", pack(parts_of([["name", "price"], ["axe", 1], [None, 2]], "Arms")))
        self.assertIn(
            "this row has no name: Arms!A3 under 'name' is empty", self.said("{table: t.xlsx, extends: weapon}")
        )

    def test_a_table_that_gives_nothing_says_so(self):
        self.write("t.csv", "name,price\n,1\n")
        self.assertIn("this row has no name", self.said("{table: t.csv, extends: weapon}"))
        self.write("t.csv", "name,price\n")
        self.assertIn("t.csv has no rows", self.said("{table: t.csv, extends: weapon}", status=0))
        self.write("t.csv", "name,Bonus Attack\naxe,1\n")
        self.assertIn("call it 'bonus.attack'", self.said("{table: t.csv, extends: weapon}", status=0))
        self.write("t.csv", "name,price\n#NV,1\n")
        self.assertIn("saved its error #NV", self.said("{table: t.csv, extends: weapon}"))

    def test_only_numbers_that_are_read_settle_thousands_in_silence(self):
        self.write("t.csv", "name;price;Other\naxe;1.400;3,4\n")
        entry = "{table: t.csv, extends: weapon, columns: {%s}}"
        self.assertEqual(self.expect(entry % "reach: Other", "axe().price == 1400"), "")
        self.assertIn("going by a column that is not read", self.expect(entry % "", "axe().price == 1400"))
        self.assertIn("is ambiguous", self.said(entry % "note: Other"))

    def test_a_cell_stays_text_in_generated_c(self):
        self.write("t.json", json.dumps([{"name": "*/ axe", "note": '*/ "%s" ??/ \\ {x}\n#define \x1b'}]))
        self.spec("{table: t.json, extends: weapon}")
        self.write("s.lol", "print axe().note")
        printed = self.lolrun("run", "s.lol", "--spec", "g.yaml", "--engine", "native").stdout
        self.assertEqual(printed, '*/ "%s" ??/ \\ {x}\n#define \x1b\n')

    def test_show_names_each_cell(self):
        self.write("t.xlsx", pack(parts_of([["name", "Haste", "price"], [], ["axe", 25, 7]], "Arms")))
        self.spec("{table: t.xlsx, extends: weapon, columns: {percent.speed: {from: Haste, number: it / 100}}}")
        shown = self.lolrun("show", "axe", "--spec", "g.yaml").stdout
        self.assertRegex(shown, r"default: 7 +# axe, t.xlsx:3 \(Arms!C3, 'price'\)")
        self.assertRegex(shown, r"speed: it / 100, where it is 25 +# axe, t.xlsx:3 \(Arms!B3, 'Haste'\)")
        parts = json.loads(self.lolrun("show", "axe", "--spec", "g.yaml", "--json").stdout)["parts"]
        self.assertEqual([part["cell"] for part in parts if "cell" in part], ["Arms!C3, 'price'", "Arms!B3, 'Haste'"])

    def test_a_mod_patches_and_imports(self):
        self.write("t.csv", "name,price\naxe,10\n")
        self.write("mod/more.json", '[{"name": "Adze", "parts": ["Axe"]}]')
        self.write(
            "mod/mod.yaml", "include: [{table: more.json, extends: weapon}]\npatch: {axe: {fields: {price: super + 1}}}"
        )
        self.spec("{table: t.csv, extends: weapon}")
        self.write("s.lol", "expect axe().price == 11 and adze().parts == [axe]")
        self.lolrun("run", "s.lol", "--spec", "g.yaml", "--mod", "mod/mod.yaml")

    def test_a_saved_workbook_is_noticed(self):
        def save(price):
            self.write("draft", pack(parts_of([["name", "price"], ["axe", price]]))).replace(self.folder / "t.xlsx")

        save(5)
        self.spec("{table: t.xlsx, extends: weapon}")
        self.lolgen("g.yaml", "-o", "out", "--depfile", "out/g.d")
        self.assertIn("t.xlsx", (self.folder / "out/g.d").read_text())
        watcher = self.start(
            LOLRUN, "show", "axe", "--spec", "g.yaml", "--watch", stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )
        self.read_until(watcher.stdout.fileno(), "waiting for a change")
        save(77)
        self.read_until(watcher.stdout.fileno(), "default: 77")
        self.read_until(watcher.stdout.fileno(), "waiting for a change")


class Constants(ImportTest):
    GRID = "constant: chart, type: map of element to map of element to number"

    def test_grids_and_plain_maps(self):
        self.write("grid.json", '{"frost": {"fire": 0.5}, "Fire": {"frost": 2, "fire": 0.5}}')
        self.write("grid.csv", "Damage by element\n\n;Fire;Frost\nFrost;0,5;\nFire;0,5;2\n")
        self.write("levels.tsv", "Level\tWards\tNotes\n10\tfire,frost\tlate\n2,5\tfrost\n3\t\tunused\n")
        self.write("drops.json", '{"Oak Axe": 30, "club": 2}')
        self.write("t.csv", "name\nOak Axe\nClub\n")
        grid = "{element.fire: {element.fire: 0.5, element.frost: 2}, element.frost: {element.fire: 0.5}}"
        entries = [
            f"{{table: grid.csv, {self.GRID}}}",
            f"{{table: grid.json, {self.GRID.replace('chart', 'other')}}}",
            "{table: levels.tsv, constant: levels, type: 'map of number to [element]'}",
            "{table: t.csv, extends: weapon, prefix: w_}",
            "{table: drops.json, constant: drops, type: map of class of weapon to whole}",
        ]
        for writer in ("libreoffice", "openpyxl", "xlsxwriter"):
            shutil.copy(WORKBOOKS / f"{writer}.xlsx", self.folder)
            entries.append(f"{{table: {writer}.xlsx, sheet: element chart, {self.GRID.replace('chart', writer)}}}")
        self.expect(
            ", ".join(entries),
            f"chart == {grid}",
            "[other, libreoffice, openpyxl, xlsxwriter].all(it == chart)",
            "levels == {2.5: [element.frost], 10: [element.fire, element.frost]}",
            "drops == {w_club: 2, w_oak_axe: 30}",
        )
        self.assertRegex(self.lolrun("show", "openpyxl", "--spec", "g.yaml").stdout, r"frost: 2 .*Element chart!C4")

    def test_a_table_with_no_header_loses_no_row(self):
        self.write("t.csv", "fire,1\nfrost,2\n")
        self.assertIn(
            "has no header", self.expect("{table: t.csv, constant: c, type: map of element to number}", "c.count == 2")
        )

    def test_bad_charts(self):
        for text, words in (
            (",fire\nfire,1\nFIRE,2", "the key 'FIRE' is repeated (row 3"),
            (",fire,Fire\nfire,1,2", "repeated (row 1"),
            (",fire,ice\nfire,1,2", "'ice' is not a value of element (row 1, column C)"),
            (",fire\nfire,1\n,2", "has no key"),
            (",fire\nfire,x", "'x' is not a number"),
            ("fire", "no header row"),
        ):
            with self.subTest(text):
                self.write("t.csv", text)
                self.assertIn(words, self.said(f"{{table: t.csv, {self.GRID}}}"))
        self.assertIn("must be a map", self.said("{table: t.csv, constant: c, type: number}"))
        self.assertEqual(self.said("{table: t.csv, constant: c, type: map of elemnt to number}").count("error:"), 1)


class Workbooks(ImportTest):
    WRITERS = ("libreoffice", "openpyxl", "xlsxwriter", "xlsxwriter-inline")

    def entry(self, writer, columns, prefix="w_"):
        shutil.copy(WORKBOOKS / f"{writer}.xlsx", self.folder)
        return f"{{table: {writer}.xlsx, sheet: Weapons, extends: weapon, prefix: {prefix}, columns: {{{columns}}}}}"

    def test_every_writer_gives_the_values_and_not_their_looks(self):
        facts = []
        for number in range(len(self.WRITERS)):
            cudgel, sword, odd = (f"w{number}_{name}()" for name in ("oak_cudgel", "épée_dor", "1001"))
            facts += [
                f"[{cudgel}, {sword}, {odd}].map(it.bonus.attack) == [7, 24.333333, 0.3]",
                f"[{cudgel}, {sword}, {odd}].map(it.price) == [1400, 1.125, 123456789012.1]",
                f"[{cudgel}, {sword}, {odd}].map(it.reach) == [1, 0.25, 0.075]",
                f'[{cudgel}, {sword}, {odd}].map(it.note) == ["<b>&amp; {{{{braces}}}}", "two\\nlines _x0041_", "1.1"]',
                f"{sword}.boss and not {cudgel}.boss and {sword}.wards == [element.fire, element.frost]",
            ]
        entries = [
            self.entry(writer, "bonus.attack: Max Dmg, reach: Haste", f"w{number}_")
            for number, writer in enumerate(self.WRITERS)
        ]
        self.assertEqual(self.expect(", ".join(entries), *facts).count("warning: this row starts with #"), 4)

    def test_dates_errors_and_formulas_with_no_value_are_refused_where_they_are_read(self):
        for writer in self.WRITERS:
            with self.subTest(writer):
                self.assertIn("a date or a time (Weapons!H4, 'Added')", self.said(self.entry(writer, "reach: Added")))
                if writer != "libreoffice":
                    self.assertIn(
                        "no stored value (Weapons!I4, 'Twice')", self.said(self.entry(writer, "reach: Twice"))
                    )
        self.assertIn("error #DIV/0! in this cell (Weapons!J4", self.said(self.entry("libreoffice", "title: Broken")))
        self.expect(
            self.entry("libreoffice", "reach: Twice"),
            "[w_oak_cudgel(), w_épée_dor(), w_1001()].map(it.reach) == [14, 0, 1]",
        )

    def test_load_takes_a_sheet(self):
        shutil.copy(WORKBOOKS / "libreoffice.xlsx", self.folder / "a#b.xlsx")
        self.expect("", 'load(row, "a#b.xlsx#Weapons").map(it.max_dmg) == [7, 0, 24.333333, 0.3]')
        self.assertIn(
            "its sheets are 'Read me', 'Weapons', 'Element chart'",
            self.play("", 'load(row, "a#b.xlsx#Arms")', status=2),
        )
        self.assertIn("the sheet 'Read me' has no header row", self.play("", 'load(row, "a#b.xlsx")', status=2))

    def test_other_ways_to_write_the_same_sheet(self):
        parts = parts_of([["name", "price"], ["axe", 2]])
        parts["xl/_rels/workbook.xml.rels"] = parts["xl/_rels/workbook.xml.rels"].replace(
            '"worksheets', '"/xl/../xl/./worksheets'
        )
        parts[SHEET] = """<x:worksheet xmlns:x="http://purl.oclc.org/ooxml/spreadsheetml/main"><x:sheetData>
            <x:row><x:c t="s"><x:v>0</x:v></x:c><x:c/><x:c t="s"><x:v>1</x:v></x:c></x:row>
            <x:row hidden="1"><x:c t="inlineStr"><x:is><x:r><x:t>a</x:t></x:r> <x:r><x:t>xe</x:t></x:r>
              <x:rPh><x:t>ono</x:t></x:rPh></x:is></x:c><x:c s="1"/><x:c><x:v>2.5E-1</x:v></x:c></x:row>
            </x:sheetData><x:mergeCells><x:mergeCell ref="C2:C3"/></x:mergeCells></x:worksheet>""".encode("utf-16")
        self.write("t.XLSX", pack(parts, zipfile.ZIP_STORED))
        self.assertIn(
            "merged with others, but only it has the value (Sheet1!C2",
            self.expect("{table: t.XLSX, extends: weapon}", "axe().price == 0.25"),
        )

    def test_damaged_encrypted_and_oversized_workbooks(self):
        parts = parts_of([["name", "price"], ["axe", 123]])
        whole = pack(parts, zipfile.ZIP_STORED)
        entry = whole.rindex(b"PK\1\2")

        def with_sheet(old, new):
            return pack({**parts, SHEET: parts[SHEET].replace(old, new)})

        cases = {
            "it is empty": b"",
            "not a whole zip archive": whole[:-30],
            "encrypted with a password, or": b"\xd0\xcf\x11\xe0" * 9,
            "cannot be unpacked": whole.replace(b">123<", b">124<"),
            "no part _rels/.rels": pack({"a": "b"}),
            "encrypted with a password\n": whole[: entry + 8] + b"\1" + whole[entry + 9 :],
            "limit of 200 MB": whole[: entry + 24] + (200_000_001).to_bytes(4, "little") + whole[entry + 28 :],
            "is not XML": with_sheet("</row>", ""),
            "the text of Sheet1!A2 is missing": with_sheet("<v>2<", "<v>3<"),
            "out of order": with_sheet('"B2"', '"A2"'),
            "document type": with_sheet("<worksheet", "<!DOCTYPE a><worksheet"),
            "limit of 64": with_sheet("<sheetData>", "<a>" * 64),
            "limit of 16 MB": pack(parts_of([["x" * 32000] * 501])),
        }
        self.spec("{table: t.xlsx, extends: weapon}")
        for words, content in cases.items():
            with self.subTest(words):
                self.write("t.xlsx", content)
                said = self.lolgen("g.yaml", "-o", "out", status=2).stderr
                self.assertRegex(said, "^t.xlsx:1:1: error: ")
                self.assertIn(words, said)
                self.assertFalse((self.folder / "out").exists())


class Json(ImportTest):
    def test_paths_keys_and_digits(self):
        self.write(
            "t.json",
            """{"v": 3, "a.b": [{"rows": {
            "Oak Axe": {"cost": {"gold": 9007199254.740993}, "title": 1.50, "reach": 1.400, "boss": true, "wards": [],
                        "bonus": {"attack": 1e1}, "note": "\\ud83d\\udde1", "element": null,
                        "unused": [{"x": 1}]}}}]}""",
        )
        self.expect(
            "{table: t.json, sheet: a.b.0.rows, extends: weapon, name: key, columns: {price: cost.gold}}",
            'oak_axe().price == 9007199254.740993 and oak_axe().title == "1.50" and oak_axe().reach == 1.4',
            'oak_axe().boss and oak_axe().bonus.attack == 10 and oak_axe().note == "🗡"',
            'load(row, "t.json#a.b.0.rows", name = "key", max_dmg = "cost.gold")[0].name == "Oak Axe"',
        )
        self.write("t.json", "[]")
        self.expect("{table: t.json, extends: weapon, columns: {price: gold}}", 'load(row, "t.json") == []')

    def test_errors_name_the_row_and_the_key(self):
        for text, words in (
            (
                '[{"name": "a"},\n {"price": "x", "name": "b"}]',
                "t.json:2:12: error: 'x' is not a number (row 2, key 'price')",
            ),
            ('{"A": {"name": "a", "price": [1]}}', "a list, where one value is needed (row 'A', key 'price')"),
            ('{"A": {"name": "a"}, "\\u0041": {}}', "the key 'A' is repeated"),
            ('[{"name": "a", "price": 1, "price": 2}]', "the key 'price' is repeated"),
            ('[{"name": "a", "x.y": 1, "x": {"y": 2}}]', "gives the column 'x.y' twice"),
            ('[{"name": "a", "price": 99999999999999999999}]', "99999999999999999999 is too big"),
            ('[{"name": "a", "note": "a\\u0000b"}]', "NUL"),
            ('[{"name": "a", "wards": [null]}]', "or null"),
            ('{"version": 3, "data": []}', "'sheet' gives the path to them, such as 'data'"),
            ('{"A": {"price": 1}}', "as in 'name: key'"),
            ('[{"name": "a"},]', "t.json:1:16: error: this is not JSON"),
            ('{"name": "a"}\n{"name": "b"}', "this is not JSON"),
            ("", "this is not JSON"),
            ("7", "must be an array"),
            ("[" * 65, "limit of 64"),
        ):
            with self.subTest(text):
                self.write("t.json", text)
                self.assertIn(words, self.said("{table: t.json, extends: weapon}"))


class Load(ImportTest):
    def test_lists_of_numbers(self):
        self.write("a.csv", 'name,sizes\na,"1,2,3"\nb,"[1.125, 50%]"\nc,4|5\nd,[]\ne,"1,5"\n')
        self.write("b.csv", 'name;sizes\na;"1,5;2,5"\n')
        self.assertEqual(
            self.expect(
                "",
                'load(row, "a.csv").map(it.sizes) == [[1, 2, 3], [1.125, 0.5], [4, 5], [], [1, 5]]',
                'load(row, "b.csv")[0].sizes == [1.5, 2.5]',
            ),
            "",
        )
        self.write("a.csv", 'name,sizes\na,"1,5|2"\nb,"1,000"\n')
        self.assertEqual(self.play("", 'load(row, "a.csv")', status=2).count("is ambiguous"), 2)

    def test_headers_comments_and_classes(self):
        self.write("a.csv", "name,maxDmg,max_dmg\n#a,1,2\n")
        self.write("b.csv", "id,name,Max dmg.,maxDmg\n#x,a,1,2\n3,b,1,2\n")
        self.write("t.csv", "name,parts\nOak Axe,\nClub,Oak Axe\n")
        said = self.expect(
            "{table: t.csv, extends: weapon, prefix: w_}",
            'load(row, "a.csv").map(it.max_dmg) == [2]',
            'load(row, "b.csv").map(it.name) == ["b"]',
            'load(w_club, "t.csv")[1].parts == [w_oak_axe]',
        )
        for words in (
            "but it is read like the others",
            "so it is not read",
            "both 'Max dmg.' and 'maxDmg' could feed 'max_dmg'",
        ):
            self.assertIn(words, said)

    def test_a_plain_include_takes_loose_headers_and_tells_of_comments(self):
        self.write("t.csv", "name,extends,Min. damage,on_equip\n# old,weapon,1,\naxe,weapon,2 * super,# later\n")
        said = self.expect("t.csv", "axe().min_damage == 2")
        self.assertIn("only a comment", said)
        self.assertIn("starts with #, so it is not read", said)
