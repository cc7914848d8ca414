"""Runs inside GIMP, for demo/run: builds, saves and animates each scene."""

import os
from pathlib import Path
from typing import Any

from gi.repository import Gegl, Gimp, Gio

from scenes import SCENES, Filter, Layer, Scene

ART = Path(__file__).with_name("art")


def call(name: str, **arguments: object) -> Any:
    procedure = Gimp.get_pdb().lookup_procedure(name)
    if procedure is None:
        raise RuntimeError(f"GIMP has no procedure {name}")
    config = procedure.create_config()
    config.set_property("run-mode", Gimp.RunMode.NONINTERACTIVE)
    for key, value in arguments.items():
        if key == "drawables":
            config.set_core_object_array(key, value)
        else:
            config.set_property(key, value)
    result = procedure.run(config)
    if result.index(0) != Gimp.PDBStatusType.SUCCESS:
        raise RuntimeError(f"{name}: {Gimp.get_pdb().get_last_error()}")
    return result


def gio_file(path: Path) -> Gio.File:
    return Gio.File.new_for_path(str(path))


def add_filter(layer: Gimp.Layer, operation_and_values: Filter) -> None:
    operation, values = operation_and_values
    if not Gegl.has_operation(operation):
        raise RuntimeError(f"GEGL has no operation {operation}")
    title = Gegl.Operation.get_key(operation, "title")
    added = Gimp.DrawableFilter.new(layer, operation, title)
    for key, value in values.items():
        added.get_config().set_property(
            key, Gegl.Color.new(value) if key.endswith("color") else value)
    added.update()
    layer.append_filter(added)


def add_layer(image: Gimp.Image, parent: Gimp.Layer, plan: Layer) -> None:
    if isinstance(plan.content, str):
        layer = Gimp.file_load_layer(Gimp.RunMode.NONINTERACTIVE, image,
                                     gio_file(ART / f"{plan.content}.png"))
        image.insert_layer(layer, parent, 0)
        layer.set_offsets((image.get_width() - layer.get_width()) // 2,
                          (image.get_height() - layer.get_height()) // 2)
    else:
        layer = Gimp.GroupLayer.new(image)
        image.insert_layer(layer, parent, 0)
        for child in plan.content:
            add_layer(image, layer, child)
    layer.set_name(plan.name)
    for each in plan.filters:
        add_filter(layer, each)


def build(scene: Scene) -> Gimp.Image:
    image = Gimp.Image.new(*scene.size, Gimp.ImageBaseType.RGB)
    if scene.backdrop:
        backdrop = Gimp.Layer.new(image, "Backdrop", *scene.size,
                                  Gimp.ImageType.RGB_IMAGE, 100,
                                  Gimp.LayerMode.NORMAL)
        image.insert_layer(backdrop, None, 0)
        Gimp.context_set_background(Gegl.Color.new(scene.backdrop))
        backdrop.fill(Gimp.FillType.BACKGROUND)
    for plan in scene.layers:
        add_layer(image, None, plan)
    return image


def export_gif(frames: Gimp.Image, zoom: int, path: Path) -> None:
    """One palette for the whole loop. Zoomed scenes are the pixel art."""
    frames.undo_disable()
    frames.convert_indexed(
        Gimp.ConvertDitherType.NONE if zoom > 1
        else Gimp.ConvertDitherType.FIXED,
        Gimp.ConvertPaletteType.GENERATE, 255, False, False, "")
    if zoom > 1:
        # Keeps only what changes. It is slow, so it comes before the zoom.
        frames = call("plug-in-animationoptimize", image=frames,
                      drawables=frames.get_layers()[:1]).index(1)
        Gimp.context_set_interpolation(Gimp.InterpolationType.NONE)
        frames.scale(frames.get_width() * zoom, frames.get_height() * zoom)
    call("file-gif-export", image=frames, file=gio_file(path),
         as_animation=True, loop=True)


def main() -> None:
    Gegl.init(None)
    out = Path(os.environ["LIVEN_DEMO_OUT"])
    names = os.environ["LIVEN_DEMO_SCENES"].split() or list(SCENES)
    for name in names:
        if name not in SCENES:
            raise ValueError(f"no scene '{name}' among {', '.join(SCENES)}")
    for name in names:
        scene = SCENES[name]
        image = build(scene)
        call("gimp-xcf-save", image=image, file=gio_file(out / f"{name}.xcf"))
        frames = call("liven-animate-scene", image=image,
                      frames=scene.frames, fps=scene.fps).index(1)
        export_gif(frames, scene.zoom, out / f"{name}.gif")
        for finished in Gimp.get_images():
            finished.delete()
    # Written last: demo/run takes it as the sign that all went well.
    Path(os.environ["LIVEN_DEMO_MADE"]).write_text(
        "".join(f"{out / name}.gif\n" for name in names))
