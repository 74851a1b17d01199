"""The limits on steps, memory and size hold whatever the work is."""
import json

from support import CommandTest

GRID = "let row = 1..100000\nlet grid = (1..100000).map(row)\n"
BUFFS = """
    format: 1
    game: buffs
    units:
      hero: {holds: gear, fields: {last: {type: gear, default: none}, first: {type: [gear], default: []}}}
    items:
      gear: {fields: {born: now, notes: [now, 1]}}
      buff: {extends: gear, lasts: 0.5}
      aura:
        extends: gear
        every: 1
        on_tick: |
          owner.equip(buff())
          owner.last = gear()
          if now <= 2 then owner.first += [gear()] end
    rules:
      sit:
        takes: {who: hero, seconds: number}
        gives: number
        do: |
          let keepsake = gear()
          wait(seconds)
          return keepsake.born + who.last.born
    """


class StepsTest(CommandTest):
    def test_costly_work_counts_as_more_than_its_loop_pass(self):
        # 1,000 passes of each are within 1,900 steps only if the work in them is free.
        for work, status in [("x + 1", 0), ("sqrt(x)", 1), ("x / (x + 1)", 1)]:
            with self.subTest(work):
                script = f"game liga\nlet x = 4000000000\nlet y = 0\nfor i in 1..1000 do y = {work} end\n"
                self.lolrun("-", "--max-steps", 1900, input=script, status=status)


class LongWaitTest(CommandTest):
    def play(self, script):
        spec = self.write("game.yaml", BUFFS)
        self.lolrun("-", "--spec", spec, "--max-memory", 1, input=f"let h = hero(items = [aura()])\n{script}")

    def test_it_frees_what_it_made_and_nothing_that_is_in_use(self):
        self.play("wait(3)\nexpect sit(h, 30000) == 3 + 30003\nexpect h.first.map(it.notes) == [[1, 1], [2, 1]]\n")

    def test_it_can_still_be_undone(self):
        self.play("wait(1)\ntrial wait(30000) end\n"
                  "expect [now, h.last.born, h.items.count, h.first.count] == [1, 1, 2, 1]")

    def test_many_of_them_leave_no_garbage_behind(self):
        self.play("let kept = 0\n" + "wait(400)\n" * 100)


class TraceTest(CommandTest):
    def trace(self, field, script, *flags):
        self.write("g.yaml", f"format: 1\ngame: g\nunits: {{board: {{fields: {{cells: {{type: '{field}'}}}}}}}}")
        return self.lolrun("-", "--spec", "g.yaml", "--trace", *flags, input=script).stdout.splitlines()

    def test_a_write_to_a_member_costs_no_copy(self):
        """500 copies of the row would be over a million steps."""
        script = "let b = board(cells = [(1..10000).map(0)])\nfor i in 1..500 do b.cells[0][9000] += 2 end"
        lines = self.trace("[[number]]", script, "--max-steps", 100000)
        self.assertIn("board#1.cells[0][9000]: 998 -> 1000", lines[-1])

    def test_shared_lists_are_cut_short(self):
        lists = "".join(f"let {n}{i + 1} = (1..9).map({n}{i})\n" for n in "ab" for i in range(14))
        script = f"let a0 = 1\nlet b0 = 1\n{lists}let x = board(cells = a14)\nx.cells = b14"
        self.assertLess(len(self.trace("[" * 14 + "number" + "]" * 14, script)[-1]), 2000)


class SharedListsTest(CommandTest):
    def test_print_stops_at_the_length_of_a_text(self):
        done = self.lolrun("-", input=f"game liga\n{GRID}print grid\n", status=1)
        self.assertIn("length limit", done.stderr)

    def test_a_report_is_left_out_of_the_json(self):
        done = self.lolrun("-", "--json", input=f"game liga\n{GRID}report r = grid\nreport n = grid.count", status=1)
        document = json.loads(done.stdout)
        self.assertEqual((document["ok"], document["reports"]), (False, {"r": None, "n": 100000}))
        self.assertIn("the report 'r' passes the limit", done.stderr)

    def test_a_param_is_left_out_of_the_json(self):
        script = f"game liga\n{GRID}param p = grid\nprint p.count"
        self.assertEqual(self.lolrun("-", input=script).stdout, "100000\n")
        self.assertIn("the param 'p' passes the limit", self.lolrun("-", "--json", input=script, status=1).stderr)

    def test_the_events_end_and_the_game_goes_on(self):
        script = f'game liga\n{GRID}emit small(v = [[1], [1]])\nemit large(v = grid)\nprint "on"\n'
        done = self.lolrun("-", "--events", "e.jsonl", "--html", "e.html", input=script, status=1)
        self.assertEqual(done.stdout, "on\n")
        self.assertIn("'large' passes the limit", done.stderr)
        self.assertEqual(json.loads((self.folder / "e.jsonl").read_text())["v"], [[1], [1]])

    def test_a_save_is_refused_and_the_old_one_stays(self):
        self.write("old.save", b"old")
        deeper = "let cube = (1..100000).map(grid)\n"
        done = self.lolrun("repl", "liga", input=f"{GRID}{deeper}:save old.save\n", status=1)
        self.assertIn("limit of 1024 MB", done.stderr)
        self.assertEqual((self.folder / "old.save").read_bytes(), b"old")
