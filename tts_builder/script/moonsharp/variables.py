"""Variables that MoonSharp allows and stock Lua does not: names in any script, and over 200 locals."""

from collections import Counter
from collections.abc import Iterator

from tree_sitter import Node

from tts_builder.script import syntax
from tts_builder.script.scopes import FUNCTIONS, Scopes, declared_names, is_variable, parent_of
from tts_builder.script.syntax import Chunk, Edit, child

_LOOPS = ("for_statement", "while_statement", "repeat_statement")
_KEPT_LOCALS = 50  # in each function; the rest move to a table


def make_loadable(chunk: Chunk) -> bytes:
    code = syntax.apply_edits(chunk.code, _ascii_names(chunk)) if chunk.has_foreign_names else chunk.code
    return (
        syntax.apply_edits(code, _spill(syntax.parse_standard(code))) if chunk.exceeds_stock_limits else code
    )


def _replace(node: Node, text: str) -> Edit:
    return node.start_byte, node.end_byte, text.encode()


def _insert(at: int, text: str) -> Edit:
    return at, at, text.encode()


def _ascii_names(chunk: Chunk) -> Iterator[Edit]:
    """A field or a global keeps its name, as a string; a local or a label gets another."""
    scopes = Scopes(chunk)
    found = chunk.find("(identifier) @name (function_declaration) @function")
    for function in found["function"]:
        target = child(function, "name")
        if function.children[0].type != "local" and not chunk.text(target).isascii():
            yield from _as_assignment(chunk, function, target)
    for node in found["name"]:
        name, parent = chunk.text(node), parent_of(node)
        if name.isascii():
            continue
        variable = is_variable(node)
        if parent.type in ("goto_statement", "label_statement") or (variable and scopes.resolve(node)):
            yield _replace(node, f"__ms_{name.encode().hex()}")
        elif variable:
            yield _replace(node, f'_ENV["{name}"]')
        elif parent.type == "method_index_expression" and parent_of(parent).type == "function_call":
            yield _insert(parent.start_byte, " __ms_bind(")
            yield _replace(parent.children[1], ",")
            yield _replace(node, f'"{name}")')
        else:
            if parent.type != "field":
                yield _replace(parent.children[1], "")
            yield _replace(node, f'["{name}"]')


def _as_assignment(chunk: Chunk, function: Node, target: Node) -> Iterator[Edit]:
    """`function a.b:c(x)` as `a.b.c = function(self, x)`."""
    parameters = child(function, "parameters")
    opening = " = function("
    if target.type == "method_index_expression":
        opening += "self, " if parameters.named_children else "self"
        if chunk.text(child(target, "method")).isascii():
            yield _replace(target.children[1], ".")
    yield _replace(function.children[0], " ")
    yield _replace(parameters.children[0], opening)


def _spill(chunk: Chunk) -> Iterator[Edit]:
    """Moves locals into a table of their function. Those in a loop stay: each pass needs its own."""
    scopes = Scopes(chunk)
    counts: Counter[Node] = Counter()
    homes: dict[int, str] = {}  # by the first byte of a local's name
    bodies: dict[Node, None] = {}
    for declaration in dict.fromkeys(local.declaration for local in scopes.locals):
        is_function = declaration.type == "function_declaration"
        body = (
            _function_body(declaration) if is_function or declaration.type == "variable_declaration" else None
        )
        if body is None:
            continue
        names = [child(declaration, "name")] if is_function else declared_names(declaration)
        counts[body] += len(names)
        if counts[body] <= _KEPT_LOCALS or any(chunk.text(name) == "_ENV" for name in names):
            continue
        bodies[body] = None
        homes |= {name.start_byte: f"__ms_locals{body.start_byte}.v{name.start_byte}" for name in names}
        yield _replace(declaration.children[0], " ")
        if not is_function and declaration.named_children[0].type == "variable_list":
            yield _insert(declaration.end_byte, " = nil;")
    for body in bodies:
        yield _insert(body.start_byte, f" local __ms_locals{body.start_byte} = {{}}; ")
    for node in chunk.find("(identifier) @name")["name"]:
        local = scopes.resolve(node)
        if local and local.name.start_byte in homes and is_variable(node):
            yield _replace(node, homes[local.name.start_byte])


def _function_body(statement: Node) -> Node | None:
    """The body of the function that holds a statement, or None if a loop lies between them."""
    body = statement
    for outer in syntax.ancestors(statement):
        if outer.type in _LOOPS:
            return None
        if outer.type in FUNCTIONS:
            break
        body = outer
    return body
