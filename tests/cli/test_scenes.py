"""XCF files as input. This runs in a GIMP, and the command starts another."""

import os
import signal
import subprocess
import time
from pathlib import Path

import numpy as np
from PIL import Image

import studio
from command import LIVEN, CommandTest, sprite
from studio import Gimp
from test_named import hero

STORED = """[liven-animate-scene]
frames=6
fps=25
scale=2
effects=liven:foil
output=sheet
file=precious.png
json-file=precious.json
"""


class SceneTest(CommandTest, studio.Case):
    def save_scene(self, name, stored=None):
        image, _ = studio.picture(studio.pattern(40, 32))
        tree = studio.add_layer(image, studio.tree(), "tree", x=8)
        studio.add_filter(tree, "liven:sway", amplitude=0.3)
        self.keep(image, name, stored)
        return image

    def write_still(self, name):
        Image.fromarray(studio.pattern(24, 16)[..., :3]).save(
            self.folder / name)

    def keep(self, image, name, stored):
        if stored:
            image.attach_parasite(Gimp.Parasite.new(
                "liven-settings", Gimp.PARASITE_PERSISTENT, stored.encode()))
        studio.save(image, self.folder / name)


class Everyday(SceneTest):
    def test_stored_settings_options_and_a_chain(self):
        name = 'my "é") (car 1) \\ ; \'$x\''
        image = self.save_scene(f"{name}.xcf", STORED)
        before = set(self.snapshot())
        self.liven("--frames 4 --range 1-2 --timing Once", f"{name}.xcf", "-o",
                   f"{name}.webp", "--", "invert-gamma")

        frames, durations = self.read(f"{name}.webp")
        self.assertFrames(frames, studio.frames(studio.animate(
            image, frames=4, timing="once", scale=2,
            effects="liven:foil invert-gamma"))[1:3])
        self.assertDiffers(*frames)
        self.assertEqual(durations, [40, 40])
        self.assertEqual(set(self.snapshot()) - before,
                         {self.folder / f"{name}.webp"})


class Occasional(SceneTest):
    def test_named_animations_and_reading_their_atlas_back(self):
        image, _ = hero()
        self.keep(image, "hero.xcf", None)
        hit = studio.frames(studio.animate(image, animation="hit"))
        self.assertFrames(self.render("hero.xcf --animation hit"), hit)
        self.refuses("no animation called 'run'. It has: idle, hit",
                     "hero.xcf -o a.gif --animation run")

        self.write("hero.json", b'{"health": 3}')
        self.refuses("'hero.json' is not Liven's",
                     "hero.xcf -o hero.png --animation all")
        (self.folder / "hero.json").unlink()
        self.liven("hero.xcf -o hero.png --animation all --ignore-stored")
        self.assertEqual([(tag["name"], tag["to"]) for tag in
                          self.json("hero.json")["meta"]["frameTags"]],
                         [("idle", 23), ("hit", 47)])

        self.liven("hero.xcf -o hero.png --animation all --frame-size 50x50")
        self.liven("hero.json --animation hit -o back.webp")
        frames, durations = self.read("back.webp")
        self.assertEqual(durations, [40, 40, 100])
        self.assertFrames(frames, studio.frames(studio.animate(
            image, animation="hit", frame_size="50x50")))

    def test_stored_sheet_writes_only_the_files_that_are_named(self):
        self.save_scene("a.xcf.gz", STORED)
        self.liven("a.xcf.gz -o a.png --columns 6 --sheet --json a.json "
                   "--tag idle --scale 1")
        self.assertEqual(self.json("a.json")["meta"]["frameTags"][0]["name"],
                         "idle")
        sheet, = self.read("a.png")[0]
        self.assertFrames([sheet], [np.hstack(
            self.render("a.xcf.gz --scale 1"))])
        self.liven("a.xcf.gz -o b.png --frames 2")
        self.assertEqual(self.read("b.png")[0][0].shape, (64, 160, 4))
        self.assertEqual(list(self.folder.glob("precious*")), [])
        self.refuses("input file", "a.xcf.gz -o a.png --sheet --json a.xcf.gz")

    def test_layers_that_were_exported_as_frames(self):
        poses = [sprite(shift) for shift in range(3)]
        image = studio.new_image(24, 16)
        for pose in poses:
            studio.add_layer(image, pose, "pose (50ms) (replace)")
        self.keep(image, "a.xcf", "[liven]\nexporter=liven-apply-to-frames\n"
                  "[liven-apply-to-frames]\nrepeat=2\nfile=a.gif\n")
        self.liven("a.xcf -o a.gif --clip 1-2 --fps 10")
        self.assertFrames(self.read("a.gif")[0], poses[1:] * 2)
        self.assertEqual(self.read("a.gif")[1], [100] * 4)
        self.refuses("--frames is for scenes", "a.xcf -o a.gif --frames 2")

    def test_stored_chain_may_not_write(self):
        image = self.save_scene(
            "a.xcf", "[liven-animate-scene]\n"
            f"effects=gegl:gegl string='png-save path={self.folder}/x.png'\n")
        self.refuses("--ignore-stored.*gegl:gegl", "a.xcf -o a.gif")
        self.assertFrames(self.render("a.xcf --frames 2 --ignore-stored"),
                          studio.frames(studio.animate(image, frames=2)))

    def test_stored_chain_reads_a_file_only_with_trust(self):
        self.write_still("secret.png")
        chain = f"gegl:layer src={self.folder}/secret.png"
        image = self.save_scene(
            "a.xcf", f"[liven-animate-scene]\nframes=2\neffects={chain}\n")
        self.refuses("secret.png.*--trust", "a.xcf -o a.gif")
        self.assertFrames(self.render("a.xcf --trust"), studio.frames(
            studio.animate(image, frames=2, effects=chain)))

    def test_link_layer_needs_trust(self):
        if not hasattr(Gimp, "LinkLayer"):
            self.skipTest("this GIMP has no link layers")
        self.write_still("secret.png")
        image = self.save_scene("a.xcf")
        image.insert_layer(Gimp.LinkLayer.new(
            image, studio.gfile(self.folder / "secret.png")), None, 0)
        self.keep(image, "a.xcf", None)
        self.refuses("--trust", "a.xcf -o a.gif")
        self.liven("a.xcf -o a.gif --frames 2 --trust")

    def test_option_wins_over_a_stored_rival(self):
        self.save_scene("a.xcf", "[liven-animate-scene]\nversion=2\n"
                        "length=3\nfill=10x10\ngrow-canvas=false\n")
        frames = self.render("a.xcf --frames 2 --scale 2")
        self.assertEqual([frame.shape for frame in frames], [(64, 80, 4)] * 2)

    def test_picture_that_only_gimp_opens(self):
        self.write_still("a.bmp")
        self.write_still("a.png")
        for words in ["--frames 3 -- liven:sway", "--cell 12x16 -- liven:foil",
                      "--cell 6x16 --frames 3"]:
            with self.subTest(words):
                self.assertFrames(self.render(f"a.bmp {words}"),
                                  self.render(f"a.png {words}"))
        self.liven("a.bmp -o b.png")
        self.assertFrames(self.read("b.png")[0], self.read("a.png")[0])

    def test_damaged_scene(self):
        self.save_scene("a.xcf")
        whole = (self.folder / "a.xcf").read_bytes()
        self.write("a.xcf", whole[:20])
        self.refuses("a.xcf", "a.xcf -o a.gif")
        self.write("a.xcf", whole[:-20])
        self.liven("a.xcf -o a.gif --frames 2", warns="corrupt")

    def test_missing_plug_in(self):
        self.save_scene("a.xcf")
        home = Path(os.environ["GIMP3_DIRECTORY"]).with_name("profile-bare")
        self.refuses("does not have Liven's plug-in", "a.xcf -o a.gif",
                     env={"GIMP3_DIRECTORY": str(home)})

    def test_missing_module(self):
        self.save_scene("a.xcf")
        stock = os.environ["GEGL_PATH"].split(os.pathsep)[-1]
        self.refuses(f"must be in {stock}", "a.xcf -o a.gif",
                     env={"GEGL_PATH": stock})

    def list_processes(self):
        """The names of those that were started in this test's folder."""
        names = []
        for process in Path("/proc").glob("[0-9]*"):
            try:
                if (process / "cwd").readlink() == self.folder.resolve():
                    names.append((process / "comm").read_text().strip())
            except OSError:
                continue
        return names

    def test_interrupt(self):
        self.save_scene("a.xcf")
        self.write("0.png", b"precious")
        before = self.snapshot()
        for stage, reached in [
            ("starting", lambda: len(self.list_processes()) > 1),
            ("writing", lambda: list(self.folder.glob(".liven-*"))[1:]),
        ]:
            with self.subTest(stage), subprocess.Popen(
                    [LIVEN, *"a.xcf -o %d.png --frames 10000".split()],
                    cwd=self.folder) as process:
                while process.poll() is None and not reached():
                    time.sleep(0.02)
                process.send_signal(signal.SIGINT)
                self.assertEqual(process.wait(), -signal.SIGINT)
                self.assertTrue(self.snapshot() == before, "files changed")

                # A process that has been killed takes a moment to go.
                deadline = time.monotonic() + 60
                while self.list_processes() and time.monotonic() < deadline:
                    time.sleep(0.02)
                self.assertEqual(self.list_processes(), [])
