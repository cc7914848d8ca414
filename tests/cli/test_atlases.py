"""Sheets by their JSON, as Aseprite and the packers write it."""

import json

import numpy as np

from command import CommandTest, noise

CELLS = [noise(5, 4, seed) for seed in range(12)]


def box(*numbers):
    return dict(zip("xywh"[-len(numbers):], numbers))


def cell(number, **more):
    return {"frame": box(5 * number, 0, 5, 4), **more}


class AtlasTest(CommandTest):
    def setUp(self):
        super().setUp()
        self.save("strip.png", np.hstack(CELLS))

    def describe(self, frames, image="strip.png", meta=None, **more):
        data = {"frames": frames, "meta": {"image": image, **(meta or {})},
                **more}
        self.write("a.json", json.dumps(data).encode())
        return data

    def assertPlays(self, numbers, line="", *words, **options):
        self.assertFrames(self.render(f"a.json {line}", *words, **options),
                          [CELLS[number] for number in numbers])


class Cells(AtlasTest):
    def test_hash_with_trimmed_and_turned_frames(self):
        part = noise(3, 2)
        sheet = np.zeros((4, 10, 4), np.uint8)
        sheet[:, :5], sheet[:2, 5:8] = CELLS[0], part
        sheet[:3, 8:] = np.rot90(part, -1)
        self.save("art/a.png", sheet)
        trimmed = {"spriteSourceSize": box(2, 1, 3, 2),
                   "sourceSize": box(5, 4)}
        self.describe({
            "walk 9": {"frame": box(0, 0, 5, 4), "duration": 30},
            "walk 10": {"frame": box(5, 0, 3, 2), "duration": 50, **trimmed},
            "walk 11": {"frame": box(8, 0, 3, 2), "rotated": True, **trimmed},
        }, "art\\a.png")
        whole = np.pad(part, ((1, 1), (2, 0), (0, 0)))
        self.assertFrames(self.render("a.json"), [CELLS[0], whole, whole])
        self.liven("a.json --clip 0-1 -o a.gif")
        self.assertEqual(self.read("a.gif")[1], [30, 50])

    def test_inner_padding(self):
        self.save("strip.png", np.hstack(
            [np.pad(each, ((2, 2), (2, 2), (0, 0))) for each in CELLS[:2]]))
        self.describe([{"frame": box(9 * i, 0, 9, 8), "sourceSize": box(5, 4),
                        "spriteSourceSize": box(0, 0, 5, 4)} for i in (0, 1)])
        self.assertPlays([0, 1])

    def test_picture_is_found_beside_the_json(self):
        for image in "C:\\Art\\strip.png", "../art/strip.png", "Strip.PNG":
            with self.subTest(image):
                self.describe([cell(0), cell(1)], image)
                self.assertPlays([0, 1])
        (self.folder / "strip.png").rename(self.folder / "a.png")
        self.assertPlays([0, 1], warns="Strip.PNG' is missing")
        self.describe([cell(0), cell(1)], None)
        self.assertPlays([0, 1])

    def test_several_pictures(self):
        self.save("more.png", np.hstack(CELLS[5:]))
        first = [cell(2, filename="f3"), cell(0, filename="f1")]
        second = [cell(1, filename="f2")]
        self.write("a.json", json.dumps({"textures": [
            {"image": "strip.png", "frames": first},
            {"image": "more.png", "frames": second}]}).encode())
        self.assertPlays([0, 6, 2])

        self.describe(second, "more.png")
        (self.folder / "a.json").rename(self.folder / "b.json")
        self.describe(first, meta={"related_multi_packs": ["b.json"]},
                      animations={"run": ["f2", "f3"]})
        self.assertPlays([6, 2])
        self.refuses("original", "a.json -o more.png --sheet")

    def test_however_it_was_saved(self):
        data = self.describe(
            {f"h\u00e9ro {i}.ase": cell(i, duration=50) for i in range(12)},
            meta={"frameTags": [{"name": "run", "from": 1, "to": 10}]})
        text = json.dumps(data, indent=2, ensure_ascii=False, sort_keys=True)
        for encoding in "utf-8", "utf-8-sig", "utf-16":
            with self.subTest(encoding):
                self.write("a.json",
                           text.replace("\n", "\r\n").encode(encoding))
                self.assertPlays(range(1, 11))

    def test_mistakes(self):
        good = cell(0)
        for frames, image, cause in [
            ([], "strip.png", 'must have "frames"'),
            ([good], 7, 'must have "frames"'),
            ([good], "no.png", "no.png.*No such file"),
            ([good, cell(12)], "strip.png", '"frame" of frame 1'),
            ([good, None], "strip.png", '"frame" of frame 1'),
            ([cell(0, duration="80")], "strip.png", '"duration" of frame 0'),
            ([cell(0, sourceSize=box(60000, 60000))], "strip.png",
             "too large"),
        ]:
            with self.subTest(cause):
                self.describe(frames, image)
                self.refuses(cause, "a.json -o a.gif")

    def test_syntax_error_has_its_line(self):
        self.write("a.json", b'{\n"frames": [1,]}')
        self.refuses("a.json:2:", "a.json -o a.gif")


class Order(AtlasTest):
    def test_numbers_in_names_count(self):
        by_text = sorted(range(12), key=str)
        for frames in [
            {f"run_{i}@2x.png": cell(i) for i in by_text},
            {f"run {i}": cell(i, duration=50) for i in reversed(range(12))},
            [cell(i, filename=f"{i}.png", duration=50) for i in by_text],
            [cell(i * 5 % 12, filename=f"{i * 5 % 12:02}") for i in range(12)],
        ]:
            self.describe(frames)
            self.assertPlays(range(12))

    def test_chosen_order_is_kept(self):
        self.describe([cell(i, filename=f"f{i}", duration=50)
                       for i in (2, 0, 1)])
        self.assertPlays([2, 0, 1])
        self.describe([cell(i, filename=f"f{i}") for i in (0, 1, 0, 2)])
        self.assertPlays([0, 1, 0, 2])
        self.describe({name: cell(i, duration=50) for i, name in enumerate(
            ["hit2 0", "hit2 1", "hit1 0", "hit1 1"])})
        self.assertPlays(range(4))

    def test_repeated_keys(self):
        frames = ", ".join(f'"a": {json.dumps(cell(i))}' for i in range(3))
        self.write("a.json", b'{"frames": {%s}, "meta": {"image": '
                   b'"strip.png"}}' % frames.encode())
        self.assertPlays(range(3))


class Clips(AtlasTest):
    FRAMES = {name: cell(i) for i, name in enumerate("abcde")}

    def test_only_animation_plays(self):
        self.describe(self.FRAMES, animations={"run": ["d", "b", "a", "b"]})
        self.assertPlays([3, 1, 0, 1])
        self.assertPlays([1, 2], "--clip 1-2")

    def test_tags_and_their_directions(self):
        plays = {"forward": [1, 2, 3, 4], "reverse": [4, 3, 2, 1],
                 "pingpong": [1, 2, 3, 4, 3, 2],
                 "pingpong_reverse": [4, 3, 2, 1, 2, 3]}
        self.describe(self.FRAMES, animations={"2": ["e", "a"]}, meta={
            "frameTags": [{"name": way, "from": 1, "to": 4, "direction": way,
                           "repeat": "3"} for way in plays]})
        for name, numbers in {**plays, "2": [4, 0]}.items():
            self.assertPlays(numbers, f"--clip {name}")
        self.liven("a.json --clip reverse -o a.webp")
        self.assertEqual(self.info("a.webp")["loop"], 3)
        self.refuses("--clip: 'forward', 'reverse', .*'2'", "a.json -o a.gif")
        self.refuses("no animation 'run'.*'forward'",
                     "a.json --clip run -o a.gif")

    def test_mistakes(self):
        self.describe(self.FRAMES)
        self.refuses("names no animations", "a.json --clip run -o a.gif")
        self.refuses("not a range", "in.png --clip run -o a.gif")
        self.describe(self.FRAMES, animations={"run": ["a", "z"]})
        self.refuses("'run' needs frames", "a.json -o a.gif")
        self.describe(self.FRAMES, meta={
            "frameTags": [{"name": "run", "from": 1, "to": 5}]})
        self.refuses("'run' needs frames", "a.json -o a.gif")


def point(x, y):
    return {"x": x, "y": y}


def mark(name, *keys):
    """A slice whose corner is at 1, 1, with a (frame, x, y) for each key."""
    return {"name": name, "keys": [
        {"frame": frame, "bounds": box(1, 1, 3, 3), "pivot": point(x, y)}
        for frame, x, y in keys]}


class Pivots(AtlasTest):
    FOOT = 2, 4

    def convert(self, line="", **options):
        """The new sheet's pivot."""
        self.liven(f"a.json -o b.png --sheet --json b.json {line}", **options)
        key, = self.json("b.json")["meta"]["slices"][0]["keys"]
        return key["pivot"]["x"], key["pivot"]["y"]

    def test_own_sheet_stays_in_its_place(self):
        for line in ("-- dropshadow x=-9 y=7 radius=0",
                     "--frame-size 61x47 --", "--fill 90x4 --crop top --"):
            with self.subTest(line):
                self.liven("in.png -o a.png --sheet --json a.json --frames 2 "
                           f"{line} liven:shine")
                self.convert()
                before, after = self.json("a.json"), self.json("b.json")
                self.assertEqual(after["frames"], before["frames"])
                self.assertEqual(after["meta"]["slices"],
                                 before["meta"]["slices"])

    def test_a_packers_pivot_follows_the_art(self):
        for name in "anchor", "pivot":
            self.describe([cell(i, **{name: point(0.2, 0.5)}) for i in (0, 1)])
            for line, pivot in [("", (1, 2)), ("--scale 3", (3, 6)),
                                ("--frame-size 9x8", (3, 4)),
                                ("-- crop x=2 width=3 height=4", (-1, 2))]:
                with self.subTest(name=name, line=line):
                    self.assertEqual(self.convert(line), pivot)

    def test_frame_size_keeps_the_art_in_the_middle(self):
        self.describe([cell(i, anchor=point(0, 0)) for i in (0, 1)])
        self.assertPlays([0, 1], "--frame-size 5x4")

    def test_frames_are_lined_up(self):
        self.describe([cell(0, anchor=point(0.2, 1)),
                       cell(1, anchor=point(0.6, 0.75))])
        self.assertFrames(self.render("a.json"), [
            np.pad(CELLS[0], ((0, 1), (2, 0), (0, 0))),
            np.pad(CELLS[1], ((1, 0), (0, 2), (0, 0)))])
        self.assertEqual(self.convert(), (3, 4))

    def test_slices(self):
        hand, feet = mark("hand", (0, 3, 0)), mark("feet", (0, 0, 2))
        hit = {"name": "hit", "keys": [{"bounds": box(0, 0, 2, 2)}]}
        for slices, pivot in [([hit, feet], (1, 3)),
                              ([hand, mark("Pivot", (0, -2, 1))], (-1, 2)),
                              ([hand, feet], self.FOOT), ([hit], self.FOOT)]:
            with self.subTest(slices):
                self.describe([cell(0), cell(1)], meta={"slices": slices})
                self.assertEqual(self.convert(), pivot)

    def test_a_slices_key_is_that_of_the_first_frame_played(self):
        self.describe([cell(i) for i in range(4)], meta={
            "slices": [mark("pivot", (0, 0, 0), (2, 3, 1))],
            "frameTags": [{"name": "idle", "from": 0, "to": 1},
                          {"name": "run", "from": 2, "to": 3}]})
        for clip, pivot in ("idle", (1, 1)), ("run", (4, 2)), ("2-3", (4, 2)):
            with self.subTest(clip):
                self.assertEqual(self.convert(f"--clip {clip}"), pivot)

    def test_pivots_that_cannot_be_used_are_named(self):
        for second in point(3, 4), point("left", 1), None:
            with self.subTest(second):
                self.describe([cell(0, pivot=point(0, 0)),
                               cell(1, pivot=second)])
                self.assertEqual(self.convert(warns="pivots in 'a.json'"),
                                 self.FOOT)


class Layers(AtlasTest):
    """Cell 2 is a hat that covers the top row. The body's first is empty."""

    def setUp(self):
        super().setUp()
        self.hat = CELLS[2] * np.uint8([1, 0, 0, 0])[:, None, None]
        self.save("strip.png", np.hstack([*CELLS[:2], self.hat]))

    def split(self, pattern, layers):
        self.describe(
            [cell(number, duration=50, filename=pattern.format(layer, frame))
             for layer, frame, number in [("body", 1, 0), ("body", 2, 1),
                                          *(("hat", i, 2) for i in range(3))]],
            meta={"layers": layers})
        return self.render("a.json")

    def test_layers_make_one_frame(self):
        worn = [self.hat, *(np.vstack([self.hat[:1], body[1:]])
                            for body in CELLS[:2])]
        listed = [{"name": "body"}, {"name": "hat"}]
        self.assertFrames(self.split("imp ({}) {}.aseprite", listed), worn)
        self.assertFrames(self.split("imp ({}) {}.aseprite", None), worn)
        self.assertFrames(self.split("{}_{}", listed), worn)

    def test_blend_mode(self):
        frames = self.split("imp ({}) {}.ase", [
            {"name": "body"}, {"name": "hat", "blendMode": "multiply"}])
        self.assertFrames([frames[1][:1]],
                          [CELLS[0][:1] / 255 * self.hat[:1]], 1)

    def test_listed_layers_of_whole_frames(self):
        self.describe({f"body {i}.ase": cell(i) for i in (0, 1)},
                      meta={"layers": [{"name": "body"}, {"name": "1"}]})
        self.assertPlays([0, 1])
