"""--watch."""
import os
import signal
import subprocess

from small_game import SHIELD, SPEC, SmallGameTest
from support import LOLRUN


class Watch(SmallGameTest):
    def watch(self, *arguments):
        self.watcher = self.start(LOLRUN, *arguments, "--spec", "yard.yaml", "--watch", stdout=subprocess.PIPE,
                                  stderr=subprocess.STDOUT, start_new_session=True)
        self.addCleanup(os.killpg, self.watcher.pid, signal.SIGKILL)

    def shows(self, words):
        self.read_until(self.watcher.stdout.fileno(), words)

    def settles_on(self, words):
        self.shows(words)
        self.shows("waiting for a change")

    def test_edits_to_the_script_and_the_spec(self):
        self.watch(self.script('print "power", guard().power'))
        self.settles_on("power 10\n")
        self.script('print "power", guard().pwoer')
        self.settles_on("play.lol:2:")
        self.write("draft", 'game yard\nprint "now", guard().power').rename(self.folder / "play.lol")
        self.settles_on("now 10\n")
        self.write("yard.yaml", SPEC.replace("power: 10", "power: ten"))
        self.settles_on("error: ")
        self.write("yard.yaml", SPEC.replace("power: 10", "power: 20"))
        self.settles_on("now 20\n")

    def test_included_files_that_change_come_and_go(self):
        self.watch("test")
        self.settles_on("2 passed, 0 failed")
        self.write("items/helm.yaml", SHIELD.replace("shield", "helm"))
        self.settles_on("3 passed, 0 failed")
        self.write("items/helm.yaml", SHIELD.replace("shield", "helm").replace("11", "0"))
        self.settles_on("2 passed, 1 failed")
        (self.folder / "items/helm.yaml").unlink()
        self.settles_on("2 passed, 0 failed")

    def test_a_save_cuts_a_long_run_short(self):
        self.watch(self.script('print "{0:9000}"', "while true do nothing end"), "--max-steps", 2**62)
        self.shows("    ")
        self.script('print "mended"')
        self.settles_on("mended\n")
