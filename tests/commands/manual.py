"""Runs what README.md and the pages of docs/ show, each block as a file case (see cases.py).

    manual.py [PAGE]...

- A yaml block that starts with `format: 1` is a whole spec, and its examples must pass.
- A named yaml block that starts with `patch:` is a mod of the whole spec before it, and the examples must pass.
- A lol block is a script. It runs with the page's last whole spec of its game, or else with the built-in game.
- A block with a file name, as in "```csv weapons.csv" or in a first line "# items/sword.yaml", is written under that
  name beside the page's specs, which may include it. One named spec/GAME/... is also tested as a part of that game.
"""
import re
import shutil
import sys
import tempfile
import textwrap
from functools import partial
from pathlib import Path
from typing import NamedTuple, Optional

from cases import Mismatch, check, run_checks
from support import LOLRUN, ROOT, run

FENCE = re.compile(r"^( *)```(\w*) *(\S*) *\n(.*?)^\1``` *$", re.M | re.S)
NAMING_LINE = re.compile(r"# *(\w[\w/-]*\.(?:yaml|lol)) *\n")
WHOLE_SPEC = re.compile(r"(?:#.*\n|\n)*format: 1\b")


class Block(NamedTuple):
    line: int
    language: str
    name: Optional[str]
    text: str


def read_blocks(page):
    text = page.read_text(encoding="utf-8")
    for fence in FENCE.finditer(text):
        content = textwrap.dedent(fence[4])
        naming_line = NAMING_LINE.match(content)
        name = fence[3] or (naming_line[1] if naming_line else None)
        yield Block(text.count("\n", 0, fence.start()) + 1, fence[2], name, content)


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def check_mod(spec, mod):
    done = run(LOLRUN, "test", "--spec", spec, "--mod", mod)
    if done.returncode != 0:
        raise Mismatch(done.stdout + done.stderr)


def checks_of_page(page, folder):
    shutil.copytree(ROOT / "spec", folder / "spec")
    specs = {}
    for block in read_blocks(page):
        place = f"{page}:{block.line}"
        if block.name:
            write(folder / block.name, block.text)
        built_in = re.match(r"spec/(\w+)/", block.name or "")
        if block.language == "yaml" and WHOLE_SPEC.match(block.text):
            path = write(folder / f"line-{block.line}.yaml", block.text)
            game = re.search(r"^game: *(\w+)", block.text, re.M)
            if game and "# error:" not in block.text:
                specs[game[1]] = path
            yield place, partial(check, path)
        elif block.language == "yaml" and block.name and block.text.startswith("patch:") and specs:
            yield place, partial(check_mod, [*specs.values()][-1], folder / block.name)
        elif block.language == "yaml" and built_in:
            specs[built_in[1]] = folder / built_in[0] / "game.yaml"
            yield place, partial(check, specs[built_in[1]])
        elif block.language == "lol":
            game = re.search(r"^game +(\w+)", block.text, re.M)
            path = write(folder / f"line-{block.line}.lol", block.text)
            yield place, partial(check, path, spec=specs.get(game[1]) if game else None)


def main(pages):
    with tempfile.TemporaryDirectory(prefix="lol manual ") as folder:
        return run_checks([pair for number, page in enumerate(pages)
                           for pair in checks_of_page(page, Path(folder) / str(number))])


if __name__ == "__main__":
    sys.exit(main([Path(word) for word in sys.argv[1:]] or [*ROOT.glob("README.md"), *sorted(ROOT.glob("docs/**/*.md"))]))
