"""The plug-in in a GIMP that lacks Liven's GEGL module."""

import os
import re

from studio import FRAMES, SCENE, Case, effects, picture, tree


class NoModule(Case):
    def test_says_where_it_must_be(self):
        if effects():
            self.skipTest("Liven is installed on this system")
        where = r"liven\.so.*" + re.escape(os.environ["GEGL_PATH"])
        for procedure in SCENE, FRAMES:
            self.assertRefused(where, procedure, picture(tree())[0],
                               effects="liven:sway")
