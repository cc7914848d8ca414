"""The manual agrees with the registry, and its links lead somewhere."""

import re
import tempfile
import unittest
from pathlib import Path

from PIL import Image

import reference
from reference import TOP

REFERENCE = reference.PAGE.read_text("utf-8")
PICTURES = TOP / "docs" / "pictures"


def prose(path):
    return re.sub(r"^```.*?^```", "", path.read_text("utf-8"),
                  flags=re.M | re.S)


def anchors(path):
    return [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
            for heading in re.findall(r"^#+ (.*)", prose(path), re.M)]


class Reference(unittest.TestCase):
    maxDiff = None

    def test_tables_are_fresh(self):
        self.assertEqual(REFERENCE, reference.with_fresh_tables(REFERENCE),
                         "run ./dev run tools/reference.py --tables")

    def test_every_effect_has_a_section(self):
        effects = re.findall(r"^liven:\S+", reference.liven("--list"), re.M)
        self.assertTrue(effects)
        for effect in effects:
            sections = [each for each in REFERENCE.split("\n## ")
                        if f"<!-- table: {effect} -->" in each]
            self.assertEqual(len(sections), 1, f"sections for {effect}")
            self.assertIn("](pictures/", sections[0])
            self.assertIn(effect, reference.code_blocks(sections[0], "sh")[0])

    def test_commands_make_the_loops(self):
        with tempfile.TemporaryDirectory() as folder:
            loops = reference.run_commands(REFERENCE, Path(folder))
            self.assertCountEqual([loop.name for loop in loops],
                                  re.findall(r"\(pictures/(.*?)\)", REFERENCE))
            for loop in loops:
                with Image.open(loop) as made, \
                        Image.open(PICTURES / loop.name) as shown:
                    self.assertEqual(made.size, shown.size, loop.name)
                    self.assertGreater(made.n_frames, 8, loop.name)
                    self.assertGreater(shown.n_frames, 8, loop.name)

    def test_color_names(self):
        source = (TOP / "ops" / "common" / "stops.c").read_text("utf-8")
        listed = re.search(r"these names:([^.]*)", REFERENCE)[1]
        self.assertCountEqual(re.findall(r"\w+", listed),
                              re.findall(r'\{ "(\w+)", "\w+" \}', source))


class Pages(unittest.TestCase):
    def test_pictures_are_small(self):
        self.assertLess(sum(each.stat().st_size
                            for each in (TOP / "docs").rglob("*")
                            if each.is_file() and each.suffix != ".md"), 5e6)

    def test_links(self):
        for page in [*TOP.glob("*.md"), *TOP.glob("[!_]*/*.md")]:
            for link in re.findall(r"\]\((?!\w+:)(.*?)\)", prose(page)):
                with self.subTest(page.name, link=link):
                    name, _, anchor = link.partition("#")
                    target = page.parent / name if name else page
                    self.assertTrue(target.exists())
                    if anchor:
                        self.assertIn(anchor, anchors(target))

    def test_readme_lists_every_page(self):
        for page in (TOP / "docs").glob("*.md"):
            self.assertIn(f"(docs/{page.name})", prose(TOP / "README.md"))
