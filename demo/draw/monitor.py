"""A heart monitor: its screen, and the case that goes over the line's ends."""

from pixels import Canvas, Mask, grown, rim

WIDTH, HEIGHT = 160, 90
GLASS = ["#07131f", "#0a1d2a", "#0d2833", "#11363d", "#17494a"]
CASE = ["#15142e", "#2b275e", "#45407c", "#6a64a0", "#a59fcf"]
INKS = {"x": "#7dffc4", "R": "#ff5d7a", "r": "#b8304f", "*": "#ffe0e0"}
HEART = """
    .RRR.RRR. R**RRRRRr R*RRRRRRr RRRRRRRRr .RRRRRRr. ..RRRRr.. ...RRr...
    ....r....
"""
GLYPHS = {
    "6": ".xxx. xx... xx... xxxx. xx.xx xx.xx xx.xx .xxx.",
    "0": ".xxx. xx.xx xx.xx xx.xx xx.xx xx.xx xx.xx .xxx.",
    "B": "xx. x.x xx. x.x xx.",
    "P": "xx. x.x xx. x.. x..",
    "M": "x...x xx.xx x.x.x x...x x...x",
}


def rounded(c: Canvas, left: int, top: int, width: int, height: int) -> Mask:
    return grown(grown(c.box(left + 3, top + 2, width - 6, height - 4)
                       | c.box(left + 2, top + 3, width - 4, height - 6)))


def screen() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    glow = 0.72 - 0.55 * c.distance(80, 44, 90, 50) ** 2
    grid = (c.x % 10 == 0) | (c.y % 10 == 4)
    c.shade(~grid, glow - 0.15, GLASS, 0.4)
    c.shade(grid, glow + 0.15, GLASS)
    c.stamp(13, 12, HEART, INKS)
    for letter, x, y in (("6", 25, 12), ("0", 31, 12), ("B", 39, 15),
                         ("P", 43, 15), ("M", 47, 15)):
        c.stamp(x, y, GLYPHS[letter], INKS)
    for bar in range(4):
        c.fill(c.box(135 + bar * 3, 17 - bar * 2, 2, 2 + bar * 2), "#3fb08c")
    return c


def case() -> Canvas:
    c = Canvas(WIDTH, HEIGHT)
    body, glass = rounded(c, 1, 1, 158, 88), rounded(c, 7, 7, 146, 68)
    c.fill(~body, CASE[0])
    c.fill(body & ~glass, CASE[2])
    c.fill(rim(body, 1, 2), CASE[1])
    c.fill(rim(body, -1, -1), CASE[3])
    c.fill(rim(body, 0, -1) & (c.x < 60), CASE[4])
    c.fill(rim(~glass, 0, -2) & (c.y > 70), CASE[3])
    c.fill(grown(glass) & ~glass, CASE[0])
    c.fill(c.box(66, 80, 30, 5) & (c.x % 3 == 0), CASE[0])
    for x, color in ((12, INKS["R"]), (22, "#ffc43f"), (32, INKS["x"])):
        c.fill(c.box(x, 81, 7, 4), CASE[0])
        c.fill(c.box(x, 80, 7, 3), color)
    for x in (131, 143):
        c.fill(c.oval(x, 83, 3.6, 3.6), CASE[0])
        c.fill(c.oval(x, 82, 3.3, 3.3), CASE[4])
        c.fill(c.line((x, 82), (x + 1, 80)), CASE[1])
    return c


if __name__ == "__main__":
    for draw in (screen, case):
        draw().save(f"monitor/{draw.__name__}")
