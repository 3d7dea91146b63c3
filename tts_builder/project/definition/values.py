"""The small value types that every part of a definition uses."""

from typing import Annotated, NamedTuple

from pydantic import AliasChoices, AliasGenerator, BaseModel, BeforeValidator, ConfigDict, Field

from tts_builder.base.colour_spelling import other_spelling

# A plain string for every language, {en = "...", zh-tw = "..."}, or {key = "a.catalogue.key"}.
Text = str | dict[str, str]


def _not_a_switch(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError(f"{str(value).lower()} is not allowed here. Write a number.")
    return value


_NUMERIC = BeforeValidator(_not_a_switch)  # pydantic would read true as 1

Count = Annotated[int | str, _NUMERIC]
Number = Annotated[float, Field(allow_inf_nan=False, ge=-100_000, le=100_000), _NUMERIC]
Length = Annotated[float, Field(allow_inf_nan=False, ge=0.01, le=100_000), _NUMERIC]
Point = tuple[Number, Number]
Size = tuple[Length, Length]


def _spellings(key: str) -> str | AliasChoices:
    return key if other_spelling(key) == key else AliasChoices(key, other_spelling(key))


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
    """Lua and XML UI, for Global or for a piece."""

    lua: str | None = None
    """A Lua file, relative to the game's folder. What it requires is bundled."""
    ui: str | None = None
    """An XML file, relative to the game's folder."""


def joined(text: Text, separator: str) -> str:
    """Every language at once, for the places where TTS shows all players the same words."""
    return text if isinstance(text, str) else separator.join(dict.fromkeys(filter(None, text.values())))
