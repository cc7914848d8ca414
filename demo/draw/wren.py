"""Wren, who waves in the snow: her body, her face and the evening behind."""

import re

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFilter

from painting import Painting
from pixels import ART, Point

WIDTH, HEIGHT = 480, 560
LARGE = 4
INK, WOOL, CREAM = "#3b2238", "#d9483f", "#fff3df"
SKIN, HAIR, COAT, SCARF = "#ffdcc2", "#8a4630", "#2f9c9a", "#f6b93f"
SHADE = {WOOL: "#ad3142", CREAM: "#e6cdc4", SKIN: "#f2b5a0", HAIR: "#63302e",
         COAT: "#237483", SCARF: "#dd8a35"}


def trace(path: str) -> list[Point]:
    """A start, and then three points for each Bézier curve."""
    points = np.array(re.findall(r"-?[\d.]+", path), float).reshape(-1, 2)
    t = np.linspace(0, 1, 32)[:, None]
    curves = [(1 - t) ** 3 * a + 3 * t * (1 - t) * ((1 - t) * b + t * c)
              + t ** 3 * d
              for a, b, c, d in zip(points[::3], points[1::3], points[2::3],
                                    points[3::3])]
    return [(x, y) for x, y in np.concatenate(curves)]


def oval(x: float, y: float, across: float, down: float,
         tufts: int = 0) -> list[Point]:
    angle = np.linspace(0, 2 * np.pi, 160)
    swell = 1 + 0.12 * abs(np.sin(angle * tufts / 2))
    return list(zip(x + across * swell * np.cos(angle),
                    y + down * swell * np.sin(angle)))


def mirror(points: list[Point]) -> list[Point]:
    return [(WIDTH - x, y) for x, y in points]


class Cel:
    """Flat colours with inked edges, drawn large and then shrunk."""

    def __init__(self) -> None:
        self.image = Image.new("RGBA", (WIDTH * LARGE, HEIGHT * LARGE))

    def mask(self, points: list[Point]) -> Image.Image:
        mask = Image.new("L", self.image.size)
        ImageDraw.Draw(mask).polygon(
            [(x * LARGE, y * LARGE) for x, y in points], 255)
        return mask

    def fill(self, points: list[Point], color: str,
             inside: list[Point] | None = None) -> None:
        mask = self.mask(points)
        if inside:
            mask = ImageChops.multiply(mask, self.mask(inside))
        self.image.paste(color, mask=mask)

    def line(self, points: list[Point], width: float = 3, color: str = INK,
             tapers: bool = True) -> None:
        pen = ImageDraw.Draw(self.image)
        steps = np.linspace(0, len(points) - 1, 12 * len(points))
        for step in steps:
            x, y = (LARGE * np.interp(step, range(len(points)), axis)
                    for axis in zip(*points))
            pressure = 0.35 + 0.65 * np.sin(np.pi * step / steps[-1])
            radius = LARGE * width / 2 * (pressure if tapers else 1)
            pen.ellipse((x - radius, y - radius, x + radius, y + radius),
                        color)

    def shape(self, points: list[Point], color: str, depth: float = 7) -> None:
        """The light is at the upper left."""
        self.fill(points, SHADE.get(color, color))
        self.fill([(x - depth, y - 0.7 * depth) for x, y in points], color,
                  points)
        self.line(points + points[:1], tapers=False)

    def glow(self, points: list[Point], color: str, blur: float) -> None:
        soft = Image.new("RGBA", self.image.size, color)
        soft.putalpha(self.mask(points).filter(
            ImageFilter.GaussianBlur(blur * LARGE)))
        self.image.alpha_composite(soft)

    def save(self, name: str) -> None:
        (ART / "wren").mkdir(exist_ok=True)
        self.image.reduce(LARGE).save(ART / "wren" / f"{name}.png",
                                      optimize=True)


def draw_pigtails(c: Cel) -> None:
    for side in (list, mirror):
        c.shape(side(trace(
            "166,206 140,198 116,212 108,240 102,262 106,280 90,296 "
            "102,298 112,294 118,288 118,296 116,302 112,308 "
            "140,302 152,278 152,256 152,240 158,230 170,226")), HAIR)
        c.line(side(trace("150,216 126,226 128,262 119,286")), 2)
        c.line(side(trace("136,216 122,224 117,238 116,252")), 3.5, "#c47a4a")
        c.shape(side(oval(160, 214, 9, 12)), SCARF, 3)


def draw_legs(c: Cel) -> None:
    for side in (list, mirror):
        c.shape(side(trace("206,440 207,460 208,480 209,500 216,500 224,500 "
                           "231,500 232,480 233,460 234,440")), "#4a3760")
        c.shape(side(trace("205,496 206,504 206,510 204,514 186,518 184,534 "
                           "196,535 208,536 222,536 233,535 236,522 235,508 "
                           "235,496")), HAIR, 5)
        c.shape(side(oval(220, 494, 18, 8, 9)), CREAM, 3)


def draw_arms(c: Cel) -> None:
    waving = trace("204,284 190,300 170,318 150,326 136,330 120,330 106,328 "
                   "102,338 102,350 105,360 130,366 160,362 180,350 "
                   "196,342 206,332 214,322")
    c.shape(trace("104,328 98,326 94,324 91,320 90,306 76,302 73,312 "
                  "72,316 73,320 74,323 58,318 44,324 45,339 "
                  "46,356 76,362 102,357"), WOOL, 5)
    c.shape(waving, COAT)
    c.shape(oval(105, 344, 9, 19, 10), CREAM, 3)
    c.shape(trace("312,392 310,402 310,410 314,416 318,432 344,430 346,412 "
                  "346,402 342,394 338,386"), WOOL, 5)
    c.shape(trace("276,282 306,296 332,344 341,382 330,390 318,394 306,394 "
                  "296,370 284,346 270,330"), COAT)
    c.shape(oval(324, 389, 20, 9, 10), CREAM, 3)


def draw_coat(c: Cel) -> None:
    coat = trace("206,272 192,300 196,340 190,370 184,400 172,426 164,446 "
                 "210,466 270,466 316,446 308,426 296,400 290,370 "
                 "284,340 288,300 274,272")
    c.shape(coat, COAT, 13)
    c.line(trace("236,300 234,350 234,400 235,452"), 2.5)
    for y in (338, 372, 406):
        c.shape(oval(221, y, 5, 5), SCARF, 2)
    c.line(trace("190,408 194,418 202,421 210,420"), 2.5)
    c.shape(trace("166,438 210,457 270,457 314,438 324,440 326,452 318,458 "
                  "272,478 208,478 162,458 154,452 156,440 166,438"), CREAM, 5)

    end = trace("250,288 252,316 250,346 250,372 260,376 272,375 282,370 "
                "282,340 280,312 276,284")
    c.shape(end, SCARF, 6)
    for y in (344, 358):
        c.line(trace(f"254,{y} 262,{y + 2} 270,{y + 2} 278,{y - 1}"), 5, WOOL,
               tapers=False)
    c.shape(trace("194,252 180,262 182,282 196,290 222,305 260,305 284,290 "
                  "298,282 300,262 286,252"), SCARF, 8)
    c.line(trace("200,274 222,289 252,290 274,280"), 2.5)


def draw_head(c: Cel) -> None:
    c.shape(oval(240, 176, 88, 82), HAIR)
    face = trace("166,160 162,190 162,216 174,236 188,258 216,267 240,267 "
                 "264,267 292,258 306,236 318,216 318,190 314,160 "
                 "300,110 180,110 166,160")
    fringe = trace("160,132 150,160 152,204 168,232 170,210 172,188 182,168 "
                   "188,172 194,174 200,175 202,168 206,160 212,152 "
                   "218,168 232,178 248,180 245,172 246,162 249,153 "
                   "260,168 280,176 298,172 306,190 310,212 312,232 "
                   "328,204 330,160 320,132")
    c.shape(face, SKIN, 3)
    c.fill([(x, y + 6) for x, y in fringe], SHADE[SKIN],
           oval(240, 170, 72, 70))
    for side in (list, mirror):
        c.glow(side(oval(193, 231, 14, 8)), "#ff9a94", 4)
    c.shape(fringe, HAIR, 3)
    for lock in ("176,146 171,154 168,162 166,172",
                 "224,142 226,150 230,158 234,163",
                 "272,142 277,150 283,156 290,160"):
        c.line(trace(lock), 4, "#c47a4a")

    c.shape(trace("160,126 160,74 204,40 256,38 310,36 360,58 384,104 "
                  "380,108 374,111 368,112 352,94 332,84 310,84 "
                  "318,96 322,110 322,126"), WOOL, 9)
    c.line(trace("310,84 304,78 296,73 288,70"), 2.5)
    for x, y in ((190, 94), (218, 82), (248, 78), (278, 88), (234, 57),
                 (272, 55), (312, 60), (344, 74)):
        c.fill(oval(x, y, 3.5, 3.5), CREAM)
    c.shape(trace("156,120 200,96 280,96 324,120 334,126 334,146 324,150 "
                  "280,126 200,126 156,150 146,146 146,126 156,120"), CREAM, 4)
    for x in range(170, 320, 14):
        top = 108 + ((x - 240) / 84) ** 2 * 19
        c.line([(x, top), (x, top + 9), (x, top + 18)], 2, SHADE[CREAM])
    c.shape(oval(381, 122, 19, 19, 11), CREAM, 6)


def face() -> Cel:
    c = Cel()
    for side in (list, mirror):
        eye = side(trace("188,206 190,192 200,187 208,188 216,189 221,197 "
                         "221,208 220,217 212,220 205,220 196,220 189,216 "
                         "188,206"))
        x = side([(206, 0)])[0][0]
        c.fill(eye, "white")
        c.fill(oval(x, 204, 12.5, 16), "#2b3f63", eye)
        c.fill(oval(x, 212, 9, 7), "#4fb3b0", eye)
        c.fill(oval(x, 203, 6.5, 8), "#1d1a33")
        c.fill(oval(x - 5, 197, 4, 4), "white")
        c.fill(oval(x + 5, 211, 1.8, 1.8), "white")
        c.line(side(trace("186,207 188,186 216,180 222,203")), 5)
    c.line(trace("237,224 239,226 241,226 243,224"), 2.5, "#d98a7a")
    mouth = trace("228,236 236,239 244,239 252,236 251,255 229,255 228,236")
    c.fill(mouth, "#8c2f3f")
    c.fill(oval(240, 250, 8, 5), "#f47f84", mouth)
    c.line(mouth, 2, tapers=False)
    return c


def body() -> Cel:
    c = Cel()
    for draw in (draw_pigtails, draw_legs, draw_arms, draw_coat, draw_head):
        draw(c)
    return c


def evening() -> Painting:
    c = Painting(2 * WIDTH, 2 * HEIGHT, 3)
    c.wash(c.y >= 0, c.y / 860, ["#33407e", "#6f74b4", "#d3a3c4", "#ffdcc4"])
    for points, tall, tree, snow in (
        ([(0, 790), (300, 840), (640, 820), (960, 770)], 90, "#9a93c2",
         ["#cfc6e6", "#e3daf0"]),
        ([(0, 900), (400, 935), (960, 890)], 210, "#5d6aa3",
         ["#f6f1fb", "#d9dcf5"]),
    ):
        ground = c.skyline(points)
        for x in (20, 95, 170, 790, 860, 935):
            c.fill(c.fir(x + tall // 12, ground[0, x] + 6,
                         tall * c.random.uniform(0.7, 1.2)), tree)
        c.wash(c.y > ground, (c.y - ground) / 200, snow)
    c.fill(c.distance(486, 1066, 150, 20) < 1, "#b9bde6")
    return c


if __name__ == "__main__":
    body().save("body")
    face().save("face")
    evening().save("wren/evening")
