"""The output that docs/balance.md shows is what its commands print.

After a change to a game, `test_guide.py --update` rewrites that output. Then check the words around it.
"""
import re
import shlex
import sys
import unittest

from support import LOLRUN, ROOT, SANITIZED, run

PAGE = ROOT / "docs" / "balance.md"
SESSION = re.compile(r"^```console\n\$ lolrun (.*)\n((?s:.*?))```$", re.M)


def output_of(arguments):
    return run(LOLRUN, *shlex.split(arguments), cwd=ROOT, timeout=900).stdout


class GuideTest(unittest.TestCase):
    maxDiff = None

    @unittest.skipIf(SANITIZED, "its thousand wars take too long under a sanitizer")
    def test_each_command_prints_what_is_shown(self):
        sessions = SESSION.findall(PAGE.read_text())
        self.assertTrue(sessions)
        for arguments, shown in sessions:
            with self.subTest(arguments):
                self.assertEqual(output_of(arguments), shown)


if __name__ == "__main__":
    if sys.argv[1:] == ["--update"]:
        PAGE.write_text(SESSION.sub(lambda match: f"```console\n$ lolrun {match[1]}\n{output_of(match[1])}```",
                                    PAGE.read_text()))
    else:
        unittest.main()
