"""Strings and patterns that MoonSharp treats differently from Lua."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from tts_builder.check.finding import LineFinding
from tts_builder.check.script_index import ScriptIndex, finding_at, unwrap
from tts_builder.script.syntax import arguments

_GIVES_TEXT = re.compile(
    r"tostring|(string\.|.*:)(lower|upper|sub|format)|.*\.get(Name|Description|GUID|GMNotes)", re.DOTALL
)
_PATTERN_ITEM = re.compile(r"%b..|%f|(?:%.|\[\^?\]?(?:%.|[^\]%])*+\]|.)[-*+?]?", re.DOTALL)
_SAFE_LENGTH = 60


def byte_escapes(script: ScriptIndex) -> Iterator[LineFinding]:
    for line in script.chunk.byte_escapes:
        message = "MoonSharp reads each escape as a character, not as a byte of UTF-8. Write the text itself."
        yield LineFinding(line, "byte-escape", "warning", message)


def string_order(script: ScriptIndex) -> Iterator[LineFinding]:
    for operator in ("<", "<=", ">", ">="):
        for operation in script.operations[operator]:
            operands = [unwrap(each) for each in operation.named_children]
            # Digits are in the same order in every culture.
            if any(_is_text(script, each) for each in operands) and not any(
                (script.constant(each) or "").isdigit() for each in operands
            ):
                message = f"MoonSharp's `{operator}` orders strings by the host's language, not by bytes"
                yield finding_at(
                    operation, "string-order", f"{message}. Compare numbers, or codes from `byte`."
                )


def _is_text(script: ScriptIndex, node: Node) -> bool:
    if node.type == "function_call":
        return bool(_GIVES_TEXT.fullmatch(script.text(node.children[0])))
    if node.type == "binary_expression":
        return node.children[1].type == ".."
    return script.constant(node) is not None


def joined_fractions(script: ScriptIndex) -> Iterator[LineFinding]:
    for operation in script.operations[".."]:
        for operand in map(unwrap, operation.named_children):
            is_literal = operand.type == "number" and re.fullmatch(r"\d*\.\d*[1-9]\d*", script.text(operand))
            if is_literal or (operand.type == "binary_expression" and operand.children[1].type == "/"):
                message = (
                    "`..` writes 1.5 as 1,5 if the host's language does. Use `tostring` or `string.format`."
                )
                yield finding_at(operand, "joined-fraction", message)


def patterns(script: ScriptIndex) -> Iterator[LineFinding]:
    for name in ("find", "match", "gmatch", "gsub"):
        for call in script.calls.get(name, ()):
            callee, given = call.children[0], arguments(call)
            if callee.type == "method_index_expression":
                given = [callee.children[0], *given]
            elif script.text(callee) not in (name, f"string.{name}") or script.function_called(call):
                continue
            pattern = script.constant(given[1]) if len(given) > 1 else None
            is_plain = name == "find" and len(given) > 3 and given[3].type not in ("false", "nil")
            if pattern and not is_plain and (name != "find" or re.search(r"[-^$*+?.(\[%]", pattern)):
                yield from _pattern_findings(given[1], pattern, script.constant(given[0]))


def _pattern_findings(node: Node, pattern: str, subject: str | None) -> Iterator[LineFinding]:
    items = _PATTERN_ITEM.findall(pattern[:1000])
    advice = "Use `string.find(text, part, 1, true)` and `sub`."
    if wide := re.search("[^\x00-\xff]", pattern):
        message = f"MoonSharp compares one byte of each character, so {wide[0]} also matches others"
        yield finding_at(node, "wide-pattern", f"{message}. {advice}")
    if "%f" in items:
        yield finding_at(node, "frontier-pattern", "a `%f` pattern crashes the MoonSharp of 2025 and later.")
    is_short = subject is not None and len(subject) <= _SAFE_LENGTH
    if ".-" in items and not is_short and set(items[items.index(".-") + 1 :]) - {")"}:
        message = f'`.-` can fail as "pattern too complex" on text of over {_SAFE_LENGTH} characters'
        yield finding_at(
            node, "lazy-pattern", f"{message}. Use a negated set such as `[^,]*`, or a plain `find`."
        )
