"""The Debian package, laid over /usr in a sandbox that keeps no change."""

import json
import os
import re
import shutil
import unittest
from pathlib import Path
from xml.etree import ElementTree

import installed
from installed import GIMP, SOURCE, needs_gimp

METAINFO, = (SOURCE / "data").glob("*.metainfo.xml")


class Metadata(installed.InNewHome):
    def test_versions_agree(self):
        info = Path(os.environ["LIVEN_BUILD"], "meson-info")
        version = json.loads(
            (info / "intro-projectinfo.json").read_text())["version"]
        changelog = (SOURCE / "debian/changelog").read_text()
        self.assertEqual(changelog.split()[1], f"({version})")
        release = ElementTree.parse(METAINFO).find("releases/release")
        self.assertEqual(release.get("version"), version)

    @unittest.skipUnless(shutil.which("appstreamcli"), "needs appstreamcli")
    def test_appstream_lacks_only_a_homepage(self):
        said = self.start("appstreamcli", "validate", "--no-net", METAINFO,
                          check=False).stdout
        self.assertIn("Validation", said)
        self.assertLessEqual(set(re.findall(r"^[EW]: \S+ (\S+)", said, re.M)),
                             {"url-homepage-missing"})


@needs_gimp
@unittest.skipUnless(
    GIMP == "3.0" and shutil.which("dh") and shutil.which("bwrap"),
    "needs Debian 13 with debhelper and bubblewrap")
class Package(installed.InNewHome):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        package = cls.start(SOURCE / "tools/package", cls.scratch).stdout
        cls.files = cls.scratch / "files"
        cls.start("dpkg-deb", "--extract", package.strip(), cls.files)
        cls.enter = ["bwrap", "--dev-bind", "/", "/", "--overlay-src", "/usr",
                     "--overlay-src", cls.files / "usr",
                     "--ro-overlay", "/usr"]

    def test_holds_the_appstream_metadata(self):
        self.assertTrue(
            (self.files / "usr/share/metainfo" / METAINFO.name).exists())

    def test_command_writes_a_gif(self):
        self.assert_command_writes_a_gif(*self.enter)

    def test_a_photograph_becomes_a_push_in_with_rain(self):
        self.assert_pushes_in_with_rain(*self.enter)

    def test_gimp_animates_a_scene(self):
        self.assert_gimp_animates_a_scene(*self.enter)

    def test_a_user_install_on_top_is_refused(self):
        refused = self.start(*self.enter, SOURCE / "tools/install",
                             home=self.home, check=False)
        self.assertNotEqual(refused.returncode, 0)
        self.assertIn("already installed for all users", refused.stderr)
        self.assertEqual(list(self.home.iterdir()), [])
