"""The dialog and GIMP's own window, driven by keyboard on a real X server."""

import os
import shutil
import signal
import time
from pathlib import Path

import numpy as np

from desktop import Window, alongside, find_windows, wait_for, xdotool
from in_gimp import SCREEN
from studio import (FRAMES, SCENE, Case, Gimp, Refused, add_filter, add_layer,
                    animate, apply_to_frames, call, canvas, effects, frames,
                    names, new_image, picture, save_walk, solid,
                    stored_values, tree)

TITLES = {SCENE: "^Animate Scene$", FRAMES: "^Apply to Frames$"}
PROGRESS = "^Rendering frames$"
# From the Effects tab, past the list and Add Effect.
TO_RESET = "alt+e", "Tab", "Tab", "Tab"


class Dialog(Window):
    def screen(self):
        """The middle of the player's picture."""
        return self.look()[80:380, 120:540]

    def wait_for_pictures(self, count):
        seen = set()
        wait_for(lambda: seen.add(self.screen().tobytes())
                 or len(seen) >= count, f"{count} different pictures")

    def pause(self):
        """Returns the picture that stays."""
        def is_still():
            before = self.screen()
            time.sleep(0.5)
            return np.array_equal(self.screen(), before)

        self.press("alt+p")
        wait_for(is_still, "the player to pause")
        return self.screen()

    def edit_first_control(self, text):
        """Edits the selected filter, and waits until the picture shows it."""
        before = self.pause()
        self.press(*TO_RESET, "Tab")
        self.enter(text)
        wait_for(lambda: not np.array_equal(self.screen(), before),
                 "the edit to show")

    def set_frames(self, count):
        self.press("alt+f")
        self.enter(str(count))


def close_everything():
    for title in PROGRESS, *TITLES.values():
        if find_windows(title):
            os.kill(Window(title).pid(), signal.SIGKILL)
    xdotool("key", "Escape", "Escape")


def run_dialog(procedure, image, user):
    return alongside(
        lambda: user(Dialog(TITLES[procedure])),
        lambda: call(procedure, image=image,
                     run_mode=Gimp.RunMode.INTERACTIVE),
        close_everything)[0]


class GuiCase(Case):
    def tearDown(self):
        super().tearDown()
        for display in filter(Gimp.Display.id_is_valid, range(50, 0, -1)):
            if Gimp.get_images():
                Gimp.Display.get_by_id(display).delete()
        shutil.rmtree(Path(Gimp.directory(), "plug-in-settings"),
                      ignore_errors=True)

    def swaying(self):
        self.image, self.layer = picture(tree(48, 64))
        add_filter(self.layer, "liven:sway", phase=0.125, phase_offset=0.125,
                   amplitude=0.5, wind_strength=0.25)
        self.image.clean_all()
        self.values = stored_values(self.image)

    def assertUntouched(self):
        self.assertEqual(stored_values(self.image), self.values)
        self.assertFalse(self.image.is_dirty())

    def press_in_gimp(self, *keys):
        Gimp.displays_flush()
        Window("GIMP$|^GNU Image").press(*keys)


class Tuning(GuiCase):
    def test_ok_keeps_the_edit_and_renders_it(self):
        def user(dialog):
            width, height = dialog.size()
            self.assertLessEqual(width, SCREEN[0])
            self.assertLessEqual(height, SCREEN[1] - 70)
            dialog.set_frames(6)
            dialog.wait_for_pictures(5)
            dialog.edit_first_control("0.875")
            dialog.press("alt+o")

        self.swaying()
        result = run_dialog(SCENE, self.image, user)
        self.assertEqual(stored_values(self.image),
                         [{**self.values[0], "wind-strength": 0.875}])
        self.assertTrue(self.image.is_dirty())
        self.assertSame(frames(result), frames(animate(self.image, frames=6)))

    def test_cancel_leaves_values_and_undo_history(self):
        def user(dialog):
            dialog.wait_for_pictures(4)
            dialog.edit_first_control("0.875")
            dialog.press("alt+c")

        self.swaying()
        Gimp.Display.new(self.image)
        self.layer.set_name("the last thing done")
        self.image.clean_all()
        with self.assertRaises(Refused) as refusal:
            run_dialog(SCENE, self.image, user)
        self.assertEqual(refusal.exception.status, Gimp.PDBStatusType.CANCEL)
        self.assertUntouched()
        self.assertEqual(Gimp.get_images(), [self.image])

        self.press_in_gimp("ctrl+z")
        wait_for(lambda: self.layer.get_name() == "art", "the undo")

    def test_killed_between_frames(self):
        def user(dialog):
            dialog.set_frames(2)
            dialog.wait_for_pictures(2)
            dialog.edit_first_control("0.875")
            dialog.press("alt+p")
            dialog.wait_for_pictures(2)
            os.kill(dialog.pid(), signal.SIGKILL)

        self.swaying()
        with self.assertRaises(Refused):
            run_dialog(SCENE, self.image, user)
        self.assertUntouched()

    def test_cancelled_render_returns_to_the_dialog(self):
        def user(dialog):
            dialog.wait_for_pictures(4)
            dialog.edit_first_control("0.875")
            dialog.set_frames(9000)
            dialog.press("alt+o")
            progress = Window(PROGRESS)
            progress.press("alt+c")
            progress.wait_until_closed()
            dialog.focus()
            dialog.press("alt+p")
            dialog.wait_for_pictures(2)
            dialog.press("alt+c")

        self.swaying()
        with self.assertRaises(Refused):
            run_dialog(SCENE, self.image, user)
        self.assertUntouched()
        self.assertEqual(Gimp.get_images(), [self.image])

    def test_image_closed_under_the_dialog(self):
        def user(dialog):
            dialog.wait_for_pictures(4)
            gimp = Window("GIMP$")
            gimp.press("ctrl+w")
            wait_for(lambda: not find_windows("GIMP$"), "the image to close")
            dialog.focus()
            dialog.set_frames(7)
            dialog.pause()
            dialog.press("alt+c")

        self.swaying()
        Gimp.Display.new(self.image)
        with self.assertRaises(Refused) as refusal:
            run_dialog(SCENE, self.image, user)
        self.assertEqual(refusal.exception.status, Gimp.PDBStatusType.CANCEL)
        self.assertEqual(Gimp.get_images(), [])

    def test_cancelling_a_script(self):
        self.swaying()
        with self.assertRaises(Refused) as refusal:
            alongside(lambda: Window(PROGRESS).press("alt+c"),
                      lambda: animate(self.image, frames=9000),
                      close_everything)
        self.assertEqual(refusal.exception.status, Gimp.PDBStatusType.CANCEL)
        self.assertUntouched()
        self.assertEqual(Gimp.get_images(), [self.image])


class Newcomer(GuiCase):
    def test_flat_picture_then_repeat(self):
        def user(dialog):
            dialog.set_frames(5)
            dialog.press("alt+a")
            dialog.wait_for_pictures(4)
            dialog.press("alt+o")

        image, layer = picture(tree())
        expected = frames(animate(image, frames=5, effects=effects()[0]))
        self.assertSame(frames(run_dialog(SCENE, image, user)), expected)
        self.assertEqual(layer.get_filters(), [])

        again = animate(picture(tree())[0],
                        run_mode=Gimp.RunMode.WITH_LAST_VALS)
        self.assertSame(frames(again), expected)

    def test_opened_webp_with_an_effect_removed(self):
        def user(dialog):
            dialog.wait_for_pictures(3)
            dialog.press("alt+a")
            dialog.press(*TO_RESET, "Tab", "space", "alt+f")
            dialog.enter("2")
            dialog.press("alt+o")

        steps = save_walk(self.folder / "walk.webp")
        self.press_in_gimp("ctrl+o")
        chooser = Window("^Open Image$")
        chooser.press("ctrl+l")
        xdotool("type", self.folder / "walk.webp")
        time.sleep(0.5)
        chooser.press("Return")
        wait_for(lambda: find_windows(r"walk.*GIMP$"), "the file to open")
        image, = Gimp.get_images()

        result = run_dialog(FRAMES, image, user)
        self.assertSame(frames(result), steps * 2)
        self.assertEqual(names(result),
                         names(apply_to_frames(image, repeat=2)))


class Undo(GuiCase):
    def test_live_sway_after_undo(self):
        art = solid(300, 300, 0)
        art[140:290, 90:210] = tree(120, 150)
        image = new_image(400, 300)
        layer = add_layer(image, art, x=50)
        add_filter(layer, "liven:sway", phase=0.25, amplitude=0.5)
        Gimp.Display.new(image)
        fresh = canvas(image)

        def repainted():
            layer.update(0, 0, -1, -1)
            return canvas(image)

        # Not a resize: after undoing one, GIMP crops any filter wrongly.
        for name, act in [("pencil", lambda: Gimp.pencil(layer, [150, 30])),
                          ("clear", layer.edit_clear)]:
            with self.subTest(name):
                image.clean_all()
                act()
                self.assertDiffers(repainted(), fresh)
                self.press_in_gimp("ctrl+z")
                wait_for(lambda: not image.is_dirty(), "the undo")
                self.assertSame(repainted(), fresh)
