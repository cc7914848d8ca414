"""Named animations and the user's own looks, through the dialog."""

import json
import shutil
from pathlib import Path

from desktop import Window, accept_chooser, press, wait_for, xdotool
from dialog_window import Dialog, WindowCase, show
from studio import (AGAIN, Gimp, add_filter, animate, call, canvas, frames,
                    load, picture, save, stored_values, tree)
from test_stored import stored_text


def answer(title, text):
    window = Window(title)
    xdotool("type", text)
    press("Return")
    return window


def list_members(image):
    return [(each["operation"], each["animation"])
            for each in stored_values(image)]


class NamedWindow(WindowCase):
    def test_a_set_is_made_exported_and_taken_back(self):
        image, layer = picture(tree())
        add_filter(layer, "liven:sway", phase=0.25)
        save(image, self.folder / "hero.xcf")
        image = load(self.folder / "hero.xcf")
        idle, before = frames(animate(image)), canvas(image)

        dialog = Dialog(image)
        self.assertNotIn("Export All…", dialog.names())
        dialog.push("Animations", "button")
        dialog.push("New Animation…")
        window = answer("^New Animation$", "IDLE")
        window.find("There is already an animation called 'idle'")
        press("ctrl+a")
        answer("^New Animation$", "hit").wait_until_closed()
        dialog.focus()
        dialog.add_effect("quake")
        dialog.fill("Frames", 3)

        dialog.push("Export All…")
        Window("^Export All Animations$")
        accept_chooser("^Export All Animations$")
        dialog.find("Exported hero.png.*")
        tags = json.loads((self.folder / "hero.json").read_text())["meta"]
        self.assertEqual([(tag["name"], tag["to"])
                          for tag in tags["frameTags"]],
                         [("idle", 23), ("hit", 26)])

        dialog.focus()
        dialog.push("Animations", "button")
        dialog.push("idle")
        dialog.wait_for_text("Frames", "24")
        dialog.push("Undo", "button")
        dialog.wait_for_text("Frames", "3")
        dialog.finish("Close")

        self.assertEqual(list_members(image), [("liven:sway", "on:idle"),
                                               ("liven:move", "shown:hit")])
        self.assertSame(frames(animate(image, animation="idle")), idle)
        atlas = (self.folder / "hero.png").read_bytes()
        (self.folder / "hero.png").unlink()
        call(AGAIN, image=image)
        self.assertEqual((self.folder / "hero.png").read_bytes(), atlas)

        stored = stored_text(image)
        image.clean_all()
        dialog = Dialog(image)
        dialog.export(self.folder / "hero-hit.png")
        dialog.finish("Close")
        self.assertIn("animation=hit\n", stored_text(image))

        show(image).press("ctrl+z")
        wait_for(lambda: stored_text(image) == stored, "the first Undo")
        show(image).press("ctrl+z")
        wait_for(lambda: not image.get_parasite("liven-settings"), "Undo")
        self.assertEqual(list_members(image), [("liven:sway", "")])
        self.assertSame(canvas(image), before)

    def test_a_stack_is_saved_and_used_again(self):
        mine = Path(Gimp.directory(), "liven-looks")
        self.addCleanup(shutil.rmtree, mine, ignore_errors=True)
        image, layer = picture(tree())
        add_filter(layer, "liven:sway", amplitude=0.25)
        add_filter(layer, "liven:foil")
        dialog = Dialog(image)
        dialog.push("More commands for this effect")
        dialog.push("Save the Whole Stack…")
        answer("^Save to My Looks$", "Gale/2").wait_until_closed()
        wait_for((mine / "Gale_2.liven").exists, "the file")
        dialog.focus()
        dialog.finish("Cancel")

        other, _ = picture(tree())
        dialog = Dialog(other)
        dialog.push("Add Effect…")
        gallery = Window("^Add Effect$")
        gallery.find("For a (sprite|cut-out) .*")
        gallery.push("My Looks")
        tile = gallery.find("Gale/2")
        wait_for(lambda: (tile.look()[..., 0] > 200).mean() > 0.05,
                 "the stack's picture")
        tile.click()
        gallery.wait_until_closed()
        dialog.focus()
        dialog.finish("OK")
        self.assertSame(frames(animate(other, frames=3)),
                        frames(animate(image, frames=3)))
