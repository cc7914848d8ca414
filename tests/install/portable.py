"""portable.py ARCHIVE ENTER...: tries the archive in a root with only GIMP.

ENTER is the words that run a command there. ./dev test-portable runs this.
"""

import json
import os
import shutil
import subprocess
import sys
import unittest

from one_folder import SOURCE, OnLinux


class Portable(OnLinux, unittest.TestCase):
    archive, *enter = sys.argv[1:]

    def ask(self, *words):
        return subprocess.check_output([*self.enter, *words], text=True)

    def test_from_the_archive_to_a_push_in_with_rain(self):
        self.assertNotRegex(self.ask("dpkg-query", "--show"),
                            r"libcgif|onnxruntime|lib\S*-dev\b")
        version = self.ask("gimp-console", "--version").split()[-1]
        print("GIMP", version)
        self.make_home(version.rpartition(".")[0])
        subprocess.run(["tar", "-xf", self.archive, "-C", self.folder.parent],
                       check=True)
        self.assert_installs()
        self.assert_pushes_in_with_rain()

    def test_the_flatpak_manifests_commands(self):
        name = "org.gimp.GIMP.Plugin.Liven"
        manifest = json.loads((SOURCE / f"data/{name}.json").read_text())
        module, = manifest["modules"]
        archive, metainfo = (SOURCE / "data" / source["path"]
                             for source in module["sources"])
        subprocess.run(["tar", "-xf", archive], cwd=self.scratch, check=True)
        shutil.copy(metainfo, self.scratch)
        made = self.scratch / "extension"
        for command in module["build-commands"]:
            subprocess.run(command, shell=True, cwd=self.scratch, check=True,
                           env=os.environ | {"FLATPAK_DEST": str(made)})
        self.assertEqual(manifest["id"], name)
        self.assertTrue(os.access(made / "plug-ins/liven/liven", os.X_OK))
        for path in ("plug-ins/liven/module/liven.so",
                     f"share/metainfo/{name}.metainfo.xml"):
            self.assertTrue((made / path).is_file(), path)


if __name__ == "__main__":
    unittest.main(argv=sys.argv[:1])
