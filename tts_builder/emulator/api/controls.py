"""Buttons and text inputs on objects."""

from dataclasses import replace
from typing import Any

from tts_builder.emulator.api.arguments import Params
from tts_builder.emulator.api.binding import OBJECT
from tts_builder.emulator.faults import ApiError, Overload
from tts_builder.emulator.model.colors import Rgba
from tts_builder.emulator.model.kinds import Data
from tts_builder.emulator.model.space import Vec
from tts_builder.emulator.model.things import Control, Entity, Thing

_MOST_CONTROLS = 5_000
_COMMON: dict[str, type] = {
    "function_owner": Entity,
    "label": str,
    "position": Vec,
    "rotation": Vec,
    "scale": Vec,
    "width": float,
    "height": float,
    "font_size": float,
    "color": Rgba,
    "font_color": Rgba,
    "tooltip": str,
}


def _declare(noun: str, function_key: str, fields: dict[str, type]) -> None:
    def controls(thing: Thing) -> list[Control]:
        return thing.buttons if noun == "Button" else thing.inputs

    def changed(control: Control, params: Params) -> Control:
        given: dict[str, Any] = {
            key: params.need(key, kind) for key, kind in fields.items() if params.has(key, kind)
        }
        return replace(control, function=params.get(function_key, str, control.function), **given)

    def create(thing: Thing, params: Params) -> None:
        if len(controls(thing)) >= _MOST_CONTROLS:
            raise Overload(f"an object has more than {_MOST_CONTROLS} {noun.lower()}s")
        controls(thing).append(changed(Control(params.need(function_key, str), thing.world.main), params))

    def edit(thing: Thing, params: Params) -> None:
        index = params.get("index", int, 0)
        if not 0 <= index < len(controls(thing)):
            raise ApiError(f"{thing.label} has no {noun.lower()} with the index {index}")
        controls(thing)[index] = changed(controls(thing)[index], params)

    def remove(thing: Thing, index: int) -> bool:
        """A much copied counter script removes past the end at every click."""
        exists = 0 <= index < len(controls(thing))
        if exists:
            del controls(thing)[index]
        return exists

    def clear(thing: Thing) -> None:
        controls(thing).clear()

    def describe(thing: Thing) -> list[Data] | None:
        """With none, TTS gives nil."""
        return [
            {key: getattr(control, key) for key in fields} | {"index": index, function_key: control.function}
            for index, control in enumerate(controls(thing))
        ] or None

    OBJECT.add(f"create{noun}", create)
    OBJECT.add(f"edit{noun}", edit)
    OBJECT.add(f"remove{noun}", remove)
    OBJECT.add(f"clear{noun}s", clear)
    OBJECT.add(f"get{noun}s", describe)


_declare("Button", "click_function", _COMMON | {"hover_color": Rgba, "press_color": Rgba})
_declare("Input", "input_function", _COMMON | {"value": str, "alignment": int, "validation": int, "tab": int})
