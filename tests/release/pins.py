"""The commands whose results release 1.0.0 pinned, and how to run one.

    python3 tests/release/pins.py BUILD

records `printed/` and `stored/` again. BUILD must hold the tools of that release, never today's.
"""
import hashlib
import os
import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

HERE = Path(__file__).resolve().parent
GAMES = ["liga", "middle_earth", "war"]
STUDIES = {
    "sim": "sim spec/middle_earth/battles/orcs.lol --runs 40 --vary orcs=18..20 --spec spec/middle_earth/game.yaml",
    "optimize": "optimize spec/liga/battles/campaign.lol --maximize waves --top 3 --spec spec/liga/game.yaml",
    "audit": "audit --spec spec/liga/game.yaml",
}
# What the prompt does before it saves, and what it asks after a load.
SESSIONS = {
    "liga": ("let garen = champion(base_life = 20, base_attack = 10, items = [doran_ring(weight = 200), "
             "void_staff(weight = 600, items = [amplifying_tome(weight = 1000)])])\n"
             "let horde = army(waves = [wave(minions = 9, plus = 3), wave(minions = 30, plus = 1)])\n"
             'let caster = commentator(hero = garen, name = "Garen")\nbattle(garen, horde)\n',
             "garen.life\ngaren.attack\ngaren.damage\ngaren.equipped.count\ncaster.name\n"),
    "middle_earth": ('let party = [wizard(name = "Gandalf", items = [magic_staff(), spell_book(items = [mend()])]),'
                     " dwarf(items = [dark_sword(items = [gem(element = element.first)]), helmet()])]\n"
                     "let ending = encounter(party, [orc(items = [axe()]), demon()])\nlet bard = storyteller()\n",
                     "ending\nparty.map(it.health)\nparty.map(it.equipped.count)\n"),
    "war": ("let field = battlefield(one = muster(race.humans, god.jundead, power.plague), "
            "two = muster(race.orcs, god.godolfo, power.raise_dead), sites = standard_map())\nfield.run(200)\n",
            "now\nfield.armies.map(it.standing)\nfield.armies.map(it.wrath.uses)\nfield.seconds\n"),
}


def digest(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


class Release:
    """Runs one build's lolrun on a copy of the release's files. Each method gives a transcript to compare."""

    def __init__(self, build: Path, folder: Path) -> None:
        self.lolrun = build / "lolrun"
        self.folder = folder
        shutil.copytree(HERE / "spec", folder / "spec")
        shutil.copytree(HERE / "stored", folder / "stored")

    def run(self, command: str, typed: str = "") -> str:
        done = subprocess.run([str(self.lolrun), *shlex.split(command)], cwd=self.folder, input=typed, timeout=500,
                              capture_output=True, encoding="utf-8", env={**os.environ, "CC": str(HERE / "quick-cc")})
        return f"$ lolrun {command}\n{done.stdout}exit status {done.returncode}\n\n"

    def battle(self, game: str, script: str) -> str:
        command = f"spec/{game}/battles/{script}.lol --spec spec/{game}/game.yaml"
        text = self.run(command) + self.run(f"{command} --seed 7 --json --events events.jsonl")
        events = self.folder / "events.jsonl"
        return f"{text}{len(events.read_bytes().splitlines())} events, with the SHA-256 {digest(events)}\n"

    def examples(self, game: str) -> str:
        return self.run(f"test --spec spec/{game}/game.yaml")

    def save(self, game: str) -> str:
        text = self.run(f"repl --spec spec/{game}/game.yaml", f"{SESSIONS[game][0]}:save {game}.save\n")
        return f"{text}a save with the SHA-256 {digest(self.folder / f'{game}.save')}\n"

    def load(self, game: str, which: str = "") -> str:
        """Opens the release's save, under the release's spec unless `which` names another game."""
        return self.run(f"repl {which or f'--spec spec/{game}/game.yaml'}",
                        f":load stored/{game}.save\n{SESSIONS[game][1]}")

    def study(self, name: str) -> str:
        return self.run(f"{STUDIES[name]} --json")

    def merge(self, name: str) -> str:
        return self.run(f"merge stored/{name}-1.shard stored/{name}-2.shard --json")


def pins() -> Iterator[tuple[str, tuple[str, ...]]]:
    """Gives each pin as a method of Release and its arguments."""
    for game in GAMES:
        for script in sorted((HERE / "spec" / game / "battles").glob("*.lol")):
            yield "battle", (game, script.stem)
        for method in ("examples", "save", "load"):
            yield method, (game,)
    for name in STUDIES:
        for method in ("study", "merge"):
            yield method, (name,)


def printed(method: str, arguments: tuple[str, ...]) -> Path:
    return HERE / "printed" / f"{'-'.join((method, *arguments))}.txt"


def record(build: Path, folder: Path) -> None:
    release = Release(build, folder)
    for game in GAMES:
        release.save(game)
        shutil.copy(folder / f"{game}.save", folder / "stored")
    for name, command in STUDIES.items():
        for number in (1, 2):
            release.run(f"{command} --shard {number}/2 --out stored/{name}-{number}.shard")
    shutil.copytree(folder / "stored", HERE / "stored", dirs_exist_ok=True)
    for method, arguments in pins():
        printed(method, arguments).write_text(getattr(release, method)(*arguments), encoding="utf-8")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        record(Path(sys.argv[1]).resolve(), Path(scratch))
