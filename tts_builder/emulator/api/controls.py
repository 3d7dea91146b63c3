"""Buttons and text inputs on objects."""

from dataclasses import replace
from typing import Any

from tts_builder.emulator.faults import ApiError, Overload
from tts_builder.emulator.scripting.arguments import Doubtful, Params
from tts_builder.emulator.scripting.binding import OBJECT
from tts_builder.emulator.simulation.world import World
from tts_builder.emulator.state.objects import Control, Object, Scriptable
from tts_builder.tts.colors import Rgba
from tts_builder.tts.geometry import Vec
from tts_builder.tts.object_data import Data

_MOST_CONTROLS = 5_000
_COMMON: dict[str, type] = {
    "function_owner": Scriptable,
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
    def controls(obj: Object) -> list[Control]:
        return obj.buttons if noun == "Button" else obj.inputs

    def changed(control: Control, params: Params) -> Control:
        given: dict[str, Any] = {
            key: params.get(key, kind, getattr(control, key))
            for key, kind in fields.items()
            if key in params.values
        }
        return replace(control, function=params.get(function_key, str, control.function), **given)

    def create(world: World, obj: Object, params: Params | None) -> bool:
        """Published mods give nil for a button that they do not want."""
        if params is None:
            return False
        if len(controls(obj)) >= _MOST_CONTROLS:
            raise Overload(f"an object has more than {_MOST_CONTROLS} {noun.lower()}s")
        controls(obj).append(changed(Control(params.need(function_key, str), world.global_), params))
        return True

    def edit(obj: Object, params: Params | None) -> None:
        if params is None:
            raise Doubtful("it was given nil")
        index = params.get("index", int, 0)
        if not 0 <= index < len(controls(obj)):
            raise ApiError(f"{obj.label} has no {noun.lower()} with the index {index}")
        controls(obj)[index] = changed(controls(obj)[index], params)

    def remove(obj: Object, index: int) -> bool:
        """A much copied counter script removes past the end at every click."""
        exists = 0 <= index < len(controls(obj))
        if exists:
            del controls(obj)[index]
        return exists

    def clear(obj: Object) -> None:
        controls(obj).clear()

    def describe(obj: Object) -> list[Data] | None:
        """With none, TTS gives nil."""
        return [
            {key: getattr(control, key) for key in fields} | {"index": index, function_key: control.function}
            for index, control in enumerate(controls(obj))
        ] or None

    OBJECT.add(f"create{noun}", create)
    OBJECT.add(f"edit{noun}", edit)
    OBJECT.add(f"remove{noun}", remove)
    OBJECT.add(f"clear{noun}s", clear)
    OBJECT.add(f"get{noun}s", describe)


_declare("Button", "click_function", _COMMON | {"hover_color": Rgba, "press_color": Rgba})
_declare("Input", "input_function", _COMMON | {"value": str, "alignment": int, "validation": int, "tab": int})
