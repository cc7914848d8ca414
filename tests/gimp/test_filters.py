"""Every effect in the registry as a GIMP filter, and layers that change."""

import numpy as np

from studio import (Case, Gegl, Gimp, add_filter, add_group, add_layer,
                    animate, canvas, change, effects, encode_depth,
                    encode_mask, load, new_image, paint, pattern, pixels, save,
                    solid, stored_values, tree)

LINE = "0.2,0.2 0.6,0.4 0.5,0.8"
TEXT_FOR_ROLE = {
    "mask": encode_mask(np.array([[0, 0, 128, 255], [0, 255, 255, 255],
                                  [0, 255, 255, 64]], np.uint8)),
    "arrows": f"{LINE}; 0.9,0.9 0.9,0.1",
    "texture": encode_mask(np.array([[0, 90], [255, 170]], np.uint8)),
    "path": LINE,
    "picture": "liven-rgba-1:0:0,0,1,1:2x2:1x1:eJz7z8DwHwAE/wH/",
    "eyes": "0.2,0.4 0.7,0.4",
    "keys": "mask-feather={ 0=0 1=0.01 }",
    "pins": "0.5,0.9; 0.5,0.3 move 0.1,0; 0.2,0.2 to 0.2,0.6 spring 0.5",
    "depth": encode_depth(np.array([[0, 9000], [65535, 30000]])),
    "distances": "1 0.5 0",
    "animation": "shown:idle",
    "frame": "liven-frame-1:layer:0,0,5,5:0,0,5,5:1",
    None: "#f0c, teal 40%, #ffd700",
}


def has_aux(operation):
    node = Gegl.Node()
    return node.create_child(operation).has_pad("aux")


def editable_effects():
    found = [name for name in effects() if not has_aux(name)]
    assert found, "the module is not loaded"
    return found


def drawn_examples(operation):
    """For an effect that does nothing until it is drawn on."""
    key = Gegl.Operation.get_property_key
    return {spec.name: key(operation, spec.name, "liven:example")
            for spec in Gegl.Operation.list_properties(operation)
            if key(operation, spec.name, "liven:example")
            and key(operation, spec.name, "liven:role")}


def other_value(operation, spec):
    """Not the default, and exact as the 32-bit float that XCF stores."""
    own = Gegl.Operation.find_property(operation, spec.name)
    kind = own.value_type
    if spec.name in ("error", "has-error"):
        return spec.default_value
    if kind.name == "gboolean":
        return not spec.default_value
    if kind.name == "gdouble":
        room = min(spec.maximum - spec.minimum, 8) / 16
        up = spec.default_value + room <= spec.maximum
        return float(np.float32(spec.default_value + (room if up else -room)))
    if kind.name in ("gint", "guint"):
        up = spec.default_value < spec.maximum
        return spec.default_value + (1 if up else -1)
    if kind.name == "GeglColor":
        return Gegl.Color.new("rgb(0.25, 0.5, 0.75)")
    if kind.name == "gchararray":
        return TEXT_FOR_ROLE[
            Gegl.Operation.get_property_key(operation, spec.name,
                                            "liven:role")]
    nicks = Gimp.param_spec_choice_get_choice(spec).list_nicks()
    default = Gimp.param_spec_choice_get_default(spec)
    return next(nick for nick in nicks if nick != default)


def on_layer_and_group():
    for operation in editable_effects():
        for in_group in False, True:
            image = new_image(96, 80)
            group = add_group(image) if in_group else None
            layer = add_layer(image, pattern(64, 48), x=16, y=16, parent=group)
            yield operation, image, layer, group or layer


class EveryEffect(Case):
    def test_stays_editable(self):
        for operation, image, layer, owner in on_layer_and_group():
            with self.subTest(operation, owner=owner.get_name()):
                plain = canvas(image)
                # Only keys move a Transform.
                keys = "x={ 0=0 1=0.5 }" * (operation == "liven:transform")
                effect = add_filter(owner, operation, phase=0.3, keys=keys,
                                    **drawn_examples(operation))
                first = canvas(image)
                self.assertEqual(owner.get_filters(), [effect])
                self.assertSame(pixels(layer), pattern(64, 48))
                sudden = Gegl.Operation.get_key(operation, "liven:sudden")
                if not sudden:
                    self.assertDiffers(first, plain)
                # What is sudden may rest for most of the loop.
                for step in range(48 if sudden else 1):
                    change(effect, phase=(0.6 + step * 7 / 48) % 1)
                    if not np.array_equal(canvas(image), first):
                        break
                self.assertDiffers(canvas(image), first)
                effect.delete()
                self.assertSame(canvas(image), plain)

    def test_survives_xcf_and_animating(self):
        for operation, image, _, owner in on_layer_and_group():
            with self.subTest(operation, owner=owner.get_name()):
                effect = add_filter(owner, operation)
                defaults = stored_values(image)[0]
                change(effect, **{
                    spec.name: other_value(operation, spec)
                    for spec in effect.get_config().list_properties()})
                values = stored_values(image)
                self.assertLessEqual(
                    dict(defaults.items() & values[0].items()).keys(),
                    {"operation", "filter-opacity", "filter-mode", "error",
                     "has-error"})

                save(image, self.folder / "saved.xcf")
                reopened = load(self.folder / "saved.xcf")
                self.assertEqual(stored_values(reopened), values)
                self.assertSame(canvas(reopened), canvas(image))
                animate(reopened, frames=2)
                self.assertEqual(stored_values(reopened), values)


class ChangesInFlight(Case):
    """After each change, a live Sway shows what a new one would."""

    SWAY = {"phase": 0.25, "wind_strength": 1.0, "amplitude": 0.3}
    INK = solid(10, 10, (255, 255, 255, 255))

    def setUp(self):
        super().setUp()
        # Several tiles each way, so that a stale one can show.
        art = solid(300, 300, 0)
        art[140:290, 90:210] = tree(120, 150)
        self.image = new_image(520, 400)
        self.layer = add_layer(self.image, art, x=100, y=50)
        self.effect = add_filter(self.layer, "liven:sway", **self.SWAY)
        self.before = canvas(self.image)

    def assertFresh(self, **values):
        fresh = new_image(520, 400)
        _, x, y = self.layer.get_offsets()
        add_filter(add_layer(fresh, pixels(self.layer), x=x, y=y),
                   "liven:sway", **{**self.SWAY, **values})
        # GIMP repaints only where a script painted, whatever the filter. Its
        # own paint tools repaint the whole layer when a stroke ends.
        canvas(self.image)
        self.layer.update(0, 0, -1, -1)
        seen = canvas(self.image)
        self.assertDiffers(seen, self.before)
        self.assertSame(seen, canvas(fresh))

    def pencil(self, x, y):
        Gimp.context_set_foreground(Gegl.Color.new("white"))
        Gimp.context_set_brush_size(9)
        _, left, top = self.layer.get_offsets()
        Gimp.pencil(self.layer, [left + x, top + y, left + x + 8, top + y + 3])

    def show(self, visible):
        self.effect.set_visible(visible)
        self.layer.update(0, 0, -1, -1)
        canvas(self.image)

    def test_pencil_inside_the_content_box(self):
        self.pencil(140, 160)
        self.assertFresh()

    def test_pencil_outside_the_content_box(self):
        self.pencil(20, 20)
        self.assertFresh()

    def test_plug_in_paints_outside_the_content_box(self):
        paint(self.layer, self.INK, 20, 20)
        self.assertFresh()

    def test_erasing_shrinks_the_content_box(self):
        self.image.select_rectangle(Gimp.ChannelOps.REPLACE, 180, 180, 140, 40)
        self.layer.edit_clear()
        Gimp.Selection.none(self.image)
        self.assertFresh()

    def test_pencil_while_the_filter_is_hidden(self):
        self.show(False)
        self.pencil(20, 20)
        canvas(self.image)
        self.show(True)
        self.assertFresh()

    def test_larger_layer(self):
        self.layer.resize(340, 330, 30, 20)
        self.pencil(10, 10)
        self.assertFresh()

    def test_smaller_layer(self):
        self.layer.resize(200, 120, -50, -170)
        self.assertFresh()

    def test_scaled_layer(self):
        self.layer.scale(200, 340, False)
        self.assertFresh()

    def test_wider_swing(self):
        change(self.effect, amplitude=0.9)
        self.assertFresh(amplitude=0.9)
