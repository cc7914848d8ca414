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
# Looking for the nearest string takes seconds for each catalogue.
EXACT = "--no-fuzzy-matching"
MARK = re.compile(r'\b(N?C?_|n?gettext|g_dn?gettext) ?\(\s*"')
# The labels of the dialog's own menus and small windows.
APART = [
    ["_Fill", "_Clear", "_Invert", "_Remove Mask", "Mask from _Selection",
     "Mask _to Selection"],
    ["To What the _Image Has", "To the _Default Settings"],
    ["_Save Settings", "_Load Saved Settings"],
    ["_Discard", "Go _Back", "_Keep"],
    ["_Cancel", "_Export"],
    ["_Cancel", "_Replace"],
    ["_Cancel", "Add _to", "_Import…"],
    ["_Cancel", "Use _Foreground"],
    ["_Cancel", "_Open"],
    ["_Cancel", "_Leave Those Effects Out", "_Store in the Image"],
    ["_Discard", "_Restore"],
    ["Use _Strokes", "_Download"],
    ["From a _File…", "_Swap Near and Far", "_Remove Depth"],
    ["_Duplicate", "_Rename…", "_Move To", "_Copy Mask To", "Reset _Values",
     "_Save as a Look…", "Save the Whole S_tack…"],
    ["_New Animation…", "_Duplicate Animation…", "_Rename…", "Re_move"],
    ["_Cancel", "_OK", "_Name", "Call the _present one"],
    ["E_xport…", "_Delete"],
    ["_Cancel", "_Delete"],
    ["_Cancel", "_Install"],
    ["_Copy to the Playhead", "_Delete Key"],
]
# These are in the dialog itself as well.
SHARED = {"_Cancel", "_OK", "E_xport…"}


class Untranslated(gettext.NullTranslations):
    """Tells a missing label from one that is as in English, like "_OK"."""

    def gettext(self, message):
        return ""


def mnemonic(label):
    found = re.search(r"_(\w)", label)
    return found and found[1].lower()


def labels_by_place(template):
    """Those with a mnemonic: the effects, the commands and the dialog's."""
    effects, commands, dialog = [], [], []
    for entry in template.read_text("utf-8").split("\n\n"):
        for label in re.findall(r'^msgid "(.*_.*)"$', entry, re.M):
            if "LIVEN_FFMPEG" in label:  # A variable, not a mnemonic.
                continue
            if re.search(r"^#:.* ops/", entry, re.M):
                effects.append(label)
            elif re.search(r"^#:.* plugin/(procedures|lift-to-layer)",
                           entry, re.M):
                commands.append(label)
            elif label in SHARED or label not in sum(APART, []):
                dialog.append(label)
    return effects, commands, dialog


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
        self.assertLessEqual({"de", "es", "fr", "ja", "pt_BR", "ru", "zh_CN"},
                             set(LANGUAGES))
        self.assertCountEqual(
            [path.stem for path in SOURCE.glob("po/*.po")], LANGUAGES)

    def test_every_source_with_marked_strings_is_read(self):
        folders = {recipe.parent for recipe in SOURCE.glob("*/meson.build")}
        marked = {folder.name for folder in folders - {SOURCE / "tests"}
                  for path in folder.rglob("*.[ch]")
                  if MARK.search(path.read_text("utf-8"))}
        self.assertCountEqual(marked, catalogues.FOLDERS)

    def test_no_entry_is_missing_empty_or_fuzzy(self):
        self.assert_quiet(lambda po: ["msgcmp", EXACT, po, self.template])

    def test_no_entry_is_stale(self):
        self.assert_quiet(lambda po: ["msgcmp", EXACT, "--use-untranslated",
                                      self.template, po])
        self.assert_quiet(lambda po: ["msgattrib", "--only-obsolete", po])

    def test_formats_plurals_and_headers_are_right(self):
        def check(po):
            # Merged first, so that the sources say which are formats.
            merged = self.scratch / po.name
            subprocess.run(["msgmerge", "--quiet", EXACT, "--output", merged,
                            po, self.template], check=True)
            return ["msgfmt", "--check", "--output", os.devnull, merged]

        self.assert_quiet(check)

    def test_mnemonics_that_differ_in_english_still_differ(self):
        effects, commands, dialog = labels_by_place(self.template)
        self.assertIn("_Sway...", effects)
        self.assertIn("_Export Again", commands)
        self.assertIn("_Frames", dialog)

        for language in LANGUAGES:
            words = gettext.translation("liven", self.scratch, [language])
            words.add_fallback(Untranslated())
            for labels in effects, commands, dialog, *APART:
                owners = {}
                for label in labels:
                    with self.subTest(language, label=label):
                        # A label with a plural is found only by ngettext.
                        text = words.ngettext(label, words.gettext(label), 2)
                        key = mnemonic(text)
                        self.assertIsNotNone(key)
                        self.assertEqual(
                            owners.setdefault(key, mnemonic(label)),
                            mnemonic(label))
