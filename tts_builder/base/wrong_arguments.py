"""When a public function fails on an argument of the wrong kind, the error names that argument."""

import os
import reprlib
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import wraps
from inspect import isfunction, signature
from numbers import Real
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, ParamSpec, TypeVar, Union, get_args, get_origin, get_type_hints

P = ParamSpec("P")
R = TypeVar("R")
C = TypeVar("C", bound=type)

_ALIKE: dict[Any, Any] = {float: Real, Path: os.PathLike, tuple: Sequence, dict: Mapping}
_WORDS: dict[Any, tuple[str, str]] = {
    str: ("a string", "strings"),
    int: ("a whole number", "whole numbers"),
    float: ("a number", "numbers"),
    Path: ("a path", "paths"),
    dict: ("a dict", "dicts"),
    Mapping: ("a dict", "dicts"),
    Callable: ("a function", "functions"),
}
_LISTS = (Iterable, Sequence, tuple)
_INTERNAL = ("OpenedMod",)  # accepted, but not offered to a user


def wrong_argument(name: str, wanted: str, value: object) -> TypeError:
    brief = reprlib.Repr()
    brief.maxother = brief.maxstring = 60
    brief.maxlevel = 2
    return TypeError(f"{name} must be {wanted}, not {brief.repr(value)}")


def _choices(hint: Any) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def _fits(value: object, hint: Any) -> bool:
    if len(_choices(hint)) > 1:
        return any(_fits(value, each) for each in _choices(hint))
    kind = get_origin(hint) or hint
    if kind is Any:
        return True
    if not isinstance(value, _ALIKE.get(kind, kind)):
        return False
    items = value if kind in _LISTS and isinstance(value, Collection) else ()
    return all(_fits(item, get_args(hint)[0]) for item in items)


def _words(hint: Any, plural: bool = False) -> str:
    def one(choice: Any) -> str:
        kind = get_origin(choice) or choice
        if kind in _LISTS:
            return f"a list of {_words(get_args(choice)[0], plural=True)}"
        article = "an" if kind.__name__[0] in "AEIO" else "a"
        return _WORDS.get(kind, (f"{article} {kind.__name__}", f"{kind.__name__}s"))[plural]

    public = (each for each in _choices(hint) if each is not NoneType and each.__name__ not in _INTERNAL)
    return " or ".join(map(one, public))


def _first_wrong(
    function: Callable[..., Any], arguments: tuple[Any, ...], keywords: dict[str, Any]
) -> TypeError | None:
    parameters, hints = signature(function), get_type_hints(function)
    try:
        given = parameters.bind(*arguments, **keywords).arguments
    except TypeError:  # Python's own words are clear about a missing or unknown argument.
        return None
    starred = [name for name, each in parameters.parameters.items() if each.kind is each.VAR_POSITIONAL]
    for name, value in given.items():
        hint = hints.get(name, Any)
        for each in value if name in starred else [value]:
            if hint is not bool and not _fits(each, hint):
                error = wrong_argument(name, _words(hint), each)
                fix = ". Put * before a list to pass its items" * bool(starred and isinstance(each, list))
                return TypeError(f"{function.__qualname__.removesuffix('.__init__')}: {error}{fix}")
    return None


def names_wrong_argument(function: Callable[P, R]) -> Callable[P, R]:
    """The annotations are read only after a failure, so a call that works is never refused or slowed."""

    @wraps(function)
    def explained(*arguments: P.args, **keywords: P.kwargs) -> R:
        try:
            return function(*arguments, **keywords)
        except (TypeError, AttributeError, ValueError, LookupError):
            if wrong := _first_wrong(function, arguments, keywords):
                raise wrong from None
            raise

    return explained


def names_wrong_arguments(cls: C) -> C:
    """Of a class's constructor and public methods."""
    for name, member in list(vars(cls).items()):
        if isfunction(member) and (name == "__init__" or not name.startswith("_")):
            setattr(cls, name, names_wrong_argument(member))
    return cls
