"""Syntax errors from Lua 5.2's own compiler, because tree-sitter forgives too much."""

import re

from lupa import lua52

from tts_builder.script.tokens import ScriptSyntaxError

_STOCK_ERROR = re.compile(r"script:(\d+): (.*)", re.DOTALL)
_NOT_ASCII = re.compile(rb"[\x80-\xff][\x80-\xff]*")  # With `+` the search is several times slower.
_LIMIT = re.compile(r"too many (local variables|upvalues)|function or expression too complex")


def is_limit(error: ScriptSyntaxError) -> bool:
    """Whether it is only a limit on variables, which MoonSharp does not have."""
    return bool(_LIMIT.match(error.message))


def is_too_deep(error: ScriptSyntaxError) -> bool:
    return error.message.startswith("too many C levels")


def first_error(code: bytes) -> ScriptSyntaxError | None:
    # MoonSharp allows any letter in a name. Hexadecimal digits keep different names apart.
    ascii_only = _NOT_ASCII.sub(lambda run: b"_u" + run[0].hex().encode() + b"_", code)
    runtime = lua52.LuaRuntime(encoding=None, register_eval=False, register_builtins=False)
    error = runtime.execute("local _, message = load(..., '=script', 't') return message", ascii_only)
    if error is None:
        return None
    message = re.sub(r"_u((?:[89a-f][0-9a-f])+)_", _from_hex, error.decode("ascii", "replace"))
    found = _STOCK_ERROR.fullmatch(message)
    line, cause = (int(found[1]), found[2]) if found else (1, message)
    about_jump = re.search(r"(?:<break>|<goto.*?>) at line (\d+)", cause)
    return ScriptSyntaxError(int(about_jump[1]) if about_jump else line, cause[:200])


def _from_hex(run: re.Match[str]) -> str:
    return bytes.fromhex(run[1]).decode("utf-8", "replace")
