"""The tarball of `meson dist` builds, and installs under DESTDIR."""

import tarfile

import installed
from installed import GIMP, files_in, needs_git


@needs_git
class Tarball(installed.InNewHome):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        clone = cls.clone()
        cls.start("meson", "setup", "build", cwd=clone)
        cls.start("meson", "dist", "-C", "build", "--no-tests",
                  "--formats=gztar", cwd=clone)
        tarball, = (clone / "build/meson-dist").glob("*.tar.gz")
        cls.start("tar", "-xf", tarball)
        with tarfile.open(tarball) as archive:
            source = cls.scratch / archive.getnames()[0]
        cls.stage = cls.scratch / "stage"
        cls.prefix = cls.stage / "opt/liven"
        cls.start("meson", "setup", "build", "--prefix=/opt/liven",
                  "--libdir=lib", "-Dtests=false", "-Doptimization=0",
                  cwd=source)
        cls.start("meson", "install", "-C", "build", "--strip", cwd=source,
                  DESTDIR=cls.stage)
        cls.start("rm", "-r", source)

    def test_everything_is_under_the_prefix(self):
        files = files_in(self.prefix)
        self.assertEqual(len(files), len(files_in(self.stage)))
        self.assertIn("lib/gegl-0.4/liven.so", files)
        self.assertEqual("lib/gimp/3.0/plug-ins/liven/liven" in files,
                         bool(GIMP))

    def test_no_file_names_the_build_tree(self):
        self.assertEqual(
            [name for name in files_in(self.stage)
             if bytes(self.scratch) in (self.stage / name).read_bytes()], [])

    def test_command_works_without_the_build_tree(self):
        system = self.start("pkg-config", "--variable=pluginsdir", "gegl-0.4")
        self.assert_command_writes_a_gif(
            PATH=f"{self.prefix}/bin",
            GEGL_PATH=f"{self.prefix}/lib/gegl-0.4:{system.stdout.strip()}")
