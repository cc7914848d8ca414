"""Each catalogue matches the sources: see `po/catalogues.py update`."""

import gettext
import os
import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(os.environ["LIVEN_SOURCE"])
sys.path.insert(0, str(SOURCE / "po"))
import catalogues  # noqa: E402

LANGUAGES = catalogues.languages()
MARK = re.compile(r'\b(N?C?_|n?gettext|g_dn?gettext) ?\(\s*"')


def mnemonic(label):
    found = re.search(r"_(\w)", label)
    return found and found[1].lower()


class Catalogues(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory()
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)
        cls.template = cls.scratch / "liven.pot"
        catalogues.extract(cls.template)
        catalogues.compile_into(cls.scratch)

    def assert_quiet(self, command):
        """For each catalogue, `command(path)` succeeds and says nothing."""
        for language in LANGUAGES:
            with self.subTest(language):
                done = subprocess.run(
                    command(SOURCE / "po" / f"{language}.po"),
                    encoding="utf-8", capture_output=True)
                self.assertEqual(done.stdout + done.stderr, "")
                self.assertEqual(done.returncode, 0)

    def test_linguas_names_every_catalogue(self):
        self.assertLessEqual({"es", "ja", "ru"}, set(LANGUAGES))
        self.assertCountEqual(
            [path.stem for path in SOURCE.glob("po/*.po")], LANGUAGES)

    def test_every_source_with_marked_strings_is_read(self):
        folders = {recipe.parent for recipe in SOURCE.glob("*/meson.build")}
        marked = {folder.name for folder in folders - {SOURCE / "tests"}
                  for path in folder.rglob("*.[ch]")
                  if MARK.search(path.read_text("utf-8"))}
        self.assertCountEqual(marked, catalogues.FOLDERS)

    def test_no_entry_is_missing_empty_or_fuzzy(self):
        self.assert_quiet(lambda po: ["msgcmp", po, self.template])

    def test_no_entry_is_stale(self):
        self.assert_quiet(
            lambda po: ["msgcmp", "--use-untranslated", self.template, po])
        self.assert_quiet(lambda po: ["msgattrib", "--only-obsolete", po])

    def test_formats_plurals_and_headers_are_right(self):
        def check(po):
            # Merged first, so that the sources say which are formats.
            merged = self.scratch / po.name
            subprocess.run(["msgmerge", "--quiet", "--output", merged, po,
                            self.template], check=True)
            return ["msgfmt", "--check", "--output", os.devnull, merged]

        self.assert_quiet(check)

    def test_mnemonics_that_differ_in_english_still_differ(self):
        menu, dialog = [], []
        for entry in self.template.read_text("utf-8").split("\n\n"):
            label = re.search(r'^msgid "(.*_.*)"$', entry, re.M)
            if label and re.search(r"^#:.* (ops/|plugin/main)", entry, re.M):
                menu.append(label[1])
            elif label and label[1] != "_No File":  # In the file chooser.
                dialog.append(label[1])
        self.assertIn("_Sway...", menu)
        self.assertIn("_Frames", dialog)

        for language in LANGUAGES:
            words = gettext.translation("liven", self.scratch, [language])
            for labels in menu, dialog:
                owners = {}
                for label in labels:
                    with self.subTest(language, label=label):
                        key = mnemonic(words.gettext(label))
                        self.assertIsNotNone(key)
                        self.assertEqual(
                            owners.setdefault(key, mnemonic(label)),
                            mnemonic(label))
