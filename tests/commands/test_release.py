"""Today's tools give what release 1.0.0 gave for its own specs, scripts, saves and shards: see tests/release."""
import json
import sys

from support import BUILD, ROOT, CommandTest

sys.path.append(str(ROOT / "tests" / "release"))
import pins  # noqa: E402


def with_members_of(old, new):
    """Gives `new` without the JSON members that `old` lacks, since later versions may add members."""
    if isinstance(old, dict) and isinstance(new, dict):
        return {name: with_members_of(old[name], value) for name, value in new.items() if name in old}
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        return [with_members_of(*pair) for pair in zip(old, new)]
    return new


def parts(transcript):
    """Splits a transcript into its lines and its JSON documents. Numbers stay as they were spelt."""
    decoder = json.JSONDecoder(parse_float=str, parse_int=str)
    found = []
    while transcript:
        if transcript.startswith("{"):
            document, end = decoder.raw_decode(transcript)
            found.append(document)
            transcript = transcript[end:]
        else:
            line, _, transcript = transcript.partition("\n")
            found.append(line)
    return found


class ReleaseTest(CommandTest):
    def test_each_pin(self):
        release = pins.Release(BUILD, self.folder)
        for method, arguments in pins.pins():
            path = pins.printed(method, arguments)
            with self.subTest(path.name):
                old = parts(path.read_text(encoding="utf-8"))
                self.assertEqual(old, with_members_of(old, parts(getattr(release, method)(*arguments))))

    def test_the_built_in_games_open_the_saves(self):
        release = pins.Release(BUILD, self.folder)
        for game in pins.GAMES:
            with self.subTest(game):
                old = pins.printed("load", (game,)).read_text(encoding="utf-8")
                self.assertEqual(old.splitlines()[1:], release.load(game, game).splitlines()[1:])
