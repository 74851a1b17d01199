"""The checker's limits, at them and past them, and its promise to report each error once."""
import re
import unittest

from support import CASES, CommandTest


class CheckerTest(CommandTest):
    def check(self, lines, status=0):
        self.write("game.yaml", "format: 1\ngame: big\n" + "\n".join(lines) + "\n")
        return self.lolgen("--check", "game.yaml", status=status).stderr

    def assert_refused_once(self, lines, words):
        errors = re.findall(r": error: (.*)", self.check(lines, status=2))
        self.assertEqual(len(errors), 1, errors)
        self.assertIn(words, errors[0])

    def test_inheritance_depth(self):
        def chain(depth):
            return ["units:", "  c0: {}", *(f"  c{n + 1}: {{extends: c{n}}}" for n in range(depth))]

        self.check(chain(100))
        self.assert_refused_once(chain(101), "limit of 100 classes above it")
        self.assert_refused_once(chain(20_000), "limit of 100 classes above it")

    def test_long_cycle_of_classes(self):
        ring = [f"  c{n}: {{extends: c{(n + 1) % 5000}}}" for n in range(5000)]
        self.assert_refused_once(["units:", *ring], "c0 extends itself: c0 -> c1 -> c2")

    def test_depth_of_list_types(self):
        def declared(depth):
            return ["units:", f"  box: {{fields: {{x: {{type: {'[' * depth}number{']' * depth}}}}}}}"]

        def inferred(depth):
            return ["constants:", "  c0: 1", *(f"  c{n + 1}: [c{n}]" for n in range(depth))]

        for spec in declared, inferred:
            self.check(spec(32))
            self.assert_refused_once(spec(33), "nested more than 32 deep")

    def test_chain_of_inference(self):
        def chain(length):
            return [f"      s{n}: s{n + 1}" for n in range(length)] + [f"      s{length}: 1"]

        head = ["units:", "  box:", "    stats:"]
        self.check(head + chain(500))
        self.assert_refused_once(head + chain(501), "too long a chain")
        self.check(head + chain(5000)[::-1])

    def test_chain_of_deep_formulas(self):
        links = [f"  c{n}: c{n + 1}" + " + 1" * 900 for n in range(40)]
        self.assertIn("too long a chain", self.check(["constants:", *links, "  c40: 1"], status=2))

    def test_number_of_arguments(self):
        def rule(count):
            return ["rules:", "  big:", "    do: nothing", "    takes:", *(f"      a{n}: number" for n in range(count))]

        self.check(rule(100))
        self.assert_refused_once(rule(101), "limit of 100 arguments")

    def test_ten_thousand_items(self):
        items = [f"  i{n}: {{extends: gear, tags: [t{n % 50}], fields: {{f{n}: 1}}, "
                 f"bonus: {{might: f{n} + owner.level}}}}" for n in range(10_000)]
        self.check(["units:", "  hero: {holds: gear, fields: {level: 1}, stats: {might: 1}}", "items:", "  gear: {}",
                    *items])

    def test_no_error_has_an_echo(self):
        """The runner of the cases would let a second error on a marked line pass."""
        for path in sorted((CASES / "checker").glob("*.yaml")):
            marks = path.read_text(encoding="utf-8").count("# error:")
            if marks:
                with self.subTest(path.name):
                    self.assertEqual(self.lolgen("--check", path, status=2).stderr.count(": error: "), marks)


if __name__ == "__main__":
    unittest.main()
