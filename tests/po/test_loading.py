"""The catalogues load from the build tree, and from files copied by hand."""

import os
import shutil
from pathlib import Path

import speaking
from installed import GIMP, SOURCE, files_in, needs_gimp

BUILD = Path(os.environ["LIVEN_BUILD"])


class BuildTree(speaking.Speaking):
    enter = SOURCE / "tools/with-build", BUILD

    def test_command(self):
        self.assert_command_speaks(*self.enter)

    def test_module(self):
        self.assert_module_speaks(*self.enter)

    @needs_gimp
    def test_plug_in(self):
        self.assert_plug_in_speaks(*self.enter)


class CopiedByHand(speaking.Speaking):
    """From a staged install, as docs/install.md says."""

    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.stage = cls.scratch / "stage"
        cls.start(shutil.which("meson"), "install", "-C", BUILD,
                  "--no-rebuild", "--destdir", cls.stage)
        cls.locale, = cls.stage.glob("**/share/locale")

    def setUp(self):
        super().setUp()
        self.modules = self.home / ".local/share/gegl-0.4/plug-ins"
        self.modules.mkdir(parents=True)
        shutil.copy(next(self.stage.rglob("liven.so")), self.modules)

    def test_only_catalogues_are_installed(self):
        self.assertEqual(files_in(self.locale), sorted(
            f"{path.stem}/LC_MESSAGES/liven.mo"
            for path in SOURCE.glob("po/*.po")))

    def test_module_reads_the_folder_beside_it(self):
        shutil.copytree(self.locale, self.modules / "locale")
        self.assert_module_speaks()

    @needs_gimp
    def test_plug_in_keeps_its_own_when_the_module_has_none(self):
        shutil.copytree(next(self.stage.glob("**/plug-ins/liven")),
                        self.home / f".config/GIMP/{GIMP}/plug-ins/liven")
        self.assert_plug_in_speaks()
