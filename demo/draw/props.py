"""Things to set alight and to polish: a woodpile, a torch and a title."""

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from pixels import ART, Canvas

INKS = {"k": "#2a1626", "d": "#54292b", "w": "#86452f", "l": "#b9743f",
        "c": "#e8b478", "s": "#4b4a68", "S": "#7d7f9c", "h": "#b4b9cc",
        "r": "#cf3a2b", "o": "#f5822a", "y": "#ffce4a", "*": "#fff3c9"}
WOODPILE = """
    .....kkk........kkk.....
    ...kkllwkk.rr.kkwllkk...
    .kkllwwwddroorddwwwllkk.
    kcclwwddkroy*orkddwwlcck
    kclcwdkkwlloyolwwkkdclck
    kkcckkkdwwwroywwddkkcckk
    khSSkhSSkdkrorkdkhSSkhSk
    kSSskSSskhSSkhSSkSSskSsk
    .ksskksskSSskSSskssskkk.
    ..kk..kk.kkk.kkk.kkk....
"""
TORCH = """
    .kkkkkk. kroyyork khSSSSsk .kSSssk. ..kwdk.. ..klwk.. .khSSsk. ..klwk..
    ..klwk.. ..kwwk.. ..klwk.. ..kwdk.. ..kwdk.. ..kwdk.. ..kddk.. ...kk...
"""


def prop(name: str, width: int, left: int, top: int, rows: str) -> None:
    c = Canvas(width, 32)
    c.stamp(left, top, rows, INKS)
    c.save(f"props/{name}")


def title() -> None:
    """Gold letters with a bevel and a dark border, drawn large."""
    size = (1260, 420)
    letters = Image.new("L", size)
    ImageDraw.Draw(letters).text(
        (630, 215), "EMBER", 255, ImageFont.truetype("P052-Bold.otf", 310),
        "mm", stroke_width=5)
    shade = Image.linear_gradient("L").resize(size)
    picture = Image.new("RGBA", size, "#2a1626")
    picture.paste(Image.composite(Image.new("RGBA", size, "#7a2f10"),
                                  Image.new("RGBA", size, "#ffd04a"), shade),
                  mask=letters)
    for color, way in ("#ffeaa6", 5), ("#6e2c12", -5):
        picture.paste(color, mask=ImageChops.subtract(
            letters, ImageChops.offset(letters, way, way)))
    picture.putalpha(letters.filter(ImageFilter.GaussianBlur(7)).point(
        lambda level: 255 * (level > 20)))
    picture.reduce(3).save(ART / "props" / "title.png", optimize=True)


if __name__ == "__main__":
    prop("woodpile", 32, 4, 21, WOODPILE)
    prop("torch", 16, 4, 15, TORCH)
    title()
