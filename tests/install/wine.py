"""wine.py GIMP HOME FOLDER OUT: the zip's folder, in GIMP under Wine.

tools/windows/test runs this. LIVEN_CASE chooses cases by a word.
"""

import os
import re
import shutil
import subprocess
import sys
import time
import unittest
from pathlib import Path

from one_folder import (PHOTOGRAPH, PUSH, SOURCE, Call, OneFolder, difference,
                        read_frames)
from PIL import ImageChops, ImageGrab

GIMP, HOME, FOLDER, OUT = map(Path, sys.argv[1:])
# From the lower right corner of their windows.
LAST_BUTTON, OK = (80, 48), (319, 54)
ADD_EFFECT, RAIN_LOOK = (205, 341), (286, 417)
# A part of the screen that is well within the preview.
PREVIEW = 200, 200, 800, 500


class UnderWine(OneFolder, unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.start_screen()
        manager = subprocess.Popen(["openbox"], env=os.environ | cls.display,
                                   stderr=subprocess.DEVNULL)
        cls.addClassCleanup(manager.wait)
        cls.addClassCleanup(manager.terminate)

    def setUp(self):
        # Wine chooses its screen as it starts, and a plug-in can outlive GIMP.
        subprocess.run(["wineserver", "--kill"])
        self.home = HOME / "Pictures" / self.id().rpartition(".")[2]
        shutil.rmtree(self.home, ignore_errors=True)
        self.home.mkdir(parents=True)
        self.variables = os.environ | {"GSETTINGS_SCHEMA_DIR": self.spell(
            GIMP / "share/glib-2.0/schemas")}
        self.folder = HOME / "AppData/Roaming/GIMP/3.0/plug-ins/liven"
        self.carried = self.folder / "module/liven.dll"
        self.installed = HOME / "AppData/Local/gegl-0.4/plug-ins/liven.dll"
        self.installed.unlink(missing_ok=True)
        shutil.copytree(FOLDER, self.folder, dirs_exist_ok=True)

    @staticmethod
    def spell(thing):
        if not isinstance(thing, Path):
            return str(thing)
        drive = HOME.parents[1]
        path = (f"C:/{thing.relative_to(drive)}" if thing.is_relative_to(drive)
                else f"Z:{thing}")
        return path.replace("/", "\\")

    def command(self, calls):
        words = ["wine", GIMP / "bin/gimp-console-3.0.exe", "--no-data",
                 "--no-fonts", "--batch-interpreter=batch-eval", "--quit"]
        for call in calls:
            # This GIMP opens nothing but XCF.
            picture = {PHOTOGRAPH: OUT / "falls.xcf"}.get(call.picture)
            parts = [picture or call.picture, call.procedure,
                     *sum(call.arguments.items(), ())]
            words += ["--batch", "|".join(map(self.spell, parts))]
        return words

    def test_says_that_the_module_is_missing(self):
        self.assertIn("To install them", self.run_gimp(self.export()))

    def test_speaks_german_from_a_folder_that_is_not_ascii(self):
        self.assertIn("Livens Effekte fehlen",
                      self.run_gimp(self.export(), LC_ALL="de_DE.UTF-8"))

    def test_installs_its_module(self):
        self.assert_installs()

    def look(self):
        return ImageGrab.grab(xdisplay=self.display["DISPLAY"])

    def click(self, window, from_right, from_bottom):
        """Wine has no keyboard layout that GTK can read."""
        size = re.search(r"(\d+)x(\d+)",
                         self.xdotool("getwindowgeometry", window))
        if size:
            self.xdotool("mousemove", "--window", window,
                         str(int(size[1]) - from_right),
                         str(int(size[2]) - from_bottom), "click", "1")
            time.sleep(1)

    def confirm(self, window):
        self.click(window, *LAST_BUTTON)

    def open_from(self, window, place, title):
        def is_open():
            self.click(window, *place)
            return self.find(title)

        self.wait_until(is_open, title)

    def is_playing(self):
        before = self.look().crop(PREVIEW)
        time.sleep(0.5)
        return difference(before, self.look().crop(PREVIEW)) > 1

    def test_the_dialog_plays_and_exports(self):
        self.put_module()
        picture = Path(shutil.copy(OUT / "falls.xcf", self.home / "Été.xcf"))
        made = picture.with_suffix(".gif")
        with self.gimp(Call(picture=picture)):
            dialog = self.wait_for("^Animate Scene$")
            self.open_from(dialog, ADD_EFFECT, "^Add Effect$")
            self.answer("^Add Effect$", lambda it: self.click(it, *RAIN_LOOK))
            time.sleep(2)
            self.wait_until(self.is_playing, "rain")
            self.look().save(OUT / "dialog.png")
            self.open_from(dialog, LAST_BUTTON, "^Export Animation$")
            self.answer("^Export Animation$")
            self.wait_until(made.exists, made.name)
            self.answer("^Animate Scene$", lambda it: self.click(it, *OK))
        self.assertIn("liven-animate-scene: success", self.said)
        frames = read_frames(made)
        self.assertEqual(len(frames), 24)
        self.assertGreater(difference(*frames[:2]), 1)

    def test_names_an_older_module(self):
        self.put_module(self.as_first_release)
        self.carried.unlink()
        self.assertIn("plug-ins\\liven.dll' are those of Liven 1.",
                      self.run_gimp(self.export()))

    def test_push_in_with_rain_to_a_folder_that_is_not_ascii(self):
        self.put_module()
        self.assert_pushes_in_with_rain()

    def test_a_scene_from_linux_has_the_same_frames(self):
        self.put_module()
        scene = Path(shutil.copy(OUT / "reference.xcf", self.home / "Été.xcf"))
        made = self.home / "made.apng"
        said = self.run_gimp(Call({"file": made, "frames": 3}, picture=scene))
        self.assertIn("liven-animate-scene: success", said)
        # One level allows for babl's choice of conversions.
        for here, there in zip(read_frames(made),
                               read_frames(OUT / "reference.apng"),
                               strict=True):
            levels = ImageChops.difference(here, there).getextrema()
            self.assertLessEqual(max(most for _, most in levels), 1)

    def test_the_other_procedures(self):
        self.put_module()
        saved = SOURCE / "tests/compatibility/saved/liven-1.1.0.xcf"
        scene = Path(shutil.copy(saved, self.home))
        webp = self.home / "frames.webp"
        calls = [
            Call({"file": webp, "effects": PUSH, "repeat": 3},
                 "liven-apply-to-frames"),
            Call({"select": 40}, "liven-lift-to-layer"),
            Call({"group": "Frames"}, "liven-play-as-frames"),
            Call({"select": 0}, "liven-export-again", scene)]
        said = self.run_gimp(*calls)
        for call in calls:
            self.assertIn(f"{call.procedure}: success", said)
        self.assertGreater(difference(*read_frames(webp)[:2]), 1)
        self.assertEqual(len(read_frames(scene.with_suffix(".apng"))), 3)


if __name__ == "__main__":
    unittest.main(argv=["wine", "-v", "-k", os.getenv("LIVEN_CASE", "test")])
