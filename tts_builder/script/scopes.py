"""Which local variable, if any, a name in a script refers to."""

import bisect
from collections import defaultdict
from dataclasses import dataclass

from tree_sitter import Node

from tts_builder.script.syntax import Chunk, child

DECLARATIONS = """
    (variable_declaration) @declaration
    (function_declaration "local") @declaration
    (parameters (identifier)) @declaration
    (for_statement) @declaration
"""
FUNCTIONS = ("function_declaration", "function_definition")


@dataclass(frozen=True, eq=False)
class Local:
    """A variable that can be seen from byte `start` up to byte `end`."""

    name: Node
    declaration: Node
    start: int
    end: int


class Scopes:
    def __init__(self, chunk: Chunk, declarations: list[Node] | None = None) -> None:
        """`declarations` are the captures of DECLARATIONS, for a caller that has already queried them."""
        self._chunk = chunk
        self.locals: list[Local] = []
        for node in dict.fromkeys(
            chunk.find(DECLARATIONS)["declaration"] if declarations is None else declarations
        ):
            names, start, end = _declared(node)
            self.locals += [Local(name, node, start, end) for name in names]
        self._declared_at = {local.name.start_byte: local for local in self.locals}
        self._by_name: dict[str, list[Local]] = defaultdict(list)
        self._shadowed: dict[Local, Local | None] = {}
        for local in sorted(self.locals, key=_start):
            namesakes = self._by_name[chunk.text(local.name)]
            self._shadowed[local] = self._visible(namesakes[-1] if namesakes else None, local.start)
            namesakes.append(local)

    def resolve(self, name: Node) -> Local | None:
        """The local variable that an identifier uses or declares. None for a global."""
        at = name.start_byte
        if at in self._declared_at:
            return self._declared_at[at]
        namesakes = self._by_name.get(self._chunk.text(name), [])
        begun = bisect.bisect_right(namesakes, at, key=_start)
        return self._visible(namesakes[begun - 1], at) if begun else None

    def _visible(self, local: Local | None, at: int) -> Local | None:
        while local and local.end <= at:
            local = self._shadowed[local]
        return local


def _start(local: Local) -> int:
    return local.start


def is_variable(name: Node) -> bool:
    """False for an identifier that names a field, a method or a label."""
    parent = parent_of(name)
    if parent.type in ("dot_index_expression", "method_index_expression"):
        return parent.start_byte == name.start_byte
    if parent.type == "field":
        return parent.start_byte != name.start_byte or parent.child_count == 1
    return parent.type not in ("goto_statement", "label_statement")


def parent_of(node: Node) -> Node:
    assert node.parent is not None
    return node.parent


def declared_names(declaration: Node) -> list[Node]:
    """The names of a `local a, b` statement, with or without values."""
    names = declaration.named_children[0]
    return (names if names.type == "variable_list" else names.named_children[0]).named_children


def _declared(node: Node) -> tuple[list[Node], int, int]:
    if node.type == "for_statement":
        clause = child(node, "clause")
        first = clause.named_children[0]
        return first.named_children or [first], clause.end_byte, node.end_byte
    parent = parent_of(node)
    if node.type == "parameters":
        names = [each for each in node.named_children if each.type == "identifier"]
        return names, node.end_byte, parent.end_byte
    # The condition of `repeat` sees the locals of its body.
    outer = parent.parent
    end = outer.end_byte if outer and outer.type == "repeat_statement" else parent.end_byte
    if node.type == "function_declaration":
        return [child(node, "name")], node.start_byte, end
    return declared_names(node), node.end_byte, end
