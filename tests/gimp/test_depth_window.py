"""Depth and the camera, through the window with a real pointer."""

import base64
import time
import zlib

import numpy as np

from desktop import Window, find_windows, press, wait_for
from dialog_window import Dialog, WindowCase
from preview_window import Preview, find_box
from studio import add_filter, add_layer, picture, read_file, stored_values
from test_painting import read_mask

WIDTH, HEIGHT = 240, 160
POST = 100, 40, 140, 160


def fill(art, box, color):
    left, top, right, bottom = box
    grain = np.random.default_rng(left).integers(
        0, 20, (bottom - top, right - left, 3))
    art[top:bottom, left:right] = 255
    art[top:bottom, left:right, :3] = grain + color


def landscape():
    """A blue sky over green land, on which a red post stands."""
    art = np.zeros((HEIGHT, WIDTH, 4), np.uint8)
    fill(art, (0, 0, WIDTH, 80), (60, 110, 230))
    fill(art, (0, 80, WIDTH, HEIGHT), (40, 150, 40))
    fill(art, POST, (220, 30, 30))
    return art


def read_depth(text):
    """From 0 to 1, by the format in docs/formats.md."""
    _, _, size, data = text.split(":")
    width, height = map(int, size.split("x"))
    high, low = np.frombuffer(zlib.decompress(base64.b64decode(data + "==")),
                              np.uint8).reshape(2, height, width).astype(int)
    return (high * 256 + low - 128).cumsum(0).cumsum(1) % 65536 / 65535


def find_post(frame):
    return find_box(frame[..., 0] > 150)[0]


def wait_until_free(dialog):
    """Work in a window takes all input, and shows only if it lasts."""
    time.sleep(1)
    wait_for(lambda: not find_windows("^(Finding|Reading) the"), "the work")
    dialog.focus()


class Depth(WindowCase):
    def test_strokes_give_every_effect_one_depth(self):
        image, layer = picture(landscape())
        add_filter(layer, "liven:camera", motion="sway", strength=1.0)
        dialog = Dialog(image)
        preview = Preview(dialog, image)
        dialog.find("Stroke over what is near.")
        preview.locate()
        preview.drag((120, 50), (120, 150))
        dialog.choose("Stroke", "Far")
        preview.drag((10, 20), (230, 20))
        dialog.choose("Stroke", "Focus")
        preview.drag((120, 60), (120, 60))
        wait_until_free(dialog)
        dialog.add_effect("mist fog")
        preview.choose("Depth")
        wait_until_free(dialog)
        dialog.choose("Stroke", "Mask")
        preview.drag((20, 20), (40, 30))
        dialog.finish("OK")

        mist, camera = stored_values(image)
        depth = read_depth(camera["depth-map"])
        self.assertEqual(mist["depth-map"], camera["depth-map"])
        self.assertEqual(depth[:75, :95].max(), 0)
        self.assertGreater(depth[45:, 103:137].min(), 0.8)
        self.assertTrue((np.diff(depth[85:, 20]) > 0).all())
        self.assertAlmostEqual(camera["focus"], 0.9, places=2)
        mask = read_mask(image)
        self.assertEqual(mask[:75, :95].min(), 255)
        self.assertEqual(mask[85:].max() + mask[45:, 103:137].max(), 0)

    def stroke_and_keep(self, effect, tool, *strokes):
        """The picture is so large that OK comes long before the work ends."""
        image, layer = picture(landscape().repeat(7, 0).repeat(7, 1)
                               + np.random.default_rng(1).integers(
                                   0, 3, (1120, 1680, 4), np.uint8)
                               * np.uint8([1, 1, 1, 0]))
        add_filter(layer, effect, strength=0.0)
        dialog = Dialog(image)
        preview = Preview(dialog, image)
        keep = dialog.find("OK")
        preview.choose(tool)
        for button, *points in strokes:
            preview.drag(*points, button=button)
        keep.click()
        dialog.wait_until_ended()
        return image

    def test_quick_strokes_are_all_kept(self):
        image = self.stroke_and_keep("liven:mist", "Depth",
                                     (1, (840, 500), (840, 1000)),
                                     (3, (100, 200), (1500, 200)))
        depth = read_depth(stored_values(image)[0]["depth-map"])
        self.assertGreater(depth[400, 840], 0.8)
        self.assertEqual(depth[100, 100], 0)

    def test_a_quick_smart_stroke_is_kept(self):
        mask = read_mask(self.stroke_and_keep("liven:mist", "Smart",
                                              (1, (840, 500), (840, 1000))))
        self.assertEqual((mask[400, 840], mask[400, 400]), (255, 0))

    def test_the_model_is_not_fetched_unasked_and_a_layer_will_do(self):
        image, layer = picture(landscape())
        ramp = np.full((HEIGHT, WIDTH, 4), 255, np.uint8)
        ramp[..., :3] = np.arange(WIDTH)[:, None]
        add_layer(image, ramp, "ramp").set_visible(False)
        dialog = Dialog(image)
        dialog.push("Add Effect…")
        gallery = Window("^Add Effect$")
        gallery.choose("Add to", "art")
        press(*"orbit", "Return")
        question = Window("^Estimate Depth$")
        question.find("(?s).*99.1.MB.*Apache-2.0.*https://.*")
        question.push("Use Strokes")
        wait_until_free(dialog)
        dialog.push("Depth from a picture")
        time.sleep(0.6)  # a menu ignores a click that comes at once
        dialog.push("From the Layer “ramp”")
        wait_until_free(dialog)
        dialog.finish("OK")
        np.testing.assert_allclose(
            read_depth(stored_values(image)[0]["depth-map"]),
            ramp[..., 0] / 255, atol=1e-4)

    def test_two_framings_are_dragged(self):
        image, _ = picture(landscape())
        dialog = Dialog(image)
        preview = Preview(dialog, image)
        dialog.add_effect("camera pan")
        dialog.find("Point at the picture, and drag the two framings.*")
        wait_until_free(dialog)
        preview.drag((144, 67), (100, 80), (0, 160))
        dialog.finish("OK")
        keys = stored_values(image)[0]["keys"]
        self.assertIn("x={ 0=0.5 0.5=0.357:smooth 1=0.5:smooth }", keys)
        self.assertIn("y={ 0=0.5 0.5=0.643:smooth 1=0.5:smooth }", keys)

    def test_one_camera_moves_each_layer_by_its_distance(self):
        back = landscape()
        fill(back, POST, (40, 150, 40))
        image, _ = picture(back)
        add_layer(image, landscape()[40:, 100:140], "post", 100, 40)
        dialog = Dialog(image)
        dialog.add_effect("camera side")
        dialog.fill("Strength", 1)
        dialog.export(self.folder / "near.apng")
        dialog.push("Distances")
        dialog.fill("post", 0.5)
        press("Escape")
        dialog.export(self.folder / "still.apng")

        near, still = ([find_post(frame) for frame in read_file(path)[0]]
                       for path in (self.folder / "near.apng",
                                    self.folder / "still.apng"))
        self.assertAlmostEqual(max(near) - min(near), 0.04 * WIDTH, delta=1.5)
        self.assertEqual(max(still), min(still))
        dialog.finish("Close")
