"""./dev install and ./dev uninstall, from a clone, into a new home."""

import os
import shutil

import speaking
from installed import GIMP, files_in, needs_gimp, needs_git

MODULES = ".local/share/gegl-0.4/plug-ins"
PLUG_IN = f".config/GIMP/{GIMP}/plug-ins/liven/liven"


@needs_git
class UserInstall(speaking.Speaking):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.source = cls.clone()

    def setUp(self):
        # One path for every case, since a new prefix means a new build.
        self.home = self.scratch / "new home"
        self.home.mkdir()
        self.addCleanup(shutil.rmtree, self.home)

    def dev(self, command, **options):
        # ./dev may install packages, which plain `meson test` must not do.
        # Under ./dev test, which sets this variable, they are there already.
        words = ([self.source / "dev", command]
                 if "GIMP3_DIRECTORY" in os.environ
                 else [self.source / "tools" / command])
        return self.start(*words, home=self.home, **options)

    def write(self, name, text=""):
        path = self.home / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def test_says_what_went_where(self):
        said = self.dev("install").stdout
        files = files_in(self.home)
        files.remove(".local/share/liven/installed")
        self.assertEqual(files_in(self.home / MODULES), ["liven.so"])
        self.assertIn(".local/bin/liven", files)
        self.assertEqual(PLUG_IN in files, bool(GIMP))
        for name in files:
            self.assertIn(f"  {self.home / name}\n", said)
        self.assertIn("Filters > Liven" if GIMP else "need GIMP 3", said)

    def test_command_writes_a_gif(self):
        self.dev("install")
        self.assert_command_writes_a_gif()
        self.assert_pushes_in_with_rain()

    @needs_gimp
    def test_gimp_animates_a_scene(self):
        self.dev("install")
        self.assert_gimp_animates_a_scene()

    def test_every_part_speaks_with_the_build_tree_gone(self):
        if not self.has_locale:
            self.skipTest(f"needs the locale {speaking.LOCALE}")
        self.dev("install")
        aside = self.source.rename(self.scratch / "aside")
        self.addCleanup(aside.rename, self.source)
        self.assert_command_speaks()
        self.assert_module_speaks()
        if GIMP:
            self.assert_plug_in_speaks()

    def test_twice_leaves_one_copy_and_uninstall_leaves_nothing(self):
        self.dev("install")
        first = files_in(self.home)
        self.dev("install")
        self.assertEqual(files_in(self.home), first)
        self.dev("uninstall")
        self.assertEqual(list(self.home.iterdir()), [])
        self.assertIn("not installed", self.dev("uninstall").stdout)

    def test_uninstall_keeps_the_users_own_files(self):
        self.write(".local/bin/earlier")
        self.dev("install")
        self.write(f"{MODULES}/later.so")
        self.dev("uninstall")
        self.assertEqual(files_in(self.home),
                         [".local/bin/earlier", f"{MODULES}/later.so"])

    def test_follows_the_xdg_folders(self):
        folders = {"XDG_DATA_HOME": self.home / "data",
                   "XDG_CONFIG_HOME": self.home / "settings"}
        self.dev("install", **folders)
        self.assertFalse((self.home / ".local/share/gegl-0.4").exists())
        self.assertEqual((self.home / "settings/GIMP").exists(), bool(GIMP))
        self.assert_command_writes_a_gif(**folders)

    @needs_gimp
    def test_gimp_still_brings_over_older_settings(self):
        self.write(".config/GIMP/2.10/palettes/mine.gpl", "GIMP Palette\n")
        self.dev("install")
        self.assertIn(f"{GIMP}/palettes/mine.gpl",
                      files_in(self.home / ".config/GIMP"))

    def test_a_failed_build_keeps_the_installed_copy(self):
        self.dev("install")
        before = files_in(self.home)
        recipe = self.source / "meson.build"
        self.addCleanup(recipe.write_text, recipe.read_text())
        recipe.write_text(recipe.read_text() + "error('broken on purpose')\n")
        failed = self.dev("install", check=False)
        self.assertNotEqual(failed.returncode, 0)
        self.assertIn("broken on purpose", failed.stderr)
        self.assertEqual(files_in(self.home), before)
