"""The numbers of a spec under --set, --vary, --vs, --weigh and --target; --vs-mod, --vs-spec, diff and table."""

import csv
import io
import json
import shlex

from support import LOLRUN, CommandTest

GAME = """\
format: 1
game: yard
constants:
  power: 10
  twice: 2 * power
  steps: [power, twice]
  motto: '"Go"'
enums: {stance: [low, high]}
mixins:
  keen: {stats: {edge: 2}, bonus: {attack: edge}}
units:
  fighter:
    abstract: true
    holds: weapon
    fields: {health: {default: 50, max: 60}}
    stats: {attack: twice, speed: 2, dps: attack * speed}
  archer: {extends: fighter}
  sniper: {extends: fighter, stats: {attack: 70, speed: 1}}
  boss: {extends: fighter, fields: {rage: {type: number}}}
items:
  weapon: {abstract: true}
  sword: {extends: weapon, stacks: 2, bonus: {attack: 5}}
  great_sword: {extends: sword, bonus: {attack: 2 * super}}
  dagger: {extends: weapon, with: [keen]}
"""

# With the spec as it is, attack is 20 + 10 + extra.
DUEL = """\
param extra = 0 in 0..3
let hero = archer(items = [great_sword()])
report attack = hero.attack + extra
"""

LUCKY = DUEL + "let roll = random(1, 100)\nreport score = roll + hero.dps\nreport won = roll <= hero.attack\n"


class YardTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.write("yard.yaml", GAME)

    def yard(self, command, script, *flags, **options):
        self.write("s.lol", script)
        return self.lolrun(command, "s.lol", "--spec", "yard.yaml", "--engine", "vm", *flags, **options)

    def document(self, command, script, *flags, **options):
        return json.loads(self.yard(command, script, "--json", *flags, **options).stdout)

    def replay(self, command, *flags):
        return json.loads(self.command(LOLRUN, *shlex.split(command)[1:], "--json", *flags).stdout)["reports"]

    def assert_shards_merge(self, command, script, *flags):
        for number in (1, 2, 3):
            self.yard(command, script, *flags, "--shard", f"{number}/3", "--out", f"{number}.shard")
        for form in ([], ["--json"], ["--csv"]):
            self.assertEqual(
                self.lolrun("merge", "3.shard", "1.shard", "2.shard", *form).stdout,
                self.yard(command, script, *flags, *form).stdout,
            )


def means(document, name):
    return [point["reports"][name]["mean"] for point in document["points"]]


class Numbers(YardTest):
    def test_set_acts_as_a_patch(self):
        script = DUEL + "report health = hero.health\nreport keen = dagger().bonus.attack\nreport last = steps[1]"
        usual = {"attack": 30, "health": 50, "keen": 2, "last": 20}
        for setting, changes in [
            ("power=1", {"attack": 12, "last": 2}),
            ("sword.bonus.attack=9", {"attack": 38}),
            ("sword.Bonus.Attack=super * 2", {"attack": 40}),
            ("archer.attack=1", {"attack": 11}),
            ("fighter.stats.attack.own=2", {"attack": 12}),
            ("sword.percent.attack=50%", {"attack": 45}),
            ("archer.health=7", {"health": 7}),
            ("keen.edge=3", {"keen": 3}),
            ("dagger.edge=4", {"keen": 4}),
        ]:
            with self.subTest(setting):
                self.assertEqual(self.document("run", script, "--set", setting)["reports"], usual | changes)

    def test_a_param_of_the_same_name_wins(self):
        reports = self.document("run", "param power = 1\nreport a = power\nreport b = twice", "--set", "power=3")[
            "reports"
        ]
        self.assertEqual(reports, {"a": 3, "b": 20})

    def test_mistakes(self):
        for flags, words in [
            (["--set", "powr=1"], "did you mean 'power'"),
            (["--set", "swrd.bonus.attack=1"], "did you mean 'sword'"),
            (["--set", "archer.atack=1"], "did you mean 'attack'"),
            (["--set", "sword.attack=1"], "sword.bonus.attack"),
            (["--set", "sword.bonus.atack=1"], "did you mean 'attack'"),
            (["--set", "motto=1"], "not a number"),
            (["--set", "archer.stats.luck=1"], "no 'luck'"),
            (["--set", "sword.extends=1"], "not a number"),
            (["--set", "power=x'y"], "--set power"),
            (["--set", "power=1}, twice: {"], "--set power"),
            (["--set", "archer.attack=1", "--set", "archer.stats.attack=2"], "twice"),
            (["--vary", "power"], "no domain"),
            (["--vary", "power=1..2", "--set", "power=1"], "already"),
            (["--vary", "power=1..2", "--vs", "power=1"], "already"),
            (["--vary", "sword.stacks=0..2"], "sword.stacks=0"),
            (["--weigh", "power=0"], "other than 0"),
            (["--weigh", "power=1", "--vs", "extra=1"], "takes no --vs"),
        ]:
            with self.subTest(flags):
                done = self.yard("sim", DUEL, *flags, status=2)
                self.assertIn(words, done.stderr)
                self.assertEqual(done.stdout, "")

    def test_a_sweep_mixes_numbers_and_params_and_each_point_replays(self):
        result = self.document(
            "sim", DUEL, "--runs", 1, "--vary", "extra=0,3", "--vary", "sword.bonus.attack=1..2", "--set", "power=5"
        )
        self.assertEqual(means(result, "attack"), [12, 15, 14, 17])
        self.assertEqual(result["points"][1]["params"], {"sword.bonus.attack": 1, "extra": 3})
        self.assertEqual([self.replay(point["replay"])["attack"] for point in result["points"]], [12, 15, 14, 17])

    def test_a_range_of_fractions_with_no_step_gets_a_warning(self):
        said = self.yard("sim", DUEL, "--runs", 1, "--vary", "sword.percent.attack=5%..20%").stderr
        self.assertIn("steps of 1 do not reach 0.2", said)
        self.assertEqual(self.yard("sim", DUEL, "--runs", 1, "--vary", "power=1.5..3.5").stderr, "")

    def test_a_domain_follows_a_constant(self):
        result = self.document(
            "sim", "param n = 1 in 1..power\nreport n_ = n", "--runs", 1, "--vary", "power=1..3", "--vary", "n"
        )
        self.assertEqual(means(result, "n_"), [1, 1, 2, 1, 2, 3])

    def test_target_searches_only_what_vary_names(self):
        result = self.document("optimize", DUEL, "--vary", "sword.bonus.attack=1..30", "--target", "attack=55")
        self.assertEqual(
            [build["params"] for build in result["best"][:3]], [{"sword.bonus.attack": n} for n in (17, 18, 16)]
        )
        self.assertEqual((result["proven"], result["target"], result["swaps"][0]["objective"]), (True, 55, 56))
        self.assertEqual(self.replay(result["best"][0]["replay"]), {"attack": 54})

    def test_target_of_a_share(self):
        flags = ["--vary", "power=0..40 by 10", "--target", "won=50%", "--runs", 400]
        self.assertEqual(self.document("optimize", LUCKY, *flags)["best"][0]["params"], {"power": 20})
        self.assert_shards_merge("optimize", LUCKY, *flags)
        self.assertIn("0% to 100%", self.yard("optimize", LUCKY, *flags[:3], "won=50", status=2).stderr)
        self.assertIn("no --vary", self.yard("optimize", LUCKY, "--target", "won=50%", status=2).stderr)

    def test_where_sees_the_tuned_constants_and_a_bad_value_only_fails(self):
        result = self.document(
            "optimize",
            DUEL,
            "--vary",
            "power=1..9",
            "--vary",
            "sword.stacks=0,1",
            "--set",
            "extra=0",
            "--maximize",
            "attack",
            "--where",
            "attack > 0 and twice <= 8",
        )
        self.assertEqual((result["best"][0]["params"]["power"], result["failed"]), (4, 9))
        self.assertEqual(result["excluded_swaps"][0]["breaks"], "attack > 0 and twice <= 8")


class SharedBuilds(YardTest):
    SCRIPT = DUEL + "report best = strongest()\nreport last = last_step()\nreport held = worn()"

    def setUp(self):
        super().setUp()
        self.write(
            "yard.yaml",
            GAME
            + """\
rules:
  strongest: {gives: number, do: "return weapon.classes.sum(it.bonus.attack) + sword.bonus.attack"}
  last_step: {gives: number, do: "return steps[1]"}
  worn: {gives: number, do: "return archer(items = [sword(), sword(), sword()]).items.count"}
""",
        )

    def sweep(self, *flags):
        """Gives the document of a sweep in machine code, and how many games were compiled for it."""
        self.write("s.lol", self.SCRIPT)
        done = self.lolrun(
            "sim",
            "s.lol",
            "--spec",
            "yard.yaml",
            "--engine",
            "native",
            "--runs",
            1,
            "--json",
            *flags,
            env={"LOL_CACHE": self.folder / "cache"},
        )
        return json.loads(done.stdout), len(list((self.folder / "cache").rglob("*.so")))

    def test_one_build_serves_the_numbers_and_all_that_follows_from_them(self):
        result, builds = self.sweep("--vary", "power=-1,3", "--vary", "sword.bonus.attack=1..2")
        self.assertEqual(
            [means(result, name) for name in ("attack", "best", "last")],
            [[0, 2, 8, 10], [6, 10, 6, 10], [-2, -2, 6, 6]],
        )
        self.assertEqual(builds, 1)

    def test_a_number_that_is_part_of_the_tables_gets_a_build_for_each_value(self):
        result, builds = self.sweep("--vary", "sword.stacks=1,3", "--vary", "power=1,2")
        self.assertEqual((means(result, "held"), means(result, "last"), builds), ([1, 1, 3, 3], [2, 4, 2, 4], 2))


class Arms(YardTest):
    def test_vs_takes_the_place_of_set(self):
        point = self.document("sim", LUCKY, "--set", "archer.attack=1", "--vs", "archer.stats.attack=super + 1")[
            "points"
        ][0]
        self.assertEqual([row["mean"] for row in point["versus"]["differences"][:2]], [20, 40])
        self.assertEqual(self.replay(point["versus"]["replay"])["attack"], 31)

    def test_weigh_gives_the_change_for_each_point(self):
        flags = [
            "--weigh",
            "sword.bonus.attack=5",
            "--weigh",
            "sword.bonus.speed=-0.5",
            "--weigh",
            "extra=2",
            "--runs",
            50,
        ]
        result = self.document("sim", LUCKY, *flags)
        weights = result["points"][0]["weights"]
        self.assertEqual(
            [[row["per_point"]["mean"] for row in weight["differences"][:2]] for weight in weights],
            [[2, 4], [0, 30], [1, 0]],
        )
        self.assertEqual(result["runs"], 200)
        self.assertEqual([self.replay(weight["replay"])["attack"] for weight in weights], [40, 30, 32])
        rows = list(csv.DictReader(io.StringIO(self.yard("sim", LUCKY, *flags, "--csv").stdout)))
        self.assertEqual([row["score_per_point_mean"] for row in rows], ["", "4", "30", "0"])
        self.assert_shards_merge("sim", LUCKY, *flags)

    def test_weigh_refuses_a_default_that_is_not_what_is_written(self):
        script = "param k = 0 in 5..20\nreport r = k"
        self.assertIn("outside its domain", self.yard("sim", script, "--weigh", "k=6", status=2).stderr)
        weight = self.document("sim", script, "--set", "k=5", "--weigh", "k=6")["points"][0]["weights"][0]
        self.assertEqual(weight["differences"][0]["per_point"]["mean"], 1)

    def test_vs_mod_is_paired_and_follows_the_other_mods(self):
        self.write("first.yaml", "patch: {power: 11}")
        self.write("second.yaml", "patch: {power: super * 2}")
        flags = ["--mod", "first.yaml", "--vs-mod", "second.yaml", "--vary", "sword.bonus.attack=0,1"]
        result = self.document("sim", LUCKY, *flags)
        score = result["points"][1]["versus"]["differences"][1]
        self.assertEqual((score["low"], score["high"], result["versus_label"]), (44, 44, "second.yaml"))
        self.assertEqual(self.replay(result["points"][1]["versus"]["replay"])["attack"], 46)
        self.assert_shards_merge("sim", LUCKY, *flags)
        self.write("second.yaml", "patch: {power: 3}")
        self.yard("sim", LUCKY, *flags, "--shard", "2/3", "--out", "2.shard")
        self.assertIn("another spec", self.lolrun("merge", "1.shard", "2.shard", "3.shard", status=2).stderr)

    def test_vs_spec_matches_values_by_name(self):
        self.write("new/yard.yaml", GAME.replace("[low, high]", "[mid, high]").replace("power: 10", "power: 12"))
        script = "param s = stance.high\nreport same = s\nreport first = stance[0]\nreport p = power"
        result = self.document("sim", script, "--vary", "s", "--vs-spec", "new/yard.yaml", "--runs", 2)
        self.assertEqual(([point["params"] for point in result["points"]], result["skipped"]), ([{"s": "high"}], 1))
        changes = {(row["report"], row["value"]): row["mean"] for row in result["points"][0]["versus"]["differences"]}
        self.assertEqual(
            {key: mean for key, mean in changes.items() if mean},
            {("first", "low"): -1, ("first", "mid"): 1, ("p", None): 2},
        )


class Maps(YardTest):
    SCRIPT = """\
        param size = 1 in 1..3
        let roll = random(1, 4)
        let dealt = {archer: roll * size, sniper: power}
        report dealt = if roll == 4 then dealt else {archer: roll * size}
        report rolls = {roll * 5: 1}
        report roll = roll
        report top = roll == 4
        """

    def test_each_key_is_a_report_and_a_missing_one_is_zero(self):
        point = self.document("sim", self.SCRIPT, "--vs", "power=20")["points"][0]
        reports = point["reports"]
        self.assertEqual(
            list(reports)[:6], ["dealt[archer]", "dealt[sniper]", "rolls[5]", "rolls[10]", "rolls[15]", "rolls[20]"]
        )
        self.assertEqual(reports["dealt[archer]"], reports["roll"])
        misses, hits = reports["top"]["shares"]
        sniper = reports["dealt[sniper]"]
        self.assertEqual((sniper["count"], sniper["mean"]), (1000, hits["count"] / 100))
        self.assertEqual(
            (sniper["min"], sniper["max"]), ({"value": 0, "seed": misses["seed"]}, {"value": 10, "seed": hits["seed"]})
        )
        self.assertEqual(point["versus"]["differences"][1]["mean"], sniper["mean"])
        self.assert_shards_merge("sim", self.SCRIPT, "--vs", "power=20", "--runs", 7)

    def test_one_key_can_be_named(self):
        reports = self.document("sim", self.SCRIPT, "--report", "dealt[boss]", "--report", "rolls[5]")["points"][0][
            "reports"
        ]
        self.assertEqual((list(reports), reports["dealt[boss]"]["mean"]), (["dealt[boss]", "rolls[5]"], 0))
        result = self.document("optimize", self.SCRIPT, "--maximize", "dealt[archer]", "--where", "dealt[archer] < 6")
        self.assertEqual(result["best"][0]["params"], {"size": 2})
        self.assertIn(
            "did you mean 'archer'", self.yard("sim", self.SCRIPT, "--report", "dealt[archr]", status=2).stderr
        )

    def test_keys_past_the_limit_are_left_out_and_said_so(self):
        result = self.document("sim", "report n = {random(1, 3000): 1}", "--runs", 2000)
        self.assertEqual((len(result["points"][0]["reports"]), result["cut_reports"]), (1000, ["n"]))

    def test_a_class_is_counted_as_an_enum(self):
        script = "param k = sword in [sword, dagger]\nreport kind = k\nreport gain = k.bonus.attack"
        points = self.document("sim", script, "--vary", "k", "--runs", 1)["points"]
        self.assertEqual(
            [[(share["value"], share["count"]) for share in point["reports"]["kind"]["shares"]] for point in points],
            [[("sword", 1), ("dagger", 0)], [("sword", 0), ("dagger", 1)]],
        )
        for where in ("k != sword", "kind == dagger"):
            self.assertEqual(
                self.document("optimize", script, "--maximize", "gain", "--where", where)["best"][0]["params"],
                {"k": "dagger"},
            )


class DiffAndTable(YardTest):
    def test_diff_is_after_inheritance(self):
        self.write(
            "new.yaml",
            GAME.replace("attack: 70", "attack: 76")
            .replace("attack: 5", "attack:  6")
            .replace("  archer:", "  ranger:")
            .replace("attack * speed", "attack*speed")
            .replace("edge: 2", "edge: 3"),
        )
        self.assertEqual(
            self.lolrun("diff", "yard.yaml", "new.yaml").stdout,
            """\
Added
- unit ranger

Removed
- unit archer

Changed
- keen.edge 2 -> 3
- sniper.attack 70 -> 76
- sword.bonus.attack 5 -> 6
- dagger.edge 2 -> 3

Moved with that
- sniper.dps 70 -> 76
- great_sword.bonus.attack 10 -> 12
- dagger.bonus.attack 2 -> 3
""",
        )
        self.assertEqual(self.lolrun("diff", "yard.yaml", "yard.yaml").stdout, "Nothing has changed.\n")

    def test_diff_of_a_mod(self):
        self.write("mod.yaml", "patch: {power: super + 1, keen: {stats: {edge: super * 2}}}")
        changes = json.loads(self.lolrun("diff", "yard.yaml", "--mod", "mod.yaml", "--json").stdout)["changes"]
        changes = {change["name"]: (change["old"], change["new"], change["follows"]) for change in changes}
        self.assertEqual(
            [changes[name] for name in ("power", "steps", "archer.dps")],
            [(10, 11, False), ([10, 20], [11, 22], True), (40, 44, True)],
        )
        self.assertEqual(changes["keen.edge"], (2, 4, False))
        self.assertNotIn("sniper.attack", changes)

    def test_diff_of_tables_names_each_cell_by_its_value(self):
        imports = """include:
          - {table: arms.csv, extends: weapon, columns: {percent.speed: {from: Haste, number: it / 100}}}
          - {table: chart.csv, constant: chart, type: map of stance to map of stance to number}
        """
        for folder, haste, chart in [("old", 25, "low,1,2\nhigh,3,"), ("new", 30, "low,1,5\nhigh,,4")]:
            self.write(f"{folder}/yard.yaml", GAME + imports)
            self.write(f"{folder}/arms.csv", f"name,Haste\nBow,{haste}\n")
            self.write(f"{folder}/chart.csv", f",low,high\n{chart}\n")
        self.assertEqual(
            self.lolrun("diff", "old/yard.yaml", "new/yard.yaml").stdout.splitlines(),
            [
                "Changed",
                "- bow.percent.speed 0.25 -> 0.3",
                "- chart[low][high] 2 -> 5",
                "- chart[high][high] is new: 4",
                "- chart[high][low] is removed",
            ],
        )

    def test_diff_of_statements_long_lists_and_lost_mixins(self):
        rule = "rules:\n  luck: {gives: number, do: return 3}\n  wish: %s\n"
        constants = "  odds: 10%\n  curve: (1..9).map(if it == 4 then power else 0)\n  motto:"
        game = GAME.replace("  motto:", constants)
        self.write("yard.yaml", game + rule % "if true then nothing end")
        laid_out = rule % "|\n    if true then\n      nothing\n    end"
        self.write("new.yaml", game.replace(", with: [keen]", "") + laid_out)
        self.write("mod.yaml", "patch: {odds: 15%, power: 11, luck: return super * 2}")
        lines = self.lolrun("diff", "yard.yaml", "new.yaml", "--mod", "mod.yaml").stdout.splitlines()
        for line in ("odds 10% -> 15%", "luck return 3 -> return 3 * 2", "curve[3] 10 -> 11"):
            self.assertIn(f"- {line}", lines)
        self.assertIn("- dagger.bonus.attack is removed", lines)
        self.assertNotIn("wish", str(lines))

    def test_diff_gives_among_as_it_is_written(self):
        self.write("yard.yaml", GAME.replace("{extends: fighter}", "{extends: fighter, among: [self]}"))
        self.write("mod.yaml", "patch: {archer: {among: []}}")
        self.assertIn("- archer.among [self] -> []\n", self.lolrun("diff", "yard.yaml", "--mod", "mod.yaml").stdout)

    def table(self, *words, **options):
        return self.lolrun("table", *words, "--spec", "yard.yaml", **options)

    def test_table(self):
        columns = ["--column", "speed", "--column", "burst = attack * 3", "--column", "burst >= 100"]
        self.assertEqual(
            self.table("fighter", *columns).stdout,
            """\
class   speed  burst  burst >= 100
archer      2     60  false
sniper      1    210  true

These cannot be made from their defaults:
  boss: boss needs a value for 'rage'
""",
        )
        self.table("fighter", *columns, "--csv", "out.csv")
        self.assertEqual(
            (self.folder / "out.csv").read_text(),
            "class,speed,burst,burst >= 100\narcher,2,60,false\nsniper,1,210,true\n",
        )
        rows = json.loads(self.table("weapon", "--column", "attack", "--column", "edge", "--json").stdout)["rows"]
        self.assertEqual(
            {row["class"]: list(row["values"].values()) for row in rows},
            {"sword": [5, None], "great_sword": [10, None], "dagger": [2, 2]},
        )

    def test_table_mistakes(self):
        self.assertIn("did you mean 'fighter'", self.table("figter", status=2).stderr)
        self.assertIn("did you mean 'attack'", self.table("fighter", "--column", "atack", status=2).stderr)
        self.assertIn(
            "sniper, x: division by zero", self.table("fighter", "--column", "x = 1 / (speed - 1)", status=1).stdout
        )
        self.table("fighter", "--csv", "yard.yaml", status=2)
        self.assertEqual((self.folder / "yard.yaml").read_text(), GAME)


class Replays(YardTest):
    def test_builds_that_are_lists_of_items_have_their_own_labels_and_replay(self):
        for default, domain in [
            ("[sword()]", "[[sword()], [sword(), dagger()], [great_sword()]]"),
            ("[[sword()]]", "[[sword()], [sword(), dagger()], [great_sword()]]"),
        ]:
            held = "build" if default == "[sword()]" else "build[0]"
            script = f"param build = {default} in {domain}\nreport attack = archer(items = {held}).attack"
            best = self.document("optimize", script, "--maximize", "attack")["best"]
            self.assertEqual([self.replay(build["replay"])["attack"] for build in best], [30, 27, 25])
            self.assertEqual(len({str(build["params"]) for build in best}), 3)

    def test_a_run_that_fails_before_a_param_replays(self):
        script = "param a = 0 in 0..1\nlet x = 1 / a\nparam b = 0 in 0..1\nreport r = b"
        failure = self.document("optimize", script, "--maximize", "r")["failures"][0]
        self.assertIn("division by zero", self.command(LOLRUN, *shlex.split(failure["replay"])[1:], status=1).stderr)

    def test_until_waits_for_a_rare_outcome(self):
        for noise in ("10", "10 + random(0, 1) / 100"):
            script = f"report damage = if chance(0.5%) then 200 else {noise}"
            report = self.document("sim", script, "--until", "5%", "--seed", 1)["points"][0]["reports"]["damage"]
            self.assertEqual(report["max"]["value"], 200)
        self.assertEqual(self.document("sim", "report fixed = 3", "--until", "1%")["runs"], 200)
        result = self.document("sim", "let roll = random(1, 2)\nreport fixed = 3", "--until", "1%")
        self.assertTrue(result["until"]["reached"] and 30_000 <= result["runs"] < 40_000)
