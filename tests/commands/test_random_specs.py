"""A short pass of tests/fuzz/random_specs.py, which takes any range of seeds for a longer one."""
import sys
import unittest

from support import ROOT, CommandTest

sys.path.insert(0, str(ROOT / "tests" / "fuzz"))
from random_specs import Bench, SpecWriter  # noqa: E402


class RandomSpecsTest(CommandTest):
    def test_the_checker_takes_them_without_a_word(self):
        for seed in range(40):
            with self.subTest(seed):
                self.assertEqual(self.lolgen("--check", self.write("dice.yaml", SpecWriter(seed).spec())).stderr, "")

    def test_they_do_the_same_however_they_are_run(self):
        bench = Bench(self.folder)
        lines = bench.check(2)
        for start in "reached the end", "event: ", "error: ":
            self.assertTrue(any(line.startswith(start) for line in lines), f"this seed no longer gives {start!r}")


if __name__ == "__main__":
    unittest.main()
