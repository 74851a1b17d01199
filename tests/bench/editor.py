"""How long `lolrun lsp` takes to answer on a spec of 1,000 classes, against its target of 100 ms."""
import statistics
import sys
import tempfile
import time
from functools import partial
from pathlib import Path

from measure import LOLRUN, ROOT, WORK

sys.path.append(str(ROOT / "tests" / "commands"))
from lsp_client import Client, position_of  # noqa: E402

CLASSES = 1_000
TARGET_MS = 100
MAIN = """format: 1
game: many
units:
  hero:
    holds: gear
    fields: {damage: {default: 0, doc: All that it has taken.}}
    stats: {life: 100, attack: 10}
    actions:
      strike: {takes: {foe: hero}, do: foe.damage += attack}
"""


def item(number):
    return f"""  item_{number}:
    doc: Item number {number}.
    extends: gear
    fields: {{charges: {number % 5}}}
    bonus: {{life: {number % 90 + 1}% * owner.damage + {number}, attack: charges}}
    after:
      strike: if charges > 0 then foe.damage += {number} end
    on_equip: owner.damage += 1
"""


def write_spec(folder, in_one_file):
    """Gives the file to edit."""
    gear = "items:\n  gear: {abstract: true}\n"
    if in_one_file:
        (folder / "game.yaml").write_text(MAIN + gear + "".join(map(item, range(CLASSES))))
        return folder / "game.yaml"
    (folder / "game.yaml").write_text(f"{MAIN}{gear}include: [items/*.yaml]\n")
    (folder / "items").mkdir()
    for number in range(CLASSES):
        (folder / "items" / f"{number}.yaml").write_text(f"items:\n{item(number)}")
    return folder / "items" / "500.yaml"


def cpu_seconds(client):
    return int(Path(f"/proc/{client.process.pid}/schedstat").read_text().split()[0]) / 1e9


def timed(client, name, work, rounds):
    walls, cpus = [], []
    for _ in range(rounds):
        wall, cpu = time.perf_counter(), cpu_seconds(client)
        answer = work()
        walls.append(1000 * (time.perf_counter() - wall))
        cpus.append(1000 * (cpu_seconds(client) - cpu))
        if not answer:
            sys.exit(f"editor: {name} gave nothing")
    verdict = "" if statistics.median(cpus) <= TARGET_MS else f"  past the target of {TARGET_MS} ms"
    print(f"  {name:<34} {statistics.median(cpus):4.0f} ms of CPU {statistics.median(walls):5.0f} ms in all{verdict}")


def measure(folder, path, rounds):
    client = Client(LOLRUN, folder)
    text = path.read_text()
    timed(client, "opening the file", lambda: client.show(path, text) == [], 1)
    timed(client, "an error, after a change", partial(client.show, path, text + "    lasts: owner.damge\n"), rounds)
    for name, ending in [("completion of a member", "    lasts: max(1, owner."), ("completion of a key", "    las"),
                         ("completion in an open brace", "    percent: {life: ")]:
        client.show(path, text + ending)
        timed(client, name, partial(client.ask_at, "completion", path, position_of(text + ending, None)), rounds)
    client.show(path, text)
    for method in ["hover", "definition", "references", "documentSymbol"]:
        timed(client, method, partial(client.ask_at, method, path, position_of(text, text.rindex("damage"))), rounds)
    client.stop()


def editor(rounds):
    for in_one_file in (True, False):
        print(f"\nlolrun lsp on {CLASSES} classes in {'one file' if in_one_file else 'a file each'}: the median")
        with tempfile.TemporaryDirectory(dir=WORK) as name:
            measure(Path(name), write_spec(Path(name), in_one_file), rounds)


PARTS = {"editor": editor}
