"""The catalogues load from a user's install, with the build tree gone."""

import shutil

import speaking
from installed import GIMP, needs_git


@needs_git
class UserInstall(speaking.Speaking):
    def test_every_part_speaks(self):
        source = self.clone()
        self.start(source / "tools/install", home=self.home)
        shutil.rmtree(source)
        self.assert_command_speaks()
        self.assert_module_speaks()
        if GIMP:
            self.assert_plug_in_speaks()
