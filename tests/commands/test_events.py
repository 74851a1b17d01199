"""The files that `lolrun run` writes for --events and --html."""
import json
import re
import unittest

from support import ROOT, CommandTest

TOYS = ROOT / "tests/browser/toys.yaml"


class EventsTest(CommandTest):
    def play(self, script, *arguments, status=0):
        path = self.write("test.lol", "game toys\n" + script)
        return self.lolrun("run", path, "--spec", TOYS, *arguments, status=status)

    def events(self, script, status=0):
        self.play(script, "--events", "events.jsonl", status=status)
        return (self.folder / "events.jsonl").read_text(encoding="utf-8").splitlines()

    def test_each_kind_of_value(self):
        lines = self.events(r"""
            let band = [pawn(), tower()]
            destroy(band[0])
            wait(1.5)
            emit roll(band = band, sky = weather.rain, wet = true, gold = 9000000000000.000001, cry = "¡\"a\"\n")
            emit bell()""")
        self.assertEqual(lines, ['{"event":"roll","now":1.5,"band":[null,{"class":"tower","id":2}],"sky":"rain",'
                                 r'"wet":true,"gold":9000000000000.000001,"cry":"¡\"a\"\n"}',
                                 '{"event":"bell","now":1.5}'])

    def test_a_value_called_event_keeps_its_own_key(self):
        self.assertEqual(json.loads(self.events('emit fair(event = "joust")')[0]),
                         {"event": "fair", "now": 0, "event.event": "joust"})

    def test_a_failed_run_keeps_its_events_and_a_trial_sends_none(self):
        lines = self.events('emit one()\ntrial emit two() end\nrequire false, "stop"\nemit three()', status=1)
        self.assertEqual([json.loads(line)["event"] for line in lines], ["one"])

    def test_a_bad_script_leaves_the_old_files(self):
        old = [self.write(name, "old") for name in ["events.jsonl", "page.html"]]
        self.play("emit (", "--events", old[0], "--html", old[1], status=2)
        self.assertEqual([path.read_text() for path in old], ["old", "old"])

    def test_a_file_that_cannot_be_written_is_named(self):
        for flag in ["--events", "--html"]:
            self.assertIn("missing/out", self.play("emit one()", flag, "missing/out", status=2).stderr)

    def test_half_an_hour_of_eighty_restless_pieces_fits_a_page_unthinned(self):
        self.play("""
            let band = (1..80).map(pawn(x = it / 7, y = it * 9))
            for second in 1..1800 do
              wait(1)
              for one in band do
                one.x += 1 / 3; one.y += 1 / 7; one.hp += 0.25
                emit frame(who = one, x = one.x, y = one.y, team = "a", name = "b", health = one.hp, max_health = 500)
              end
            end""", "--html", "page.html")
        self.assertLess((self.folder / "page.html").stat().st_size, 5_000_000)
        page = (self.folder / "page.html").read_text(encoding="utf-8")
        stream = json.loads(re.search(r'application/json">(.*?)</script>', page)[1])["stream"]
        self.assertGreater(len(stream), 80 * 1800 * 15)  # 15 characters are the least that such an event takes

    def test_one_seed_gives_the_same_page(self):
        for name in ["a.html", "b.html"]:
            self.play("let x = random(1, 99)\nemit at(who = 1, x = x, y = 0)", "--seed", 5, "--html", name)
        self.assertEqual((self.folder / "a.html").read_bytes(), (self.folder / "b.html").read_bytes())


if __name__ == "__main__":
    unittest.main()
