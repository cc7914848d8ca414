"""A mask whose place is lost is put back by hand, with a real pointer."""

import numpy as np

from dialog_window import Dialog, WindowCase
from preview_window import Preview, find_box
from studio import encode_mask, paint, picture, probe, stored_values
from test_painting import read_mask, texture


class Placing(WindowCase):
    def test_lost_mask_and_arrow_are_dragged_into_place(self):
        image, layer = picture(texture(200, 120))
        mask = np.zeros((120, 200), np.uint8)
        mask[20:60, 25:75] = 255
        probe("keep", image, layer,
              f"liven:flow arrows='0.125,0.25 0.375,0.25' "
              f"mask={encode_mask(mask)}")
        image.crop(160, 120, 0, 0)
        paint(layer, texture(160, 120, seed=5))

        dialog = Dialog(image)
        dialog.find("The picture has changed.*")
        preview = Preview(dialog, image)
        preview.pause()
        self.assertTrue(
            dialog.find("Place", "radio button").has_state("checked"))
        # It is now at 20, 20 to 60, 60. Out over the edge, and back.
        preview.drag((40, 40), (10, 40))
        preview.drag((10, 40), (90, 60))
        preview.drag((110, 80), (150, 100))
        # A corner that passes the opposite one flips it.
        preview.drag((150, 100), (10, 100))
        dialog.finish("OK")

        np.testing.assert_allclose(find_box(read_mask(image) > 127),
                                   (10, 40, 70, 100), atol=2)
        arrow = [point.split(",")
                 for point in stored_values(image)[0]["arrows"].split()]
        np.testing.assert_allclose(np.array(arrow, float) * (160, 120),
                                   [(70, 55), (10, 55)], atol=2)
