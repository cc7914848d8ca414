"""Calls from Script-Fu, bad arguments, and the limits."""

from studio import (FRAMES, SCENE, Case, Gimp, add_layer, animate,
                    apply_to_frames, call, frames, names, new_image, picture,
                    tree)


class ScriptFu(Case):
    def check(self, procedure, image, arguments, expected):
        call("plug-in-script-fu-eval", script=f"""
            (let ((result ({procedure} #:run-mode RUN-NONINTERACTIVE
                                       #:image {image.get_id()} {arguments})))
              (gimp-image-set-resolution (car result) (cadr result)
                                         (caddr result)))""")
        result = max(Gimp.get_images(), key=Gimp.Image.get_id)
        self.assertGreater(result.get_id(), expected.get_id())
        self.assertSame(frames(result), frames(expected))
        self.assertEqual(names(result), names(expected))
        self.assertEqual(tuple(result.get_resolution())[1:],
                         (expected.get_width(), expected.get_height()))

    def test_animate_scene(self):
        image, _ = picture(tree())
        self.check(SCENE, image, '#:frames 3 #:fps 20 #:timing "once"'
                   ' #:effects "liven:sway lean=0"',
                   animate(image, frames=3, fps=20, timing="once",
                           effects="liven:sway lean=0"))

    def test_apply_to_frames(self):
        image, _ = picture(tree())
        add_layer(image, tree()[::-1], "upside down (40ms) (replace)")
        self.check(FRAMES, image, '#:effects "liven:dissolve" #:repeat 2',
                   apply_to_frames(image, effects="liven:dissolve", repeat=2))


class BadInput(Case):
    def test_chains(self):
        image, _ = picture(tree())
        for chain, words in [
                ("liven:swey", "liven:swey"),
                ("liven:sway leen=0", "leen"),
                ("liven:sway lean=abc", "lean.*abc"),
                ("liven:sway lean=0,5", "lean.*0,5"),
                ("liven:sway lean=7", "lean"),
                ("liven:sway anchor=middle", "middle"),
                ("liven:water-reflection water-color=wet", "wet"),
                ("liven:marble-holo palette=custom colors=red,bleu", "bleu"),
                ("liven:sway gegl:over aux=[ gegl:color", r"\[|\]")]:
            for procedure in SCENE, FRAMES:
                with self.subTest(procedure, chain=chain):
                    self.assertRefused(words, procedure, image, effects=chain)
        self.assertEqual(len(frames(animate(image, effects="liven:sway"))), 24)

    def test_no_visible_layer(self):
        image, layer = picture(tree())
        layer.set_visible(False)
        for each in image, new_image(8, 8):
            self.assertRefused("no visible layer", SCENE, each,
                               effects="liven:sway")

    def test_floating_selection(self):
        image, layer = picture(tree())
        Gimp.edit_copy([layer])
        Gimp.edit_paste(layer, False)
        self.assertRefused("floating", SCENE, image, effects="liven:sway")


class Limits(Case):
    def sparse(self, width, height):
        image = new_image(width, height)
        add_layer(image, tree())
        return image

    def test_too_large(self):
        for words, size, arguments in [
                ("65535", (70000, 32), {}),
                ("20000", (20000, 20000), {}),
                ("10000", (2000, 2000), {"frames": 10000}),
                ("limit", (2000, 2000), {"frames": 100, "output": "sheet"})]:
            with self.subTest(size=size, **arguments):
                self.assertRefused(words, SCENE, self.sparse(*size),
                                   effects="liven:sway", **arguments)

    def test_too_many_frames(self):
        image = self.sparse(24, 32)
        add_layer(image, tree())
        self.assertRefused("10000", FRAMES, image, repeat=5001)

    def test_too_long_a_chain(self):
        self.assertRefused("100", SCENE, self.sparse(24, 32),
                           effects="liven:sway " * 101)

    def test_least_job(self):
        image, _ = picture(tree()[:1, :1])
        self.assertSame(
            frames(animate(image, frames=1, effects="liven:sway",
                           grow_canvas=False))[0].shape, (1, 1, 4))
