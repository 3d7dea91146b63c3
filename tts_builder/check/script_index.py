"""What the rules need to know about one script, gathered in a single pass over its tree."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from tree_sitter import Node

from tts_builder.check import misspellings
from tts_builder.check.finding import LineFinding, Severity
from tts_builder.script import syntax
from tts_builder.script.scopes import DECLARATIONS, Local, Scopes, is_variable, parent_of
from tts_builder.script.source_map import SourceMap
from tts_builder.script.syntax import child

_QUERY = (
    DECLARATIONS
    + """
    (function_call) @call
    (assignment_statement) @assignment
    (function_declaration) @function
    (goto_statement) @goto
    (dot_index_expression table: (identifier) @indexed)
    (bracket_index_expression table: (identifier) @indexed)
    (method_index_expression table: (identifier) @indexed)
    (binary_expression) @operation
    (field value: (nil)) @nil_field
    (field value: (function_call)) @call_field
    (field name: (identifier) value: (string)) @text_field
"""
)

_MOST_ADVISED = 20

Name = Local | str
"""A local variable, or else the text of a global or of a path such as `deck.shuffle`."""


def finding_at(node: Node, rule: str, message: str, severity: Severity = "warning") -> LineFinding:
    return LineFinding(syntax.line_of(node), rule, severity, message)


def unwrap(node: Node) -> Node:
    while node.type == "parenthesized_expression":
        node = node.named_children[0]
    return node


def descendants(node: Node, *, skipping: tuple[str, ...] = ()) -> Iterator[Node]:
    """`node` and all below it in source order, without entering nodes of the types in `skipping`."""
    pending = [node]
    while pending:
        node = pending.pop()
        yield node
        pending += [each for each in reversed(node.named_children) if each.type not in skipping]


def sides(assignment: Node) -> tuple[list[Node], list[Node]]:
    targets, values = assignment.named_children
    return targets.named_children, values.named_children


def variable_given(value: Node) -> Node | None:
    """The variable that a value is assigned to, if it goes straight into one."""
    values = parent_of(value)
    if values.type != "expression_list" or parent_of(values).type != "assignment_statement":
        return None
    targets, given = sides(parent_of(values))
    target = next(iter(targets[given.index(value) :]), None)
    return target if target and target.type == "identifier" else None


def is_nil_test(script: "ScriptIndex", value: Node) -> bool:
    """Whether a value stands where the author must have thought of its being nil."""
    holder = parent_of(value)
    if holder.type == "binary_expression":
        operator = holder.children[1].type
        has_nil = "nil" in (holder.children[0].type, holder.children[2].type)
        return operator in ("and", "or") or (operator in ("==", "~=") and has_nil)
    if holder.type == "arguments":
        return script.callee(parent_of(holder)) in ("type", "assert")
    if holder.type == "parenthesized_expression":
        return is_nil_test(script, holder)
    return holder.children[0].type == "not" or holder.child_by_field_name("condition") == value


class ScriptIndex:
    """Raises ScriptSyntaxError."""

    def __init__(self, source: str) -> None:
        self.source = source
        self._advice: dict[str, str] = {}
        self.chunk = syntax.parse(source)
        self.text = self.chunk.text
        self.nodes = self.chunk.find(_QUERY)
        self.scopes = Scopes(self.chunk, self.nodes["declaration"])
        self.calls: dict[str, list[Node]] = defaultdict(list)  # by the last name: `gsub` for `s:gsub()`
        for call in self.nodes["call"]:
            callee = call.children[0]
            last = callee.children[-1] if callee.child_count else callee
            if last.type == "identifier":
                self.calls[self.text(last)].append(call)
        self.operations: dict[str, list[Node]] = defaultdict(list)  # by operator
        for operation in self.nodes["operation"]:
            self.operations[operation.children[1].type].append(operation)

    def name_of(self, node: Node) -> Name:
        return (node.type == "identifier" and self.scopes.resolve(node)) or self.text(node)

    def callee(self, call: Node) -> Name:
        return self.name_of(call.children[0])

    def calls_of(self, *paths: str) -> Iterator[Node]:
        """The calls of globals or paths, such as `type` or `math.fmod`."""
        for path in paths:
            for call in self.calls.get(path.replace(":", ".").rpartition(".")[2], ()):
                if self.callee(call) == path:
                    yield call

    @cached_property
    def values(self) -> dict[Name, list[Node | None]]:
        """Everything that is ever assigned to each name. None stands for a value that cannot be seen."""
        values: dict[Name, list[Node | None]] = defaultdict(list)
        for assignment in self.nodes["assignment"]:
            targets, given = sides(assignment)
            for index, target in enumerate(targets):
                values[self.name_of(target)].append(given[index] if index < len(given) else None)
        for function in self.nodes["function"]:
            values[self.name_of(child(function, "name"))].append(function)
        return dict(values)

    @cached_property
    def globals(self) -> frozenset[str]:
        return frozenset(name for name in self.values if isinstance(name, str) and name.isidentifier())

    @cached_property
    def local_names(self) -> set[str]:
        return {self.text(local.name) for local in self.scopes.locals}

    @cached_property
    def local_functions(self) -> set[str]:
        return {
            self.text(each.name)
            for each in self.scopes.locals
            if each.declaration.type == "function_declaration"
        }

    @cached_property
    def source_map(self) -> SourceMap:
        return SourceMap(self.source, "")

    @cached_property
    def quoted_words(self) -> set[str]:
        """The names that are defined inside its strings, if it writes scripts for other objects."""
        if "LuaScript" not in self.source and "script_code" not in self.source:
            return set()
        texts = "\n".join(self.chunk.string(each) or "" for each in self.chunk.find("(string) @text")["text"])
        return {"".join(found) for found in re.findall(r"\b(\w+)\s*=(?!=)|\bfunction\s+(\w+)", texts)}

    def uses_of(self, variable: Node) -> list[Node]:
        """Every other place that names the same variable."""
        name = self.name_of(variable)
        others = (each for each in self.mentions(self.text(variable)) if each != variable)
        return [each for each in others if is_variable(each) and self.name_of(each) == name]

    def mentions(self, name: str) -> list[Node]:
        """Every identifier of this spelling, whatever it stands for."""
        word = re.escape(name.encode(errors="replace"))
        # A pattern that begins with plain letters is many times quicker to search for.
        places = re.finditer(rb"%b(?<!\w%b)(?!\w)" % (word, word), self.chunk.code)
        nodes = (self.chunk.root.descendant_for_byte_range(*each.span()) for each in places)
        return [node for node in nodes if node and node.type == "identifier"]

    def advice(self, name: str) -> str:
        """Which of its globals was meant. Only the first few names get any, as each costs a search."""
        if name not in self._advice and len(self._advice) < _MOST_ADVISED:
            self._advice[name] = misspellings.advice(name, self.globals)
        return self._advice.get(name, "")

    def only_value(self, node: Node) -> Node | None:
        """What a name stands for, if it is given a value in just one place."""
        name = self.name_of(node)
        if isinstance(name, Local) and name.declaration.type in ("parameters", "for_statement"):
            return None
        values = self.values.get(name, [])
        return values[0] if len(values) == 1 else None

    def constant(self, node: Node) -> str | None:
        """The text of a string literal, or of a variable that only ever holds one."""
        node = unwrap(node)
        return self.chunk.string(self.only_value(node) if node.type == "identifier" else node)

    def function_called(self, call: Node) -> Node | None:
        """The definition of the function that `call` calls, if this script leaves no doubt."""
        value = self.only_value(call.children[0])
        return value if value and value.type in ("function_declaration", "function_definition") else None

    def fields_beside(self, field: Node) -> dict[str, Node]:
        """The named values of the table constructor that holds `field`."""
        named = (each for each in parent_of(field).named_children if each.child_count == 3)
        return {self.text(each.children[0]): each.children[2] for each in named}
