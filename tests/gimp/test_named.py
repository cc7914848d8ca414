"""An image's named animations, as a script stores and renders them."""

import json

import numpy as np

from studio import (AGAIN, SCENE, Case, Gimp, add_filter, add_layer, animate,
                    call, encode_mask, frames, gfile, load, picture, probe,
                    read_file, save, to_indexed, tree)
from test_stored import attach, stored_text

STORED = """[liven-animate-scene]
version=2
frames=4
fps=10
{more}
[animation 1]
name=idle
shown=true
[animation 2]
name=hit
frames=3
fps=25
hold=60
effects={effects}
"""
BOB = {"motion": "bob", "strength": 1.5}
SWAY = {"amplitude": 0.4}
INVERT = "gegl:invert-gamma"


def park(layer, operation, name, state="on", **values):
    add_filter(layer, operation, animation=f"{state}:{name}",
               **values).set_visible(False)


def hero(more="", effects=INVERT):
    image, layer = picture(tree(23, 32))
    add_filter(layer, "liven:move", **BOB)
    park(layer, "liven:sway", "hit", **SWAY)
    park(layer, "liven:foil", "hit", "off")
    attach(image, "liven-settings", STORED.format(more=more, effects=effects))
    return image, layer


def alone(operation, values):
    image, layer = picture(tree(23, 32))
    add_filter(layer, operation, **values)
    return image


def from_pivot(cell, x, y):
    """The visible pixels, by their place from the pivot."""
    return {(column - x, row - y, *cell[row, column])
            for row, column in zip(*np.nonzero(cell[..., 3]))}


class NamedCase(Case):
    def sheet(self, image, **arguments):
        """Its description, and each cell's pixels from the pivot."""
        path = self.folder / "sheet.png"
        call(SCENE, image=image, output="sheet", file=gfile(path),
             json_file=gfile(path.with_suffix(".json")), **arguments)
        data = json.loads(path.with_suffix(".json").read_text())
        (whole,), _ = read_file(path)
        pivot = data["meta"]["slices"][0]["keys"][0]["pivot"]
        boxes = [each["frame"] for each in data["frames"]]
        return data, [from_pivot(whole[box["y"]:, box["x"]:]
                                 [:box["h"], :box["w"]], **pivot)
                      for box in boxes]


class One(NamedCase):
    def test_has_its_own_filters_effects_and_time(self):
        image, layer = hero()
        save(image, self.folder / "hero.xcf")
        image = load(self.folder / "hero.xcf")
        image.get_layers()[0].set_name("renamed")
        sway = alone("liven:sway", SWAY)
        self.assertSame(frames(animate(image, animation="Hit")),
                        frames(animate(sway, frames=3, effects=INVERT)))
        self.assertSame(
            frames(animate(image, animation="hit", frames=2, scale=2)),
            frames(animate(sway, frames=2, scale=2, effects=INVERT)))
        self.assertSame(frames(animate(image, animation="idle")),
                        frames(animate(alone("liven:move", BOB), frames=4)))

    def test_outlasts_the_layer_of_its_filters(self):
        image, layer = hero()
        add_layer(image, tree(23, 32), "other")
        image.remove_layer(layer)
        data, cells = self.sheet(image, animation="all")
        self.assertEqual(len(data["meta"]["frameTags"]), 2)
        self.assertTrue(cells == [cells[0]] * 4 + [cells[4]] * 3)
        self.assertTrue(cells[0] != cells[4], "its chain has gone")

    def test_its_masks_follow_a_flip_while_it_is_hidden(self):
        mask = np.zeros((32, 23), np.uint8)
        mask[:, :9] = 255
        image, layer = hero(effects=f"liven:foil mask={encode_mask(mask)}")
        park(layer, "liven:foil", "hit", mask=encode_mask(mask))
        layer.get_filters()[2].delete()  # The sway.
        save(image, self.folder / "hero.xcf")
        image = load(self.folder / "hero.xcf")
        image.flip(Gimp.OrientationType.HORIZONTAL)
        art = tree(23, 32)[:, ::-1]
        frame = frames(animate(image, animation="hit"))[0]
        self.assertSame(frame[:, :12], art[:, :12])
        self.assertDiffers(frame[:, 15:], art[:, 15:])

    def test_bad_names_and_settings_are_refused(self):
        image, _ = hero()
        self.assertRefused("no animation called 'run'.*idle, hit", SCENE,
                           image, animation="run")
        self.assertRefused("sheet or a file", SCENE, image, animation="all")
        text = stored_text(image)
        for old, new, words in [
                ("name=hit", "name=idle", "already an animation called"),
                ("name=idle", "name=HIT", "already an animation called"),
                ("name=idle", "", "needs a name"),
                ("frames=3", "frames=few", "hit: .*frames"),
                (INVERT, "gegl:load path=//host/a.png", "hit: .*network")]:
            with self.subTest(new):
                attach(image, "liven-settings", text.replace(old, new))
                self.assertRefused(words, SCENE, image, animation="all",
                                   output="sheet")

    def test_keeping_other_settings_leaves_them(self):
        image, _ = hero()
        probe("keep", image, frames=7)
        self.assertEqual(len(frames(animate(image, animation="hit"))), 3)


class All(NamedCase):
    def test_atlas_has_equal_cells_one_pivot_and_tags(self):
        image, _ = hero()
        for sizes in {}, {"scale": 3}, {"frame_size": "64x70"}:
            with self.subTest(sizes):
                data, cells = self.sheet(image, animation="all", **sizes)
                idle, bobs = self.sheet(image, animation="idle", **sizes)
                hit, sways = self.sheet(image, animation="hit", **sizes)
                self.assertTrue(cells == bobs + sways, "the art has moved")
                for side in "wh":
                    self.assertEqual(
                        {each["frame"][side] for each in data["frames"]},
                        {max(each["frames"][0]["frame"][side]
                             for each in (idle, hit))})
        self.assertEqual([(tag["name"], tag["from"], tag["to"])
                          for tag in data["meta"]["frameTags"]],
                         [("idle", 0, 3), ("hit", 4, 6)])
        self.assertEqual(data["animations"]["hit"], ["4", "5", "6"])
        self.assertEqual([each["duration"] for each in data["frames"]],
                         [100] * 4 + [40, 40, 100])
        self.assertEqual(hit["meta"]["frameTags"][0]["name"], "hit")

    def test_fitting_gives_them_one_scale(self):
        image, _ = hero()
        box = self.sheet(image, animation="all")[0]["frames"][0]["frame"]
        self.assertTrue(
            self.sheet(image, animation="all",
                       fit=f"{2 * box['w']}x{2 * box['h']}")[1]
            == self.sheet(image, animation="all", scale=2)[1])

    def test_indexed_atlas_opens_as_an_indexed_image(self):
        image, _ = hero()
        to_indexed(image)
        sheet, width, height = call(SCENE, image=image, animation="all",
                                    output="sheet", keep_palette=True)
        self.assertEqual(sheet.get_base_type(), Gimp.ImageBaseType.INDEXED)
        self.assertEqual((sheet.get_width(), sheet.get_height()),
                         (3 * width, 3 * height))

    def test_export_again_writes_a_file_for_each(self):
        image, _ = hero("file=hero.webp\nanimation=all")
        save(image, self.folder / "hero.xcf")
        image = load(self.folder / "hero.xcf")
        (self.folder / "hero-hit.webp").write_text("precious")
        self.assertRefused("hero-hit.webp.* not replaced", AGAIN, image)
        self.assertFalse((self.folder / "hero-idle.webp").exists())

        call(AGAIN, image=image, replace=True)
        call(AGAIN, image=image)
        self.assertFalse((self.folder / "hero.webp").exists())
        for name in "idle", "hit":
            self.assertSame(read_file(self.folder / f"hero-{name}.webp")[0],
                            frames(animate(image, animation=name)))

    def test_no_file_is_written_if_one_cannot_be(self):
        image, _ = hero()
        (self.folder / "hero-hit.gif").mkdir()
        self.assertRefused("hit: .*hero-hit.gif", SCENE, image,
                           animation="all",
                           file=gfile(self.folder / "hero.gif"))
        self.assertFalse((self.folder / "hero-idle.gif").exists())
