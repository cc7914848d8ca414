"""GIMP's own filters, beneath and above what moves."""

import struct
import unittest

from studio import (Case, Gimp, add_filter, add_layer, animate, canvas, frames,
                    load, pattern, picture, save, solid, tree)

SHADOW = {"x": 6.0, "y": 5.0, "radius": 1.0, "opacity": 1.0}
# XCF's property for a filter's Clipping, and its length.
CLIPPING = struct.pack(">2I", 46, 4)


def first_frame(image):
    return frames(animate(image, frames=1, grow_canvas=False))[0]


class Overshoot(Case):
    def test_is_blended_as_on_the_canvas(self):
        sharpen = "gegl:unsharp-mask", {"scale": 4.0}
        in_gimp = "gimp:desaturate", {}
        effect = "liven:foil", {}
        for filters in ([effect, sharpen], [effect, sharpen, in_gimp],
                        [sharpen], [sharpen, ("liven:show", {})]):
            with self.subTest(filters):
                image, back = picture(solid(48, 32, (110, 110, 110, 255)))
                add_filter(back, "liven:show")
                layer = add_layer(image, pattern(48, 32))
                layer.set_opacity(30)
                for operation, values in filters:
                    add_filter(layer, operation, **values)
                self.assertWithinALevel(first_frame(image), canvas(image))

                seen = canvas(image)
                layer.merge_filters()
                self.assertGreater(
                    abs(canvas(image).astype(int) - seen).max(), 10)


class Clipping(Case):
    def shadowed(self, clip, selected, moves):
        """No call sets Clipping, so it is set in the file."""
        image, back = picture(solid(64, 64, 255))
        layer = add_layer(image, tree(), x=16, y=12)
        add_filter(layer if moves else back, "liven:show")
        if selected:
            image.select_rectangle(Gimp.ChannelOps.REPLACE, 0, 0, 64, 60)
        add_filter(layer, "gegl:dropshadow", **SHADOW)
        Gimp.Selection.none(image)
        xcf = self.folder / "shadow.xcf"
        save(image, xcf)
        xcf.write_bytes(xcf.read_bytes().replace(
            CLIPPING + struct.pack(">I", 0),
            CLIPPING + struct.pack(">I", clip)))
        return load(xcf)

    def test_shadow_stays_in_its_layer(self):
        for clip in False, True:
            for selected, moves in (False, True), (True, True), (False, False):
                with self.subTest(clip=clip, selected=selected, moves=moves):
                    image = self.shadowed(clip, selected, moves)
                    seen = canvas(image)
                    self.assertEqual((seen[:, 40:] == 255).all(), clip)
                    self.assertWithinALevel(first_frame(image), seen)


@unittest.skipIf(Gimp.version().startswith("3.0"), "needs GIMP 3.2")
class OnAChannel(Case):
    def lend_filter(self, xcf, layer, channel):
        """No call puts a filter on a channel, so it gets the layer's in the
        file. Its name gives up eight letters to make room for the pointer."""
        data = xcf.read_bytes()

        def find_properties(item):
            start = end = (data.index(item.get_name().encode() + b"\0")
                           + len(item.get_name()) + 1)
            kind = True
            while kind:
                kind, length = struct.unpack_from(">2I", data, end)
                end += 8 + length
            return start, end

        pointer = find_properties(layer)[1] + 16
        effect, = struct.unpack_from(">Q", data, pointer)
        start, end = find_properties(channel)
        name = channel.get_name().encode()[:-8] + b"\0"
        xcf.write_bytes(
            b"gimp xcf v026" + data[13:start - len(name) - 12]
            + struct.pack(">I", len(name)) + name + data[start:end + 8]
            + struct.pack(">Q", len(data)) + data[end + 8:] + data[effect:])

    def test_each_selection_stays_with_its_filter(self):
        image, back = picture(pattern(32, 32))
        add_filter(back, "liven:foil")
        front = add_layer(image, tree(), "front layer")
        image.select_rectangle(Gimp.ChannelOps.REPLACE, 0, 0, 16, 32)
        add_filter(front, "gegl:invert-gamma")
        add_filter(front, "liven:foil")
        channel = Gimp.Selection.save(image)
        channel.set_name("a channel with a long name")
        Gimp.Selection.none(image)
        xcf = self.folder / "channel.xcf"
        save(image, xcf)
        self.lend_filter(xcf, front, channel)

        reopened = load(xcf)
        self.assertEqual(len(reopened.get_channels()[0].get_filters()), 1)
        self.assertSame(first_frame(reopened), first_frame(image))
        self.assertWithinALevel(first_frame(reopened), canvas(image))
