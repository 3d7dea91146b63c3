"""Python values as Lua source that means the same on stock Lua and on MoonSharp."""

import math
import re
from collections.abc import Mapping, Sequence

KEYWORDS = frozenset(
    {"and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if"}
    | {"in", "local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while"}
)
_NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
# Only ASCII is ever escaped: above 127 an escape is a byte to Lua but a character to MoonSharp.
_ESCAPES = {code: f"\\{code:03}" for code in (*range(32), 127)} | str.maketrans(
    {"\n": "\\n", "\r": "\\r", "\t": "\\t", '"': '\\"', "\\": "\\\\"}
)
_WIDTH = 110


def to_lua(value: object) -> str:
    """A Lua expression for JSON-like data. Keys keep their order; long tables take several lines.

    >>> to_lua({"name": "棋", "end": [1, 2.5, True]})
    '{name = "棋", ["end"] = {1, 2.5, true}}'
    """
    return _expression(value, "")


def quote(text: str) -> str:
    """A one-line string literal."""
    return f'"{text.translate(_ESCAPES)}"'


def _expression(value: object, indent: str) -> str:
    inner = indent + "  "
    match value:
        case None:
            return "nil"
        case bool():
            return "true" if value else "false"
        case int():
            return str(int(value))
        case float():
            if not math.isfinite(value):
                raise ValueError(f"Lua has no literal for {value}")
            return repr(value + 0.0).removesuffix(".0")  # adding zero drops the sign of -0.0
        case str():
            return quote(value)
        case Mapping():
            return _table(
                [f"{_key(key)} = {_expression(item, inner)}" for key, item in value.items()], indent
            )
        case Sequence() if not isinstance(value, bytes | bytearray):
            if any(item is None for item in value):
                raise ValueError("a Lua array cannot hold nil; use False for an empty place")
            return _table([_expression(item, inner) for item in value], indent)
    raise TypeError(f"Lua has no literal for {type(value).__name__}")


def _key(key: object) -> str:
    if isinstance(key, str) and _NAME.fullmatch(key) and key not in KEYWORDS:
        return key
    if not isinstance(key, str | int | float):
        raise TypeError(f"a key must be text or a number, not {type(key).__name__}")
    return f"[{to_lua(key)}]"


def _table(fields: list[str], indent: str) -> str:
    one_line = ", ".join(fields)
    if len(indent) + len(one_line) <= _WIDTH and "\n" not in one_line:
        return f"{{{one_line}}}"
    return "{\n" + "".join(f"{indent}  {field},\n" for field in fields) + indent + "}"
