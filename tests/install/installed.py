"""What the install tests share: a new home, and the use of what is in it."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from one_folder import PHOTOGRAPH, PUSH, RAIN, difference, read_frames
from PIL import Image, ImageSequence

SOURCE = Path(os.environ["LIVEN_SOURCE"])


def version_of(package):
    return subprocess.run(["pkg-config", "--modversion", package], text=True,
                          capture_output=True).stdout.strip()


GIMP = version_of("gimpui-3.0").rpartition(".")[0]
needs_gimp = unittest.skipUnless(GIMP and shutil.which("gimp-console-3"),
                                 "needs GIMP 3")
needs_git = unittest.skipUnless(
    shutil.which("git") and (SOURCE / ".git").exists(), "needs a git checkout")


def files_in(folder):
    return sorted(str(path.relative_to(folder))
                  for path in folder.rglob("*") if not path.is_dir())


class InNewHome(unittest.TestCase):
    """Commands see none of the build's environment, and a home of their own.

    Its name has a space, as Windows and macOS users' often do.
    """

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="liven-")
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)

    def setUp(self):
        self.home = Path(tempfile.mkdtemp(" home", dir=self.scratch))

    @classmethod
    def start(cls, *command, cwd=None, home=None, check=True, **variables):
        home = home or cls.scratch
        done = subprocess.run(
            command, cwd=cwd or cls.scratch, text=True, capture_output=True,
            stdin=subprocess.DEVNULL, env={
                "HOME": home, "LC_ALL": "C.UTF-8",
                "PATH": f"{home}/.local/bin:{os.defpath}:/usr/sbin:/sbin",
                **variables})
        if check and done.returncode != 0:
            raise AssertionError(
                f"{command} failed:\n{done.stdout}{done.stderr}")
        return done

    @classmethod
    def clone(cls):
        """Clones, by URL, a repository of the source as it is now."""
        origin, clone = cls.scratch / "origin", cls.scratch / "a clone"
        git = ["git", "-c", "user.name=test", "-c", "user.email=",
               f"--git-dir={origin}", f"--work-tree={SOURCE}"]
        cls.start("git", "init", "--bare", origin)
        cls.start(*git, "add", "--all", cwd=SOURCE)
        cls.start(*git, "commit", "--message=Snapshot", cwd=SOURCE)
        cls.start("git", "clone", origin.as_uri(), clone)
        return clone

    def assert_moves(self, gif, frames):
        with Image.open(gif) as image:
            pictures = {frame.convert("RGBA").tobytes()
                        for frame in ImageSequence.Iterator(image)}
        self.assertGreater(len(pictures), frames // 2)

    def assert_command_writes_a_gif(self, *enter, **variables):
        gif = self.home / "tree.gif"
        self.start(*enter, "liven", SOURCE / "demo/art/lake/tree.png", "-o",
                   gif, "--frames", "8", "--", "liven:sway",
                   home=self.home, **variables)
        self.assert_moves(gif, 8)

    def assert_pushes_in_with_rain(self, *enter):
        def animate(chain):
            gif = self.home / "falls.gif"
            self.start(*enter, "liven", PHOTOGRAPH, "-o", gif, "--frames", "4",
                       "--", *chain.split(), "depth-map=depth.png",
                       cwd=SOURCE / "demo/art/falls", home=self.home)
            return read_frames(gif)

        dry, wet = animate(PUSH), animate(f"{RAIN} {PUSH}")
        self.assertGreater(difference(dry[0], dry[2]), 3, "the push")
        self.assertGreater(difference(dry[2], wet[2]), 1, "the rain")

    def assert_gimp_animates_a_scene(self, *enter):
        self.start(*enter, SOURCE / "demo/run", self.home, "lake",
                   home=self.home)
        self.assert_moves(self.home / "lake.gif", 24)
