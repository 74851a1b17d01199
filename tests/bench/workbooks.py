"""The benchmark of imports: checking a spec whose classes are in a workbook, beside the same table as CSV."""
import sys
from pathlib import Path

from measure import LOLGEN, ROOT, WORK, Command, peak_megabytes, race

sys.path.append(str(ROOT / "tests" / "commands"))
from workbook import pack, parts_of  # noqa: E402

NUMBERS = [f"amount_{number}" for number in range(25)]
HEADER = ["name", "title", "note", "rare", "bonus.attack", *NUMBERS]


def write_table(count: int) -> dict[str, Path]:
    """The same 30 columns in both kinds of file. Gives a spec for each."""
    rows = [HEADER] + [[f"Blade {row}", f"Blade of smith {row}", f"From forge {row % 50}", row % 7 == 0, row % 90,
                        *((row * 31 + column * 17) % 1000 / 10 ** (column % 2) for column in range(len(NUMBERS)))]
                       for row in range(count)]
    tables = {"CSV": WORK / f"table-{count}.csv", "workbook": WORK / f"table-{count}.xlsx"}
    lines = (",".join(f"{cell:g}" if isinstance(cell, float) else str(cell) for cell in row) for row in rows)
    tables["CSV"].write_text("\n".join(lines))
    tables["workbook"].write_bytes(pack(parts_of(rows)))
    fields = ", ".join(f"{name}: 0" for name in NUMBERS)
    specs = {kind: path.with_name(f"{path.name}.yaml") for kind, path in tables.items()}
    for kind, spec in specs.items():
        spec.write_text(f"""format: 1
game: forge
include: [{{table: {tables[kind].name}, extends: blade}}]
units: {{smith: {{holds: blade, stats: {{attack: 1}}}}}}
items: {{blade: {{abstract: true, fields: {{title: {{type: text}}, note: {{type: text}}, rare: false, {fields}}}}}}}
""")
    return specs


def workbook(rounds: int) -> None:
    print("\nlolgen --check on a table of 30 columns")
    for count in (3_000, 30_000):
        commands: dict[str, Command] = {kind: [LOLGEN, "--check", spec] for kind, spec in write_table(count).items()}
        seconds = {kind: run.cpu_seconds for kind, run in race(commands, min(rounds, 3)).items()}
        megabytes = {kind: peak_megabytes(command) for kind, command in commands.items()}
        for kind in commands:
            ratios = f"{seconds[kind] / seconds['CSV']:.2f} and {megabytes[kind] / megabytes['CSV']:.2f}"
            print(f"  {count:>6} rows {kind:<8} {seconds[kind]:6.2f} s {megabytes[kind]:5.0f} MB  {ratios} times CSV's")


PARTS = {"workbook": workbook}
