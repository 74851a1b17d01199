"""Classes and maps in params, in the balance tools, and in what the commands print."""

import json
import shutil

from support import CASES, CommandTest

DRAFT = """
    game classes
    param level = 2 in 1..4
    param lead = mage in hero.classes
    param crew = choose level different from hero.classes
    param pals = choose 2 different from hero.classes.filter(it.cost <= level + 1)
    param tax = {squire: 1, mage: 2}
    report total = crew.sum(it.cost) + pals.sum(it.cost) + lead.cost
    report best = crew.best(it.cost).class
    report costs = tax
"""


class Values(CommandTest):
    def setUp(self):
        super().setUp()
        for name in ("classes", "maps", "kinds"):
            shutil.copy(CASES / "specs" / f"{name}.yaml", self.folder)
        self.write("draft.lol", DRAFT)

    def draft(self, command, *arguments, **options):
        return self.lolrun(command, "draft.lol", "--spec", "classes.yaml", *arguments, **options)

    def test_answers_are_names_and_formulas(self):
        done = self.draft("run", "--json", "--set", "lead=Baron", "--set", "crew=squire:2", "--set", "tax={mage: 4}")
        document = json.loads(done.stdout)
        self.assertEqual(
            document["params"],
            {"level": 2, "lead": "baron", "crew": "knight:squire", "pals": "knight:mage", "tax": {"mage": 4}},
        )
        self.assertEqual(document["reports"], {"total": 4 + 5 + 4, "best": "knight", "costs": {"mage": 4}})

    def test_a_refusal_says_why(self):
        for setting, reason in [
            ("crew=mage:mage", "mage is there twice"),
            ("pals=baron:mage", "baron is not among the options: knight, mage, squire"),
            ("lead=hero", "'hero' is not one of baron, knight, mage, squire"),
        ]:
            self.assertIn(reason, self.draft("run", "--set", setting, status=2).stderr)
        self.write("many.lol", "param crew = choose 5 different from hero.classes")
        self.assertIn("there are only 4", self.lolrun("run", "many.lol", "--spec", "classes.yaml", status=2).stderr)

    def test_optimize_tries_each_draft_once(self):
        done = self.draft("optimize", "--maximize", "total", "--where", "best != baron and lead == mage")
        # By level there are 4, 6, 4 and 1 crews, and 1, 3, 6 and 6 pairs of pals; each goes with any of 4 leads.
        self.assertIn(f"tried all {(4 * 1 + 6 * 3 + 4 * 6 + 1 * 6) * 4} settings", done.stdout)
        self.assertIn(
            "--set level=3 --set lead=mage --set crew=knight:mage:squire --set pals=baron:knight", done.stdout
        )

    def test_a_search_keeps_its_choices_different(self):
        rows = "".join(f"  g{cost:02}: {{extends: gear, fields: {{cost: {cost}}}}}\n" for cost in range(40))
        self.write("shop.yaml", "format: 1\ngame: shop\nitems:\n  gear: {abstract: true, fields: {cost: 0}}\n" + rows)
        self.write("buy.lol", "param kit = choose 6 different from gear.classes\nreport spent = kit.sum(it.cost)")
        done = self.lolrun("optimize", "buy.lol", "--spec", "shop.yaml", "--maximize", "spent", "--budget", "4000")
        self.assertIn("--set kit=g34:g35:g36:g37:g38:g39", done.stdout)

    def test_the_trace_and_the_events_show_maps(self):
        self.write("store.lol", "let ana = smith()\nana.store(sword)\nana.store(sword)\nemit done(stock = ana.stock)")
        done = self.lolrun("run", "store.lol", "--spec", "maps.yaml", "--trace", "--events", "events.jsonl")
        self.assertIn("smith#1.stock[sword] is new: 1", done.stdout)
        self.assertIn("smith#1.stock[sword]: 1 -> 2", done.stdout)
        self.assertNotIn("stock: {sword", done.stdout)
        self.assertEqual(json.loads((self.folder / "events.jsonl").read_text())["stock"], {"sword": 2})

    def test_the_prompt_saves_and_loads_them(self):
        lines = "let m = {sword: {1: smith()}}\nlet k = sword\n:save s.save\n:load s.save\nm[k][2] = none\nm\n"
        self.assertIn("{sword: {1: smith, 2: none}}", self.lolrun("repl", "--spec", "maps.yaml", input=lines).stdout)

    def test_explain_takes_the_factors_apart(self):
        self.write("why.lol", "explain horse(items = [saddle(), bell()]).multiply.speed")
        lines = self.lolrun("run", "why.lol", "--spec", "kinds.yaml").stdout.splitlines()
        self.assertEqual(
            [line.split()[:2] for line in lines[1:]], [["1", "horse"], ["-0.5", "bell"], ["+0.5", "saddle"]]
        )
