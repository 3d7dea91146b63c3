"""The small value types that every part of a definition uses."""

import math
from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, NamedTuple

from pydantic import AliasChoices, AliasGenerator, BaseModel, BeforeValidator, ConfigDict, Field

from tts_builder.base.colour_spelling import other_spelling
from tts_builder.base.files.spreadsheet_rows import parse_number

# A plain string for every language, {en = "...", zh-tw = "..."}, or {key = "a.catalogue.key"}.
Text = str | dict[str, str]
# A colour, or the stops of a gradient.
Colouring = str | list[str]
Key = tuple[str | int, ...]

# A pixel is one of print, at 300 to the inch.
_MILLIMETRES = {"mm": 1, "cm": 10, "in": 25.4, "pt": 25.4 / 72, "px": 25.4 / 300}


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):  # pydantic would read true as 1
        raise ValueError(f"{str(value).lower()} is not allowed here. Write a number.")
    return value


def finite(value: object) -> object:
    if isinstance(value, float) and not math.isfinite(value):
        raise ValueError(f"{value} is not allowed here. Write a number.")
    return value


def _number(value: object, whole: bool) -> object:
    if isinstance(value, str):
        with suppress(ValueError):
            return parse_number(value, whole=whole)
    return _not_a_switch(value)


def _in_millimetres(value: object) -> object:
    if isinstance(value, str) and (unit := _MILLIMETRES.get(value[-2:].lower())):
        with suppress(ValueError):
            return parse_number(value[:-2], whole=False) * unit
    return value


_NUMERIC = BeforeValidator(lambda value: _number(value, whole=False))

Count = Annotated[int | str, BeforeValidator(_not_a_switch)]
Whole = Annotated[int, Field(ge=0), BeforeValidator(lambda value: _number(value, whole=True))]
Integer = Annotated[
    int, Field(ge=-(10**9), le=10**9), BeforeValidator(lambda value: _number(value, whole=True))
]
Number = Annotated[float, Field(allow_inf_nan=False, ge=-100_000, le=100_000), _NUMERIC]
Distance = Annotated[Number, BeforeValidator(_in_millimetres)]
Length = Annotated[
    float, Field(allow_inf_nan=False, ge=0.01, le=100_000), _NUMERIC, BeforeValidator(_in_millimetres)
]
Point = tuple[Distance, Distance]
Size = tuple[Length, Length]


def _spellings(key: str) -> str | AliasChoices:
    return key if other_spelling(key) == key else AliasChoices(key, other_spelling(key))


# A validator takes long to build, so our own code makes a spec with `model_construct`.
class Spec(BaseModel):
    model_config = ConfigDict(
        extra="forbid",
        frozen=True,
        defer_build=True,
        alias_generator=AliasGenerator(validation_alias=_spellings),
    )


class KeyFault(NamedTuple):
    """What is wrong with one key of a spec, found once its cells are filled in."""

    key: str
    cause: str
    fix: str = ""


class ScriptSpec(Spec):
    """Lua and XML UI, for Global or for an object."""

    lua: str | None = None
    """A Lua file, relative to the game's folder. The files that it `require`s are included."""
    ui: str | None = None
    """An XML file, relative to the game's folder."""


def joined(text: str | Mapping[str, str], separator: str) -> str:
    """Every language at once, for the places where TTS shows all players the same words."""
    return text if isinstance(text, str) else separator.join(dict.fromkeys(filter(None, text.values())))
