"""A look that the dialog has saved, and options that need an XCF file."""

from command import CommandTest

LOOK = b"[liven-look]\nversion=1\neffects=liven:sway lean=0.5 liven:foil\n"


class Looks(CommandTest):
    def test_comes_before_the_chain(self):
        self.write("a.liven", LOOK)
        self.assertFrames(
            self.render("in.png --frames 3 --look a.liven -- invert-gamma"),
            self.render("in.png --frames 3 -- liven:sway lean=0.5 liven:foil "
                        "invert-gamma"))

    def test_cannot_reach_files(self):
        for effects, cause in [(b"mask=in.png", "cannot name a file"),
                               (b"gegl:load path=in.png", "only Liven's")]:
            self.write("a.liven", LOOK.strip() + b" " + effects)
            self.refuses(f"a.liven.*{cause}", "in.png -o a.gif --look a.liven")
        self.refuses("b.liven", "in.png -o a.gif --look b.liven")

    def test_a_picture_has_no_animations(self):
        self.refuses("for XCF files", "in.png -o a.gif --animation idle")
