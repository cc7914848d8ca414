"""The page of recipes, and a reader for what they make."""

import numpy as np
from PIL import Image, ImageSequence

from reference import TOP

ART = TOP / "demo" / "art"
RECIPES = (TOP / "docs" / "recipes.md").read_text("utf-8")
SHORE = 120


def read(path):
    """A file's frames, as one array of RGBA."""
    with Image.open(path) as image:
        return np.array([np.array(frame.convert("RGBA"))
                         for frame in ImageSequence.Iterator(image)])


def moves(frames):
    frames = np.asarray(frames)
    return bool((frames != frames[0]).any())
