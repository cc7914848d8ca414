"""Runs inside GIMP, for demo/run: builds, saves and animates each scene."""

import os
import subprocess
from pathlib import Path
from typing import Any

from gi.repository import Gegl, Gimp, Gio

from scenes import SCENES, Filter, Layer, Poses, Scene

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


def to_property(key: str, value: object) -> object:
    if key == "mask":
        return subprocess.check_output(
            ["liven", "--encode-mask", f"{ART}/{value}"], text=True).strip()
    return Gegl.Color.new(value) if key.endswith("color") else value


def add_filter(layer: Gimp.Layer, operation_and_values: Filter) -> None:
    operation, values = operation_and_values
    if not Gegl.has_operation(operation):
        raise RuntimeError(f"GEGL has no operation {operation}")
    title = Gegl.Operation.get_key(operation, "title")
    added = Gimp.DrawableFilter.new(layer, operation, title)
    for key, value in values.items():
        added.get_config().set_property(key, to_property(key, value))
    added.update()
    layer.append_filter(added)


def add_poses(image: Gimp.Image, group: Gimp.Layer, plan: Poses) -> None:
    for pose in Gimp.file_load_layers(Gimp.RunMode.NONINTERACTIVE, image,
                                      gio_file(ART / plan.file)):
        image.insert_layer(pose, group, 0)
    call("liven-play-as-frames", image=image, drawables=[group])
    for pose in group.get_children():
        for show in pose.get_filters():
            show.get_config().set_property("cycles", plan.plays)
            show.update()
    group.set_offsets(*plan.corner)


def add_layer(image: Gimp.Image, parent: Gimp.Layer, plan: Layer) -> None:
    if isinstance(plan.content, str):
        name = plan.content if "." in plan.content else f"{plan.content}.png"
        layer = Gimp.file_load_layer(Gimp.RunMode.NONINTERACTIVE, image,
                                     gio_file(ART / name))
        image.insert_layer(layer, parent, 0)
        layer.set_offsets((image.get_width() - layer.get_width()) // 2,
                          (image.get_height() - layer.get_height()) // 2)
    else:
        layer = Gimp.GroupLayer.new(image)
        image.insert_layer(layer, parent, 0)
        if isinstance(plan.content, Poses):
            add_poses(image, layer, plan.content)
        else:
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


def store(image: Gimp.Image, settings: dict[str, object]) -> None:
    """So that the dialog and `liven scene.xcf` make the same loop."""
    lines = [f"{key}={value}\n" for key, value in settings.items()]
    text = "[liven-animate-scene]\n" + "".join(lines)
    image.attach_parasite(Gimp.Parasite.new(
        "liven-settings", Gimp.PARASITE_PERSISTENT, text.encode()))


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
        settings = dict(frames=scene.frames, fps=scene.fps, scale=scene.zoom,
                        timing="loop")
        if scene.keeps_pace:
            settings["length"] = scene.frames / scene.fps
        store(image, settings)
        call("gimp-xcf-save", image=image, file=gio_file(out / f"{name}.xcf"))
        call("liven-animate-scene", image=image,
             file=gio_file(out / f"{name}.gif"), **settings)
        image.delete()
    # Written last: demo/run takes it as the sign that all went well.
    Path(os.environ["LIVEN_DEMO_MADE"]).write_text(
        "".join(f"{out / name}.gif\n" for name in names))
