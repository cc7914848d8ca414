"""Runs the commands of the recipes and the README, as they are printed."""

import json
import tempfile
import unittest
from pathlib import Path

from recipes import ART, RECIPES, SHORE, moves, read
from reference import TOP, run_commands


class Recipes(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.folder = Path(scratch.name)
        run_commands(RECIPES, cls.folder)

    def made(self, name):
        return read(self.folder / name)

    def test_postcard(self):
        frames = self.made("postcard.gif")
        self.assertEqual(frames.shape, (24, 540, 960, 4))
        self.assertTrue(moves(frames[:, :3 * SHORE]))
        self.assertTrue(moves(frames[:, 3 * SHORE:]))

    def test_shore(self):
        frames = self.made("shore.gif")
        bank = read(ART / "lake" / "reeds.png")[0, ..., 3] == 255
        self.assertFalse(moves(frames[:, bank]))
        self.assertTrue(moves(frames[:, ~bank]))

    def test_cards(self):
        for name, count in [("card.webp", 24), ("foiled/card-dark.webp", 12),
                            ("foiled/card-light.webp", 12)]:
            frames = self.made(name)
            self.assertEqual(len(frames), count)
            self.assertTrue(moves(frames))

    def test_sheets(self):
        sheet = self.made("idle.png")[0]
        described = json.loads((self.folder / "idle.json").read_bytes())
        boxes = [each["frame"] for each in described["frames"]]
        self.assertEqual(len(boxes), 8)
        self.assertGreater(boxes[0]["w"], 32)
        self.assertTrue(moves([sheet[b["y"]:, b["x"]:][:b["h"], :b["w"]]
                               for b in boxes]))
        alpha = self.made("spawn.png")[0, ..., 3]
        self.assertEqual(alpha.shape, (32, 192))
        self.assertFalse(alpha[:, :32].any())
        self.assertTrue(alpha[:, -32:].any())

    def test_dissolved_gif(self):
        alpha = self.made("gone.gif")[..., 3]
        self.assertTrue(
            (alpha[0] == read(ART / "fox-walk.gif")[0, ..., 3]).all())
        self.assertFalse(alpha[-1].any())

    def test_chain_and_graph_agree(self):
        still = self.made("still.png")
        self.assertTrue(still[0, SHORE:, :, 3].all())
        self.assertTrue((still == self.made("graph.png")).all())


class Readme(unittest.TestCase):
    def test_commands(self):
        with tempfile.TemporaryDirectory() as folder:
            made = run_commands((TOP / "README.md").read_text("utf-8"),
                                Path(folder))
            self.assertEqual({each.name: len(read(each)) for each in made},
                             {"card.webp": 24, "still.png": 1})
