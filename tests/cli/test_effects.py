"""Liven's own effects, through the command."""

import json

import numpy as np
from PIL import Image

from command import CommandTest, gradient, needs, sprite, visible


def colours(frames):
    return set(map(tuple, visible(np.array(frames)).reshape(-1, 4)))


class Effects(CommandTest):
    @needs("gegl")
    def test_frames_are_what_gegl_renders(self):
        frames = self.render("in.png --frames 4 -- liven:sway")
        self.call("gegl", "in.png", "-o", "still.png", "--", "liven:sway",
                  "phase=0.25", check=True)
        self.assertFrames([frames[1]], self.read("still.png")[0])
        self.assertTrue(np.any(frames[1] != frames[3]))

    def test_phase_reaches_a_branch(self):
        self.assertFrames(
            self.render("in.png --frames 3 -- id=a opacity value=0 over "
                        "aux=[ ref=a liven:dissolve ]"),
            self.render("in.png --frames 3 --", "liven:dissolve"), 1)

    def test_one_way_effects_play_once(self):
        frames = self.render("in.png --frames 3 -- liven:dissolve")
        self.assertFrames(frames[::2], [sprite(), sprite() * 0])
        looped = self.render("in.png --frames 2 --timing loop -- "
                             "liven:dissolve")
        self.assertFrames(looped, frames[:2])

    def test_phase_follows_the_durations(self):
        self.save("a.webp", sprite(), sprite(1), duration=[300, 100],
                  lossless=True)
        self.save("in.png", sprite(1))
        chain = "-- liven:sway fit=layer"
        self.assertFrames(self.render(f"a.webp {chain}")[1:],
                          self.render(f"in.png --frames 4 {chain}")[3:])

    def test_content_is_the_box_around_all_frames(self):
        self.save("0.png", sprite())
        self.save("1.png", np.roll(sprite(9), -2, axis=0))
        sway = "%d.png --repeat 2 -- liven:sway wind-strength=1 amplitude=0.4"
        self.assertFrames(self.render(sway), self.render(
            f"{sway} fit=box box-left={1 / 24} box-top=0 box-right=0.75 "
            "box-bottom=0.875"))

    def test_indexed_input_is_pixel_art(self):
        image = Image.fromarray(gradient(200, 40)[..., :3]).quantize(8)
        self.save("rgb.png", image.convert("RGB"))
        chain = "--frames 4 --range 1 -- liven:sway"
        crisp = self.render(f"rgb.png {chain} pixel-art=on")
        self.assertGreater(len(colours(self.render(f"rgb.png {chain}"))), 9)
        for name in "a.png", "a.gif":
            self.save(name, image)
            self.assertFrames(self.render(f"{name} {chain}"), crisp)

    def test_keep_palette(self):
        chain = "--frames 3 -- liven:sway pixel-art=off"
        self.assertGreater(colours(self.render(f"in.png {chain}")),
                           colours([sprite()]) - {(250, 251, 2, 255)})
        self.assertLessEqual(
            colours(self.render(f"in.png --keep-palette {chain}")),
            colours([sprite()]))

    def test_pivot_stays_under_the_sprite(self):
        self.liven("in.png -o a.png --sheet --json a.json -- liven:sway")
        key = json.loads((self.folder / "a.json").read_text())[
            "meta"]["slices"][0]["keys"][0]
        self.assertGreater(key["bounds"]["w"], 24)
        self.assertEqual(key["pivot"], {"x": key["bounds"]["w"] / 2, "y": 16})
