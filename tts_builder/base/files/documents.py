"""JSON and TOML documents, with errors that name the line."""

import json
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import limits
from tts_builder.base.files.text import read_text, unix_lines

_TOO_DEEP = f"it is nested more than {limits.NESTING} levels deep"
_QUOTE_THE_NAME = 'A name with spaces, or letters other than A to Z, needs quotes, "like this".'
_TOML_FIXES = {
    "Unescaped '\\'": "Write a path with / or between 'single quotes'.",
    "Invalid hex value": "Write a path with / or between 'single quotes'.",
    "Invalid value": 'Text goes between straight quotes, "like this".',
    "Unclosed array": "Look for a missing comma or ] before this place.",
    "Unclosed inline table": "Look for a missing comma or } here. All of { ... } must be on one line.",
    "Invalid initial character for a key part": _QUOTE_THE_NAME,
    "Invalid statement": f"A line is a [heading], a key = value, or a # comment. {_QUOTE_THE_NAME}",
    "Expected '=' after a key": f"Look for a missing =. {_QUOTE_THE_NAME}",
    "Expected ']' at the end of a table": f"Look for a missing ]. {_QUOTE_THE_NAME}",
    "Cannot overwrite": "Remove one of the two.",
    "Cannot declare": "Remove one of the two.",
}


def parse_json(text: str, file: str | Path, number: Callable[[str], Any] | None = None) -> Any:
    """`number`, if given, makes each number from its spelling."""
    if not text.strip():
        raise UserError(Problem(file, "it is empty"))
    try:
        # Not strict: TTS's own reader takes a raw tab or line break inside a string.
        document = json.loads(text, strict=False, parse_int=number, parse_float=number, parse_constant=number)
        shallow = text.count("{") + text.count("[") < limits.NESTING
        return document if shallow else _within_nesting(document, file)
    except json.JSONDecodeError as error:
        place = f"line {error.lineno}, column {error.colno}"
        raise UserError(Problem(file, f"this is not JSON: {error.msg}", place)) from None
    except RecursionError:
        raise UserError(Problem(file, _TOO_DEEP)) from None
    except ValueError:
        raise UserError(Problem(file, "it holds a number with thousands of digits")) from None


def parse_edited_json(text: str, file: str | Path, number: Callable[[str], Any] | None = None) -> Any:
    """As Json.NET, which reads saves for TTS, this passes over comments and a comma before a bracket."""
    try:
        return parse_json(text, file, number)
    except UserError:
        for extra in (r"//[^\n]*|/\*.*?(?:\*/|\Z)", r",(?=\s*+[\]}])"):
            text = re.sub(rf'("(?:[^"\\]++|\\.)*+"?)|{extra}', _blank_unless_string, text, flags=re.DOTALL)
        return parse_json(text, file, number)


def _blank_unless_string(found: re.Match[str]) -> str:
    return found[1] or re.sub(".", " ", found[0])  # spaces, so that an error keeps its line and column


def read_versioned(path: Path, newest: int, parse: Callable[[str, Path], Any] = parse_json) -> dict[str, Any]:
    """One of our own JSON files, whose `format` is at most `newest`."""
    document = parse(read_text(path), path)
    version = document.get("format") if isinstance(document, dict) else None
    if not isinstance(version, int) or version < 1:
        raise UserError(Problem(path, "ttsbuild did not write this: it has no format number"))
    if version > newest:
        cause = f"format {version} is newer than this ttsbuild reads ({newest})"
        raise UserError(Problem(path, cause, fix="Upgrade ttsbuild."))
    return dict(document)


def read_toml(path: Path) -> dict[str, Any]:
    import tomllib  # here, so that commands which read only saves start sooner

    text = unicodedata.normalize("NFC", unix_lines(read_text(path, limits.TOML_BYTES)))
    try:
        document: dict[str, Any] = _within_nesting(tomllib.loads(text), path)
    except RecursionError:
        raise UserError(Problem(path, _TOO_DEEP)) from None
    except ValueError as error:
        cause, *place = re.split(r" \(at (.*)\)$", str(error))
        fix = next((fix for start, fix in _TOML_FIXES.items() if cause.startswith(start)), "")
        fix = _odd_character(text, "".join(place)) or fix
        raise UserError(Problem(path, f"this is not TOML: {cause}", "".join(place), fix)) from None
    return document


def _odd_character(text: str, place: str) -> str:
    """Pasted text and Chinese keyboards give spaces and punctuation that only look like ASCII."""
    at = re.fullmatch(r"line (\d+), column (\d+)", place)
    found = text.split("\n")[int(at[1]) - 1][int(at[2]) - 1 :][:1] if at else ""
    plain = unicodedata.normalize("NFKC", found)
    return f"Type {plain!r} in place of the {unicodedata.name(found)}." if plain != found else ""


def _within_nesting(document: Any, file: str | Path) -> Any:
    level: list[Any] = [[document]]
    for _ in range(limits.NESTING + 1):
        level = [
            child
            for parent in level
            for child in (parent.values() if isinstance(parent, dict) else parent)
            if type(child) is dict or type(child) is list
        ]
        if not level:
            return document
    raise UserError(Problem(file, _TOO_DEEP))
