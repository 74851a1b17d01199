"""--engine native: compiling, and a cache that survives damage, rivals and other users."""
import os
import shutil
import stat
import subprocess

from small_game import SHIELD, SPEC, SmallGameTest
from support import LOLRUN, ROOT

NATIVE = ["--engine", "native"]
PASSED = "2 passed, 0 failed\n"


class SpecCache(SmallGameTest):
    def setUp(self):
        super().setUp()
        self.store = self.folder / "the 'cache' $HOME" / "compiled-specs"
        self.own_cache = {"LOL_CACHE": self.store.parent, "CC": ROOT / "tests/release/quick-cc"}

    def examples(self, status=0, **env):
        return self.yard("test", *NATIVE, env={**self.own_cache, **env}, status=status)

    def stored(self):
        return sorted(path.suffix for path in self.store.iterdir())

    def test_a_second_run_needs_no_compiler(self):
        self.examples()
        self.assertEqual(self.examples(PATH="/nowhere").stdout, PASSED)
        self.assertEqual(self.stored(), [".recipe", ".so"])
        self.assertEqual(stat.S_IMODE(self.store.stat().st_mode), 0o700)

    def test_content_is_the_key_and_time_is_not(self):
        self.examples()
        shield = self.folder / "items/shield.yaml"
        before = shield.stat()
        shield.write_text(SHIELD.replace("11", "12"))
        os.utime(shield, ns=(before.st_atime_ns, before.st_mtime_ns))
        self.examples(status=1)
        shield.write_text(SHIELD)
        self.assertEqual(self.examples(PATH="/nowhere").stdout, PASSED)

    def test_warnings_show_on_every_run(self):
        self.write("yard.yaml", SPEC.replace("[items/*.yaml]", "[items/*.yaml, spells/*.yaml]"))
        for _ in range(2):
            self.assertRegex(self.examples().stderr, r"^yard.yaml:4:\d+: warning: ")

    def test_no_compiler(self):
        self.assertIn("needs a C compiler", self.examples(status=2, PATH="/nowhere", CC="").stderr)
        self.assertIn("'no-such-cc'", self.examples(status=2, CC="no-such-cc").stderr)
        self.assertEqual(self.stored(), [])

    def test_a_compiler_that_fails(self):
        compiler = self.write("my cc", "#!/bin/sh\necho no space left >&2\nexit 1\n")
        compiler.chmod(0o755)
        self.assertIn("no space left", self.examples(status=2, CC=compiler).stderr)
        self.assertEqual(self.stored(), [])

    def test_damage_costs_only_a_compilation(self):
        def cut(path):
            path.write_bytes(path.read_bytes()[:5000])

        def flip(path):
            content = bytearray(path.read_bytes())
            content[len(content) // 3] ^= 0xFF
            path.write_bytes(content)

        def turn_into_folder(path):
            path.unlink()
            (path / "inside").mkdir(parents=True)

        self.examples()
        for pattern, damage in [("*.so", cut), ("*.so", flip), ("*.so", turn_into_folder), ("*.recipe", cut),
                                ("*.recipe", os.unlink)]:
            with self.subTest(pattern=pattern, damage=damage.__name__):
                damage(*self.store.glob(pattern))
                self.examples(status=2, PATH="/nowhere")
                self.assertEqual(self.examples().stdout, PASSED)
                self.examples(PATH="/nowhere")

    def test_runs_at_once(self):
        script = self.script("for n in 1..1000000 do nothing end", "print guard(items = [blade()]).power")
        runs = [self.start(LOLRUN, script, "--spec", "yard.yaml", *NATIVE, env=self.own_cache, stdout=subprocess.PIPE)
                for _ in range(4)]
        self.assertEqual([(run.communicate()[0], run.returncode) for run in runs], [(b"15\n", 0)] * 4)
        self.assertEqual(self.stored(), [".recipe", ".so"])

    def test_a_folder_that_others_can_write_is_not_trusted(self):
        self.examples()
        self.store.chmod(0o777)
        self.examples(status=2, PATH="/nowhere")
        (self.folder / "tmp").mkdir()
        done = self.examples(TMPDIR=self.folder / "tmp")
        self.assertEqual(done.stdout, PASSED)
        self.assertIn("other users can write", done.stderr)
        self.assertEqual(list((self.folder / "tmp").iterdir()), [])

    def test_a_cache_that_cannot_be_made(self):
        done = self.examples(LOL_CACHE=self.folder / "yard.yaml")
        self.assertEqual(done.stdout, PASSED)
        self.assertIn("warning: cannot keep compiled specs", done.stderr)

    def test_old_entries_and_leftovers_go(self):
        leftover = self.store / "lol-work-killed"
        leftover.mkdir(parents=True)
        self.store.chmod(0o700)
        large = self.store / "0000000000000000.so"
        with large.open("wb") as file:
            file.truncate(300 << 20)
        for path in (leftover, large):
            os.utime(path, (0, 0))
        self.examples()
        self.assertEqual(self.stored(), [".recipe", ".so"])

    def test_the_default_place(self):
        self.examples(LOL_CACHE="", XDG_CACHE_HOME="", HOME=self.folder)
        self.assertTrue(any((self.folder / ".cache/lol/compiled-specs").glob("*.so")))

    def test_lolrun_needs_no_other_file(self):
        (self.folder / "bin").mkdir()
        moved = shutil.copy(LOLRUN, self.folder / "bin")
        self.assertEqual(self.command(moved, "test", "--spec", "yard.yaml", *NATIVE, env=self.own_cache).stdout, PASSED)

    def test_paths_are_not_shell_words(self):
        folder = "-ñ \"a\" 'b' $(touch x); `touch x`"
        self.write(f"{folder}/yard.yaml", SPEC)
        self.write(f"{folder}/items/shield.yaml", SHIELD)
        self.assertEqual(self.lolrun("test", *NATIVE, f"--spec={folder}/yard.yaml").stdout, PASSED)
        self.assertEqual(self.new_files(), [folder])

    def test_a_game_may_have_any_name(self):
        for name in ("liga", "open", "jardín"):  # lolrun has symbols liga_game and open_game of its own
            with self.subTest(name):
                self.write("yard.yaml", SPEC.replace("game: yard", f"game: {name}"))
                self.assertEqual(self.yard("-", *NATIVE, input=f"game {name}\nprint guard().power").stdout, "10\n")
