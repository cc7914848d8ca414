"""demo/run in real GIMP, and what its GIFs show."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image, ImageFilter, ImageSequence

SOURCE = Path(os.environ["LIVEN_SOURCE"])
BUILD = Path(os.environ["LIVEN_BUILD"])
# Each scene's zoom, length in milliseconds, and effects.
SCENES = {
    "lake": (3, 1920, ["sway", "water-reflection"]),
    "falls": (1, 1920, ["flow", "ripple"]),
    "night": (2, 5120, ["flicker", "scroll", "mist", "sway", "particles",
                        "water-reflection"]),
    "storm": (1, 3840, ["mist", "lightning", "particles"]),
    "trail": (3, 4800, ["scroll", "show"]),
    "stroll": (3, 7680, ["sway", "show", "move", "water-reflection"]),
    "wren": (1, 3840, ["blink", "puppet", "particles"]),
    "card": (1, 2560, ["marble-holo", "mirror-ball", "card-tilt"]),
    "secret": (3, 3200, ["dissolve"]),
    "heartbeat": (4, 1000, ["pulse-wave"]),
}


def demo(out, *scenes, setting=()):
    return subprocess.run(
        [SOURCE / "tools/with-build", BUILD, "env", *setting,
         SOURCE / "demo/run", out, *scenes], text=True, capture_output=True)


def art(name):
    with Image.open(SOURCE / f"demo/art/{name}.png") as image:
        return np.array(image.convert("RGB"), int)


def moving(frames):
    return (frames != frames[0]).any(axis=(0, 3))


@unittest.skipUnless(
    (BUILD / "plugin/liven").exists() and shutil.which("gimp-console-3"),
    "needs GIMP 3")
class Demo(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory(prefix="liven demo's ")
        cls.addClassCleanup(folder.cleanup)
        cls.out = Path(folder.name).resolve()
        cls.done = demo(cls.out)
        if cls.done.returncode != 0:
            raise AssertionError(cls.done.stderr)

    def frames(self, name):
        """The GIF's frames, at the size of the art."""
        zoom = SCENES[name][0]
        with Image.open(self.out / f"{name}.gif") as gif:
            frames = np.array([np.array(frame.convert("RGB"))
                               for frame in ImageSequence.Iterator(gif)])
        small = frames[:, ::zoom, ::zoom]
        crisp = small.repeat(zoom, 1).repeat(zoom, 2)
        self.assertTrue((crisp == frames).all())
        return small.astype(np.int16)

    def test_prints_only_the_paths_with_the_lake_first(self):
        self.assertEqual(self.done.stdout.splitlines(),
                         [f"{self.out / name}.gif" for name in SCENES])

    def test_gifs_loop_for_ever_at_their_length(self):
        for name, (_, length, _) in SCENES.items():
            with self.subTest(name), Image.open(
                    self.out / f"{name}.gif") as gif:
                self.assertEqual(gif.info["loop"], 0)
                self.assertEqual(length, sum(
                    frame.info["duration"]
                    for frame in ImageSequence.Iterator(gif)))

    def test_no_jump_at_the_seam(self):
        for name in SCENES:
            with self.subTest(name):
                frames = self.frames(name)
                steps = abs(frames - np.roll(frames, 1, 0)).mean((1, 2, 3))
                self.assertLessEqual(steps[0], 1.25 * steps[1:].max())

    def test_xcf_files_keep_their_filters(self):
        for name, (_, _, effects) in SCENES.items():
            saved = (self.out / f"{name}.xcf").read_bytes()
            for effect in effects:
                self.assertTrue(f"liven:{effect}\0".encode() in saved, effect)

    def test_tree_and_water_move_under_a_still_sky(self):
        moves = moving(self.frames("lake"))
        self.assertGreater(moves[15:60, 30:130].mean(), 0.3)
        self.assertGreater(moves[135:170, 80:230].mean(), 0.3)
        self.assertFalse(moves[:95, 160:].any())

    def test_the_flat_picture_moves_only_under_its_masks(self):
        moves = moving(self.frames("falls"))
        masks = {}
        for name in ("water", "sky", "lake", "leaves"):
            with Image.open(SOURCE / f"demo/art/falls/{name}.png") as mask:
                masks[name] = np.array(
                    mask.convert("L").resize(moves.shape[::-1]))
            self.assertGreater(moves[masks[name] == 255].mean(), 0.3, name)
        painted = Image.fromarray(np.max(list(masks.values()), axis=0))
        still = np.array(painted.filter(ImageFilter.MaxFilter(41))) == 0
        self.assertGreater(still.mean(), 0.05)
        self.assertFalse(moves[still].any())

    def test_the_near_ground_passes_four_pixels_a_frame(self):
        ground = self.frames("trail")[:, -8:]
        self.assertTrue(moving(ground).any())
        self.assertTrue((np.roll(ground[:-1], -4, 2) == ground[1:]).all())

    def test_the_fox_crosses_the_shore_and_the_lake(self):
        frames = self.frames("stroll")
        fur = (frames[..., 0] > 170) & (frames[..., 2] < 70)
        for name, rows in (("shore", np.s_[96:120]), ("lake", np.s_[121:150])):
            places = [np.nonzero(fur[frame, rows])[1].mean()
                      for frame in (24, 48, 72)]
            np.testing.assert_allclose(np.diff(places), 88, atol=6,
                                       err_msg=name)

    def test_petals_leave_the_tree_and_show_in_the_lake(self):
        frames = self.frames("night")
        pink = (frames[..., 0] > 150) & (frames[..., 0] > frames[..., 1] + 20)
        pink &= frames[..., 2] > 140
        for name, place in (("air", np.s_[:, 85:112, 180:260]),
                            ("lake", np.s_[:, 161:172, 180:260])):
            self.assertTrue(pink[place].any(axis=(1, 2)).all(), name)

    def test_clouds_drift_two_pixels_a_frame(self):
        frames = self.frames("night")[:, :21]
        cloud = art("night/clouds")[:21]
        for frame in (0, 10):
            moved = np.roll(frames[frame], -2 * frame, 1)
            error = abs(moved - cloud)[cloud.any(axis=2)].max(axis=1)
            self.assertGreater((error < 6).mean(), 0.8)

    def test_lightning_lights_the_storm_briefly(self):
        light = self.frames("storm").mean((1, 2, 3))
        self.assertGreater(light.max(), 1.4 * light.min())
        self.assertLess(np.median(light), 1.1 * light.min())

    def test_wren_waves_and_blinks_on_still_feet(self):
        frames = self.frames("wren")
        left, eyes = frames[:, 270:420, :100], frames[:, 180:225, 180:300]
        mitten = (left[..., 0] > 160) & (left[..., 1] < 90)
        heights = [np.nonzero(each)[0].mean() for each in mitten]
        self.assertGreater(np.ptp(heights), 40)
        iris = (eyes[..., 2] > eyes[..., 0] + 30).sum((1, 2))
        self.assertLess(iris.min(), 0.2 * np.median(iris))
        self.assertFalse(moving(frames)[520:530, 205:228].any())

    def test_card_turns_within_the_picture(self):
        moves = moving(self.frames("card"))
        self.assertGreater(moves[100:700, 100:540].mean(), 0.9)
        self.assertFalse(moves[[0, -1]].any() or moves[:, [0, -1]].any())

    def test_wall_opens_on_the_chest(self):
        frames = self.frames("secret")
        chest = np.s_[85:105, 141:167]
        for name in ("wall", "room"):
            error = abs(frames[:, *chest] - art(f"secret/{name}")[chest])
            self.assertLess(error.mean((1, 2, 3)).min(), 3, name)

    def test_beat_crosses_the_screen(self):
        moves = moving(self.frames("heartbeat"))
        self.assertTrue(moves[:, 10:150].any(axis=0).all())
        self.assertFalse(moves[76:].any())

    def test_fails_loudly_without_the_module(self):
        failed = demo(self.out / "failed", setting=[
            "GEGL_PATH=" + os.environ["GEGL_PATH"].split(os.pathsep)[-1]])
        self.assertNotEqual(failed.returncode, 0)
        self.assertEqual(failed.stdout, "")
        self.assertIn("no operation liven:sway", failed.stderr)
