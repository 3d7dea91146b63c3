"""Objects' values, and what only some kinds of object have: counters, text, clocks, books and so on."""

from collections.abc import Callable

from tts_builder.emulator.api.arguments import Params, PlayerColor, converter
from tts_builder.emulator.api.binding import OBJECT, Bound, LuaClass
from tts_builder.emulator.faults import ApiError
from tts_builder.emulator.model import containers, handling, kinds
from tts_builder.emulator.model.colors import Rgba, saved_color
from tts_builder.emulator.model.kinds import Data
from tts_builder.emulator.model.space import Vec, saved_vec
from tts_builder.emulator.model.things import Thing

_CURRENT_TIME, _TIMER, _STOPWATCH = range(3)


def _behavior(name: str, applies: Callable[[Thing], bool]) -> LuaClass:
    lua_class = LuaClass(name)
    OBJECT.variable(name, lambda thing: Bound(lua_class, thing) if applies(thing) else None)
    return lua_class


ASSET_BUNDLE = _behavior("AssetBundle", lambda thing: thing.name.startswith("Custom_Assetbundle"))
BOOK = _behavior("Book", lambda thing: thing.name == "Custom_PDF")
BROWSER = _behavior("Browser", lambda thing: thing.name == "Tablet")
CLOCK = _behavior("Clock", lambda thing: thing.type == "Clock")
CONTAINER = _behavior("Container", containers.is_container)
COUNTER = _behavior("Counter", lambda thing: thing.type == "Counter")
LAYOUT_ZONE = _behavior("LayoutZone", lambda thing: thing.type == "Layout")
FIGURINE = _behavior("RPGFigurine", lambda thing: thing.type == "rpgFigurine")
TEXT_TOOL = _behavior("TextTool", lambda thing: thing.type == "3D Text")

# Where the value of each type of object is saved, and what kind of value it is.
_VALUES: dict[str, tuple[str, str, type]] = {
    "Counter": ("Counter", "value", int),
    "3D Text": ("Text", "Text", str),
    "Tablet": ("Tablet", "PageURL", str),
}


@OBJECT.method
def get_value(thing: Thing) -> object:
    if thing.type in _VALUES:
        section, key, kind = _VALUES[thing.type]
        return thing.data.get(section, {}).get(key, kind())
    if thing.type == "Clock":
        return _clock_seconds(thing)
    if thing.is_zone:
        return thing.data.get("FogColor")
    if thing.name.startswith("Chip_"):
        return int(thing.name[5:]) if thing.name[5:].isdecimal() else None
    return handling.face_up_value(thing)


@OBJECT.method
def set_value(thing: Thing, value: object) -> bool:
    bridge = thing.world.scripts.bridge
    if thing.type in _VALUES:
        section, key, kind = _VALUES[thing.type]
        thing.change(section, **{key: Params(bridge, {"value": value}).need("value", kind)})
    elif thing.type == "Clock":
        _set_clock(thing, _TIMER, converter(int)(bridge, value), paused=True)
    elif thing.is_zone:
        thing.data["FogColor"] = str(converter(PlayerColor)(bridge, value))
    elif kinds.rotation_values(thing.data):
        set_rotation_value(thing, converter(str)(bridge, value))
    else:
        return False
    return True


OBJECT.add("getRotationValue", handling.face_up_value, ())


@OBJECT.method
def set_rotation_value(thing: Thing, value: str) -> None:
    for face in kinds.rotation_values(thing.data):
        if str(face.get("Value")) == value:
            return handling.turn_to(thing, face)
    raise ApiError(f"{thing.label} has no rotation value {value}")


@OBJECT.method
def get_rotation_values(thing: Thing) -> list[Data]:
    faces = kinds.rotation_values(thing.data)
    return [{"value": face.get("Value"), "rotation": saved_vec(face.get("Rotation"))} for face in faces]


@OBJECT.method
def set_rotation_values(thing: Thing, faces: list[Params]) -> None:
    def saved(face: Params) -> Data:
        value = face.values.get("value")
        value = value if isinstance(value, int | float) else face.need("value", str)
        return {"Value": value, "Rotation": face.need("rotation", Vec).saved()}

    thing.data["RotationValues"] = list(map(saved, faces))


@OBJECT.method
def get_fog_of_war_reveal(thing: Thing) -> Data:
    saved = thing.data.get("FogOfWarRevealer", {})
    return {
        "reveal": saved.get("Active", False),
        "color": saved.get("Color", "All"),
        "range": saved.get("Range", 5),
    }


@OBJECT.method
def set_fog_of_war_reveal(thing: Thing, params: Params) -> None:
    now = get_fog_of_war_reveal(thing)
    thing.change(
        "FogOfWarRevealer",
        Active=params.get("reveal", bool, now["reveal"]),
        Color=params.get("color", str, now["color"]),
        Range=params.get("range", float, now["range"]),
    )


for _class in (COUNTER, TEXT_TOOL, CLOCK):
    _class.method(get_value)
    _class.method(set_value)


def _count(thing: Thing, change: int) -> bool:
    return set_value(thing, thing.data.get("Counter", {}).get("value", 0) + change)


COUNTER.add("increment", lambda thing: _count(thing, 1), ())
COUNTER.add("decrement", lambda thing: _count(thing, -1), ())
COUNTER.add("clear", lambda thing: set_value(thing, 0), ())
TEXT_TOOL.add("getFontColor", lambda thing: saved_color(thing.data.get("Text", {}).get("colorstate")), ())
TEXT_TOOL.add("getFontSize", lambda thing: thing.data.get("Text", {}).get("fontSize", 64), ())


@TEXT_TOOL.method
def set_font_color(thing: Thing, color: Rgba) -> None:
    thing.change("Text", colorstate=color.saved())


@TEXT_TOOL.method
def set_font_size(thing: Thing, size: int) -> None:
    thing.change("Text", fontSize=size)


def _clock_paused(thing: Thing) -> bool:
    return bool(thing.data.get("Clock", {}).get("Paused", False))


def _clock_seconds(thing: Thing) -> int:
    saved = thing.data.get("Clock", {})
    run = 0 if _clock_paused(thing) else int(thing.world.clock.seconds - thing.unsaved.get("clock_set", 0))
    direction = {_TIMER: -1, _STOPWATCH: 1}.get(saved.get("Mode"), 0)
    return max(0, int(saved.get("SecondsPassed", 0)) + direction * run)


def _set_clock(thing: Thing, mode: int, seconds: int, paused: bool) -> bool:
    thing.change("Clock", Mode=mode, SecondsPassed=seconds, Paused=paused)
    thing.unsaved["clock_set"] = thing.world.clock.seconds
    return True


def _pause_clock(thing: Thing, paused: bool) -> bool:
    return _set_clock(thing, thing.data.get("Clock", {}).get("Mode", 0), _clock_seconds(thing), paused)


CLOCK.variable("paused", _clock_paused, bool, _pause_clock)
CLOCK.add("pauseStart", lambda thing: _pause_clock(thing, not _clock_paused(thing)), ())
CLOCK.add("startStopwatch", lambda thing: _set_clock(thing, _STOPWATCH, 0, paused=False), ())
CLOCK.add("showCurrentTime", lambda thing: _set_clock(thing, _CURRENT_TIME, 0, paused=False), ())


def _page_offset(thing: Thing) -> int:
    return int(thing.data.get("CustomPDF", {}).get("PDFPageOffset", 0))


@BOOK.method
def get_page(thing: Thing, with_offset: bool = False) -> int:
    return int(thing.data.get("CustomPDF", {}).get("PDFPage", 0)) + with_offset * _page_offset(thing)


@BOOK.method
def set_page(thing: Thing, page: int, with_offset: bool = False) -> bool:
    page -= with_offset * _page_offset(thing)
    if page >= 0 and page != get_page(thing):
        thing.change("CustomPDF", PDFPage=page)
        thing.world.scripts.emit("onObjectPageChange", thing)
        thing.world.scripts.tell(thing, "onPageChange")
    return page >= 0


BOOK.variable("page_offset", _page_offset, int, lambda thing, n: thing.change("CustomPDF", PDFPageOffset=n))
BOOK.visual("setHighlight", float, float, float, float)
BOOK.visual("clearHighlight")
BROWSER.variable("url", get_value, str, set_value)
BROWSER.variable(
    "pixel_width",
    lambda thing: thing.unsaved.get("pixel_width", 1280),
    int,
    lambda thing, width: thing.unsaved.update(pixel_width=width),
)
FIGURINE.visual("changeMode")
FIGURINE.visual("die")


@ASSET_BUNDLE.method
def get_looping_effect_index(thing: Thing) -> int:
    return int(thing.data.get("CustomAssetbundle", {}).get("LoopingEffectIndex", 0))


@ASSET_BUNDLE.method
def play_looping_effect(thing: Thing, index: int) -> None:
    thing.change("CustomAssetbundle", LoopingEffectIndex=index)
    thing.world.scripts.emit("onObjectLoopingEffect", thing, index)


@ASSET_BUNDLE.method
def play_trigger_effect(thing: Thing, index: int) -> None:
    thing.world.scripts.emit("onObjectTriggerEffect", thing, index)
