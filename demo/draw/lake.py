"""The lakeside at dusk. The sun is low on the right and lights every rim."""

import numpy as np

from pixels import Canvas, Mask, rim, shift

WIDTH, HEIGHT, SHORE = 320, 180, 120
SUN = (203, 91)

SKY = ["#1f1f4d", "#2b275e", "#3e2f6f", "#573a7e", "#784588", "#9d518b",
       "#c4608a", "#e47683", "#f7957d", "#ffb77f", "#ffd791"]
SUNLIGHT = "#fff3c4"
INK = "#15142e"
LEAF = [INK, "#17283f", "#1b3f4d", "#235a56", "#37785a", "#62995a",
        "#a6bb5f", "#f0dc82"]
WOOD = ["#241a35", "#3d2540", "#63374a", "#a65a52", "#f0a066"]
STONE = ["#2b275e", "#45386b", "#6c5080", "#c98a86"]

LEAVES = [".xx. xxxx .xx.", "xx.. xxx. .xxx", "..xx .xxx xxx.",
          ".xxx. xxxxx x.x.x", "xxx .xx ..x", ".xx xxx xx. x.."]


def cloud(c: Canvas, x: int, y: int, span: int, tall: int, tone: int) -> None:
    """A bank of billows on a flat base, lit from below."""
    toward = 1 if x < SUN[0] else -1
    for row, (lift, reach) in enumerate(((0.6, 0.5), (0.25, 0.8), (0, 1.0))):
        body = c.oval(x, y - lift * tall, span * reach * 1.2, 1.6)
        for along in np.linspace(-1, 1, int(span * reach / 4) + 2):
            size = tall * (0.46 - 0.25 * abs(along) - 0.06 * row) + 1
            body |= c.oval(
                x + along * span * reach * 0.85 + c.random.uniform(-2, 2),
                y - lift * tall - size * c.random.uniform(0.1, 0.9),
                size * 1.6, size)
        body &= c.y <= y + 1
        c.fill(body, SKY[tone + row])
        c.fill(rim(body, 2 * toward, -1), SKY[min(tone + row + 1, 10)])
    c.fill(rim(body, 0, 1), SKY[min(tone + 4, 10)])
    for side in (-0.7, 0.5):
        c.fill(c.oval(x + side * span, y + 4, span * 0.4, 0.9), SKY[tone + 2])


def sky() -> Canvas:
    c = Canvas(WIDTH, HEIGHT, 4)
    glow = np.exp(-c.distance(*SUN, 105, 42) ** 2)
    level = c.y / 128 + 0.3 * glow + 0.012 * c.noise(40, 2)
    c.shade(c.y < SHORE, level, SKY, dither=0.45)
    for x, y in c.random.uniform(0, 1, (70, 2)) ** (1, 1.5) * (WIDTH, 40):
        c.dot(x, y, str(c.random.choice([SKY[4], SKY[5], "#c9b3e6"])))
    for x, y in ((168, 12), (236, 7), (303, 24), (14, 11)):
        c.stamp(x, y, ".a. aba .a.", {"a": SKY[5], "b": SUNLIGHT})
    c.fill(c.oval(272, 18, 6.6, 6.6) & ~c.oval(275, 16, 6.2, 6.2), SUNLIGHT)
    c.fill(c.oval(*SUN, 13.4, 13.4), "#ffedad")
    cloud(c, 192, 38, 30, 11, 4)
    cloud(c, 284, 56, 44, 17, 5)
    cloud(c, 14, 62, 36, 11, 5)
    cloud(c, 166, 67, 24, 8, 7)
    cloud(c, 236, 72, 22, 4, 8)
    for x, y in ((204, 56), (213, 52), (220, 59)):
        c.stamp(x, y, "aa.aa ..a..", {"a": SKY[2]})
    return c


def mountain(c: Canvas, x: int, y: int, slope: float) -> None:
    """A peak whose face toward the sun is lit, with snow in its gullies."""
    top = y + abs(c.x - x) * slope + 2 * c.noise(9, 999) + c.noise(3, 999)
    body = (c.y > top) & (c.y < SHORE)
    toward = np.sign(SUN[0] - x)
    drop = np.maximum(c.y - y, 0)
    across = (c.x - x) * toward + abs(drop % 10 - 5) * 0.7 - 3
    fan = (across / (drop + 4) * 2.1 + 0.08 * c.noise(4, 4)) % 1
    lit = (across > 0) & (drop < 8 + 44 * (1 - fan) ** 1.5)
    snow = drop < 6 + 20 * abs(fan - 0.5) + 1.5 * c.noise(2, 4)
    haze = drop / (112 - y) + 0.05 * c.noise(24, 2)
    c.shade(body, haze, [SKY[3], SKY[4], SKY[4], SKY[5], SKY[6]], 0.4)
    c.shade(body & lit, haze, [SKY[5]] * 4 + [SKY[6]], 0.4)
    c.fill(body & snow, "#9672b0")
    c.fill(body & snow & lit, "#ffc4a8")
    c.fill(rim(body, 0, -1) & snow & lit, SUNLIGHT)


def pine(c: Canvas, x: int, foot: float, tall: float) -> Mask:
    down = c.y - int(foot - tall)
    reach = down * 0.3 + (down % 2) * 0.6 * (down > 1)
    if tall > 11:
        reach = down * 0.2 + (down % 4) * 0.7 * (down > 3)
    return (down >= 0) & (c.y <= foot) & (abs(c.x - x) <= reach)


def hills() -> Canvas:
    c = Canvas(WIDTH, HEIGHT, 11)
    for peak in ((249, 79, 0.55), (289, 62, 0.72), (30, 72, 0.6),
                 (155, 82, 0.55), (118, 68, 0.62)):
        mountain(c, *peak)
    for points, color, tall in (
        ([(0, 100), (90, 101), (135, 110), (170, 117), (205, 118),
          (250, 105), (320, 98)], SKY[4], 7),
        ([(0, 106), (110, 111), (140, 123), (216, 123),
          (232, 114), (320, 106)], SKY[2], 10),
    ):
        ground = c.skyline(points, 0.6)
        wood = c.y > ground
        for x in c.random.randint(0, WIDTH, 110):
            if ground[0, x] < SHORE - 6:
                wood |= pine(c, x, ground[0, x] + 2,
                             tall * c.random.uniform(0.5, 1.1))
        c.fill(wood & (c.y < SHORE), color)
    return c


def rock(c: Canvas, x: int, y: int, size: int) -> None:
    body = c.polygon((x - size, y), (x - size * 0.7, y - size * 0.7),
                     (x + size * 0.1, y - size), (x + size * 0.8,
                     y - size * 0.6), (x + size * 1.1, y))
    c.fill(body, STONE[0])
    c.fill(rim(body, 3, -3), STONE[1])
    c.fill(rim(body, 1, -2), STONE[2])
    c.fill(rim(body, 1, -1) & (c.x >= x), STONE[3])


def cabin(c: Canvas) -> None:
    walls = c.polygon((258, 114), (258, 102), (267, 93), (276, 102),
                      (292, 102), (292, 114))
    c.fill(walls, WOOD[1])
    c.fill(walls & (c.x < 276), WOOD[2])
    c.fill(walls & (c.y % 3 == 0), WOOD[0])
    c.fill(walls & (c.y % 3 == 0) & (c.x < 276), WOOD[1])
    c.fill(rim(walls, -1, 0), WOOD[3])
    c.fill(c.box(281, 87, 4, 7), WOOD[0])
    c.fill(c.box(281, 87, 1, 7) | c.box(280, 87, 6, 1), STONE[3])
    roof = c.polygon((267, 91), (285, 91), (295, 103), (278, 103))
    c.fill(roof, WOOD[0])
    c.fill(roof & (c.y % 3 == 1) & ((c.x + c.y) % 5 > 0), STONE[1])
    c.fill(c.line((255, 104), (267, 92), (278, 103)), WOOD[0])
    c.fill(c.line((255, 103), (267, 91)), WOOD[4])
    c.fill(c.line((267, 91), (278, 102)) | c.box(267, 91, 18, 1), WOOD[3])
    inks = {"a": SKY[9], "b": SUNLIGHT, "w": WOOD[2], "o": WOOD[4]}
    for x in (261, 281):
        c.stamp(x, 105, "aawaa abwba wwwww abwba ooooo", inks)
    c.stamp(266, 97, ".a. aba ooo", inks)
    c.stamp(269, 106, "oooo oaao" + " oabo" * 6, inks)


def jetty(c: Canvas) -> None:
    for x in range(140, 184, 10):
        c.fill(c.box(x, 112, 2, SHORE - 112), WOOD[0])
        c.dot(x + 1, 112, WOOD[4])
    c.fill(c.box(126, 114, 58, 2), WOOD[1])
    c.fill(c.box(126, 114, 58, 1) & (c.x % 4 > 0), WOOD[3])
    c.fill(c.line((151, 113), (151, 96), (156, 96), (156, 98)), WOOD[0])
    inks = {"k": WOOD[0], "a": SKY[9], "b": SUNLIGHT, "o": WOOD[4],
            "r": "#b8434f", "w": WOOD[2]}
    c.stamp(154, 98, "..k.. kkkkk .aba. .bbb. .aba. .kkk.", inks)
    c.stamp(174, 102, """
        ...kko.... ..kkkko... kkkkkkkko. ..kkwo.... ..kkwo.... .rrrrr....
        rrkkkk.... r.kkkkko.. .kkkkkkkko .kkkkko... .kkkkkkko. .kkkkkkkko
        .......kk. .......kk. .......kkk""", inks)
    c.fill(c.line((183, 110), (190, 103), (197, 100)), WOOD[0])
    c.fill(c.line((198, 101), (198, 119)), SKY[7])
    c.stamp(162, 107, """
        ....k...k ....kkkkk ....kkkkk k....kkk. k...kkkk. .k.kkkkk.
        ..kkkkkk.""", inks)


def bank(c: Canvas, points: list[tuple[float, float]]) -> None:
    top = c.skyline(points, 0.6)
    land = (c.y > top) & (c.y < SHORE)
    c.fill(land, WOOD[0])
    c.fill(land & (c.noise(4, 2) > 0.35), WOOD[1])
    depth = c.y - top + 1.4 * c.noise(1, 5) + c.noise(9, 2)
    c.shade(land & (depth < 9) & (c.y < SHORE - 2 + c.noise(2, 99)),
            1 - depth / 9, LEAF[1:6])


def shore() -> Canvas:
    c = Canvas(WIDTH, HEIGHT, 3)
    for x, tall in ((250, 19), (296, 33), (314, 47), (304, 26), (243, 12),
                    (4, 36), (16, 25)):
        tree = pine(c, x, 115, tall)
        c.fill(tree, SKY[0])
        c.fill(rim(tree, 2 if x < SUN[0] else -2, -1)
               & ((c.x - x) * (SUN[0] - x) > 0), STONE[1])
    cabin(c)
    jetty(c)
    bank(c, [(0, 109), (40, 106), (80, 105), (112, 109), (132, 114),
             (142, 121), (226, 121), (240, 115), (262, 113), (320, 112)])
    for boulder in ((24, 119, 7), (33, 119, 4), (112, 119, 6), (121, 119, 3),
                    (234, 119, 4), (300, 119, 5)):
        rock(c, *boulder)
    return c


def tuft(c: Canvas, x: float, y: float, size: float, light: float) -> None:
    """A dome of leaves, each in the one tone of the spot where it grows."""
    c.fill(c.oval(x, y, size, size * 0.6), LEAF[int(np.clip(light, 1, 6))])
    leaves = []
    for u, v in c.random.uniform(-1, 1, (int(size * size * 1.3), 2)):
        if u * u + v * v < 1:
            lit = light + 0.6 * u - 1.1 * v + c.random.normal(0, 0.2)
            leaves.append((int(np.clip(lit, 1, 7)), x + u * size * 1.1,
                           y + v * size * 0.7))
    for tone, left, top in sorted(leaves):
        c.stamp(int(left) - 2, int(top) - 1, str(c.random.choice(LEAVES)),
                {"x": LEAF[tone]})


def bough(c: Canvas, x: int, y: int, size: int, light: float) -> None:
    """Tufts heaped on a dark heart, the sunny ones last."""
    tuft(c, x, y + 2, size * 0.85, max(light - 2.4, 1.3))
    for u, v in ((-0.35, 0.3), (0.25, 0.32), (-0.65, 0.05), (0.68, 0.1),
                 (-0.3, -0.25), (0.25, -0.25)):
        tuft(c, x + u * size, y + v * size + c.random.uniform(-1, 1),
             size * c.random.uniform(0.33, 0.43), light + 0.9 * u - 2.6 * v)


def tree() -> Canvas:
    c = Canvas(WIDTH, HEIGHT, 8)
    for behind in ((50, 62, 20), (78, 52, 26), (106, 62, 19), (32, 72, 12)):
        bough(c, *behind, 1.8)
    wood = c.box(0, 0, 0, 0)
    for curve, start, end in (
        ([(72, 108), (82, 92), (74, 76)], 7, 4.5),
        ([(75, 80), (68, 68), (46, 60)], 4, 1.5),
        ([(77, 84), (88, 70), (112, 64)], 3.5, 1.5),
        ([(75, 78), (74, 64), (84, 44)], 3.5, 2),
        ([(64, 69), (52, 73), (38, 70)], 1.6, 1),
        ([(96, 70), (108, 76), (124, 71)], 1.6, 1),
        ([(73, 100), (68, 108), (56, 109)], 4, 1),
        ([(78, 98), (80, 108), (92, 109)], 4, 1),
    ):
        wood |= c.limb(curve, start, end)
    wood &= c.y < 110 + c.noise(2, 99)
    side = sum(~shift(wood, -step, 0) * 1.0 for step in range(1, 9)) / 8
    c.shade(wood, 0.08 + 0.55 * side + 0.2 * c.noise(1.5, 9), WOOD[:4])
    c.fill(rim(wood, 1, 0) & (c.y > 72), WOOD[4])
    c.fill(c.line((104, 74), (104, 98)) | c.line((112, 74), (112, 98)),
           WOOD[1])
    c.stamp(102, 99, "aaaaaaaaaaaaa bbbbbbbbbbbbb",
            {"a": WOOD[4], "b": WOOD[1]})
    for front in (
        (78, 21, 20, 4.4), (53, 30, 19, 3.5), (102, 30, 19, 5.1),
        (35, 45, 18, 3.1), (118, 45, 18, 5.2), (77, 39, 20, 4.2),
        (55, 52, 17, 3.4), (97, 53, 17, 4.5), (25, 62, 14, 2.9),
        (129, 61, 14, 5.2), (41, 69, 12, 3.0), (113, 68, 12, 4.3),
    ):
        bough(c, *front)
    return c


def blade(c: Canvas, x: float, foot: float, tall: float, lean: float) -> Mask:
    return c.line(*[(round(x + lean * t * t), round(foot - tall * t))
                    for t in (0, 0.4, 0.7, 1)])


def grass() -> Canvas:
    c = Canvas(WIDTH, HEIGHT, 5)
    for x, foot in ((8, 113), (20, 111), (38, 110), (48, 112), (60, 112),
                    (74, 113), (88, 112), (98, 112), (122, 114), (131, 116),
                    (247, 117), (254, 116), (293, 116), (310, 116)):
        for lean in (-3, 3, -1, 1):
            tall = c.random.randint(4, 9)
            stem = blade(c, x + lean, foot, tall, lean)
            c.shade(stem, (foot - c.y) / 8, LEAF[3:7])
            if c.random.rand() < 0.2:
                c.stamp(x + 2 * lean - 1, foot - tall - 1, ".a. aba .a.",
                        {"a": SKY[7], "b": SUNLIGHT})
    return c


def shimmer() -> Canvas:
    """Light that lies on the water: along the shore, and the sun's path."""
    c = Canvas(WIDTH, HEIGHT, 9)
    c.shade((c.y == SHORE) & (c.noise(14, 99) > -0.55),
            1 - abs(c.x - SUN[0]) / 130, SKY[3:9])
    for y in range(SHORE + 2, SHORE + 38, 2):
        reach = 14 * np.exp(-((y - SHORE - 16) / 13) ** 2) + 1
        x = SUN[0] + c.random.uniform(-5, 5)
        length = reach * c.random.uniform(0.6, 1.1)
        c.shade(c.oval(x, y, length, 0.5), 1.3 - abs(c.x - x) / length,
                SKY[9:] + [SUNLIGHT])
    return c


def reeds() -> Canvas:
    """The near bank, in silhouette. It lies above the water."""
    c = Canvas(WIDTH, HEIGHT, 21)
    for body, edge, scale in ((LEAF[1], LEAF[3], 1.0), (INK, LEAF[2], 0.7)):
        for corner, reach, inward in ((0, 58, 1), (WIDTH, 74, -1)):
            for along in np.linspace(0.02, 1, reach // 4):
                x = corner + inward * along * reach + c.random.uniform(-2, 2)
                tall = (54 - 42 * along) * scale * c.random.uniform(0.55, 1)
                lean = c.random.uniform(-0.35, 0.35) * tall
                leaf = c.limb([(x, HEIGHT), (x, HEIGHT - tall * 0.7),
                               (x + lean, HEIGHT - tall)], 1.6, 0.55)
                c.fill(leaf, body)
                c.fill(rim(leaf, inward, 0) & (c.y < HEIGHT - tall / 2), edge)
    for x, tall, lean in ((9, 46, 2), (22, 38, 3), (37, 26, -2), (311, 50, -3),
                          (298, 42, -4), (284, 33, 2), (268, 24, -2)):
        c.fill(blade(c, x, HEIGHT, tall, lean), INK)
        c.stamp(x + lean - 1, HEIGHT - tall - 9,
                ".k. .k. .wo kwo kwo kwr kwr kwr kkw .k.",
                {"k": WOOD[0], "w": WOOD[2], "r": WOOD[3], "o": WOOD[4]})
    return c


if __name__ == "__main__":
    flat = Canvas(WIDTH, HEIGHT)
    for draw in (sky, hills, shore, tree, grass):
        layer = draw()
        layer.save(f"lake/{draw.__name__}")
        flat.paste(layer)
    flat.save("lake")
    shimmer().save("lake/shimmer")
    reeds().save("lake/reeds")
