"""Procedures change only with an upgrade step; released files open whole.

With LIVEN_FREEZE=1 a version that has no saved file yet gets one.
"""

import json
import os
import shutil

import numpy as np
from PIL import Image

from frozen import HERE, assert_promise_kept, is_freezing
from studio import (AGAIN, Case, Gegl, Gimp, add_filter, add_layer, animate,
                    call, canvas, change, gfile, load, new_image, pattern,
                    probe, read_file, save, stored_values)
from test_filters import editable_effects, other_value
from test_named import park
from test_stored import attach

SAVED = HERE / "saved"
CELL = 120
COLUMNS = 6

# What the saved files were exported with.
EFFECTS = "liven:foil style=gold gegl:invert-gamma"
SCALE = 0.25
SETTINGS = {"frames": 3, "fps": 20, "timing": "once", "hold": 70, "loops": 3,
            "background": Gegl.Color.new("#336699")}
ANIMATIONS = """[liven-animate-scene]
version=2
[animation 1]
name=idle
shown=true
[animation 2]
name=hit
frames=2
fps=25
hold=60
effects=gegl:invert-gamma
"""

# The cells of a saved picture that were wrong, as (column, row). The effects'
# own tests hold them to what is right.
CORRECTED = {
    # Move folded the picture at the edge of its mask, and Scroll carried what
    # lay outside its mask through it.
    "liven-1.1.0": [(3, 3), (5, 4)],
}
CORRECTED_IN_EXPORT = {
    # Also, Lightning flashed more than three times a second, and particles
    # and Scroll ended at their layer's edge.
    "liven-1.1.0": [(3, 3), (5, 4), (0, 2), (1, 2), (4, 3), (5, 3), (4, 4)],
}
# `auto` took this file's pixel art for smooth, going by its size.
SMOOTH_IN_EXPORT = ["liven-1.1.0"]


def describe(spec):
    kind = spec.__gtype__.name
    if kind == "GimpParamChoice":
        yield f"choice, default {Gimp.param_spec_choice_get_default(spec)}"
        for nick in Gimp.param_spec_choice_get_choice(spec).list_nicks():
            yield f"may be {nick}"
    elif spec.value_type.name in ("gint", "gdouble"):
        yield (f"{spec.value_type.name}, {spec.minimum:g} to "
               f"{spec.maximum:g}, default {spec.default_value:g}")
    elif spec.value_type.name in ("gboolean", "gchararray"):
        yield f"{spec.value_type.name}, default {spec.default_value!r}"
    else:
        yield spec.value_type.name


def procedure_facts():
    """Arguments go by name, but for GIMP's own three. Results go by place."""
    pdb = Gimp.get_pdb()
    for name in pdb.query_procedures("^liven-", *[".*"] * 7):
        procedure = pdb.lookup_procedure(name)
        for role, specs in (("argument", procedure.get_arguments()),
                            ("result", procedure.get_return_values())):
            for place, spec in enumerate(specs):
                fixed = role == "result" or place < 3
                for fact in describe(spec):
                    yield (f"procedure {name} {role} {spec.name}: {fact}"
                           + (f", in place {place}" if fixed else ""))


def unusual_values(operation, config):
    """None is its default, and the effect is plain to see."""
    values = {spec.name: other_value(operation, spec)
              for spec in config.list_properties()}
    chosen = {"phase": 0.375, "pixel-art": "off", "area": "outside",
              "palette": "custom", "pattern-size": 0.25,
              "placement": "extend", "depth": 0.1875}
    chosen |= {
        "liven:move": {"motion": "path", "strength": 0.25},
        "liven:blink": {"droop": 0.75, "eye-height": 0.5},
        "liven:burst": {"phase": 0.03125, "phase-start": 0.0, "size": 2.0},
        "liven:outline": {"grow": True, "glow-size": 0.25},
        "liven:flash": {"phase": 0.125},
        "liven:lightning": {"phase": 0.625},
        "liven:pulse-wave": {"design-width": 96, "phase": 0.125},
    }.get(operation, {})
    return values | {name: chosen[name] for name in chosen if name in values}


def save_every_effect(path):
    """Each without a mask and with one, the settings of an export, and a
    second animation."""
    cases = [(operation, mask) for operation in editable_effects()
             for mask in ({"mask": ""}, {})]
    art = pattern(14, 14).repeat(6, axis=0).repeat(6, axis=1)
    image = new_image(COLUMNS * CELL, -(-len(cases) // COLUMNS) * CELL)
    for place, (operation, mask) in enumerate(cases):
        layer = add_layer(image, art, operation, x=place % COLUMNS * CELL + 18,
                          y=place // COLUMNS * CELL + 18)
        effect = add_filter(layer, operation)
        change(effect, **unusual_values(operation, effect.get_config()) | mask)
    park(image.get_layers()[-1], "liven:flash", "hit", duration=1.0)
    attach(image, "liven-settings", ANIMATIONS)

    # The exported file's name is stored relative to the image's.
    save(image, path)
    image.set_file(gfile(path))
    probe("export", image, file=gfile(path.with_suffix(".apng")),
          effects=EFFECTS, scale=SCALE, **SETTINGS)
    save(image, path)
    export_hit(path, path.with_suffix(".hit.apng"))
    Image.fromarray(canvas(image)).save(path.with_suffix(".png"))
    path.with_suffix(".json").write_text(
        json.dumps(plain_values(image), indent=1) + "\n")


def export_hit(path, result):
    animate(load(path), animation="hit", file=gfile(result), scale=SCALE)
    return read_file(result)


def plain_values(image):
    def plain(value):
        if isinstance(value, tuple):
            return [round(channel, 4) for channel in value]
        # XCF stores 32 bits.
        return float(np.float32(value)) if isinstance(value, float) else value

    return [{name: plain(value) for name, value in values.items()
             if name != "filter-mode"} for values in stored_values(image)]


def without(cells, pictures, scale=1):
    pictures = np.array(pictures, int)
    side = int(CELL * scale)
    for column, row in cells:
        pictures[..., row * side:(row + 1) * side,
                 column * side:(column + 1) * side, :] = 0
    return pictures


class Released(Case):
    def test_procedures(self):
        assert_promise_kept(self, "procedure", list(procedure_facts()))

    def test_saved_files(self):
        newest = SAVED / f"liven-{os.environ['LIVEN_VERSION']}.xcf"
        if is_freezing() and not newest.exists():
            save_every_effect(newest)

        files = sorted(SAVED.glob("*.xcf"))
        self.assertTrue(files)
        for path in files:
            with self.subTest(path.name):
                self.assert_opens_whole(path)
                if path.with_suffix(".apng").exists():
                    self.assert_exports_again(path)
                if path.with_suffix(".hit.apng").exists():
                    self.assert_keeps_its_other_animation(path)

    def assert_opens_whole(self, path):
        image = load(path)
        saved = json.loads(path.with_suffix(".json").read_text())
        found = plain_values(image)
        self.assertEqual(len(found), len(saved))
        for now, then in zip(found, saved):
            self.assertEqual({name: now.get(name) for name in then}, then)

        # One level allows for babl's choice of conversions.
        cells = CORRECTED.get(path.stem, [])
        np.testing.assert_allclose(
            without(cells, canvas(image)),
            without(cells, Image.open(path.with_suffix(".png"))),
            rtol=0, atol=1)

    def assert_exports_again(self, path):
        call(AGAIN, image=load(shutil.copy(path, self.folder)))
        then = path.with_suffix(".apng")
        now = self.folder / then.name
        self.assertEqual(read_file(now)[1], read_file(then)[1])
        self.assertEqual(Image.open(now).info["loop"],
                         Image.open(then).info["loop"])
        self.assertSame(read_file(now)[0], self.export(path, EFFECTS))

        pictures = read_file(now)[0]
        if path.stem in SMOOTH_IN_EXPORT:
            pictures = self.export(path, EFFECTS.replace(
                "liven:foil", "liven:foil pixel-art=off"))
        cells = CORRECTED_IN_EXPORT.get(path.stem, [])
        np.testing.assert_allclose(
            without(cells, pictures, SCALE),
            without(cells, read_file(then)[0], SCALE), rtol=0, atol=1)

    def assert_keeps_its_other_animation(self, path):
        pictures, delays = export_hit(path, self.folder / "hit.apng")
        then, then_delays = read_file(path.with_suffix(".hit.apng"))
        self.assertEqual(delays, then_delays)
        np.testing.assert_allclose(np.array(pictures, int), then, 0, 1)

    def export(self, path, effects):
        result = self.folder / "expected.apng"
        animate(load(path), file=gfile(result), effects=effects, scale=SCALE,
                **SETTINGS)
        return read_file(result)[0]
