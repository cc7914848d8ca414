"""Fills in card.svg for night and for dawn, and has GEGL render it."""

import subprocess
import tempfile
from math import atan2, cos, degrees, pi, sin
from pathlib import Path
from random import Random
from string import Template

from PIL import Image

from pixels import ART

DARK = dict(
    border="#0e0c22", frame_top="#3b3578", frame_bottom="#1f3f5e",
    panel="#17163a", ink="#fbf1d8", accent="#f7cf7c",
    sky_top="#0f1136", sky_middle="#2f2569", sky_bottom="#9a4a8a",
    moon="#c9b8ff", hills="#2a1d55", ferns="#0f1030", antenna="#f7d488",
    wing_root="#27519c", wing_middle="#27b5b8", wing_tip="#b4f5cf",
    wing_edge="#2b2168")
LIGHT = dict(
    border="#fbf5e6", frame_top="#e6d5c0", frame_bottom="#c5d5da",
    panel="#fffaee", ink="#35244a", accent="#a23c56",
    sky_top="#78bfe0", sky_middle="#cfe3ea", sky_bottom="#ffd9b0",
    moon="#ffffff", hills="#8aa6c4", ferns="#3f7486", antenna="#8a4560",
    wing_root="#c2386e", wing_middle="#ff8a72", wing_tip="#ffe29a",
    wing_edge="#7a2a5c")


def along(curve: tuple[complex, complex, complex],
          t: float) -> tuple[complex, complex]:
    """A point on a quadratic curve, and the unit tangent there."""
    a, b, c = curve
    tangent = (1 - t) * (b - a) + t * (c - b)
    return ((1 - t) ** 2 * a + 2 * t * (1 - t) * b + t * t * c,
            tangent / abs(tangent))


def xy(point: complex) -> str:
    return f"{point.real:.1f} {point.imag:.1f}"


def barbs() -> str:
    path = ""
    for step in range(3, 17):
        point, tangent = along((9 - 56j, 16 - 96j, 54 - 116j), step / 16)
        length = 3 + 10 * sin(pi * (step - 2) / 15)
        for turn in (0.6 + 0.8j, 0.6 - 0.8j):
            path += f"M{xy(point)}l{xy(tangent * turn * length)}"
    return path


def ruff() -> str:
    """The collar: a ring of tufts."""
    def ring(step: float, radius: float) -> str:
        angle = 2 * pi * step / 16
        return xy(complex(38 * sin(angle), 27 * cos(angle)) * radius - 9j)

    return f"M{ring(0, 1.15)}" + "".join(
        f"Q{ring(i + 0.4, 1.05)} {ring(i + 0.5, 0.88)}"
        f"Q{ring(i + 0.6, 1.05)} {ring(i + 1, 1.12)}" for i in range(16))


def fronds() -> str:
    left = ""
    for curve in ((44 + 440j, 36 + 370j, 72 + 318j),
                  (56 + 444j, 72 + 384j, 124 + 372j),
                  (92 + 450j, 124 + 404j, 178 + 410j)):
        left += (f'<path fill="none" stroke-width="2" d="M{xy(curve[0])}'
                 f'Q{xy(curve[1])} {xy(curve[2])}"/>')
        for step in range(1, 11):
            point, tangent = along(curve, step / 10)
            heading = degrees(atan2(tangent.imag, tangent.real))
            for turn in (-52, 52) if step < 10 else (0,):
                left += (f'<use href="#leaf" transform="translate({xy(point)})'
                         f' rotate({heading + turn})'
                         f' scale({1.05 - step * 0.06})"/>')
    return f'{left}<g transform="translate(500) scale(-1 1)">{left}</g>'


def stars() -> str:
    random = Random(5)
    return "".join(
        f'<use href="#spark" opacity="{random.uniform(0.5, 1)}" transform="'
        f'translate({random.uniform(44, 456)} {random.uniform(102, 350)})'
        f' scale({0.14 + 0.6 * random.random() ** 6})"/>' for _ in range(130))


def fireflies() -> str:
    return "".join(
        f'<circle cx="{x}" cy="{y}" r="{size * 5}" fill="url(#glow)"/>'
        f'<circle cx="{x}" cy="{y}" r="{size}" fill="#fffbe0"/>'
        for x, y, size in ((96, 300, 2), (112, 346, 1.5), (188, 378, 1.6),
                           (306, 396, 1.8), (398, 318, 2.2), (420, 282, 1.4),
                           (76, 392, 1.6), (392, 402, 1.5)))


def render(name: str, colors: dict[str, str], ground: str = "inline") -> None:
    template = Template(Path(__file__).with_name("card.svg").read_text("utf8"))
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "card.svg")
        source.write_text(template.substitute(
            colors, barbs=barbs(), ruff=ruff(), fronds=fronds(),
            ground=ground, stars=stars(), fireflies=fireflies()), "utf8")
        subprocess.run(["gegl", "-o", ART / f"{name}.png", "--",
                        "gegl:svg-load", f"path={source}"], check=True)
    Image.open(ART / f"{name}.png").save(ART / f"{name}.png", optimize=True)


if __name__ == "__main__":
    render("card-dark", DARK)
    render("card-light", LIGHT)
    render("card-panels", DARK, ground="none")
