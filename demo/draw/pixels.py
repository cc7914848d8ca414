"""A pixel-art canvas: shapes are boolean masks, and paint never blends."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageColor, ImageDraw

Mask = NDArray[np.bool_]
Field = NDArray[np.float64]
Point = tuple[float, float]

ART = Path(__file__).resolve().parent.parent / "art"
BAYER = (np.array([[0, 8, 2, 10], [12, 4, 14, 6],
                   [3, 11, 1, 9], [15, 7, 13, 5]]) + 0.5) / 16


def shift(mask: Mask, right: int, down: int) -> Mask:
    height, width = mask.shape
    pad = max(abs(right), abs(down))
    return np.pad(mask, pad, mode="edge")[
        pad - down:pad - down + height, pad - right:pad - right + width]


def rim(mask: Mask, right: int, down: int) -> Mask:
    """The edge of a shape that faces a light in the given direction."""
    return mask & ~shift(mask, -right, -down)


def grown(mask: Mask) -> Mask:
    return (mask | shift(mask, 1, 0) | shift(mask, -1, 0)
            | shift(mask, 0, 1) | shift(mask, 0, -1))


class Canvas:
    def __init__(self, width: int, height: int, seed: int = 0) -> None:
        self.width, self.height = width, height
        self.rgba = np.zeros((height, width, 4), np.uint8)
        self.y, self.x = np.mgrid[:height, :width]
        self.random = np.random.RandomState(seed)

    def solid(self) -> Mask:
        return self.rgba[..., 3] > 0

    def box(self, left: int, top: int, width: int, height: int) -> Mask:
        return ((self.x >= left) & (self.x < left + width)
                & (self.y >= top) & (self.y < top + height))

    def distance(self, x: float, y: float, rx: float, ry: float) -> Field:
        return np.hypot((self.x - x) / rx, (self.y - y) / ry)

    def oval(self, x: float, y: float, rx: float, ry: float) -> Mask:
        return self.distance(x, y, rx, ry) < 1

    def polygon(self, *points: Point) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).polygon(points, fill=1)
        return np.array(image)

    def line(self, *points: Point) -> Mask:
        image = Image.new("1", (self.width, self.height))
        ImageDraw.Draw(image).line(points, fill=1)
        return np.array(image)

    def limb(self, curve: Sequence[Point], start: float, end: float) -> Mask:
        """A quadratic curve whose radius tapers from start to end."""
        mask = self.box(0, 0, 0, 0)
        a, b, c = np.array(curve, float)
        for t in np.linspace(0, 1, 60):
            x, y = (1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c
            radius = start + (end - start) * t
            mask |= self.oval(x, y, radius, radius)
        return mask

    def noise(self, cell_width: float, cell_height: float) -> Field:
        """Smooth noise of about -1 to 1."""
        cells = self.random.uniform(-1, 1, (
            int(self.height / cell_height) + 1,
            int(self.width / cell_width) + 1))
        return np.array(Image.fromarray(cells.astype(np.float32)).resize(
            (self.width, self.height), Image.Resampling.BICUBIC), float)

    def skyline(self, points: Sequence[Point], rough: float = 0) -> Field:
        """At each pixel, the height of a line through the points."""
        xs, ys = zip(*points)
        return np.interp(self.x, xs, ys) + rough * self.noise(4, 999)

    def fill(self, mask: Mask, color: str) -> None:
        self.rgba[mask] = ImageColor.getcolor(color, "RGBA")

    def dot(self, x: float, y: float, color: str) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rgba[int(y), int(x)] = ImageColor.getcolor(color, "RGBA")

    def shade(self, mask: Mask, level: Field, ramp: Sequence[str],
              dither: float = 0) -> None:
        """Paints levels 0 to 1 in the ramp's steps."""
        steps = level * len(ramp) + dither * (
            BAYER[self.y % 4, self.x % 4] - 0.5)
        index = np.clip(steps.astype(int), 0, len(ramp) - 1)
        for step, color in enumerate(ramp):
            self.fill(mask & (index == step), color)

    def stamp(self, left: int, top: int, rows: str,
              inks: dict[str, str]) -> None:
        """Paints a drawing made of letters; a full stop is transparent."""
        for y, row in enumerate(rows.split(), top):
            for x, letter in enumerate(row, left):
                if letter != ".":
                    self.dot(x, y, inks[letter])

    def paste(self, other: "Canvas", left: int = 0, top: int = 0) -> None:
        place = self.rgba[top:top + other.height, left:left + other.width]
        place[other.solid()] = other.rgba[other.solid()]

    def image(self) -> Image.Image:
        return Image.fromarray(self.rgba)

    def save(self, name: str) -> None:
        path = ART / f"{name}.png"
        path.parent.mkdir(exist_ok=True)
        self.image().save(path, optimize=True)
