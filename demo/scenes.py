"""The sample scenes: their layers from the bottom up, and their filters."""

from dataclasses import dataclass, field

Filter = tuple[str, dict[str, object]]


@dataclass
class Poses:
    """An animation in art/, which plays so many times in the loop."""
    file: str
    plays: int
    corner: tuple[int, int]


@dataclass
class Layer:
    """A picture in art/, or a group of layers."""
    name: str
    content: "str | Poses | list[Layer]"
    filters: list[Filter] = field(default_factory=list)


@dataclass
class Scene:
    size: tuple[int, int]
    layers: list[Layer]
    frames: int = 24
    fps: float = 12.5
    zoom: int = 1
    keeps_pace: bool = False
    backdrop: str | None = None


def effect(name: str, **properties: object) -> Filter:
    return f"liven:{name}", {key.replace("_", "-"): value
                             for key, value in properties.items()}


def sway(**properties: object) -> Filter:
    return effect("sway", pixel_art="on", **properties)


def scroll(**properties: object) -> Filter:
    return effect("scroll", pixel_art="on", **properties)


ART_WINDOW = dict(area_left=0.08, area_top=0.14,
                  area_right=0.92, area_bottom=0.62)
PEARL = "#1a1450, #7a4cff, #ff8ad8, #ffe9b8, #5ff0e0, #2a6cff, #1a1450"
WREN_PINS = "; ".join([
    "0.5,0.6 breathe 1 speed 0.5",
    "0.5,0.49 to 0.5,0.08 turn 3 width 4.5 speed 0.5 delay 0.15",
    "0.32,0.38 to 0.27,0.43 0.23,0.54 spring 0.7",
    "0.68,0.38 to 0.73,0.43 0.77,0.54 spring 0.7",
    "0.65,0.12 to 0.74,0.15 0.8,0.23 spring 0.8",
    "0.55,0.55 to 0.555,0.67 spring 0.7",
    "0.38,0.57 to 0.3,0.61 0.1,0.61 turn 13 spring 0.15 speed 1.5 front",
])

SCENES = {
    "lake": Scene((320, 180), zoom=3, layers=[
        Layer("Scene", [
            Layer("Sky", "lake/sky"),
            Layer("Hills", "lake/hills"),
            Layer("Shore", "lake/shore"),
            Layer("Tree", "lake/tree", [sway(amplitude=0.09, root=0.1)]),
            Layer("Grass", "lake/grass", [
                sway(amplitude=0.25, squeeze=0.0, bend=1.0)]),
        ], [effect("water-reflection", pixel_art="on", waterline=2 / 3,
                   squash=0.85, water_color="#5c2470", tint_limit=0.22,
                   brightness=0.0, glints=0.25)]),
        Layer("Shimmer", "lake/shimmer", [
            sway(anchor="top", bend=1.0, amplitude=0.25, lean=0.0,
                 travel=2.5)]),
        Layer("Reeds", "lake/reeds", [sway(squeeze=0.0, phase_offset=0.15)]),
    ]),
    "falls": Scene((800, 450), layers=[
        Layer("Picture", "falls.jpg", [
            effect("flow", mask="falls/water.png", distance=0.025, cycles=3,
                   meander=0.0, arrows="0.34,0.3 0.33,0.68; "
                   "0.3,0.72 0.2,0.71; 0.38,0.72 0.48,0.71"),
            effect("flow", mask="falls/sky.png", distance=0.025, meander=0.0,
                   perspective=-0.6, mask_feather=0.04),
            effect("ripple", mask="falls/lake.png", glints=0.4),
            effect("ripple", mask="falls/leaves.png", style="leaves"),
        ]),
    ]),
    "night": Scene((384, 216), frames=64, zoom=2, layers=[
        Layer("Scene", [
            Layer("Sky", "night/sky", [effect(
                "flicker", pixel_art="on", style="twinkle", threshold=0.7,
                glow=0.0, cycles=2)]),
            Layer("Clouds", "night/clouds", [scroll(repeats_across=3)]),
            Layer("Hills", "night/hills", [effect(
                "mist", pixel_art="on", shades=3, top=0.48, bottom=0.72,
                color="#a5c0ff", size=0.4, stretch=6.0, wind=0.8)]),
            Layer("Shore", "night/shore", [effect(
                "flicker", pixel_art="on", threshold=0.75, glow=0.4,
                glow_size=0.06, cycles=2)]),
            Layer("Tree", "night/tree", [
                sway(amplitude=0.05, root=0.2, cycles=2),
                effect("particles", pixel_art="on", size=0.55, amount=1.3,
                       wind=0.7, ground=0.6, cycles=2, **{"from": "layer"})]),
        ], [effect("water-reflection", pixel_art="on", waterline=0.667,
                   water_color="#1a2a78", tint_limit=0.25, brightness=0.0,
                   wave_strength=0.012, cycles=2)]),
    ]),
    "storm": Scene((640, 360), frames=48, layers=[
        Layer("Scene", [
            Layer("Sky", "storm/sky", [
                effect("mist", top=0.0, bottom=0.65, strength=1.0,
                       coverage=0.9, size=0.5, softness=0.4, stretch=2.4,
                       shading=0.9, color="#4a5670", wind=-0.8),
                effect("lightning", start_x=0.74, end_x=0.66, duration=0.25)]),
            Layer("Headland", "storm/headland", [effect("flicker", cycles=2)]),
        ], [effect("water-reflection", waterline=0.75, water_color="#0b1424",
                   brightness=0.0, wave_strength=0.04, cycles=2),
            effect("particles", style="rain", wind=-0.6, ground=0.77,
                   cycles=2)]),
    ]),
    "trail": Scene((240, 108), frames=120, fps=25, zoom=3, layers=[
        Layer("Sky", "trail/sky"),
        Layer("Far", "trail/far", [scroll(across=-1, repeats_across=2)]),
        Layer("Middle", "trail/middle", [scroll(across=-1)]),
        Layer("Near", "trail/near", [scroll(across=-2)]),
        Layer("Fox", Poses("fox-walk.gif", plays=10, corner=(88, 67))),
    ]),
    "stroll": Scene((320, 180), frames=96, zoom=3, layers=[
        Layer("Scene", [
            Layer("Sky", "lake/sky"),
            Layer("Hills", "lake/hills"),
            Layer("Shore", "lake/shore"),
            Layer("Tree", "lake/tree", [
                sway(amplitude=0.09, root=0.1, cycles=4)]),
            Layer("Fox", Poses("fox-walk.gif", plays=16, corner=(-32, 88)), [
                effect("move", pixel_art="on", motion="path", route="once",
                       path="0,0 11,0")]),
        ], [effect("water-reflection", pixel_art="on", waterline=2 / 3,
                   squash=0.4, water_color="#5c2470",
                   tint_limit=0.22, brightness=0.0, wave_strength=0.012,
                   glints=0.25, cycles=4)]),
    ]),
    "wren": Scene((480, 560), frames=64, fps=50 / 3, keeps_pace=True, layers=[
        Layer("Evening", "wren/evening", [effect("particles", style="snow")]),
        Layer("Wren", [
            Layer("Body", "wren/body"),
            Layer("Face", "wren/face"),
        ], [effect("blink", eyes="0.39,0.367 0.462,0.367; "
                   "0.538,0.367 0.61,0.367"),
            effect("puppet", pins=WREN_PINS)]),
    ]),
    "card": Scene((640, 820), frames=32, backdrop="#17142b", layers=[
        Layer("Card", [
            Layer("Print", "card-dark", [
                effect("marble-holo", area="outside", palette="custom",
                       colors=PEARL, bands=4.0, blend="screen", strength=1.0,
                       **ART_WINDOW),
                effect("mirror-ball", area="inside", apply_to="darks",
                       density=44.0, strength=0.6, **ART_WINDOW),
            ]),
            Layer("Panels", "card-panels"),
        ], [effect("card-tilt")]),
    ]),
    "secret": Scene((240, 135), frames=40, zoom=3, layers=[
        Layer("Room", "secret/room"),
        Layer("Wall", "secret/wall", [effect(
            "dissolve", pixel_art="on", fit="layer", shape="hole",
            playback="there-and-back", easing="smooth", radius=0.52,
            center_x=0.36, center_y=0.7,
            move=True, target_x=0.6, target_y=0.64,
            edge_width=0.035, edge_color="#3fd0d0")]),
        Layer("Player", "secret/player"),
    ]),
    "heartbeat": Scene((160, 90), frames=25, fps=25, zoom=4, layers=[
        Layer("Screen", "monitor/screen", [effect(
            "pulse-wave", pixel_art="on", design_width=0, color="#d8ffe9",
            glow=5.0, glow_color="#2fe0a0")]),
        Layer("Case", "monitor/case"),
    ]),
}
