"""Builds a small scene from a seed, with all that makes scenes hard.

In a tame scene GIMP's own cropping plays no part, so its canvas shows what
Liven should render: nothing grows under a layer mask, a lock or a group's
filter, and a pass-through group with a filter is larger than all the rest.

In an 8-bit image Liven hands bytes to an effect, where GIMP's canvas hands on
the floats of the filter beneath. A scene that has such an effect is `rounded`.
"""

import random

import numpy as np

from studio import (Gimp, add_filter, add_group, add_layer, paint, pattern,
                    set_values, solid, to_indexed, tree)

Mode = Gimp.LayerMode
# Wider and higher than one of GEGL's tiles.
WIDTH, HEIGHT = 140, 72
PHASE = 0.5

NOT_FOR_LAYERS = {"BEHIND", "BEHIND_LEGACY", "COLOR_ERASE_LEGACY", "REPLACE",
                  "PASS_THROUGH", "ANTI_ERASE", "OVERWRITE"}
MODES = sorted(name for name in dir(Mode)
               if name.isupper() and name not in NOT_FOR_LAYERS)
# These turn a change of half a level into one of many.
STEEP = ("BURN", "DIVIDE", "DODGE", "ERASE", "HARD_MIX", "HSL", "HSV", "LCH",
         "LUM", "VIVID")
GENTLE_MODES = [name for name in MODES
                if not any(word in name for word in STEEP)]

IN_PLACE = [("liven:foil", {}), ("liven:ripple", {}), ("liven:flicker", {}),
            ("liven:water-reflection", {}), ("liven:mist", {}),
            ("liven:dissolve", {}), ("liven:sway", {"grow": False}),
            ("liven:show", {"phase_end": 0.75})]
GROWING = [("liven:sway", {"amplitude": 0.3}), ("liven:card-tilt", {}),
           ("liven:move", {}), ("liven:scroll", {}), ("liven:particles", {})]
RESIZING = [("liven:water-reflection", {"placement": "extend"})]
# Saturation and the unsharp mask go beyond black and white.
OTHERS_IN_PLACE = [("gegl:invert-gamma", {}), ("gimp:desaturate", {}),
                   ("gegl:saturation", {"scale": 1.7}),
                   ("gegl:unsharp-mask", {"std_dev": 1.5, "scale": 2.0}),
                   ("gimp:colorize", {"hue": 0.25})]
# GIMP 3.0 crashes when a script makes a filter of this kind.
if not Gimp.version().startswith("3.0"):
    OTHERS_IN_PLACE[-1] = "gimp:brightness-contrast", {"contrast": -0.25}
OTHERS_GROWING = [("gegl:dropshadow", {"x": 3.0, "y": 2.0, "radius": 1.3})]


class Builder:
    """Its `story` tells what was built, for a failure's message."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.tame = seed % 2 == 0
        self.story = []
        self.layers = []
        self.kind = self.random.choice(
            ["8-bit"] * 4 + ["16-bit", "linear", "gray", "indexed"])
        self.has_bytes = self.kind not in ("16-bit", "linear")
        self.may_round = not self.tame or seed % 8 == 6
        self.rounded = False
        self.modes = (GENTLE_MODES if self.tame and self.may_round
                      and self.has_bytes else MODES)
        self.image = Gimp.Image.new(WIDTH, HEIGHT, Gimp.ImageBaseType.RGB)
        self.image.undo_disable()

        if self.chance(0.6):
            self.layers.append((add_layer(self.image, pattern(WIDTH, HEIGHT),
                                          "backdrop"), 0))
        self.add_layers(None, 0)
        self.convert()
        self.dress()

    def chance(self, share):
        return self.random.random() < share

    def tell(self, layer, what):
        self.story.append(f"{layer.get_name()}: {what}")

    def art(self):
        width = self.random.choice([WIDTH, self.random.randint(12, 160)])
        height = self.random.choice([HEIGHT, self.random.randint(12, 90)])
        rows, columns = np.mgrid[:height, :width]
        art = self.random.choice([pattern, tree])(width, height)
        if self.chance(0.5):
            art[..., 0] = (columns * 5 + self.random.randrange(256)) % 256
            art[..., 1] = rows * 255 // height
            art[..., 3] = np.clip(
                400 * np.sin(rows / 9 + columns / 13), 0, 255)
        return art

    def add_layers(self, parent, depth):
        for _ in range(self.random.randint(1, 3 if depth else 4)):
            name = f"layer {len(self.layers)}"
            if depth < 2 and self.chance(0.3):
                group = add_group(self.image, name, parent)
                self.layers.append((group, depth))
                self.add_layers(group, depth + 1)
                continue
            art = self.art()
            x, y = (0 if side == whole and self.chance(0.7)
                    else self.random.randint(-20, max(whole - side, 0) + 20)
                    for side, whole in [(art.shape[1], WIDTH),
                                        (art.shape[0], HEIGHT)])
            self.layers.append(
                (add_layer(self.image, art, name, x, y, parent), depth))

    def convert(self):
        self.story.append(self.kind)
        if self.kind == "16-bit":
            self.image.convert_precision(Gimp.Precision.U16_NON_LINEAR)
        elif self.kind == "linear":
            self.image.convert_precision(Gimp.Precision.FLOAT_LINEAR)
        elif self.kind == "gray":
            self.image.convert_grayscale()
        elif self.kind == "indexed":
            to_indexed(self.image)

    def dress(self):
        """Groups choose first, since they limit what their layers may do."""
        confined, plans = set(), []
        for layer, depth in self.layers:
            inherited = layer.get_parent() in confined
            count = self.random.choice([0, 0, 0, 1, 1, 2, 3])
            masked = self.chance(0.2)
            locked = self.chance(0.15)
            if inherited or masked or locked or (layer.is_group() and count):
                confined.add(layer)
            _, x, y = layer.get_offsets()
            self.tell(layer, f"depth {depth}, {layer.get_width()}x"
                      f"{layer.get_height()} at {x},{y}"
                      + ", a group" * layer.is_group())
            self.choose_blend(layer, count)
            plans.append((layer, count, masked, locked))

        for layer, count, masked, locked in reversed(plans):
            if masked:
                self.add_mask(layer)
            for place in range(count):
                self.add_filter(layer, place, self.tame and layer in confined)
        for layer, _, _, locked in plans:
            self.finish(layer, locked)

    def choose_blend(self, layer, filters):
        if layer.is_group() and self.chance(0.4):
            mode = "PASS_THROUGH"
            if self.tame and filters:
                self.enlarge(layer)
        else:
            mode = self.random.choice(
                self.modes if self.chance(0.4) else ["NORMAL"])
        layer.set_mode(getattr(Mode, mode))
        if self.chance(0.3):
            layer.set_opacity(self.random.uniform(20, 95))
        if self.chance(0.1):
            layer.set_composite_mode(
                Gimp.LayerCompositeMode(self.random.randint(1, 4)))
        if self.chance(0.1):
            layer.set_composite_space(Gimp.LayerColorSpace.RGB_NON_LINEAR)
        if self.chance(0.1):
            layer.set_blend_space(Gimp.LayerColorSpace.RGB_LINEAR)
        self.tell(layer, f"{mode} at {layer.get_opacity():.0f}%, composite "
                  f"{int(layer.get_composite_mode())}, spaces "
                  f"{int(layer.get_composite_space())} and "
                  f"{int(layer.get_blend_space())}")

    def enlarge(self, group):
        room = Gimp.Layer.new(self.image, "room", 3 * WIDTH, 4 * HEIGHT,
                              self.layers_type(), 100, Mode.NORMAL)
        self.image.insert_layer(room, group, 0)
        room.set_offsets(-WIDTH, -3 * HEIGHT // 2)

    def layers_type(self):
        return {"gray": Gimp.ImageType.GRAYA_IMAGE,
                "indexed": Gimp.ImageType.INDEXEDA_IMAGE}.get(
                    self.kind, Gimp.ImageType.RGBA_IMAGE)

    def add_mask(self, layer):
        mask = layer.create_mask(Gimp.AddMaskType.WHITE)
        layer.add_mask(mask)
        grey = solid(layer.get_width(), layer.get_height(), 255)
        grey[..., :3] = np.clip(np.arange(grey.shape[1]) * 9 % 400,
                                0, 255)[:, None]
        paint(mask, grey)
        layer.set_apply_mask(self.chance(0.9))
        self.tell(layer, f"a mask, applied: {layer.get_apply_mask()}")

    def add_filter(self, layer, place, in_place):
        selected = self.chance(0.1)
        in_place |= self.tame and selected
        if selected:
            self.image.select_ellipse(Gimp.ChannelOps.REPLACE, 10, 5, 110, 60)
            # GIMP 3.0 changes the soft edge of one each time that it opens it.
            Gimp.Selection.sharpen(self.image)
        rounds = self.has_bytes and place > 0
        if self.chance(0.25) or (rounds and not self.may_round):
            operation, values = self.random.choice(
                OTHERS_IN_PLACE + OTHERS_GROWING * (not in_place))
            added = add_filter(layer, operation, **values)
        else:
            operation, values = self.random.choice(
                IN_PLACE + GROWING * (not in_place)
                + RESIZING * (not self.tame))
            added = self.add_effect(layer, operation, values)
            self.rounded |= rounds
        Gimp.Selection.none(self.image)

        if self.chance(0.2):
            added.set_opacity(self.random.uniform(0.2, 0.9))
            added.set_blend_mode(self.random.choice(
                [Mode.REPLACE, Mode.SCREEN, Mode.SOFTLIGHT_LEGACY]))
            added.update()
        added.set_visible(self.chance(0.92))
        self.tell(layer, f"{operation} {values}, mode "
                  f"{int(added.get_blend_mode())} at {added.get_opacity():.2f}"
                  + ", selected" * selected
                  + ", hidden" * (not added.get_visible()))

    def add_effect(self, layer, operation, values):
        """A tame one is told its frame, as the dialog would tell it."""
        values = {"phase": PHASE, "phase_offset": self.random.random() / 5,
                  **values}
        if self.tame:
            kind = "layer"
            if layer.is_group():
                through = layer.get_mode() == Mode.PASS_THROUGH
                kind = "whole" if through else "group"
            _, x, y = layer.get_offsets()
            values["frame"] = (
                f"liven-frame-1:{kind}:{x},{y},{layer.get_width()},"
                f"{layer.get_height()}:0,0,{WIDTH},{HEIGHT}:-1")
            if operation != "liven:show":
                values["pixel_art"] = self.random.choice(["on", "off"])
        effect = Gimp.DrawableFilter.new(layer, operation, "")
        set_values(effect.get_config(), values)
        layer.append_filter(effect)
        return effect

    def finish(self, layer, locked):
        if locked:
            layer.set_lock_content(True)
            layer.set_lock_position(True)
            if not self.tame and not layer.is_group():
                layer.set_lock_alpha(True)
            self.tell(layer, "locked")
        if layer != self.layers[0][0] and self.chance(0.08):
            layer.set_visible(False)
            self.tell(layer, "hidden")
