"""A plug-in that carries its module, from the copied folder to a GIF.

The tests of this build, of the packages and under Wine share it.
"""

import contextlib
import os
import shutil
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops, ImageSequence, ImageStat

SOURCE = Path(__file__).resolve().parents[2]
PHOTOGRAPH = SOURCE / "demo/art/falls.jpg"
PATIENCE = int(os.getenv("LIVEN_PATIENCE", 600))
QUESTION = "Install Liven's effects"
RESTART = "Restart GIMP to finish"
RAIN, PUSH = "liven:particles look=rain", "liven:camera look=push-in"


class Call(NamedTuple):
    """A procedure on a picture. With no arguments it is as from the menu."""
    arguments: dict = {}
    procedure: str = "liven-animate-scene"
    picture: Path = PHOTOGRAPH


def field(number, *parts):
    """A field of a protocol buffer: a small number, or under 16 kB of data."""
    if isinstance(parts[0], int):
        return bytes([number << 3, parts[0]])
    data = b"".join(parts)
    size = len(data)
    return bytes([number << 3 | 2, size & 127 | 128, size >> 7]) + data


def make_model():
    """An ONNX graph like the depth model's, in which bright is near."""
    source, result = b"pixel_values", b"predicted_depth"
    floats = field(2, field(1, field(1, 1)))
    axes = field(5, field(1, b"axes"), field(8, 1), b"\xa0\x01\x07")
    mean = field(1, field(1, source), field(2, result),
                 field(4, b"ReduceMean"), axes)
    return field(1, 7) + field(8, field(2, 13)) + field(
        7, mean, field(2, b"depth"), field(11, field(1, source), floats),
        field(12, field(1, result), floats))


def read_frames(path):
    with Image.open(path) as image:
        return [frame.convert("RGBA")
                for frame in ImageSequence.Iterator(image)]


def difference(first, second):
    return max(ImageStat.Stat(ImageChops.difference(first, second)).mean)


class OneFolder:
    """A case's class gives `command()`, and its setUp() these attributes:

    home, the user's folder, in which GIMP has the plug-in and no module;
    carried and installed, the module's two files; and variables.
    """

    @classmethod
    def start_screen(cls):
        screen = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-screen", "0", "1366x768x24"],
            stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        cls.addClassCleanup(screen.communicate)
        cls.addClassCleanup(screen.terminate)
        cls.display = {"DISPLAY": ":" + screen.stdout.readline().strip()}

    @contextlib.contextmanager
    def gimp(self, *calls, **variables):
        """What GIMP has printed is then in self.said."""
        with tempfile.TemporaryFile("w+", errors="replace") as log:
            self.process = subprocess.Popen(
                self.command(calls), stdin=subprocess.DEVNULL, stdout=log,
                stderr=log, env=self.variables | self.display | variables)
            try:
                yield
                self.process.wait(PATIENCE)
            except AssertionError as failure:
                log.seek(0)
                raise AssertionError(f"{failure}\n{log.read()}") from None
            finally:
                self.process.kill()
                self.process.wait()
            log.seek(0)
            self.said = log.read()

    def run_gimp(self, *calls, **variables):
        with self.gimp(*calls, **variables):
            pass
        return self.said

    def xdotool(self, *words):
        return subprocess.run(["xdotool", *words], capture_output=True,
                              text=True, env=os.environ | self.display).stdout

    def find(self, title):
        return self.xdotool("search", "--onlyvisible", "--name", title).split()

    def wait_until(self, condition, what):
        deadline = time.monotonic() + PATIENCE
        while not (result := condition()):
            self.assertIsNone(self.process.poll(), f"no {what}")
            self.assertLess(time.monotonic(), deadline, what)
            time.sleep(0.3)
        return result

    def wait_for(self, title):
        return self.wait_until(lambda: self.find(title), f"'{title}'")[0]

    def confirm(self, window):
        self.xdotool("windowfocus", window, "key", "Return")

    def answer(self, title, press=None):
        """A window may be deaf at first, so it is answered until it goes."""
        window = self.wait_for(title)
        deadline = time.monotonic() + PATIENCE
        while window in self.find(title):
            self.assertLess(time.monotonic(), deadline, title)
            (press or self.confirm)(window)
            time.sleep(1)

    def export(self, name="out.gif", effects=PUSH, frames=4):
        return Call({"file": self.home / name, "effects": effects,
                     "frames": frames})

    def put_module(self, change=lambda module: module):
        self.installed.parent.mkdir(parents=True, exist_ok=True)
        self.installed.write_bytes(change(self.carried.read_bytes()))

    @staticmethod
    def as_first_release(module):
        """Those modules did not tell their version."""
        return module.replace(b"liven-version", b"liven-nothing").replace(
            b"LIVEN_LOADED_MODULE", b"LIVEN_LOADED_UNTOLD")

    def assert_installs(self):
        with self.gimp(Call(), self.export()):
            self.answer(QUESTION)
            self.answer(RESTART)
        self.assertEqual(self.installed.read_bytes(),
                         self.carried.read_bytes())
        # GIMP itself does not have it yet.
        self.assertIn(RESTART, self.said)
        self.assertFalse((self.home / "out.gif").exists())

    def assert_pushes_in_with_rain(self):
        models = self.home / "models"
        models.mkdir(exist_ok=True)
        (models / "depth-anything-v2-small.onnx").write_bytes(make_model())
        folder = "Été 雨"
        (self.home / folder).mkdir(exist_ok=True)
        push = f"{PUSH} depth-map=auto"
        chains = {"flat": PUSH, "dry": push, "wet": f"{RAIN} {push}"}
        said = self.run_gimp(*(self.export(f"{folder}/{name}.gif", chain)
                               for name, chain in chains.items()),
                             LIVEN_MODELS=self.spell(models))
        paths = [self.home / folder / f"{name}.gif" for name in chains]
        self.assertTrue(all(map(Path.exists, paths)), said)
        flat, dry, wet = map(read_frames, paths)
        self.assertEqual(len(wet), 4)
        self.assertGreater(difference(dry[0], dry[2]), 3, "the push")
        self.assertGreater(difference(flat[2], dry[2]), 1, "the depth")
        self.assertGreater(difference(dry[2], wet[2]), 1, "the rain")

    spell = staticmethod(str)


class OnLinux(OneFolder):
    enter = []

    @classmethod
    def setUpClass(cls):
        scratch = tempfile.TemporaryDirectory(prefix="liven-")
        cls.addClassCleanup(scratch.cleanup)
        cls.scratch = Path(scratch.name)
        cls.start_screen()

    def make_home(self, series):
        """It stays from case to case, as a new profile is slow to start."""
        self.home = self.scratch / "Zoé's home"
        profile = self.home / ".config/GIMP" / series
        self.folder = profile / "plug-ins/liven"
        self.carried = self.folder / "module/liven.so"
        self.installed = self.home / ".local/share/gegl-0.4/plug-ins/liven.so"
        self.variables = {"HOME": str(self.home), "LC_ALL": "C.UTF-8",
                          "PATH": os.defpath, "NO_AT_BRIDGE": "1"}
        shutil.rmtree(self.installed.parent, ignore_errors=True)
        (self.home / "out.gif").unlink(missing_ok=True)
        self.folder.parent.mkdir(parents=True, exist_ok=True)
        return profile

    def command(self, calls):
        def value(thing):
            return str(thing) if isinstance(thing, int) else f'"{thing}"'

        words = [*self.enter, "gimp-console", "--no-data", "--no-fonts",
                 "--batch-interpreter=plug-in-script-fu-eval", "--quit"]
        quietly = "RUN-NONINTERACTIVE"
        for call in calls:
            mode = quietly if call.arguments else "RUN-INTERACTIVE"
            arguments = " ".join(f"#:{name} {value(thing)}"
                                 for name, thing in call.arguments.items())
            image = f'(car (gimp-file-load {quietly} "{call.picture}"))'
            script = (f"({call.procedure} #:run-mode {mode} #:image {image} "
                      f"{arguments})")
            # To Script-Fu, a call that is cancelled has failed.
            words += ["--batch", script if call.arguments
                      else f"(catch #t {script})"]
        return words
