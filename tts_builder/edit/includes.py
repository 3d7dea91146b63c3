"""`#include` and `<Include>`: the editors paste the file between two comments, which we undo and redo."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from tts_builder.base.files import limits
from tts_builder.edit.shared_sources import Reader, SharedSource, SourceError, included, missing
from tts_builder.script import tokens
from tts_builder.script.unbundle import read_includes

# Which lines of an included XML file take the indentation of the <Include>. Editors differ.
INDENTED_LINES = ("all", "filled", "two", "none")
_DEEPEST = 50


class Lua:
    endings: tuple[str, ...] = (".ttslua", ".lua")
    hint = "#include"
    statement = re.compile(r"^[ \t]*#include[ \t]+(?P<name>\S(?:.*\S)?)[ \t]*$", re.MULTILINE)
    comment = re.compile(f"{tokens.COMMENT}|{tokens.LONG_STRING}|{tokens.SHORT_STRING}")

    def paste(self, statement: re.Match[str], body: str) -> str:
        if statement["name"].startswith("<"):
            body = f"do\n{body}\nend"
        return f"----{statement[0]}\n{body}\n----{statement[0]}"

    def pasted(self, text: str) -> Iterator[tuple[int, int, str, str]]:
        """Start, end, the statement that stood there, and the file's text."""
        for each in read_includes(text):
            line = text[each.outer_start : text.index("\n", each.outer_start)]
            end = each.outer_end + len(line) - len(line.rstrip(" \t"))
            body = text[each.outer_start + len(line) + 1 : text.rindex("\n", 0, end)]
            if each.name.startswith("<"):
                body = body.removeprefix("do\n").removesuffix("\nend")
            yield each.outer_start, end, line.removeprefix("----"), body


@dataclass
class Xml:
    indented_lines: str
    endings: tuple[str, ...] = (".xml",)
    hint = "<Include"
    statement = re.compile(r"""<Include\s+src\s*=\s*(["'])(?P<name>(?:(?!\1)[^\n<>])+)\1\s*/>""")
    comment = re.compile(r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)", re.DOTALL)
    _marker = re.compile(r"<!-- include ([^\n<>]+?) -->")

    def paste(self, statement: re.Match[str], body: str) -> str:
        margin = _margin(statement.string, statement.start())
        lines = [margin + line if self._indents(n, line) else line for n, line in enumerate(body.split("\n"))]
        marker = f"<!-- include {statement['name']} -->"
        return "\n".join([marker, *lines, margin + marker])

    def pasted(self, text: str) -> Iterator[tuple[int, int, str, str]]:
        markers = list(self._marker.finditer(text))
        pairs, later = [], dict[str, re.Match[str]]()
        for marker in reversed(markers):
            if closing := later.pop(marker[1], None):
                pairs.append((marker, closing))
            else:
                later[marker[1]] = marker
        for opening, closing in reversed(pairs):
            margin = _margin(text, opening.start())
            lines = text[opening.end() : closing.start()].split("\n")[1:-1]
            body = (
                line.removeprefix(margin) if self._indents(n, line) else line for n, line in enumerate(lines)
            )
            yield opening.start(), closing.end(), f'<Include src="{opening[1]}"/>', "\n".join(body)

    def _indents(self, index: int, line: str) -> bool:
        return {"all": True, "filled": bool(line), "two": index < 2}.get(self.indented_lines, False)


def _margin(text: str, offset: int) -> str:
    before = text[text.rfind("\n", 0, offset) + 1 : offset]
    return before[: len(before) - len(before.lstrip(" \t"))]


def named(text: str, language: Lua | Xml) -> list[str]:
    """The names in include statements that nothing has expanded."""
    return [each["name"] for each in language.statement.finditer(text)] if language.hint in text else []


def collapse(
    text: str, language: Lua | Xml, found: dict[SharedSource, str], chain: tuple[SharedSource, ...] = ()
) -> str:
    """Put statements back for pasted files, which go into `found`. What would not paste back stays."""
    parts, done = [], 0
    for start, end, line, body in language.pasted(text) if len(chain) < _DEEPEST else ():
        if start < done:
            continue
        margin = _margin(text, start) if isinstance(language, Xml) else ""
        statement = language.statement.fullmatch(margin + line, len(margin))
        if not statement or language.paste(statement, body) != text[start:end]:
            continue
        source = included(statement["name"], chain[-1] if chain else None, language.endings)
        body = collapse(body, language, found, (*chain, source))
        if found.setdefault(source, body) == body:
            parts += [text[done:start], line]
            done = end
    return "".join([*parts, text[done:]])


class Expander:
    """Pastes the includes of one script, except those named in `left`."""

    def __init__(self, language: Lua | Xml, read: Reader, left: Collection[str]) -> None:
        self._language, self._read, self._left = language, read, left
        self._room = limits.FILE_BYTES

    def expand(self, text: str, chain: tuple[SharedSource, ...] = ()) -> str:
        if self._language.hint not in text:
            return text
        return self._language.statement.sub(lambda statement: self._paste(statement, chain), text)

    def _paste(self, statement: re.Match[str], chain: tuple[SharedSource, ...]) -> str:
        if statement["name"] in self._left or self._commented(statement):
            return statement[0]
        source = included(statement["name"], chain[-1] if chain else None, self._language.endings)
        if source in chain or len(chain) >= _DEEPEST:
            raise SourceError(f"circular include: {' -> '.join(each.name for each in (*chain, source))}")
        if (body := self._read(source)) is None:
            raise missing(source, statement[0].strip())
        self._room -= len(body) + 10_000  # so that many tiny files end as quickly as a few large ones
        if self._room < 0:
            raise SourceError("its includes multiply beyond the size of any save")
        return self._language.paste(statement, self.expand(body, (*chain, source)))

    def _commented(self, statement: re.Match[str]) -> bool:
        for comment in self._language.comment.finditer(statement.string):
            if comment.end() > statement.start():
                return comment.start() < statement.start()
        return False
