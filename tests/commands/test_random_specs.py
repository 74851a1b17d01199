"""A short pass of tests/fuzz/random_specs.py, which takes any range of seeds for a longer one."""
import re
import sys
import unittest
from collections import Counter

from support import ROOT, SANITIZED, CommandTest

sys.path.insert(0, str(ROOT / "tests" / "fuzz"))
from random_specs import PASSES, check  # noqa: E402
from writer.model import FEATURES, Writer  # noqa: E402

SEEDS = range(28)


class RandomSpecsTest(CommandTest):
    def test_they_do_the_same_on_the_vm_however_they_are_played(self):
        counts = Counter()
        for seed in SEEDS[:7] if SANITIZED else SEEDS:
            with self.subTest(seed):
                counts += check(seed, self.folder, compiles=False)
        for kind in "print", "event", "error", "starved", "hash", "save":
            self.assertGreater(counts[kind], 5, kind)
        self.assertLess(counts["error"] + counts["endless"], counts["turn"] / 5)

    @unittest.skipIf(SANITIZED, "compiling it with the sanitizers takes over a minute")
    def test_compiled_c_does_the_same_as_the_vm(self):
        counts = check(21, self.folder, compiles=True)
        for kind in "print", "event", "error", "starved":
            self.assertGreater(counts[kind], 0, f"this seed no longer gives any {kind}")

    def test_every_feature_comes_up_and_every_pass_is_known(self):
        self.assertEqual(set().union(*(Writer(seed).features for seed in SEEDS)), set(FEATURES))
        refusal = self.lolgen("dice.yaml", "--check", "--no-pass", "x", status=2).stderr
        self.assertEqual(re.search("takes (.*), or all", refusal)[1].split(", "), PASSES)


if __name__ == "__main__":
    unittest.main()
