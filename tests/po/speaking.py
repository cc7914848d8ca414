"""Asks each part of a copy of Liven for its words, in each language."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

sys.path.insert(0, str(Path(os.environ["LIVEN_SOURCE"], "tests", "install")))
import installed  # noqa: E402

# Words of `liven --help`, and of a property's label. Each language starts
# several programs, so these stand for all: three scripts, and a territory.
WORDS = {"es": ("Listar los efectos", "Fuerza del viento"),
         "ja": ("エフェクトの一覧", "風の強さ"),
         "pt_BR": ("Listar os efeitos", "Força do vento"),
         "ru": ("Показать список эффектов", "Сила ветра")}
# gettext ignores LANGUAGE in the C locale.
LOCALE = "en_US.UTF-8"

# The gegl command sets no locale, and so always speaks English.
THROUGH_GEGL = """
import ctypes, locale
locale.setlocale(locale.LC_ALL, "")
gegl = ctypes.CDLL("libgegl-0.4.so.0")
gegl.gegl_init(None, None)
gegl.gegl_operation_find_property.restype = ctypes.c_void_p
gegl.g_param_spec_get_nick.restype = ctypes.c_char_p
spec = gegl.gegl_operation_find_property(b"liven:sway", b"wind-strength")
print(gegl.g_param_spec_get_nick(ctypes.c_void_p(spec)).decode())
"""

IN_GIMP = """
procedure = Gimp.get_pdb().lookup_procedure("liven-animate-scene")
print(procedure.get_menu_label())
config = procedure.create_config()
image = Gimp.Image.new(8, 8, Gimp.ImageBaseType.RGB)
image.insert_layer(Gimp.Layer.new(
    image, "art", 8, 8, Gimp.ImageType.RGBA_IMAGE, 100, 0), None, 0)
config.set_property("image", image)
config.set_property("effects", "liven:sway")
print(procedure.run(config).index(1).get_layers()[-1].get_name(), flush=True)
"""


class Speaking(installed.InNewHome):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        have = shutil.which("locale") and subprocess.check_output(
            ["locale", "-a"]).split()
        cls.has_locale = b"en_US.utf8" in (have or [])

    def setUp(self):
        if not self.has_locale:
            self.skipTest(f"needs the locale {LOCALE}")
        super().setUp()

    def said(self, language, *command):
        return self.start(*command, home=self.home, LC_ALL=LOCALE,
                          LANGUAGE=language).stdout

    def assert_command_speaks(self, *enter):
        for language, (words, _) in WORDS.items():
            self.assertIn(words,
                          self.said(language, *enter, "liven", "--help"))

    def assert_module_speaks(self, *enter):
        """In a program that knows nothing of Liven."""
        for language, (_, label) in WORDS.items():
            self.assertIn(label, self.said(
                language, *enter, sys.executable, "-c", THROUGH_GEGL))

    def assert_plug_in_speaks(self, *enter):
        """Both before it loads the module and after."""
        said = self.said(
            "es", *enter, "gimp-console-3", "--no-interface", "--no-fonts",
            "--batch-interpreter", "python-fu-eval", "--batch", IN_GIMP,
            "--quit")
        self.assertIn("_Animar la escena…", said)
        self.assertIn("Fotograma 1 (", said)
