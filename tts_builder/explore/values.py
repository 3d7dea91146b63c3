"""What a player could type or choose. The most ordinary comes first."""

import math

from tts_builder.emulator.state.objects import Control
from tts_builder.emulator.state.players import Dialog, HandChoice
from tts_builder.emulator.views.ui import UiNode

Value = str | int | tuple[float, ...] | None

CLICKS = LEFT, RIGHT = ("left", "right")
AT_AN_OBJECT = "at an object"
POINTING = ("at nothing", AT_AN_OBJECT)
DEFAULT, CANCEL = None, -1

_WHOLE = ("2", "", "0", "-1", "99")
_WORDS = ("2", "abc", "", "0", "99")
_ANY = ("2", "abc", "", "0", "-1", "1.5", "99", '文字 "a" (50%')
_BY_VALIDATION = {
    "integer": _WHOLE,
    "decimal": (*_WHOLE, "1.5"),
    "alphanumeric": _WORDS,
    "emailaddress": _WORDS,
    "name": ("Abc", ""),
}
_BY_DIALOG: dict[str, tuple[Value, ...]] = {"input": _ANY, "memo": _ANY, "color": ((1.0, 0.0, 0.0),)}
_INPUT_VALIDATIONS = {2: "integer", 3: "decimal", 4: "alphanumeric", 5: "alphanumeric", 6: "name"}


def for_input(control: Control) -> tuple[Value, ...]:
    return _BY_VALIDATION.get(_INPUT_VALIDATIONS.get(control.validation, ""), _ANY)


def for_element(node: UiNode) -> tuple[Value, ...]:
    if node.tag == "InputField":
        return _BY_VALIDATION.get(node.get("characterValidation").lower(), _ANY)
    if node.tag == "Dropdown":
        return tuple(dict.fromkeys(option.text for option in node.children))
    if node.tag == "Slider":
        low, high = _number(node.get("minValue"), 0), _number(node.get("maxValue"), 1)
        middle = (low + high) // 2 if node.flag("wholeNumbers") else (low + high) / 2
        return tuple(dict.fromkeys(f"{each:.7g}" for each in (high, low, middle)))
    return (LEFT,) if node.tag.startswith("Toggle") else CLICKS


def _number(text: str, default: float) -> float:
    try:
        return float(text) if math.isfinite(float(text)) else default
    except ValueError:
        return default


def answers(dialog: Dialog) -> tuple[Value, ...]:
    if dialog.kind == "info":
        return (DEFAULT,)
    return (DEFAULT, *dialog.options, *_BY_DIALOG.get(dialog.kind, ()), CANCEL)


def numbers_of_cards(choice: HandChoice) -> tuple[Value, ...]:
    return (*dict.fromkeys((choice.least, choice.most)), *[CANCEL] * choice.can_cancel)
