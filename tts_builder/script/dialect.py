"""MoonSharp's spelling of tokens, turned into that of Lua 5.2. Every token stays on its line."""

import re
from dataclasses import dataclass, field

from tts_builder.script import tokens
from tts_builder.script.tokens import ScriptSyntaxError, line_at

# MoonSharp takes a sign after the exponent's digits as part of the number, hence the fault in `1e3-1`.
_NUMBER = (
    r"(?<!\w)(?![0-9]++(?:\.[0-9]++)?(?![\w.]))"  # plain numbers need no attention
    r"(?:0[xX][0-9A-Fa-f]*+(?:\.[0-9A-Fa-f]*+)?(?:[pP][0-9]*+[+-]?[0-9]*+)?"
    r"|[0-9]++(?:\.[0-9]*+)?(?:[eE][0-9]*+[+-]?[0-9]*+)*+)"
)
_WELL_FORMED = re.compile(r"0[xX][0-9A-Fa-f.]+(?:[pP][+-]?[0-9]+)?|[0-9.]+(?:[eE][+-]?[0-9]+)?")
_TOKEN = re.compile(
    r"""(?=[-\["'0-9!$|;]|[^\n\t -~])"""  # lets the engine skip ordinary code quickly
    rf"(?:(?P<comment>{tokens.COMMENT})|(?P<long>{tokens.LONG_STRING})|(?P<short>{tokens.SHORT_STRING})"
    rf"|(?P<number>{_NUMBER})|(?P<operator>!=|\$\{{|;(?=[ \t\r\n]*;))|(?P<bar>\|)"
    r"|(?P<space>[^\S\n\t \x1c-\x1f])"
    r"|(?P<stray>[^\w\s -~]|[\x1c-\x1f])|(?P<letters>[^\x00-\x7f])\w*)"
)
_OPERATORS = {"!=": "~=", "${": "{", ";": " "}  # a doubled semicolon may follow even `return`


@dataclass
class Respelt:
    """Source with standard tokens and no comments. Short functions (`|x| x`) are still to be expanded."""

    text: str = ""
    bars: list[int] = field(default_factory=list)  # the offset in `text` of each `|`
    byte_escapes: list[int] = field(default_factory=list)  # lines that spell UTF-8 as escapes
    has_foreign_names: bool = False  # with letters outside ASCII


def respell(source: str) -> Respelt:
    """Raises ScriptSyntaxError for a token that MoonSharp refuses."""
    source = source.removeprefix("\ufeff")
    if source.startswith("#!"):
        source = "-- " + source
    result = Respelt()
    pieces: list[str] = []
    copied = growth = 0
    lines = _LineCounter(source)
    for token in _TOKEN.finditer(source):
        start, end = token.span()
        if token.lastgroup == "bar":
            result.bars.append(start + growth)
            continue
        if token.lastgroup == "letters":
            result.has_foreign_names = True
            continue
        try:
            spelling = _spelling(token)
        except ValueError as error:
            raise ScriptSyntaxError(line_at(source, start), str(error)) from None
        if spelling != token[0]:
            if token.lastgroup == "short" and _has_utf8_escapes(token[0]):
                result.byte_escapes.append(lines.at(start))
            pieces += source[copied:start], spelling
            copied = end
            growth += len(spelling) - (end - start)
    result.text = "".join(pieces) + source[copied:]
    return result


class _LineCounter:
    """Line numbers of rising offsets, in one pass over the text."""

    def __init__(self, source: str) -> None:
        self._source, self._offset, self._line = source, 0, 1

    def at(self, offset: int) -> int:
        self._line += self._source.count("\n", self._offset, offset)
        self._offset = offset
        return self._line


def _spelling(token: re.Match[str]) -> str:
    text = token[0]
    match token.lastgroup:
        case "comment":
            if token["level"] is not None and not token["comment_end"]:
                raise ValueError("unfinished long comment")
            if opening := re.match(r"--=+\[", text):
                raise ValueError(f"unfinished long comment: MoonSharp takes '{opening[0]}' to open one")
            return "\n" * text.count("\n") or " "
        case "long":
            if not token["long_end"] or "\0" in text:
                raise ValueError("unfinished long string")
            return _long_string(text)
        case "short":
            if not (token["double_end"] or token["single_end"]):
                raise ValueError(f"unfinished string near {text[:40]!r}")
            return (tokens.ESCAPE.sub(_escape, text) if "\\" in text else text).replace("\0", "\\000")
        case "number":
            if not _WELL_FORMED.fullmatch(text):
                advice = " (MoonSharp needs a space before the sign)" if re.search(r"\d[+-]", text) else ""
                raise ValueError(f"malformed number near '{text}'{advice}")
            return text + " "  # stock Lua would read on into `1and`
        case "operator":
            return _OPERATORS[text]
        case "space":
            return " "
    raise ValueError(f"unexpected symbol near {text!r}")


def _long_string(literal: str) -> str:
    if "\r" not in literal:
        return literal
    # Dropping carriage returns may join two brackets, so choose a level that the text does not hold.
    bracket = literal.index("[", 1) + 1
    body, level = literal[bracket:-bracket].replace("\r", ""), ""
    while f"]{level}]" in body + "]":
        level += "="
    return f"[{level}[{body}]{level}]"


def _escape(escape: re.Match[str]) -> str:
    text = escape[0]
    if text[1] in "abfnrtv\\\"'\n":
        return text
    value = tokens.unescape(text)
    if text == "\\\r\n":
        return "\\\n"
    if not value:
        return "\\z" + "\n" * text.count("\n")
    return f"\\{ord(value):03}" if value.isascii() else value


def _has_utf8_escapes(literal: str) -> bool:
    """Whether escapes spell out the bytes of a character. A range such as `[\\128-\\255]` does not."""
    ascii_source = literal.encode("ascii", "replace").decode()
    spelt = tokens.ESCAPE.sub(
        lambda escape: tokens.unescape(escape[0]) if escape[0][1] in "0123456789x" else "?", ascii_source
    )
    return bool(re.search("[\xc2-\xdf][\x80-\xbf]|[\xe0-\xf4][\x80-\xbf]{2}", spelt))
