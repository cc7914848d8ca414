"""Writes a small file of each kind that input.c reads into a folder."""

import json
import sys
from pathlib import Path

import numpy as np

sys.path.insert(0, str(Path(__file__).resolve().parent.parent / "cli"))
import handmade  # noqa: E402

PIXELS = np.arange(16, dtype=np.uint8).reshape(2, 2, 4) * 16


def cell(x, **more):
    return {"frame": {"x": x, "y": 0, "w": 4, "h": 3}, **more}


def sheets():
    trimmed = {"spriteSourceSize": {"x": 1, "y": 0, "w": 2, "h": 1},
               "sourceSize": {"w": 4, "h": 4}, "duration": 50}
    yield {"frames": {f"a ({layer}) {i}.ase": cell(4 * i, **trimmed)
                      for layer in "bc" for i in (0, 1)},
           "meta": {"image": "sheet.gif",
                    "layers": [{"name": "b"},
                               {"name": "c", "blendMode": "screen"}],
                    "frameTags": [{"name": "t", "from": 0, "to": 1,
                                   "direction": "pingpong", "repeat": "2"}]}}
    yield {"textures": [{"image": "sheet.gif", "frames": [
        cell(0, filename="a10", rotated=True), cell(4, filename="a2")]}],
        "animations": {"run": ["a2", 1]}}
    yield {"frames": [cell(0, anchor={"x": 0.5, "y": 1}),
                      cell(4, pivot={"x": -0.5, "y": 0})],
           "meta": {"image": "sheet.gif", "slices": [{"keys": [
               {"frame": 0, "bounds": {"x": 1, "y": 1},
                "pivot": {"x": 1, "y": 2}}]}]}}
    yield {"frames": [cell(0)], "meta": {"image": "sheet.gif",
                                         "related_multi_packs": ["a.json"]}}


SEEDS = [
    *(json.dumps(sheet).encode() for sheet in sheets()),
    handmade.gif(1, 1, [(1, 2, 3)] * 3,
                 [(0, 0, [[1, 2]], 5, 4), (1, 0, [[2]], 5, 2)]),
    handmade.png(PIXELS, extra=handmade.chunk(b"cICP", b"\x09\x12\0\1")),
    handmade.png(PIXELS[..., :1], extra=handmade.chunk(b"gAMA", b"\0\1\0\0")),
    handmade.apng(2, 2, [(0, 0, PIXELS, 2, 0), (0, 0, PIXELS, 1, 1)]),
    handmade.tiff(PIXELS, 8, [2]),
    handmade.tiff(PIXELS, 1, [0, 1, 0], order=">"),
    handmade.tiff(PIXELS.astype("f4"), 2, [1], big=True),
    b"\0\0\0\x10ftypheic\0\0\0\0colrnclx\0\x09\0\x10",
    b"\xff\x0a\x08\0",
    b"[info] Stream #0:0: Video: vp9, yuv420p(bt709)\n#dimensions 0: 4x4\n"
    b"0, 0, 0, 20000, 1, 0x0\n0, 20000, 20000, 0, 1, 0x0\n",
]

if __name__ == "__main__":
    folder = Path(sys.argv[1])
    folder.mkdir(exist_ok=True)
    for number, seed in enumerate(SEEDS):
        (folder / str(number)).write_bytes(seed)
