"""lolrun check, test, list and show."""
import json

from small_game import SHIELD, SPEC, SmallGameTest, line_of
from support import ROOT


class Check(SmallGameTest):
    def test_it_does_not_run(self):
        done = self.yard("check", self.script("print 1", "guard().hit(-1)"))
        self.assertEqual(done.stdout + done.stderr, "")

    def test_every_script_is_checked(self):
        scripts = [self.write(name, f"game yard\n{line}\n").name
                   for name, line in [("a.lol", "oops"), ("b.lol", "print 1"), ("c.lol", "print 1 +")]]
        done = self.yard("check", *scripts, "--json", status=2)
        self.assertRegex(done.stderr, r"(?s)a.lol:2:1: error: .*c.lol:\d+:\d+: error: ")
        self.assertEqual([script["ok"] for script in json.loads(done.stdout)["scripts"]], [False, True, False])

    def test_a_spec_alone(self):
        self.yard("check")
        self.write("items/shield.yaml", SHIELD.replace("gear", "gaer"))
        self.assertRegex(self.yard("check", status=2).stderr, r"^items/shield.yaml:3:14: error: ")


class Test(SmallGameTest):
    def test_passing(self):
        self.assertEqual(self.yard("test").stdout, "2 passed, 0 failed\n")
        self.assertEqual(self.yard("test", "--only", "blade", "--verbose").stdout,
                         "ok     yard: a blade adds five\n    drawing\n1 passed, 0 failed\n")

    def test_failing(self):
        self.write("items/shield.yaml", SHIELD.replace("11", "12"))
        done = self.yard("test", status=1)
        self.assertEqual(done.stdout, "FAILED yard: shield: it adds one\n1 passed, 1 failed\n")
        self.assertRegex(done.stderr, r"^items/shield.yaml:5:\d+: error: ")
        self.assertIn("11", done.stderr)
        document = json.loads(self.yard("test", "--json", status=1).stdout)
        self.assertEqual((document["passed"], document["failed"]), (1, 1))

    def test_a_filter_that_matches_nothing_is_an_error(self):
        self.yard("test", "--only", "no such example", status=2)

    def test_the_name_must_be_the_specs(self):
        self.yard("test", "yard")
        self.assertIn("'yard', not 'liga'", self.yard("test", "liga", status=2).stderr)

    def test_built_in_games_pass_in_the_interpreter(self):
        done = self.lolrun("test")
        self.assertRegex(done.stdout, r"\A[1-9]\d* passed, 0 failed\n\Z")
        self.assertRegex(done.stderr, "built-in games.*--spec")

    def test_a_script_is_not_a_game(self):
        self.assertIn("lolrun run raid.lol", self.yard("test", "raid.lol", status=2).stderr)
        self.assertIn("--script raid.lol", self.yard("audit", "raid.lol", status=2).stderr)


class List(SmallGameTest):
    def test_the_games_are_the_folders_of_spec(self):
        folders = sorted(spec.parent.name for spec in ROOT.glob("spec/*/game.yaml"))
        self.assertEqual([line.split()[0] for line in self.lolrun("list").stdout.splitlines()], folders)
        self.assertEqual([game["name"] for game in json.loads(self.lolrun("list", "--json").stdout)["games"]], folders)

    def test_one_game(self):
        text = self.yard("list").stdout
        for pattern in [r"units:\n  guard\n", r"items:\n  gear \(abstract\)\n    blade +Sharp.\n    shield\n",
                        r"descend\(levels: number\) gives number +Counts its own calls.", "side: north, south, east",
                        "most_wounds = 100"]:
            self.assertRegex(text, pattern)
        document = json.loads(self.yard("list", "--json").stdout)
        self.assertIn({"name": "blade", "kind": "item", "extends": "gear", "abstract": False, "doc": "Sharp."},
                      document["classes"])
        self.assertEqual(document["constants"], {"most_wounds": 100})


class Show(SmallGameTest):
    def test_inherited_parts_name_their_class_and_line(self):
        text = self.yard("show", "shield").stdout
        self.assertRegex(text, r"\Aitem shield +# items/shield.yaml:2\n  extends: gear\n")
        self.assertRegex(text, rf"bonus:\n    power: 1 +# gear, yard.yaml:{line_of('power: 1}')}\n")
        self.assertIn("metal", text)
        self.assertNotIn("abstract", text)

    def test_an_override_hides_its_parent_unless_it_uses_super(self):
        def powers():
            parts = json.loads(self.yard("show", "blade", "--json").stdout)["parts"]
            return [(part["class"], part["text"]) for part in parts if part["path"] == "bonus.power"]

        self.assertEqual(powers(), [("blade", "super + 4"), ("gear", "1")])
        self.write("yard.yaml", SPEC.replace("super + 4", "5"))
        self.assertEqual(powers(), [("blade", "5")])

    def test_members_and_other_names(self):
        for name, words in [("guard", "wounds: number\n"), ("guard", "max: most_wounds"), ("guard", "wounds += amount"),
                            ("guard", "hit(amount: number)\n"), ("descend", "1 + descend(levels - 1)"),
                            ("most_wounds", "2 * 50"), ("side", "north, south, east"), ("metal", "gear, blade, shield")]:
            with self.subTest(name):
                self.assertIn(words, self.yard("show", name).stdout)

    def test_a_misspelt_name(self):
        self.assertIn("did you mean 'blade'", self.yard("show", "blaed", status=2).stderr)
