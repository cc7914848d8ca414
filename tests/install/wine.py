"""wine.py GIMP HOME FOLDER OUT: the zip's folder, in GIMP under Wine.

tools/windows/test runs this. LIVEN_CASE chooses cases by a word.
"""

import os
import shutil
import sys
import unittest
from pathlib import Path

from one_folder import (PHOTOGRAPH, PUSH, SOURCE, Call, OneFolder, difference,
                        read_frames)
from PIL import ImageChops

GIMP, HOME, FOLDER, OUT = map(Path, sys.argv[1:])


class UnderWine(OneFolder, unittest.TestCase):
    display = {}

    def setUp(self):
        self.home = HOME / "Pictures" / self.id().rpartition(".")[2]
        shutil.rmtree(self.home, ignore_errors=True)
        self.home.mkdir(parents=True)
        self.variables = dict(os.environ)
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
