"""lolrun repl, from a pipe and on a terminal."""
import fcntl
import os
import termios

from small_game import SPEC, SmallGameTest
from support import LOLRUN


class FromAPipe(SmallGameTest):
    def repl(self, *lines, **options):
        return self.yard("repl", input="\n".join(lines), **options)

    def test_variables_blocks_and_values(self):
        done = self.repl("let g = guard()", "for n in 1..3 do", "  g.hit(n)", "end", "g.wounds", ":vars", ":quit", "1")
        self.assertEqual(done.stdout, "6\ng: guard = guard\n")

    def test_mistakes_do_not_end_it(self):
        done = self.repl("let g = guard()", "g.hit(-1)", "g.wonds", ":what", ":save", "g.wounds", "if true then", status=2)
        self.assertEqual(done.stdout, "0\n")
        self.assertEqual(done.stderr.count("error: "), 5, done.stderr)

    def test_a_command_with_no_colon_gets_advice_unless_it_is_a_variable(self):
        done = self.repl("help", "quit", "exit()", "let help = 3", "help", status=2)
        self.assertEqual((done.stdout, done.stderr.count(":help"), done.stderr.count(":quit")), ("3\n", 1, 2))

    def test_a_save_holds_the_variables_the_clock_and_chance(self):
        first = self.repl("let team = [guard(items = [blade()])]", 'let name = "Al"', "team[0].hit(4)", "wait(3)",
                          ":save my save", "random(1, 1000000)")
        second = self.repl("let other = 1", ":load my save", "random(1, 1000000)",
                           "print name, now, team[0].wounds, team[0].power", "other", status=2)
        self.assertEqual(second.stdout, first.stdout + "Al 3 4 15\n")

    def test_a_loaded_enum_value_is_of_the_specs_enum(self):
        done = self.repl("let home = side.south", "let watches = {side.east: [side.north]}", ":save s", ":load s",
                         "print home == side.south, watches[side.east] == [side.north]")
        self.assertEqual(done.stdout, "true true\n")

    def test_a_save_outlives_a_patch(self):
        self.repl("let g = guard(items = [blade(), shield()])", ":save s")
        self.write("yard.yaml", SPEC.replace("power: 10", "power: 20").replace("include: [items/*.yaml]", ""))
        self.assertIn("shield", self.repl(":load s", status=1).stderr)
        self.assertEqual(self.repl(":load --drop s", "g.power").stdout, "25\n")

    def test_a_failed_save_or_load_changes_nothing(self):
        self.write("bad", "not a save")
        done = self.repl("let g = guard(wounds = 2)", ":save nowhere/s", ":load bad", ":load gone", "g.wounds", status=1)
        self.assertEqual((done.stdout, done.stderr.count("error: ")), ("2\n", 3))


class OnATerminal(SmallGameTest):
    def open(self):
        self.terminal, inside = os.openpty()
        self.addCleanup(os.close, self.terminal)
        self.process = self.start(LOLRUN, "repl", "--spec", "yard.yaml", "--max-steps", 2**62,
                                  env={"XDG_STATE_HOME": self.folder, "TERM": "dumb"}, stdin=inside, stdout=inside,
                                  stderr=inside, start_new_session=True,
                                  preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0))
        os.close(inside)
        self.read_until(self.terminal, "yard> ")

    def type(self, keys, until="\nyard> "):
        os.write(self.terminal, keys.encode())
        return self.read_until(self.terminal, until)

    def test_completion(self):
        self.open()
        self.type("let sentry = gua\t(wou\t = 3)\n")
        self.assertIn("\n13\r\n", self.type("sen\t.pow\t + sentry.wo\t\n"))
        self.assertIn("east  north  south", self.type("side.\t", until="\nyard> side."))

    def test_history_lasts_between_sessions(self):
        self.open()
        self.type('print "añ", 6 * 7\n')
        os.write(self.terminal, b":quit\n")
        self.assertEqual(self.process.wait(60), 0)
        self.open()
        self.assertIn("\nañ 42\r\n", self.type("\x10\x10\n"))  # Ctrl-P goes back a line

    def test_control_c_drops_a_line_or_stops_a_run(self):
        self.open()
        self.type("if true then\n", until="... ")
        self.type("\x03")
        self.type('print 6 * 7; while true do nothing end\n', until="42\r\n")
        self.assertIn("stopped by Ctrl-C", self.type("\x03"))
        self.assertIn("\n3\r\n", self.type("1 + 2\n"))

    def test_control_c_is_not_missed_however_soon_it_follows_the_prompt(self):
        self.open()
        for _ in range(300):
            self.type("if true then\n", until="... ")
            self.type("1 +\x03")
        self.assertIn("\n3\r\n", self.type("1 + 2\n"))
