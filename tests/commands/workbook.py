"""Writes small .xlsx workbooks for tests and benchmarks, laid out as Excel lays them out."""
import io
import zipfile
from xml.sax.saxutils import escape

MAIN = "http://schemas.openxmlformats.org/spreadsheetml/2006/main"
PACKAGE = "http://schemas.openxmlformats.org/package/2006/relationships"
RELATIONS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"


def relations(*targets):
    entries = "".join(f'<Relationship Id="rId{number}" Type="{RELATIONS}/{kind}" Target="{path}"/>'
                      for number, (kind, path) in enumerate(targets, 1))
    return f'<Relationships xmlns="{PACKAGE}">{entries}</Relationships>'


def letters(column):
    return (letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)


def parts_of(rows, sheet="Sheet1"):
    """The parts of a workbook of one sheet, by their paths. A cell is a text, a number, a truth or None."""
    strings = {}

    def cell(address, value):
        if isinstance(value, str):
            return f'<c r="{address}" s="0" t="s"><v>{strings.setdefault(value, len(strings))}</v></c>'
        if isinstance(value, bool):
            return f'<c r="{address}" s="0" t="b"><v>{int(value)}</v></c>'
        return "" if value is None else f'<c r="{address}" s="0"><v>{value:.17g}</v></c>'

    data = "".join(f'<row r="{number}">' + "".join(cell(f"{letters(column)}{number}", value)
                                                   for column, value in enumerate(row)) + "</row>"
                   for number, row in enumerate(rows, 1))
    return {
        "_rels/.rels": relations(("officeDocument", "xl/workbook.xml")),
        "xl/workbook.xml": f'<workbook xmlns="{MAIN}" xmlns:r="{RELATIONS}"><sheets>'
                           f'<sheet name="{sheet}" sheetId="1" r:id="rId1"/></sheets></workbook>',
        "xl/_rels/workbook.xml.rels": relations(("worksheet", "worksheets/sheet1.xml"),
                                                ("sharedStrings", "sharedStrings.xml"), ("styles", "styles.xml")),
        "xl/styles.xml": f'<styleSheet xmlns="{MAIN}"><cellXfs><xf numFmtId="0"/></cellXfs></styleSheet>',
        "xl/sharedStrings.xml": f'<sst xmlns="{MAIN}">' + "".join(f"<si><t>{escape(text)}</t></si>" for text in strings)
                                + "</sst>",
        "xl/worksheets/sheet1.xml": f'<worksheet xmlns="{MAIN}"><sheetData>{data}</sheetData></worksheet>',
    }


def pack(parts, method=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", method) as archive:
        for path, text in parts.items():
            archive.writestr(path, text)
    return file.getvalue()
