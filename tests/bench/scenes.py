"""Runs inside GIMP: Animate Scene with each effect, and with it neutral."""

import statistics
import time
from pathlib import Path

import studio
from gi.repository import Gegl

FRAMES = 8
ROUNDS = 3


def neutral_values(operation):
    settings = Gegl.Operation.get_key(operation, "liven:neutral")
    pairs = (word.split("=") for word in settings.split())
    values = {name.replace("-", "_"): text if text.isalpha() else float(text)
              for name, text in pairs}
    # Animating sets the phase, so such an effect is held back instead.
    if values.pop("phase", None) is not None:
        values["phase_start"] = 1.0
    return values


def frame_time(image):
    start = time.perf_counter()
    result = studio.animate(image, frames=FRAMES, timing="loop")
    elapsed = time.perf_counter() - start
    result.delete()
    return 1000 * elapsed / FRAMES


def write_table(path):
    art = studio.pattern(1920, 1080)
    lines = ["| Animate Scene | ms a frame | neutral, ms | ÷ neutral |",
             "|---|--:|--:|--:|"]
    for operation in studio.effects():
        if operation.endswith("-map"):
            continue
        (active, layer), (idle, idle_layer) = map(studio.picture, (art, art))
        studio.add_filter(layer, operation)
        studio.add_filter(idle_layer, operation, **neutral_values(operation))
        rounds = [(frame_time(active), frame_time(idle))
                  for _ in range(ROUNDS)]
        moving, neutral = map(statistics.median, zip(*rounds))
        lines.append(f"| {operation:22} | {moving:5.0f} | {neutral:5.0f} "
                     f"| {moving / neutral:4.2f} |")
        active.delete()
        idle.delete()
    Path(path).write_text("\n".join(lines) + "\n")
