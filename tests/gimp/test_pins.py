"""The pin tool, with a real pointer."""

from desktop import wait_for, xdotool
from dialog_window import Dialog, WindowCase
from preview_window import Preview
from studio import names, picture, stored_values
from test_lift import harbor


class Pins(WindowCase):
    def test_a_lifted_figure_bends_while_its_pin_is_pulled(self):
        image, _ = picture(harbor())
        dialog = Dialog(image)
        preview = Preview(dialog, image)
        dialog.add_effect("puppet breathing")
        dialog.find("Draw one stroke over the thing.*")
        preview.drag((70, 50), (80, 80))
        dialog.find("Click the chest.")
        dialog.choose("Next pin", "Hold or swing")
        preview.drag((75, 85))

        block = harbor()[50, 75, :3]
        start, end = preview.places((75, 45), (100, 45))
        xdotool("mousemove", *start, "mousedown", 1, "mousemove", *end)
        dialog.find("7 / 24")
        wait_for(lambda: (preview.look()[52, 102] == block).all(), "the bend")
        xdotool("mouseup", 1)
        dialog.find("1[0-9] / 24")

        dialog.choose("Where this part passes", "Behind")
        dialog.finish("OK")
        self.assertIn("art (lifted)", names(image))
        self.assertRegex(stored_values(image)[0]["pins"],
                         r"^[-\d.,]+; [-\d.,]+ move [\d.]+,0 behind$")
        self.assertIsNotNone(image.get_layers()[0].get_parasite("liven-place"))
