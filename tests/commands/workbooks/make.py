"""Makes the workbooks of this folder again. It needs XlsxWriter, openpyxl and LibreOffice; the tests need none of them.

Each has the same sheets. XlsxWriter and openpyxl cannot work out formulas, and LibreOffice saves the file of openpyxl
again with their values.
"""
import datetime
import shutil
import subprocess
import tempfile
from pathlib import Path

import openpyxl
import xlsxwriter

HERE = Path(__file__).resolve().parent

SHEETS = {
    "Read me": [["Numbers for the autumn patch"]],
    "Weapons": [
        ["Weapons of the realm"],
        [],
        ["Name", "Max Dmg", "Haste", "Price", "Boss", "Wards", "Note", "Added", "Twice", "Broken"],
        ["Oak Cudgel", 7, None, 1400, False, None, " <b>&amp; {braces} ", datetime.date(2024, 1, 8), "=B4*2", "=1/0"],
        ["# Second age"],
        ["Épée d'Or", 73 / 3, 0.25, 1.125, True, "fire; frost", "two\nlines _x0041_", None, "=B6*0", None],
        [1001, 0.1 + 0.2, 0.075, 123456789012.1, None, "FROST", 1.1, None, '=IF(B7>1,1,"")', None],
    ],
    "Element chart": [[None, "Defender"], [None, "Fire", "Frost"], ["Frost", 0.5, None], ["Fire", 0.5, 2]],
}
FORMATS = {2: "0.0%", 3: '#,##0.00 "gold days";[Red]\\-0\\d', 7: "d mmm yy"}


def with_xlsxwriter(path, options):
    with xlsxwriter.Workbook(path, options) as book:
        bold = book.add_format({"bold": True})
        for name, rows in SHEETS.items():
            sheet = book.add_worksheet(name)
            formats = {column: book.add_format({"num_format": code}) for column, code in FORMATS.items()}
            if name == "Weapons":
                sheet.merge_range("A1:D1", "")
            for row, cells in enumerate(rows):
                for column, value in enumerate(cells):
                    if value == "Oak Cudgel":
                        sheet.write_rich_string(row, column, "Oak ", bold, "Cudgel")
                    else:
                        sheet.write(row, column, value, formats.get(column) if name == "Weapons" else None)


def with_openpyxl(path):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in SHEETS.items():
        sheet = book.create_sheet(name)
        for row, cells in enumerate(rows, 1):
            for column, value in enumerate(cells):
                cell = sheet.cell(row, column + 1, value.replace("_x", "_x005F_x") if isinstance(value, str) else value)
                if name == "Weapons" and column in FORMATS:
                    cell.number_format = FORMATS[column]
    book["Weapons"].merge_cells("A1:D1")
    book.save(path)


def with_libreoffice(source, path):
    with tempfile.TemporaryDirectory() as folder:
        subprocess.run(["soffice", f"-env:UserInstallation=file://{folder}/profile", "--headless",
                        "--convert-to", "xlsx", "--outdir", folder, source], check=True)
        shutil.copyfile(Path(folder) / source.name, path)


if __name__ == "__main__":
    with_xlsxwriter(HERE / "xlsxwriter.xlsx", {})
    with_xlsxwriter(HERE / "xlsxwriter-inline.xlsx", {"constant_memory": True})
    with_openpyxl(HERE / "openpyxl.xlsx")
    with_libreoffice(HERE / "openpyxl.xlsx", HERE / "libreoffice.xlsx")
