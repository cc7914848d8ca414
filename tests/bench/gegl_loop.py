"""Times the command beside a shell loop of `gegl` and `ffmpeg`."""

import subprocess
import tempfile
import time
from pathlib import Path

from PIL import Image

HERE = Path(__file__).resolve().parent
EFFECT = "liven:water-reflection"
FRAMES = 24


def seconds(work):
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def gegl_loop(source, target):
    ffmpeg = subprocess.Popen(
        ["ffmpeg", "-v", "error", "-f", "image2pipe", "-framerate", "12.5",
         "-i", "-", "-vf", "split[a][b];[a]palettegen[p];[b][p]paletteuse",
         target], stdin=subprocess.PIPE)
    still = target.with_suffix(".png")
    for frame in range(FRAMES):
        subprocess.run(["gegl", source, "-o", still, "--", EFFECT,
                        f"phase={frame / FRAMES}"], check=True)
        ffmpeg.stdin.write(still.read_bytes())
    ffmpeg.communicate()


def time_command(folder, size):
    source = folder / "scene.png"
    lake = Image.open(HERE.parent.parent / "demo" / "art" / "lake.png")
    lake.resize(size, Image.BICUBIC).save(source)
    ours = seconds(lambda: subprocess.run(
        ["liven", source, "-o", folder / "liven.gif", "--", EFFECT],
        check=True, stderr=subprocess.PIPE))
    theirs = seconds(lambda: gegl_loop(source, folder / f"{size[0]}.gif"))
    print(f"A {FRAMES}-frame GIF at {size[0]}×{size[1]}: liven {ours:.1f} s, "
          f"gegl and ffmpeg {theirs:.1f} s: {theirs / ours:.1f} times faster")


with tempfile.TemporaryDirectory() as scratch:
    time_command(Path(scratch), (1920, 1080))
