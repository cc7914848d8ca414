"""Runs the commands of the recipes and the README, as they are printed."""

import json
import tempfile
import unittest
from pathlib import Path

import numpy as np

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

    def test_masked_leaves(self):
        frames = self.made("rustle.gif")
        tree = read(ART / "lake" / "tree.png")[0, ..., 3] > 0
        self.assertTrue(moves(frames[:, tree]))
        self.assertFalse(moves(frames[:, ~tree]))

    def test_portrait(self):
        frames = self.made("portrait.webp").astype(int)
        self.assertEqual(frames.shape[1:], (560, 480, 4))
        swing = np.ptp(frames, axis=0).max(axis=2) > 80
        self.assertGreater(swing[240:300, 90:150].mean(), 0.2)
        self.assertFalse(swing[500:].any())

    def test_walker(self):
        land = self.made("stroll.gif")[:, :SHORE]
        self.assertEqual(land.shape, (48, SHORE, 320, 4))
        middles = [(land[i] != land[0]).any((0, 2)).nonzero()[0].mean()
                   for i in (12, 24, 36)]
        np.testing.assert_allclose(middles, [72, 160, 248], atol=4)

    def test_sheets_have_equal_cells_and_pivots(self):
        cells, slices = {}, []
        for name in "spawn", "idle":
            sheet = self.made(f"{name}.png")[0]
            data = json.loads((self.folder / f"{name}.json").read_bytes())
            boxes = [each["frame"] for each in data["frames"]]
            cells[name] = np.array([sheet[b["y"]:, b["x"]:][:b["h"], :b["w"]]
                                    for b in boxes])
            self.assertEqual(cells[name].shape, (8, 40, 40, 4))
            slices.append(data["meta"]["slices"])
        self.assertEqual(*slices)
        self.assertFalse(cells["spawn"][0, ..., 3].any())
        self.assertTrue(moves(cells["idle"]))
        np.testing.assert_array_equal(cells["spawn"][-1], cells["idle"][0])

    def test_sheet_as_input(self):
        self.assertEqual(self.made("big-walk.gif").shape, (6, 128, 128, 4))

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
