"""A scene gives the same bytes however it is reached, and GIMP's picture.

LIVEN_SCENES chooses the seeds, as in 0-299 or 3,17. The command starts a
GIMP of its own each time, so it gets one scene in LIVEN_SCENES_PER_COMMAND,
or none if that is 0.
"""

import os

import numpy as np

from random_scenes import HEIGHT, WIDTH, Builder
from studio import (Case, canvas, command, gfile, levels_apart, load, probe,
                    read_file, save)

SEEDS = [seed for part in os.environ.get("LIVEN_SCENES", "0-7").split(",")
         for ends in [part.split("-")]
         for seed in range(int(ends[0]), int(ends[-1]) + 1)]
PER_COMMAND = int(os.environ.get("LIVEN_SCENES_PER_COMMAND", "7"))
# So many scenes share one start of the plug-in.
BATCH = 20
# In a rounded scene, this share of the pixels may be more than a level off.
# Half a level of alpha is six of white over black, and can tip a threshold.
MOST_ROUNDED = 0.01
# So that a scene whose effects all happen to be hidden is exported too.
NOTHING = "liven:ripple strength=0"


def on_canvas(frame):
    """A margin is the same on opposite sides."""
    top, left = (np.array(frame.shape[:2]) - (HEIGHT, WIDTH)) // 2
    return frame[top:top + HEIGHT, left:left + WIDTH]


class RandomScenes(Case):
    def exported(self, image):
        return self.folder / f"{image.get_id()}.apng"

    def check_batch(self, seeds):
        scenes = {seed: Builder(seed) for seed in seeds}
        reopened = {}
        for seed, scene in scenes.items():
            save(scene.image, self.folder / f"{seed}.xcf")
            reopened[seed] = load(self.folder / f"{seed}.xcf")
        probe("export-all", reopened[seeds[0]], frames=2, timing="loop",
              file=gfile(self.folder / "all.apng"), effects=NOTHING)
        for seed in seeds:
            with self.subTest(seed=seed):
                self.check(seed, scenes[seed], reopened[seed])

    def check(self, seed, scene, reopened):
        story = "\n".join(scene.story)
        after = self.exported(reopened)
        self.assertTrue(
            self.exported(scene.image).read_bytes() == after.read_bytes(),
            f"reopening changed the export of\n{story}")

        if PER_COMMAND and seed % PER_COMMAND == PER_COMMAND - 1:
            made = self.folder / "command.apng"
            command(self.folder / f"{seed}.xcf", "-o", made, "--frames", 2,
                    "--timing", "loop", "--", NOTHING)
            self.assertTrue(made.read_bytes() == after.read_bytes(),
                            f"the command differs on\n{story}")

        if scene.tame:
            error = levels_apart(on_canvas(read_file(after)[0][-1]),
                                 canvas(reopened))
            self.assertLessEqual(
                np.mean(error > 1), MOST_ROUNDED if scene.rounded else 0,
                f"GIMP's canvas is {error.max():.0f} levels off in\n{story}")


for first in range(0, len(SEEDS), BATCH):
    setattr(RandomScenes, f"test_from_seed_{SEEDS[first]:03}",
            lambda self, seeds=SEEDS[first:first + BATCH]:
            self.check_batch(seeds))
