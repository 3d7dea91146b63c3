"""`color` and `colour` both work in every name that a user writes."""

import re
from collections.abc import Callable
from functools import wraps
from inspect import isfunction, signature
from operator import attrgetter
from typing import ParamSpec, TypeVar

P = ParamSpec("P")
R = TypeVar("R")
C = TypeVar("C", bound=type)


def other_spelling(name: str) -> str:
    """The same name if it holds neither word."""
    return re.sub("colou?r", lambda found: "color" if found[0] == "colour" else "colour", name)


def either_spelling(function: Callable[P, R]) -> Callable[P, R]:
    """Of its keyword arguments."""
    others = {
        other: name for name in signature(function).parameters if (other := other_spelling(name)) != name
    }

    @wraps(function)
    def respelt(*arguments: P.args, **keywords: P.kwargs) -> R:
        for other in others.keys() & keywords.keys():
            if others[other] in keywords:
                raise TypeError(f"{function.__qualname__}() got both {other} and {others[other]}")
            keywords[others[other]] = keywords.pop(other)
        return function(*arguments, **keywords)

    return respelt if others else function


def both_spellings(cls: C) -> C:
    """Of a class's attributes, methods and their keyword arguments."""
    for name, member in list(vars(cls).items()):
        if isfunction(member):
            setattr(cls, name, either_spelling(member))
    for name in {*vars(cls), *cls.__annotations__}:
        if not name.startswith("_") and other_spelling(name) != name:
            member = vars(cls).get(name)
            setattr(cls, other_spelling(name), member if isfunction(member) else property(attrgetter(name)))
    return cls
