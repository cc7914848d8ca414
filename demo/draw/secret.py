"""A corner of a platform game: a ruin whose wall hides a treasure room."""

import numpy as np

import hero
from pixels import Canvas, Field, Mask, grown, rim

WIDTH, HEIGHT, FLOOR = 240, 135, 108
STONE = ["#12142b", "#1b2340", "#263653", "#344e68", "#4a6e80", "#76a0a0"]
TORCHLIT = ["#241a35", "#3d2540", "#63374a", "#94494a", "#cc7550", "#f5b36b"]
MOSS = ["#17283f", "#1b3f4d", "#235a56", "#37785a", "#62995a", "#a6bb5f"]
MIST = ["#1d3557", "#25496b", "#32647f", "#468591", "#6cab9f", "#a9d3ad"]
GOLD = ["#94494a", "#d9842f", "#ffc43f", "#ffe98a"]
INKS = {
    "k": "#241a35", "w": "#63374a", "W": "#94494a", "g": GOLD[1],
    "G": GOLD[2], "Y": GOLD[3], "*": "#ffffff", "r": "#b8304f", "R": "#ff6a6f",
    "b": "#2a6f86", "B": "#3fd0d0", "c": "#c8fff0",
}
CHEST = """
    ...kkkkkkkkkkkkkkkkkkkk...
    ..kGYYYYYYYYYYYYYYYYYYGk..
    .kGgwwwwwwwwGGwwwwwwwwgGk.
    .kGwrrrrrrrrrrrrrrrrrrwGk.
    .kGwrRRRRRRRRRRRRRRRRrwGk.
    .kGwrRRRRRRY*YRRRRRRRrwGk.
    ..kGrRRRcBYYYYYYRRRRRrGk..
    ..kGrRYYBbYGY*YGYY*RRrGk..
    ..kgYY*YGYYYGYYRrYYYGYgk..
    .kGYGYYGgYGYYGYrrGYGYYYGk.
    kkkkkkkkkkYGkkkkkkkkkkkkkk
    kYYYYYYYYYYYYYYYYYYYYYYYGk
    kGggggggggGYYYYGgggggggggk
    kGgWWWWWWWgYkkGgWWWWWWWGgk
    kYgWWWWWWWgGkkGgWWWWWWWYgk
    kGgwwwwwwwgGGkGgwwwwwwwGgk
    kGgWWWWWWWWggggWWWWWWWWGgk
    kYgWWWWWWWWWWWWWWWWWWWWYgk
    kGGgwwwwwwwwwwwwwwwwwwGGgk
    kggggggggggggggggggggggggk
"""
TORCH = """
    ...R... ..RG... ..RGR.. .RGYGR. .RY*YR. .GY*YG. ..GYG.. .kkkkk. ..gWw..
    ...W... ..kwk.. ...w...
"""
GEM = "..cB.. .c*BB. ccBBBb BBBBbb .BBbb. ..bb.."


def masonry(c: Canvas, area: Mask, light: Field, ramp: list[str]) -> None:
    """Bevelled blocks of uneven length, each a little lighter or darker."""
    c.shade(area, light - 0.3, ramp)
    for top in range(FLOOR % 9 - 9, HEIGHT, 9):
        left = -c.random.randint(12)
        while left < WIDTH:
            length = c.random.randint(11, 22)
            block = c.box(left, top, length - 1, 8)
            block &= ~(rim(block, 1, 0) & rim(block, 0, 1))
            block &= ~(rim(block, -1, 0) & rim(block, 0, -1))
            chips = c.noise(4, 2) > 0.72
            level = (light[np.clip(top + 4, 0, HEIGHT - 1),
                           np.clip(left + length // 2, 0, WIDTH - 1)]
                     + c.random.uniform(-0.06, 0.06)
                     + (rim(block, -1, -1) * 1.0 - chips) / len(ramp))
            c.shade(block & area, level, ramp)
            left += length


def moss(c: Canvas, area: Mask, top: int) -> None:
    depth = c.y - top + 2 * c.noise(2, 99) + 1.5 * c.noise(9, 99)
    patch = area & (c.y >= top - 1) & (depth < 4)
    c.fill(grown(patch) & c.solid() & (c.y > top), MOSS[0])
    c.shade(patch, 1 - (c.y - top + 1) / 8, MOSS[1:])
    c.fill(area & (c.y >= top - 2 - 2 * c.noise(1, 99)) & (c.y < top)
           & (c.noise(1, 99) > 0.3), MOSS[4])


def forest(c: Canvas) -> None:
    c.shade(c.x < 90, 1 - c.distance(34, 72, 110, 95), MIST, 0.5)
    for trunks, girth, color in (((22, 47, 66), 2, MIST[3]),
                                 ((6, 58), 4, MIST[2])):
        for x in trunks:
            c.fill(c.limb([(x - 2, 112), (x + 3, 70), (x, 0)],
                          girth * 1.5, girth * 0.7)
                   | c.limb([(x, 62), (x + 12, 50), (x + 15, 20)],
                            girth * 0.6, 0.7), color)
        c.fill(c.y > 88 + girth * 3 + 4 * c.noise(9, 9) + c.noise(2, 2), color)
    for depth, color in ((36, MIST[1]), (22, MIST[0]), (9, STONE[1])):
        c.fill(c.y < depth + 8 * c.noise(13, 9) + 3 * c.noise(3, 2), color)


def treasure(c: Canvas) -> None:
    for x, wide, tall in ((180, 26, 17), (130, 19, 10), (154, 30, 6)):
        heap = (c.y < FLOOR) & (FLOOR - c.y < c.noise(2, 99) + tall * np.exp(
            -2.4 * ((c.x - x) / wide) ** 2) - 1)
        c.shade(heap, 0.6 + (x - c.x) / wide * 0.3 + 0.35 * c.noise(2, 1),
                GOLD)
        c.fill(rim(heap, 0, -1), GOLD[3])
    c.stamp(141, FLOOR - 23, CHEST, INKS)
    c.stamp(175, 88, "Y...Y...Y YG.YGg.Gg YGYGRGGGg YGGGrGGgg ggggggggg", INKS)
    c.stamp(124, 96, GEM, INKS)
    c.stamp(188, 98, GEM, dict(INKS, B=INKS["R"], b=INKS["r"], c="#ffc4b8"))
    for x, y in ((136, 84), (169, 76), (150, 74), (192, 86)):
        c.stamp(x, y, "..G.. ..Y.. GY*YG ..Y.. ..G..", INKS)


def room() -> Canvas:
    c = Canvas(WIDTH, HEIGHT, 2)
    forest(c)
    masonry(c, c.x >= 76, 0.2 + 0 * c.x, STONE)
    vault = (c.oval(154, 72, 52, 34) | c.box(102, 72, 105, 36)
             | c.box(76, 72, 30, 36))
    glow = 0.82 - 0.6 * c.distance(154, 84, 64, 52)
    masonry(c, vault, np.maximum(glow, 0.2), TORCHLIT)
    c.fill(rim(vault, 0, -3) | rim(vault, 3, 0), TORCHLIT[0])
    c.fill(grown(vault) & ~vault & (c.x >= 76), TORCHLIT[3])
    banner = c.polygon((146, 45), (162, 45), (162, 70), (154, 65), (146, 70))
    c.fill(banner, INKS["r"])
    c.fill(banner & grown(~banner), GOLD[2])
    c.fill(c.box(143, 44, 23, 2), TORCHLIT[0])
    c.fill(c.oval(154, 55, 5, 5) & ~c.oval(156, 53, 4, 4), GOLD[3])
    for x in (122, 180):
        c.stamp(x, 60, TORCH, INKS)
    treasure(c)
    masonry(c, c.y >= FLOOR, 0.6 - (c.y - FLOOR) / 50, STONE)
    moss(c, c.x < 80, FLOOR)
    c.fill(c.box(88, FLOOR, 118, 1) & (c.x % 17 > 0), TORCHLIT[4])
    for x in (8, 15):
        c.stamp(x, FLOOR - 6, ".RRR. R*RRr rrrrr ..c.. ..c..", INKS)
    return c


def wall() -> Canvas:
    c = Canvas(WIDTH, HEIGHT, 6)
    face = (c.x >= 73 + c.y // 9 % 2 * 3) & (c.y < FLOOR)
    masonry(c, face, 0.7 - 0.42 * c.distance(80, 40, 170, 150), STONE)
    c.fill(rim(face, -1, 0), STONE[5])
    for left, length, top in ((72, 30, 27), (186, 32, 36), (214, 26, 81)):
        moss(c, c.box(left, 0, length, HEIGHT), top)
    c.fill(c.line((96, 107), (99, 99), (95, 93), (101, 86), (99, 80))
           | c.line((99, 99), (106, 96)), STONE[0])
    for x, length in ((79, 58), (90, 34), (112, 46), (121, 22), (163, 28),
                      (198, 24), (224, 62), (232, 40)):
        for y in range(0, length, 3):
            stem = x + round(1.5 * np.sin(y / 6 + x))
            c.stamp(stem - 3 * (y % 2), y, ".ab. abbc .cc." if y % 2 else
                    ".aa. cbba .cc.", dict(a=MOSS[5 if x < 130 else 4],
                                           b=MOSS[3], c=MOSS[1]))
    c.shade(c.y < 5 + 4 * c.noise(8, 4) + 2 * c.noise(2, 2) - (c.x < 70) * 20,
            0.3 + c.y / 14 + 0.3 * c.noise(3, 2), MOSS[:5])
    return c


def player() -> Canvas:
    """The hero, and the score in the corner of the screen."""
    c = Canvas(WIDTH, HEIGHT)
    c.paste(hero.standing(), 42, FLOOR - 31)
    for x in (5, 14, 23):
        c.stamp(x, 5, ".RR.RR. R*RRRRr RRRRRRr .RRRRr. ..RRr.. ...r...", INKS)
    return c


if __name__ == "__main__":
    for draw in (room, wall, player):
        draw().save(f"secret/{draw.__name__}")
