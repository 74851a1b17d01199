"""The runner of file cases can fail, for each kind of mark."""
from cases import check
from small_game import SmallGameTest


class CaseRunner(SmallGameTest):
    def test_each_mark_holds_only_when_it_is_true(self):
        for right, wrong in [
            ("print 1  # prints: 1", "print 1  # prints: 2"),
            ("print 1; print 2  # prints: 1\n# prints: 2", "print 1; print 2  # prints: 1"),
            ("gaurd()  # error: gaurd, guard", "gaurd()  # error: gaurd, blade"),
            ("gaurd()  # error: gaurd", "gaurd()  # error: gaurd\nblaed()"),
            ("guard().hit(-1)  # fails: no healing", "guard().hit(1)  # fails: no healing"),
            ("guard().hit(-1)  # fails: healing", "guard().hit(-1)\nprint 1  # fails: healing"),
            ("expect 1 == 1", "expect 1 == 2"),
            ("print 1", "print 1  # warning: anything"),
        ]:
            with self.subTest(wrong):
                self.assertIsNone(check(self.folder / self.script("# spec: yard.yaml", right)))
                self.assertIsNotNone(check(self.folder / self.script("# spec: yard.yaml", wrong)))
