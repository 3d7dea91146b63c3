"""Parses a script as MoonSharp does, into a tree-sitter tree of standard Lua with the same line numbers."""

import functools
import itertools
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import tree_sitter_lua
from tree_sitter import Language, Node, Parser, Query, QueryCursor

from tts_builder.script import dialect, lua52_compiler, tokens
from tts_builder.script.tokens import ScriptSyntaxError, line_at

_LANGUAGE = Language(tree_sitter_lua.language())
_PARAMETERS = re.compile(r"\s*(?:\w+\s*,\s*)*+(?:(?:\w+|\.\.\.)\s*)?")
_FUNCTION_HEAD = re.compile(
    rf"{tokens.LONG_STRING}|{tokens.SHORT_STRING}"
    r"|(?P<head>\bfunction\b[\w.:\s]{0,200}+\([\w.,\s]++\))(?P<extra>\s*\))?"
)
_BAR = re.compile(r"\s*\|")
_OPERATIONS = ("binary_expression", "unary_expression")
_GROUP = 30
_DEEPEST = 1000  # searching a tree takes time with the square of its depth

Edit = tuple[int, int, bytes]
"""Replaces the bytes from a start to an end. Edits at one place apply in the order given."""


@dataclass(frozen=True)
class Chunk:
    """A script without syntax errors."""

    code: bytes
    root: Node
    byte_escapes: tuple[int, ...] = ()
    exceeds_stock_limits: bool = False
    has_foreign_names: bool = False

    def text(self, node: Node) -> str:
        return self.code[node.start_byte : node.end_byte].decode("utf-8", "surrogatepass")

    def string(self, node: Node | None) -> str | None:
        """The value of a string literal; None for any other node."""
        return tokens.string_value(self.text(node)) if node and node.type == "string" else None

    def label_of(self, jump: Node) -> Node:
        """Where a `goto` leads. The `goto` itself stands in if no label can be seen from it."""
        name = self.text(jump.named_children[0])
        return next(filter(None, (self._labels.get((outer, name)) for outer in ancestors(jump))), jump)

    @functools.cached_property
    def _labels(self) -> dict[tuple[Node | None, str], Node]:
        labels = self.find("(label_statement) @label")["label"]
        return {(label.parent, self.text(label.named_children[0])): label for label in labels}

    def find(self, query: str) -> dict[str, list[Node]]:
        """The nodes that a tree-sitter query captures, by capture name, in source order."""
        found = QueryCursor(_query(query)).captures(self.root)
        return defaultdict(list, {name: sorted(nodes, key=_span) for name, nodes in found.items()})


@functools.lru_cache(maxsize=16)
def parse(source: str) -> Chunk:
    """Raises ScriptSyntaxError at the first thing that MoonSharp would not compile."""
    respelt = dialect.respell(source)
    code = _expand_short_functions(respelt.text, respelt.bars) if respelt.bars else _encode(respelt.text)
    code, exceeds_limits = _checked(code)
    root = _tree(code)
    if root.has_error:  # stock Lua stopped at a limit before it got there
        raise ScriptSyntaxError(line_of(_first_error(root)), "syntax error")
    _refuse_great_depth(root)
    chunk = Chunk(code, root, tuple(respelt.byte_escapes), exceeds_limits, respelt.has_foreign_names)
    if b"goto" in code:
        _refuse_jumps_over_locals(chunk)
    return chunk


def parse_standard(code: bytes) -> Chunk:
    """For code that was made by editing a Chunk, and so needs no checking."""
    return Chunk(code, _tree(code))


def line_of(node: Node) -> int:
    return node.start_point[0] + 1


def child(node: Node, field: str) -> Node:
    """A field that the grammar requires."""
    found = node.child_by_field_name(field)
    assert found is not None, f"{node.type} without {field}"
    return found


def arguments(call: Node) -> list[Node]:
    return child(call, "arguments").named_children


def ancestors(node: Node) -> Iterator[Node]:
    while node.parent is not None:
        node = node.parent
        yield node


def apply_edits(code: bytes, edits: Iterable[Edit]) -> bytes:
    pieces: list[bytes] = []
    copied = 0
    for start, end, replacement in sorted(edits, key=lambda edit: edit[:2]):
        pieces += code[copied:start], replacement
        copied = end
    return b"".join(pieces) + code[copied:]


def _span(node: Node) -> tuple[int, int]:
    return node.start_byte, -node.end_byte


def _encode(text: str) -> bytes:
    return text.encode("utf-8", "surrogatepass")


@functools.cache
def _query(text: str) -> Query:
    return Query(_LANGUAGE, text)


def _tree(code: bytes) -> Node:
    # The grammar also covers Lua 5.5, where `global` is a keyword. Text is always read from `code`.
    return Parser(_LANGUAGE).parse(code.replace(b"global", b"gLobal")).root_node


def _refuse_great_depth(root: Node) -> None:
    pending = [(root, _DEEPEST)]
    for node, room in pending:
        if not room:
            raise ScriptSyntaxError(
                line_of(node), f"more than {_DEEPEST} levels of nesting or chained operators"
            )
        pending += [(each, room - 1) for each in node.children if each.descendant_count >= room]


def _expand_short_functions(text: str, bars: list[int]) -> bytes:
    """Turns `|x| x + 1` into `function(x) return x + 1 end`.

    The body runs to the end of the whole chain of operators. To find that end, each `|x|` is parsed
    as the prefix operator `#`.
    """
    if len(bars) % 2:
        raise ScriptSyntaxError(line_at(text, bars[-1]), "unexpected symbol near '|'")
    masked = bytearray()
    heads: list[Edit] = []
    copied = 0
    for opening, closing in zip(bars[::2], bars[1::2], strict=True):
        parameters = text[opening + 1 : closing]
        # MoonSharp cannot read `|x| |y| x + y`: it takes the third bar as a spare closing one.
        is_curried = re.search(r"[\w.]\s*$", parameters[-99:]) and _BAR.match(text, closing + 1)
        if is_curried or not _PARAMETERS.fullmatch(parameters):
            raise ScriptSyntaxError(line_at(text, opening), "unexpected symbol near '|'")
        masked += _encode(text[copied:opening])
        heads.append((len(masked), len(masked) + 1, _encode(f" function({parameters}) return ")))
        masked += b"#"
        copied = closing + 1
    code = bytes(masked) + _encode(text[copied:])
    _checked(code.replace(b"...", b" _ "))  # tree-sitter can be very slow on nonsense
    root = _tree(code)
    tails: list[Edit] = []
    for start, end, _ in heads:
        body = root.descendant_for_byte_range(start, end) or root
        chain = itertools.takewhile(lambda outer: outer.type in _OPERATIONS, ancestors(body))
        body = [body, *itertools.islice(chain, _DEEPEST)][-1]
        tails.append((body.end_byte, body.end_byte, b" end "))
    return apply_edits(code, heads + tails)


def _checked(code: bytes) -> tuple[bytes, bool]:
    """The code in a form that stock Lua compiles, and whether a limit on variables still stops it."""
    if error := lua52_compiler.first_error(code):
        code = _encode(_FUNCTION_HEAD.sub(_tidy_head, code.decode("utf-8", "surrogatepass")))
        error = lua52_compiler.first_error(code)
    if error and lua52_compiler.is_too_deep(error):
        code = _group_concatenations(code)
        error = lua52_compiler.first_error(code)
    if error and not lua52_compiler.is_limit(error):
        raise error
    return code, error is not None


def _tidy_head(found: re.Match[str]) -> str:
    """After parameters, MoonSharp forgives either a last comma or a second closing bracket."""
    head, extra = found["head"], found["extra"] or ""
    if head is None:
        return found[0]
    names, comma, rest = head.rpartition(",")
    if comma and rest.strip() == ")":
        return names + rest + extra
    return head + extra[:-1] if head[:-1].rstrip()[-1] != "(" else found[0]


def _group_concatenations(code: bytes) -> bytes:
    """Brackets a long `a .. b .. c` in groups, since stock Lua nests once for every term."""
    edits: list[Edit] = []
    pending = [_tree(code)]
    while pending:
        node, terms = pending.pop(), []
        while node.type == "binary_expression" and node.children[1].type == "..":
            terms.append(node.children[0])
            node = node.children[-1]
        pending += terms + node.named_children
        for first, last in zip(terms[::_GROUP], terms[_GROUP - 1 :: _GROUP], strict=False):
            edits += (first.start_byte, first.start_byte, b"("), (last.end_byte, last.end_byte, b")")
    return apply_edits(code, edits)


def _refuse_jumps_over_locals(chunk: Chunk) -> None:
    """Stock Lua allows one when the label ends its block, as in `goto continue`. MoonSharp does not."""
    locals_in = functools.cache(lambda block: block.children_by_field_name("local_declaration"))
    for jump in chunk.find("(goto_statement) @jump")["jump"]:
        label = chunk.label_of(jump)
        for statement in locals_in(label.parent):
            if jump.end_byte <= statement.start_byte < label.start_byte:
                message = (
                    f"`{chunk.text(jump)}` jumps into the scope of the local on line {line_of(statement)}"
                )
                raise ScriptSyntaxError(line_of(jump), message)


def _first_error(node: Node) -> Node:
    while not node.is_error and (broken := next((each for each in node.children if each.has_error), None)):
        node = broken
    return node
