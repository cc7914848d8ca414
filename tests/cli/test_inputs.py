"""Files as people have them: each gives the picture of its clean twin."""

import struct
import zlib

import numpy as np
from PIL import Image, ImageCms

from command import CommandTest, gif, gradient, noise, sprite


def chunk(kind, data):
    return (struct.pack(">I", len(data)) + kind + data
            + struct.pack(">I", zlib.crc32(kind + data)))


def png(pixels, interlaced=False):
    """Pillow writes neither 16-bit colour nor interlacing."""
    height, width, bands = pixels.shape
    passes = [(0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4),
              (0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)]
    rows = b"".join(
        b"\0" + row.tobytes()
        for x, y, across, down in (passes if interlaced else [(0, 0, 1, 1)])
        for row in pixels[y::down, x::across])
    header = struct.pack(">IIBBBBB", width, height, 8 * pixels.itemsize,
                         [0, 4, 2, 6][bands - 1], 0, 0, interlaced)
    return (b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header)
            + chunk(b"IDAT", zlib.compress(rows)) + chunk(b"IEND", b""))


def srgb_profile():
    return ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()


def wide_profile():
    """sRGB's profile, with the primaries of Display P3."""
    profile = bytearray(srgb_profile())
    for tag, xyz in ((b"rXYZ", (0.5151, 0.2412, -0.0011)),
                     (b"gXYZ", (0.2920, 0.6922, 0.0419)),
                     (b"bXYZ", (0.1571, 0.0666, 0.7841))):
        start, = struct.unpack_from(">I", profile, profile.index(tag) + 4)
        struct.pack_into(">3i", profile, start + 8,
                         *(round(value * 65536) for value in xyz))
    return bytes(profile)


class Stills(CommandTest):
    def assertTwin(self, name, clean, tolerance=0):
        self.assertFrames(self.render(f"{name} --frames 1"), [clean],
                          tolerance)

    def test_lossless_formats(self):
        pixels = noise(20, 12)
        pixels[..., 3] = np.arange(20) * 13
        for name in "a.png", "a.tif", "a.webp":
            with self.subTest(name):
                self.save(name, pixels, lossless=True)
                self.assertTwin(name, pixels)

    def test_content_decides_the_format(self):
        self.save("really-png.JPG", sprite(), format="png")
        self.assertTwin("really-png.JPG", sprite())

    def test_palette_with_transparency(self):
        image = Image.fromarray(np.uint8([[0, 1, 2]]))
        image.putpalette([9, 9, 9, 200, 30, 7, 1, 2, 250])
        self.save("a.png", image, transparency=b"\x00\x80\xff")
        self.assertTwin("a.png", np.uint8(
            [[[0, 0, 0, 0], [200, 30, 7, 128], [1, 2, 250, 255]]]))

    def test_grey_deep_and_interlaced(self):
        rgba = noise(20, 12)
        rgba[..., 3] = np.arange(20) * 13
        for bands in [0], [0, 3], [0, 1, 2], [0, 1, 2, 3]:
            clean = rgba[..., [0, 0, 0, 3] if len(bands) < 3 else [0, 1, 2, 3]]
            if 3 not in bands:
                clean[..., 3] = 255
            deep = (rgba.astype(int) * 257).astype(">u2")
            for pixels, interlaced in (rgba, True), (deep, False):
                with self.subTest(bands=bands, bytes=pixels.itemsize):
                    (self.folder / "a.png").write_bytes(
                        png(pixels[..., bands], interlaced))
                    self.assertTwin("a.png", clean)

    def test_srgb_profile_changes_no_colour(self):
        self.save("a.png", noise(64, 64), icc_profile=srgb_profile())
        self.assertTwin("a.png", noise(64, 64))

    def test_wide_gamut_profile(self):
        clean = gradient() // 2 + 64
        with open(self.folder / "wide.icc", "w+b") as wide:
            wide.write(wide_profile())
            wide.seek(0)
            image = ImageCms.profileToProfile(
                Image.fromarray(clean), ImageCms.createProfile("sRGB"), wide)
        image.putalpha(191)
        self.assertGreater(np.abs(np.array(image, int) - clean).max(), 10)
        self.save("a.png", image, icc_profile=wide_profile())
        self.assertTwin("a.png", clean, 3)

    def test_exif_rotation(self):
        exif = Image.Exif()
        exif[0x0112] = 6
        self.save("a.jpg", np.rot90(gradient()[..., :3]), exif=exif,
                  quality=98, subsampling=0)
        self.assertTwin("a.jpg", gradient(), 5)


class Animations(CommandTest):
    FRAMES = [sprite(shift) for shift in range(3)]

    def test_own_timing_and_repeat(self):
        self.save("a.gif", *self.FRAMES, duration=[50, 0, 200], disposal=2)
        self.save("a.webp", *self.FRAMES, duration=[50, 15, 200],
                  lossless=True)
        for name in "a.gif", "a.webp":
            self.liven(f"{name} -o out.gif --repeat 2")
            frames, durations = self.read("out.gif")
            self.assertFrames(frames, self.FRAMES * 2)
            self.assertEqual(durations, [50, 100, 200] * 2)
            self.assertFrames(self.render(f"{name} --repeat 2 --range 2-3"),
                              [self.FRAMES[2], self.FRAMES[0]])

        self.liven("a.gif -o out.gif --fps 25")
        self.assertEqual(self.read("out.gif")[1], [40] * 3)

    def test_gif_partial_frames_and_disposals(self):
        colors = [(9, 9, 9), (255, 0, 0), (0, 255, 0), (0, 0, 255)]
        keep, clear, restore = 1, 2, 3
        (self.folder / "a.gif").write_bytes(gif(4, 1, colors, [
            (0, 0, [[1, 1, 1]], 0, keep),
            (1, 0, [[2, 0]], 0, restore),
            (2, 0, [[3]], 0, clear),
            (3, 0, [[2, 2], [3, 3]], 0, keep),
            (9, 9, [[1]], 0, clear),
        ]))
        table = np.uint8([(0,) * 4] + [(*rgb, 255) for rgb in colors[1:]])
        self.assertFrames(self.render("a.gif"), table[np.array([
            [[1, 1, 1, 0]], [[1, 2, 1, 0]], [[1, 1, 3, 0]], [[1, 1, 0, 2]],
            [[1, 1, 0, 2]]])])

    def test_interlaced_gif(self):
        image = Image.fromarray(noise(20, 21)[..., :3]).quantize(64)
        self.save("a.gif", image, interlace=True)
        self.assertFrames(self.render("a.gif --frames 1"),
                          [np.array(image.convert("RGBA"))])

    def test_sequences_start_anywhere(self):
        for pattern, start in ("a/%04d.png", 0), ("b/%d.png", 1), (
                "c/100%%_%d.png", 9):
            for number, pixels in enumerate(self.FRAMES, start):
                self.save(pattern % number, pixels)
            self.assertFrames(self.render(pattern), self.FRAMES)

    def test_cells(self):
        cells = [sprite(shift) for shift in range(4)]
        self.save("a.png", np.vstack([np.hstack(cells[:2]),
                                      np.hstack(cells[2:])]))
        self.assertFrames(self.render("a.png --cell 24x16"), cells)
        self.assertFrames(
            self.render("a.png --cell 24x16 --frames 3 -- crop width=9 "
                        "height=8"), [cell[:8, :9] for cell in cells[:3]])
