"""Comments and strings, delimited and unescaped as MoonSharp does it."""

import re

# An unfinished comment or string matches too, without its closing group, so a scan never backtracks.
COMMENT = r"--(?:\[(?P<level>=*)\[(?s:.*?)(?:(?P<comment_end>\](?P=level)\])|\Z)|[^\n]*)"
LONG_STRING = r"\[(?P<string_level>=*)\[(?s:.*?)(?:(?P<long_end>\](?P=string_level)\])|\Z)"
_ESCAPED = r"\\(?:z\s*|\r\n|(?s:.))"
SHORT_STRING = (
    rf"""(?:"(?:[^"\\\r\n]++|{_ESCAPED})*+(?P<double_end>")?"""
    rf"""|'(?:[^'\\\r\n]++|{_ESCAPED})*+(?P<single_end>')?)"""
)
ESCAPE = re.compile(r"\\(?:[0-9]{1,3}|x[0-9A-Fa-f]{2}|u\{[0-9A-Fa-f]{1,8}\}|z\s*|\r\n|.)", re.DOTALL)

_NAMED_ESCAPES = dict(zip("abfnrtv\\\"'[]\n", "\a\b\f\n\r\t\v\\\"'[]\n", strict=True))
_NAMED_ESCAPES |= {"\r\n": "\n", "\r": ""}


class ScriptSyntaxError(Exception):
    """Source that MoonSharp would not compile."""

    def __init__(self, line: int, message: str) -> None:
        super().__init__(line, message)
        self.line = line
        self.message = message

    def __str__(self) -> str:
        return f"line {self.line}: {self.message}"


def line_at(source: str, offset: int) -> int:
    """Only a line feed ends a line: MoonSharp does not count a lone carriage return."""
    return source.count("\n", 0, offset) + 1


def unescape(escape: str) -> str:
    """The text that one match of ESCAPE stands for. Raises ValueError if it is invalid."""
    body = escape[1:]
    if body in _NAMED_ESCAPES:
        return _NAMED_ESCAPES[body]
    if body[0] == "z":
        return ""
    if body[0] in "0123456789":
        if int(body) > 255:
            raise ValueError(f"decimal escape too large near '{escape}'")
        return chr(int(body))
    if len(body) > 1:
        code = int(body[1:].strip("{}"), 16)
        if code <= 0x10FFFF and not 0xD800 <= code <= 0xDFFF:
            return chr(code)
    raise ValueError(f"invalid escape sequence near '{escape}'")


def string_value(literal: str) -> str:
    """The text of a valid string literal, quotes or long brackets included."""
    if literal[0] == "[":
        bracket = literal.index("[", 1) + 1
        return literal[bracket:-bracket].replace("\r", "").removeprefix("\n")
    body = literal[1:-1]
    return ESCAPE.sub(lambda escape: unescape(escape[0]), body) if "\\" in body else body
