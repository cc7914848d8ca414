"""Blink and a card's back, made with a real pointer and keys."""

import numpy as np

from desktop import Window, accept_chooser, wait_for, xdotool
from dialog_window import Dialog, WindowCase, show
from preview_window import Preview
from studio import (add_layer, animate, frames, new_image, paint, picture,
                    save, solid, stored_values)

RED, GREEN, BLUE = (255, 0, 0, 255), (0, 255, 0, 255), (0, 0, 255, 255)


def count(frame, color):
    return int((frame == color).all(axis=-1).sum())


class Cards(WindowCase):
    def test_back_comes_from_a_layer(self):
        image = new_image(120, 120)
        back = add_layer(image, solid(30, 40, GREEN), "back")
        add_layer(image, solid(60, 80, RED), "front", 30, 20)

        dialog = Dialog(image)
        dialog.add_effect("flip")
        dialog.push("Back", "button")
        dialog.push("back")
        self.assertTrue(back.get_visible())

        show(image)
        paint(back, solid(30, 40, BLUE))
        dialog.focus()
        swatch = dialog.find("Back", "button")
        wait_for(lambda: (swatch.look()[..., :3] == BLUE[:3]).all(-1).any(),
                 "the new paint")
        dialog.finish("OK")
        self.assertFalse(back.get_visible())

        loop = frames(animate(image, frames=2))
        self.assertEqual(count(loop[0], RED), 60 * 80)
        self.assertEqual(count(loop[1], BLUE), 60 * 80)

        back.set_visible(True)
        paint(back, solid(30, 40, GREEN))
        loop = frames(animate(image, frames=2))
        self.assertEqual([count(frame, GREEN) for frame in loop], [0, 60 * 80])

    def test_eye_is_one_stroke_or_a_file(self):
        y, x = np.mgrid[:150, :200]
        face = solid(200, 150, (240, 200, 170, 255))
        face[np.hypot((x - 100) / 30, (y - 70) / 18) < 1] = 20, 10, 10, 255
        face[np.hypot((x - 100) / 26, (y - 72) / 14) < 1] = BLUE
        image, _ = picture(face)
        path = self.folder / "closed.png"
        lids, _ = picture(solid(200, 150, GREEN))
        save(lids, path)
        lids.delete()

        dialog = Dialog(image)
        preview = Preview(dialog, image)
        dialog.add_effect("blink")
        dialog.find("Drag across each eye.*")
        preview.locate()
        preview.drag((70, 70), (100, 60), (130, 70))
        dialog.finish("OK")
        self.assertEqual(stored_values(image)[0]["eyes"].count(","), 2)
        seen = [count(frame, BLUE) for frame in frames(animate(image))]
        self.assertEqual((seen[0], min(seen)), (count(face, BLUE), 0))

        dialog = Dialog(image)
        dialog.push("Closed eyes", "button")
        dialog.push("From a File…")
        Window("^Closed eyes$")
        xdotool("type", "--delay", 1, path)
        accept_chooser("^Closed eyes$")
        dialog.focus()
        dialog.finish("OK")
        seen = [count(frame, GREEN) for frame in frames(animate(image))]
        self.assertEqual((seen[0], max(seen)), (0, 200 * 150))
