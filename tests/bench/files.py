"""Times the way from a picture to a finished file, beside other encoders.

Liven starts from the picture and renders the frames too. The peers start from
ready PNG frames. Sizes and PSNR are those of the files that were timed.
"""

import argparse
import math
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageSequence

HERE = Path(__file__).resolve().parent
ART = HERE.parent.parent / "demo" / "art"
WATER = "liven:water-reflection"
PUSH_IN = "liven:particles look=rain liven:camera motion=push"
RAIN = f"{WATER} liven:mist liven:particles look=rain"
FULL_SIZE = (1920, 1080)
TENTH_SIZE = (607, 342)
FRAMES = 24
DELAY = 80
ROUNDS = 3


class Scene(NamedTuple):
    title: str
    picture: Path
    chain: str


class Format(NamedTuple):
    title: str
    extension: str
    options: str  # Liven's
    peer: str  # a command, which the output's name completes


class Cost(NamedTuple):
    seconds: float
    processor: float
    megabytes: float


FFMPEG = f"ffmpeg -v error -y -framerate {1000 / DELAY} -i %04d.png"
FILES = " ".join(f"{number:04}.png" for number in range(FRAMES))
FORMATS = [
    Format("GIF", "gif", "",
           f"{FFMPEG} -vf split[a][b];[a]palettegen[p];"
           "[b][p]paletteuse=dither=none:diff_mode=rectangle"),
    Format("Lossless WebP", "webp", "",
           f"img2webp -d {DELAY} {FILES} -o"),
    Format("APNG", "apng", "", f"{FFMPEG} -plays 0"),
    Format("Lossy WebP", "webp", "--quality 80",
           f"img2webp -sharp_yuv -d {DELAY} -lossy -q 80 {FILES} -o"),
]


def row(*cells):
    print("| " + " | ".join(cells) + " |", flush=True)


def table(*titles, labels):
    """Starts a table whose first columns are labels, and the rest numbers."""
    print()
    row(*titles)
    print("|---" * labels + "|--:" * (len(titles) - labels) + "|")


def measure(command, folder):
    # A child's peak starts from its parent's, so the parent must be small.
    start = time.perf_counter()
    result = subprocess.run(["time", "-f", "%U %S %M", *command], cwd=folder,
                            capture_output=True, text=True)
    elapsed = time.perf_counter() - start
    if result.returncode:
        raise SystemExit(result.stderr)
    user, system, peak = map(float, result.stderr.split()[-3:])
    return Cost(elapsed, user + system, peak / 1024)


def run_liven(scene, output, options="", rounds=ROUNDS):
    """The median cost of a few runs, since each is short."""
    command = ["liven", scene.picture, "-o", output, *options.split(),
               "--", *scene.chain.split()]
    costs = [measure(command, output.parent) for _ in range(rounds)]
    return Cost(*map(statistics.median, zip(*costs)))


def on_grey(image):
    grey = Image.new("RGBA", image.size, (128, 128, 128, 255))
    grey.alpha_composite(image.convert("RGBA"))
    return np.asarray(grey, np.int16)[..., :3]


def play(path):
    """Yields a picture for each DELAY, since encoders merge equal frames."""
    with Image.open(path) as image:
        for frame in ImageSequence.Iterator(image):
            pixels = on_grey(frame)
            yield from [pixels] * round(frame.info["duration"] / DELAY)


def psnr(path, frames):
    error = statistics.mean(
        np.square(shown - true, dtype=np.int32).mean()
        for shown, true in zip(play(path), frames, strict=True))
    return f"{10 * math.log10(255 ** 2 / error):.1f}" if error else "exact"


def compare(scene, folder):
    """Prints a row for each format, and returns Liven's time for the GIF."""
    folder.mkdir()
    run_liven(scene, folder / "%04d.png", rounds=1)
    frames = [on_grey(Image.open(folder / name)) for name in FILES.split()]
    times = []
    for form in FORMATS:
        files = [folder / f"{who}.{form.extension}" for who in ("our", "peer")]
        ours = run_liven(scene, files[0], form.options)
        peer = measure([*form.peer.split(), files[1]], folder)
        sizes = [file.stat().st_size / 1e6 for file in files]
        row(scene.title, form.title,
            f"{ours.seconds:.2f} ({ours.processor:.2f})",
            f"{peer.seconds:.2f} ({peer.processor:.2f})",
            f"{peer.seconds / ours.seconds:.1f}",
            f"{sizes[0]:.3f}", f"{sizes[0] / sizes[1]:.2f}",
            *(psnr(file, frames) for file in files))
        times.append(ours.seconds)
    return times[0]


def resized(scene, size, path):
    with Image.open(scene.picture) as image:
        image.resize(size, Image.LANCZOS).save(path, compress_level=1)
    return scene._replace(picture=path)


def growth(start, base, tenfold):
    """Without the time to start, which would flatter the larger job."""
    seconds, processor = ((tenfold[i] - start[i]) / (10 * (base[i] - start[i]))
                          for i in range(2))
    return f"{seconds:.2f} ({processor:.2f})"


def time_growth(scene, folder):
    dot, small, large = (resized(scene, size, folder / f"{size[0]}.png")
                         for size in ((8, 8), TENTH_SIZE, FULL_SIZE))
    table("Format", "time per pixel at 10× the pixels (processor)",
          "time per frame at 10× the frames (processor)",
          "memory at 10× the frames", labels=1)
    for form in FORMATS:
        output = folder / f"growth.{form.extension}"
        start, base = (run_liven(each, output, form.options)
                       for each in (dot, small))
        wide = run_liven(large, output, form.options, rounds=1)
        long = run_liven(small, output,
                         f"{form.options} --frames {10 * FRAMES}", rounds=1)
        row(form.title, growth(start, base, wide), growth(start, base, long),
            f"{long.megabytes / base.megabytes:.2f}")


def video_psnr(video, frames):
    # Y4M has no colour tags, and ffmpeg would convert a video that has.
    alike = "setparams=colorspace=bt709:range=tv"
    graph = f"[0]{alike}[video];[1]{alike}[frames];[video][frames]psnr"
    said = subprocess.run(
        ["ffmpeg", "-i", video, "-i", frames, "-lavfi", graph, "-f", "null",
         "-"], capture_output=True, text=True, check=True).stderr
    return said.split(" average:")[1].split()[0][:4]


def time_video(picture, folder):
    """The peer gets its frames as raw YUV, so that it only encodes."""
    folder.mkdir()
    scene = resized(Scene("", picture, RAIN), FULL_SIZE, folder / "in.png")
    ours = run_liven(scene, folder / "our.mp4", "--length 10", rounds=1)
    run_liven(scene, folder / "%04d.png", "--length 10 --fps 30", rounds=1)
    measure("ffmpeg -v error -framerate 30 -i %04d.png -pix_fmt yuv420p -vf "
            "scale=out_color_matrix=bt709 -colorspace bt709 frames.y4m"
            .split(), folder)
    peer = measure("ffmpeg -v error -i frames.y4m -c:v libx264 -crf 18 "
                   "peer.mp4".split(), folder)
    files = [folder / "our.mp4", folder / "peer.mp4"]
    table("MP4", "Liven, s (processor)", "x264 on ready frames, s (processor)",
          "time ÷ peer's", "size ÷ peer's", "PSNR, dB", "peer's PSNR",
          labels=1)
    row("10 s of 1080p rain", f"{ours.seconds:.1f} ({ours.processor:.1f})",
        f"{peer.seconds:.1f} ({peer.processor:.1f})",
        f"{ours.seconds / peer.seconds:.2f}",
        f"{files[0].stat().st_size / files[1].stat().st_size:.2f}",
        *(video_psnr(file, folder / "frames.y4m") for file in files))
    shutil.rmtree(folder)


def time_limits(scene, folder):
    table("A quarter of the size", "plain, s", "with --max-size, s",
          "time ÷ plain", "size ÷ limit", labels=1)
    for extension in "gif", "webp", "apng", "mp4", "webm":
        output = folder / f"limited.{extension}"
        plain = run_liven(scene, output, "--length 3", rounds=1)
        limit = output.stat().st_size // 4
        limited = run_liven(scene, output, f"--length 3 --max-size {limit}",
                            rounds=1)
        row(extension, f"{plain.seconds:.2f}", f"{limited.seconds:.2f}",
            f"{limited.seconds / plain.seconds:.1f}",
            f"{output.stat().st_size / limit:.2f}")


def export_in_gimp(picture, folder):
    """This runs inside GIMP."""
    import studio

    image = studio.load(picture)
    times = []
    for _ in range(ROUNDS):
        start = time.perf_counter()
        studio.call(studio.SCENE, image=image, frames=FRAMES, effects=PUSH_IN,
                    file=studio.gfile(Path(folder, "gimp.gif")))
        times.append(time.perf_counter() - start)
    Path(folder, "seconds").write_text(str(statistics.median(times)))


def time_gimp(scene, folder, command_seconds):
    import in_gimp

    with open(folder / "gimp.log", "w+") as log:
        in_gimp.run_python(
            f"sys.path.append({str(HERE)!r}); import files; "
            f"files.export_in_gimp({str(scene.picture)!r}, {str(folder)!r})",
            log)
        log.seek(0)
        if not (folder / "seconds").exists():
            raise SystemExit(log.read())
    ours, gimps = ((folder / name).stat().st_size
                   for name in ("our.gif", "gimp.gif"))
    table("GIF from GIMP", "s", "the command, s", "size ÷ the command's",
          labels=1)
    row(scene.title, f"{float((folder / 'seconds').read_text()):.2f}",
        f"{command_seconds:.2f}", f"{gimps / ours:.2f}")


def make_painting(path):
    """The waterfall, enlarged and given the grain of a photograph."""
    with Image.open(ART / "falls.jpg") as falls:
        pixels = np.asarray(falls.resize(FULL_SIZE, Image.LANCZOS))
    grain = np.random.default_rng(1).normal(0, 3, (*pixels.shape[:2], 1))
    Image.fromarray((pixels + grain).clip(0, 255).astype(np.uint8)).save(
        path, quality=92)
    return path


def make_pixel_art(path):
    with Image.open(ART / "lake.png") as lake:
        size = 4 * lake.width, 4 * lake.height
        lake.resize(size, Image.NEAREST).save(path)
    return path


def main(folder):
    parser = argparse.ArgumentParser("./dev bench files", description=__doc__)
    parser.add_argument("picture", nargs="?", type=os.path.abspath,
                        help="takes the place of the 1920×1080 painting")
    given = parser.parse_args().picture
    first = Scene(Path(given).name if given else "Painting",
                  given or make_painting(folder / "painting.jpg"), PUSH_IN)
    others = [
        Scene("Pixel art", make_pixel_art(folder / "pixel-art.png"),
              f"{WATER} pixel-art=on pixel-size=4"),
        Scene("Card", ART / "card-dark.png", "liven:foil liven:card-tilt"),
    ]

    table("Picture", "Format", "Liven, s (processor)", "peer, s (processor)",
          "times faster", "MB", "size ÷ peer's", "PSNR, dB",
          "peer's PSNR", labels=2)
    seconds = compare(first, folder / "first")
    for scene in others:
        compare(scene, folder / scene.title)
    time_growth(first, folder)
    time_video(given or ART / "falls.jpg", folder / "video")
    time_limits(others[1], folder)
    if Path(os.environ["LIVEN_BUILD"], "plugin", "liven").exists():
        time_gimp(first, folder / "first", seconds)
    else:
        print("\nA GIF from GIMP was not timed: there is no GIMP 3")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
