"""Getting a result out of the dialog: a file, a sheet, or a new image."""

import json
import os

from desktop import Window, accept_chooser, alongside, find_windows, wait_for
from dialog_window import (EXPORT_AGAIN_KEYS, FRAMES_TITLE, PROGRESS_TITLE,
                           REPLACE_TITLE, Dialog, WindowCase, close_images,
                           get_title, kill_plug_ins, open_from_menu, show)
from studio import (Gimp, Refused, add_filter, add_layer, animate, change,
                    frames, gfile, load, new_image, picture, read_file, save,
                    save_walk, solid, stored_values, tree)

FORMAT_SETTINGS = {"Quality", "Dither", "Plays", "Columns", "Padding"}


def read_frames(path):
    return read_file(path)[0]


def new_result(*known):
    """Waits until it is on show, and the plug-in's hidden copies are gone."""
    def find():
        new = set(Gimp.get_images()) - set(known)
        return len(new) == 1 and find_windows(get_title(*new)) and new

    return wait_for(find, "a new image").pop()


class SwayingTree(WindowCase):
    def setUp(self):
        super().setUp()
        self.image, self.layer = picture(tree(48, 64))
        add_filter(self.layer, "liven:sway", amplitude=0.5, wind_strength=0.25)
        self.image.set_file(gfile(self.folder / "tree.xcf"))
        self.image.clean_all()
        self.values = stored_values(self.image)

    def open(self):
        dialog = Dialog(self.image)
        dialog.fill("Frames", 4)
        dialog.fill("Wind strength", 0.875)
        dialog.page("Output")
        return dialog

    def test_export_change_reopen_and_export_again(self):
        gif = self.folder / "tree.gif"
        dialog = self.open()
        dialog.export(None)
        self.assertSame(read_frames(gif),
                        frames(animate(self.image, frames=4)))
        self.assertEqual(stored_values(self.image)[0]["wind-strength"], 0.875)

        first = gif.read_bytes()
        dialog.fill("Scale", 2)
        dialog.name_file(None)
        Window(REPLACE_TITLE).push("Cancel")
        dialog.focus()
        self.assertEqual(gif.read_bytes(), first)
        line = dialog.export(None, replace=True)
        self.assertIn(f"{gif.stat().st_size / 1000:.1f}", line)
        dialog.finish("Close")

        save(self.image, self.folder / "tree.xcf")
        close_images()
        image = load(self.folder / "tree.xcf")
        change(image.get_layers()[0].get_filters()[0], lean=-1.0)
        second = gif.read_bytes()
        show(image).press(*EXPORT_AGAIN_KEYS)
        wait_for(lambda: gif.read_bytes() != second, "the file to change")
        self.assertSame(read_frames(gif),
                        frames(animate(image, frames=4, scale=2.0)))

    def test_failed_or_cancelled_export_changes_nothing(self):
        dialog = self.open()
        for kind, settings in [("WebP", {"Quality", "Plays"}),
                               ("MP4 video", {"Quality", "Plays"}),
                               ("Numbered PNGs", set()),
                               ("Sprite sheet (PNG)", {"Columns", "Padding"}),
                               ("GIF", {"Quality", "Dither", "Plays"})]:
            dialog.choose("Format", kind)
            self.assertEqual(FORMAT_SETTINGS & set(dialog.names()), settings)

        def refuses(name, words):
            dialog.name_file(self.folder / name)
            message = Window("^Nothing was exported$")
            message.find(f".*{words}.*")
            message.push("Close")
            dialog.focus()

        refuses("tree.bmp", r"\.bmp")
        dialog.fill("Frame size", "8x8")
        refuses("tree.webp", r"\d+x\d+")
        dialog.fill("Frame size", "")
        self.assertEqual(dialog.find("Format").text(), "GIF")
        self.assertEqual(dialog.find("Frames").text(), "4")

        (self.folder / "old.gif").write_text("old")
        dialog.fill("Frames", 9000)
        dialog.name_file(self.folder / "old.gif")
        Window(REPLACE_TITLE).push("Replace")
        progress = Window(PROGRESS_TITLE)
        progress.push("Cancel")
        progress.wait_until_closed()
        dialog.focus()
        dialog.discard()

        self.assertEqual((self.folder / "old.gif").read_text(), "old")
        self.assertEqual(os.listdir(self.folder), ["old.gif"])
        self.assertEqual(stored_values(self.image), self.values)
        self.assertFalse(self.image.is_dirty())
        self.assertEqual(Gimp.get_images(), [self.image])

    def test_json_is_never_replaced_without_a_question(self):
        path = self.folder / "tree.json"
        path.write_text("mine")
        dialog = self.open()
        dialog.choose("Format", "Sprite sheet (PNG)")
        dialog.fill("Frame size", "160x80")
        dialog.name_file(None)
        question = Window(REPLACE_TITLE)
        question.find(str(path))
        question.push("Cancel")
        dialog.focus()
        self.assertEqual(path.read_text(), "mine")

        dialog.push("Open as Image")
        accept_chooser(Window("^Write the Sheet's JSON To$").title)
        Window(REPLACE_TITLE).push("Replace")
        dialog.wait_until_ended()
        written = path.read_text()
        self.assertEqual(json.loads(written)["frames"][3]["frame"],
                         {"x": 160, "y": 80, "w": 160, "h": 80})

        duplicate = self.image.duplicate()
        change(duplicate.get_layers()[0].get_filters()[0], lean=-1.0)
        stamp = path.stat().st_mtime_ns
        known = Gimp.get_images()
        show(duplicate).press("ctrl+f")
        new_result(*known)
        self.assertEqual(path.stat().st_mtime_ns, stamp)

    def test_cancelling_a_script(self):
        with self.assertRaises(Refused) as refusal:
            alongside(lambda: Window(PROGRESS_TITLE).press("alt+c"),
                      lambda: animate(self.image, frames=9000), kill_plug_ins)
        self.assertEqual(refusal.exception.status, Gimp.PDBStatusType.CANCEL)
        self.assertEqual(stored_values(self.image), self.values)
        self.assertEqual(Gimp.get_images(), [self.image])


class LayersAsFrames(WindowCase):
    def test_one_layer_says_why_nothing_moves(self):
        image, _ = picture(tree())
        dialog = Dialog(image, FRAMES_TITLE)
        dialog.find("One layer makes one frame.*")
        dialog.push("Use 24 Frames")
        dialog.find("24 frames of .*|Nothing moves yet.")
        self.assertEqual(dialog.find("Repeat frames").text(), "24")
        dialog.discard()

    def test_choice_of_composing(self):
        steps = [solid(4, 2, 0), solid(4, 2, 0)]
        steps[0][:, 0] = steps[1][:, 3] = 255, 0, 0, 255
        image = new_image(4, 2)
        for step in steps:
            add_layer(image, step)
        dialog = Dialog(image, FRAMES_TITLE)
        dialog.page("Layers")
        dialog.choose("Layers", "Replace the frame before")
        dialog.finish("Open as Image")
        self.assertSame(frames(new_result(image)), steps)

    def test_webp_from_the_file_menu(self):
        steps = save_walk(self.folder / "walk.webp")
        image = open_from_menu(self.folder / "walk.webp")

        Dialog(image, FRAMES_TITLE).finish("Open as Image")
        self.assertSame(frames(new_result(image)), steps)
