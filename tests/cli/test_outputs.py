"""Every format, read back by Pillow or ffmpeg for pixels and timing."""

import json

import numpy as np

from command import SLIDE, CommandTest, gradient, needs, noise, sprite

SLID = [sprite(shift, width=27) for shift in range(4)]


class Animations(CommandTest):
    def check_format(self, name, loops_once):
        self.liven(f"in.png -o {name} --frames 4 --hold 500 --", *SLIDE)
        frames, durations = self.read(name)
        self.assertFrames(frames, SLID)
        self.assertEqual(durations, [80, 80, 80, 580])
        self.assertEqual(self.info(name)["loop"], 0)

        self.liven(f"in.png -o {name} --frames 4 --fps 30 --play-once --",
                   *SLIDE)
        self.assertAlmostEqual(sum(self.read(name)[1]), 133, delta=3)
        self.assertEqual(self.info(name).get("loop"), loops_once)

    def test_gif(self):
        self.check_format("out.gif", None)

    def test_webp(self):
        self.check_format("out.webp", 1)

    @needs("ffmpeg")
    def test_apng(self):
        self.check_format("out.apng", 1)

    def test_webp_is_lossless_unless_asked(self):
        frames = [noise(32, 32, seed) for seed in range(2)]
        frames[1][..., 3] = np.arange(32) * 8
        self.save("in.webp", *frames, lossless=True, duration=50)
        self.liven("in.webp -o exact.webp")
        self.assertFrames(self.read("exact.webp")[0], frames)

        self.save("in.png", gradient())
        self.liven("in.png -o lossy.webp --frames 1 --quality 90")
        self.assertIn(b"VP8 ", (self.folder / "lossy.webp").read_bytes())
        self.assertFrames(self.read("lossy.webp")[0], [gradient()], 12)


class Gif(CommandTest):
    def test_delays_add_up(self):
        self.liven("in.png -o out.gif --frames 30 --fps 30 --", *SLIDE)
        self.assertEqual(sum(self.read("out.gif")[1]), 1000)

    def test_exact_colours(self):
        for count, clear in (255, True), (256, False):
            pixels = np.full((1, 256, 4), 255, np.uint8)
            pixels[0, :, 0] = np.arange(256)
            pixels[0, count:] = 0
            self.save("in.png", pixels)
            self.liven("in.png -o out.gif --frames 1 --dither")
            self.assertFrames(self.read("out.gif")[0], [pixels])
            self.assertEqual("transparency" in self.info("out.gif"), clear)

    def test_nothing_visible(self):
        self.liven("in.png -o out.gif --frames 2 -- opacity value=0")
        self.assertFalse(np.any(np.array(self.read("out.gif")[0])[..., 3]))

    def test_what_stands_still_does_not_flicker(self):
        sources = [gradient() for _ in range(3)]
        for number, pixels in enumerate(sources):
            pixels[:8] = noise(96, 8, number)
            self.save(f"in/{number}.png", pixels)
        for dither in "", "--dither":
            self.liven(f"in/%d.png -o out.gif {dither}")
            frames = np.array(self.read("out.gif")[0])
            self.assertFrames(frames[1:, 8:], frames[:-1, 8:])
            self.assertLess(np.abs(frames - np.array(sources, int)).mean(), 6)
            self.assertLessEqual(
                len(np.unique(frames.reshape(-1, 4), axis=0)), 256)

    def test_dither_is_truer_from_afar(self):
        picture = gradient(512, 512)
        self.save("in.png", picture)
        errors = []
        for dither in "", "--dither":
            self.liven(f"in.png -o out.gif --frames 1 {dither}")
            error = self.read("out.gif")[0][0] - picture.astype(int)
            errors.append(
                np.abs(error.reshape(64, 8, 64, 8, 4).mean((1, 3))).mean())
        self.assertLess(errors[1], 0.7 * errors[0])

    def test_soft_edges(self):
        self.save("in.png", np.array(
            [[[255, 0, 0, alpha] for alpha in (0, 51, 204, 255)]], np.uint8))
        self.liven("in.png -o out.gif --frames 1")
        self.assertEqual(self.read("out.gif")[0][0][0, :, 3].tolist(),
                         [0, 0, 255, 255])
        self.liven("in.png -o out.gif --frames 1 --background #0000ff")
        self.assertEqual(self.read("out.gif")[0][0][0].tolist(), [
            [red, 0, 255 - red, 255] for red in (0, 51, 204, 255)])


@needs("ffmpeg")
class Video(CommandTest):
    COLORS = (201, 33, 7), (14, 90, 233), (40, 200, 60)

    def setUp(self):
        super().setUp()
        frames = np.zeros((3, 33, 47, 4), np.uint8)
        for pixels, color in zip(frames, self.COLORS):
            pixels[:, 24:] = *color, 255
        self.save("in.webp", *frames, lossless=True, duration=[40, 120, 80])

    def decode(self, name, *decoder):
        probe = json.loads(self.call(
            "ffprobe", "-of", "json", "-show_streams", "-show_format",
            name).stdout)
        stream = probe["streams"][0]
        raw = self.call("ffmpeg", *decoder, "-i", name, "-f", "rawvideo",
                        "-pix_fmt", "rgba", "-").stdout
        frames = np.frombuffer(raw, np.uint8).reshape(
            -1, stream["height"], stream["width"], 4)
        return frames.astype(int), float(probe["format"]["duration"])

    def check_timing_and_colours(self, frames, seconds):
        self.assertAlmostEqual(seconds, 0.24, delta=0.002)
        np.testing.assert_allclose(
            frames[:, -1, -1, :3],
            [self.COLORS[i] for i in (0, 1, 1, 1, 2, 2)], atol=8)

    def test_mp4(self):
        self.liven("in.webp -o out.mp4 --background white")
        frames, seconds = self.decode("out.mp4")
        self.check_timing_and_colours(frames, seconds)
        self.assertEqual(frames.shape[1:3], (34, 48))
        np.testing.assert_allclose(frames[:, 8, 8], 255, atol=4)

    def test_webm_keeps_alpha(self):
        self.liven("in.webp -o out.webm")
        frames, seconds = self.decode("out.webm", "-c:v", "libvpx-vp9")
        self.check_timing_and_colours(frames, seconds)
        np.testing.assert_allclose(frames[0, 8, [8, 40], 3], [0, 255], atol=4)

    def test_even_timing_has_one_frame_each(self):
        self.liven("in.png -o out.mp4 --frames 9 --fps 30 --", *SLIDE)
        frames, seconds = self.decode("out.mp4")
        self.assertEqual(len(frames), 9)
        self.assertAlmostEqual(seconds, 0.3, delta=0.002)
        np.testing.assert_allclose(frames[:, 8, 20, :3], 0, atol=4)


class Pngs(CommandTest):
    def test_ranges_give_the_full_run(self):
        for out, part in ("all", "0-3"), ("parts", "0-1"), ("parts", "2-3"):
            self.liven(f"in.png -o {out}/%03d.png --frames 4 --range {part}",
                       "--", *SLIDE)
        for number in range(4):
            whole, part = (self.folder / out / f"{number:03}.png"
                           for out in ("all", "parts"))
            self.assertEqual(whole.read_bytes(), part.read_bytes())
            self.assertFrames(self.read(part)[0], [SLID[number]])

    def test_one_frame_needs_no_number(self):
        self.liven("in.png -o out.png --frames 4 --range 2 --", *SLIDE)
        self.assertFrames(self.read("out.png")[0], [SLID[2]])

    def test_sheet(self):
        expected = np.zeros((34, 85, 4), np.uint8)
        corners = (0, 0), (29, 0), (58, 0), (0, 18)
        for (x, y), pixels in zip(corners, SLID):
            expected[y:y + 16, x:x + 27] = pixels
        for name in 'a "b".webp', "sheet.png":
            self.liven("in.png --sheet --columns 3 --padding 2 --frames 4 "
                       "--hold 20 --json out.json -o", name, "--", *SLIDE)
            self.assertFrames(self.read(name)[0], [expected])
            data = json.loads((self.folder / "out.json").read_text())
            self.assertEqual(data["meta"]["image"], name)
        self.assertEqual(data["meta"]["size"], {"w": 85, "h": 34})
        self.assertEqual([frame["frame"] for frame in data["frames"]], [
            {"x": x, "y": y, "w": 27, "h": 16} for x, y in corners])
        self.assertEqual([frame["duration"] for frame in data["frames"]],
                         [80, 80, 80, 100])
