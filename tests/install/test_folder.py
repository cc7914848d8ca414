"""The plug-in installs the module that it carries, and refuses any other."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from one_folder import QUESTION, Call, OnLinux, read_frames

BUILD = Path(os.environ["LIVEN_BUILD"])


def ask(*words):
    return subprocess.check_output(words, text=True).strip()


@unittest.skipUnless(all(map(shutil.which, [
    BUILD / "plugin/liven", "gimp-console", "Xvfb", "xdotool"])),
    "needs GIMP 3, Xvfb and xdotool")
class Folder(OnLinux, unittest.TestCase):
    def setUp(self):
        self.version = ask(BUILD / "cli/liven", "--version").split()[1]
        series = ask("pkg-config", "--modversion", "gimp-3.0").rpartition(".")
        profile = self.make_home(series[0])
        if self.folder.exists():
            return
        self.carried.parent.mkdir(parents=True)
        shutil.copy(BUILD / "ops/liven.so", self.carried)
        shutil.copy(BUILD / "plugin/liven", self.folder)
        shutil.copytree(BUILD / "po/locale", self.folder / "locale")

        # With only two of its own plug-ins, GIMP starts quickly.
        own = ask("pkg-config", "--variable=gimplibdir", "gimp-3.0")
        for name in "script-fu", "file-jpeg":
            self.folder.with_name(name).symlink_to(Path(own, "plug-ins", name))
        (profile / "gimprc").write_text(
            '(plug-in-path "${gimp_dir}/plug-ins")')

    def test_installs_when_the_user_agrees(self):
        self.assert_installs()
        catalogue = "locale/ja/LC_MESSAGES/liven.mo"
        self.assertEqual((self.installed.parent / catalogue).read_bytes(),
                         (self.folder / catalogue).read_bytes())
        self.run_gimp(self.export())
        self.assertEqual(len(read_frames(self.home / "out.gif")), 4)

    def test_neither_cancel_nor_a_script_installs(self):
        with self.gimp(Call(), self.export()):
            self.answer(QUESTION, lambda window: self.xdotool(
                "windowfocus", window, "key", "Escape"))
        self.assertIn("To install them, open Animate Scene", self.said)
        self.assertFalse(self.installed.exists())

    def test_replaces_an_older_module_that_gimp_is_running(self):
        self.put_module(self.as_first_release)
        self.assert_installs()
        self.assertEqual(sorted(os.listdir(self.installed.parent)),
                         ["liven.so", "locale"])

    def test_names_a_newer_module_and_keeps_it(self):
        # As text, this would come before any version from 2 on.
        newer = "10.".ljust(len(self.version), "1")
        self.put_module(lambda module: module.replace(
            f"{self.version}\0".encode(), f"{newer}\0".encode()))
        self.assertIn(f"'{self.installed}' are those of Liven {newer}.",
                      self.run_gimp(self.export()))

    def test_names_an_older_module_that_is_not_the_users(self):
        self.installed = self.home / "elsewhere/liven.so"
        self.put_module(self.as_first_release)
        system = ask("pkg-config", "--variable=pluginsdir", "gegl-0.4")
        said = self.run_gimp(self.export(),
                             GEGL_PATH=f"{system}:{self.installed.parent}")
        self.assertIn(f"'{self.installed}' are those of Liven 1.", said)

    def test_offers_nothing_that_gimp_would_ignore(self):
        system = ask("pkg-config", "--variable=pluginsdir", "gegl-0.4")
        self.assertIn(f"liven.so must be in {system}",
                      self.run_gimp(self.export(), GEGL_PATH=system))

    def test_says_why_the_module_does_not_load(self):
        self.addCleanup(shutil.copy, BUILD / "ops/liven.so", self.carried)
        self.carried.write_bytes(self.carried.read_bytes().replace(
            b"libgegl-0.4.so", b"libgegl-9.9.so"))
        self.put_module()
        self.assertRegex(self.run_gimp(self.export()),
                         "effects cannot be loaded: .*libgegl-9.9")

    def test_says_why_it_cannot_install(self):
        self.installed.mkdir(parents=True)
        with self.gimp(Call(), self.export()):
            self.answer(QUESTION)
        self.assertRegex(self.said, "could not be installed: .*liven.so")
