"""What one module requires, and what stops it from being bundled."""

from functools import lru_cache

from tts_builder.script import syntax
from tts_builder.script.scopes import FUNCTIONS
from tts_builder.script.tokens import ScriptSyntaxError

_QUERY = '((function_call name: (identifier) @name) (#eq? @name "require")) (vararg_expression) @dots'


@lru_cache(maxsize=512)  # The games of a project share the framework's modules.
def scan(source: str) -> tuple[list[tuple[int, str]], list[tuple[int, str, str]]]:
    """The line and name of each `require`, and the line, cause and fix of each fault."""
    try:
        chunk = syntax.parse(source)
    except ScriptSyntaxError as error:
        return [], [(error.line, error.message, "")]
    found = chunk.find(_QUERY)
    names = []
    faults = [
        (syntax.line_of(dots), "a bundled module has no `...` of its own", "")
        for dots in found["dots"]
        if not any(outer.type in FUNCTIONS for outer in syntax.ancestors(dots))
    ]
    for callee in found["name"]:
        given, line = syntax.arguments(next(syntax.ancestors(callee))), syntax.line_of(callee)
        name = chunk.string(given[0]) if given else None
        if name is None:
            fix = 'Write it as require("folder.file").'
            faults.append((line, "a computed module name cannot be bundled", fix))
        else:
            names.append((line, name))
    return names, faults
