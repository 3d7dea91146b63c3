"""The small value types that every part of a definition uses."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field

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


class Spec(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, defer_build=True)
