"""Expressions and assignments that MoonSharp evaluates differently from Lua."""

import re
from collections.abc import Iterator

from tree_sitter import Node

from tts_builder.check.control_flow import returns_of
from tts_builder.check.finding import LineFinding
from tts_builder.check.script_index import (
    Name,
    ScriptIndex,
    descendants,
    finding_at,
    sides,
    unwrap,
    variable_given,
)
from tts_builder.script.scopes import Local, is_variable, parent_of
from tts_builder.script.syntax import arguments

_SEVERAL_RESULTS = re.compile(r"(string\.|.*:)gsub|(table\.)?unpack|x?pcall|math\.(modf|frexp)", re.DOTALL)
_ARITHMETIC = ("+", "-", "*", "/", "%", "^")


def extra_results(script: ScriptIndex) -> Iterator[LineFinding]:
    for operation in script.operations["and"] + script.operations["or"]:
        call = operation.children[2]
        if call.type == "function_call" and _keeps_all(operation) and _has_several_results(script, call):
            message = f"after `{operation.children[1].type}`, MoonSharp keeps every result of this call"
            yield finding_at(
                call, "extra-results", f"{message}, and Lua only the first. Bracket the expression."
            )


def _has_several_results(script: ScriptIndex, call: Node) -> bool:
    if function := script.function_called(call):
        return any(len(values) > 1 for values in returns_of(function))
    return bool(_SEVERAL_RESULTS.fullmatch(script.text(call.children[0])))


def _keeps_all(value: Node) -> bool:
    """Whether a call in this place would pass on all its results."""
    holder = parent_of(value)
    while holder.type == "binary_expression" and holder.children[1].type in ("and", "or"):
        if holder.end_byte != value.end_byte:
            return False
        value, holder = holder, parent_of(holder)
    if holder.type == "field":
        return holder.child_count == 1 and holder.next_named_sibling is None
    if holder.type not in ("arguments", "expression_list") or value.next_named_sibling:
        return False
    if parent_of(holder).type == "assignment_statement":
        targets, values = sides(parent_of(holder))
        return len(targets) > len(values)
    return True


def vararg_counts(script: ScriptIndex) -> Iterator[LineFinding]:
    for call in script.calls_of("select", "table.pack"):
        given = arguments(call)
        if script.callee(call) == "select":
            is_count = len(given) == 2 and script.chunk.string(given[0]) == "#"
        else:
            holder = parent_of(call)
            is_count = len(given) == 1 and script.text(holder) == script.text(call) + ".n"
        if is_count and given[-1].type == "vararg_expression":
            message = "MoonSharp counts an empty `...` as one value. Use named parameters or a table."
            yield finding_at(call, "vararg-count", message)


def assignment_order(script: ScriptIndex) -> Iterator[LineFinding]:
    for assignment in script.nodes["assignment"]:
        if assignment.children[0].child_count == 1:
            continue
        changed: set[str] = set()
        targets, values = sides(assignment)
        for index, target in enumerate(targets):
            parts = (each for each in descendants(target) if each != target)
            used = {script.text(each) for each in parts if each.type != "identifier" or is_variable(each)}
            if overlap := sorted(used & changed):
                message = f"MoonSharp works out `{script.text(target)}` after `{overlap[0]}` has changed"
                yield finding_at(
                    target, "evaluation-order", f"{message}. Use one assignment for each target."
                )
                break
            changed.add(script.text(target))
            if target.type == "bracket_index_expression":
                length = "#" + script.text(target.children[0])
                clears = index >= len(values) or values[index].type == "nil"
                if clears or script.text(target.children[2]).replace(" ", "") == length + "+1":
                    changed.add(length)


def _changed_outside(script: ScriptIndex, function: Node) -> set[Name]:
    """The variables and fields from outside a function that it assigns to."""
    changed: set[Name] = set()
    for assignment in descendants(function):
        if assignment.type == "assignment_statement":
            for target in sides(assignment)[0]:
                while target.child_count and target.type != "parenthesized_expression":
                    target = target.children[0]
                name = script.name_of(target)
                if not isinstance(name, Local) or name.name.start_byte < function.start_byte:
                    changed.add(name)
    return changed


def _has_effects(script: ScriptIndex, call: Node) -> bool:
    if function := script.function_called(call):
        return "math.random" in script.text(function) or bool(_changed_outside(script, function))
    return script.callee(call) in ("math.random", "table.remove")


def constructor_order(script: ScriptIndex) -> Iterator[LineFinding]:
    positional: set[tuple[Node, str]] = set()
    for field in script.nodes["call_field"]:
        call = field.children[-1]
        key = parent_of(field), script.text(call.children[0])
        if field.child_count == 1:
            positional.add(key)
        elif key in positional and _has_effects(script, call):
            message = "MoonSharp fills a table's named fields before its other ones"
            yield finding_at(
                field, "evaluation-order", f"{message}, so these calls change places. Call them first."
            )


def operand_order(script: ScriptIndex) -> Iterator[LineFinding]:
    for operator in _ARITHMETIC:
        for operation in script.operations[operator]:
            left, _, right = operation.children
            if left.type == "identifier" and right.type == "function_call":
                local, function = script.scopes.resolve(left), script.function_called(right)
                if local and function and local in _changed_outside(script, function):
                    message = f"this call changes `{script.text(left)}`; MoonSharp uses the old value"
                    yield finding_at(right, "evaluation-order", f"{message} and Lua the new. Call it first.")


def negated_powers(script: ScriptIndex) -> Iterator[LineFinding]:
    for power in script.operations["^"]:
        negation = parent_of(power)
        if negation.type == "unary_expression" and negation.children[0].type == "-":
            start, holder = negation.start_byte, parent_of(negation)
            while holder.type == "binary_expression" and holder.start_byte == start:
                holder = parent_of(holder)
            if holder.type == "binary_expression":
                message = "after another operator, MoonSharp reads `-a^b` as `(-a)^b`. Write `-(a^b)`."
                yield finding_at(negation, "negated-power", message)


def remainders(script: ScriptIndex) -> Iterator[LineFinding]:
    for operation in script.operations["%"]:
        divisor = unwrap(operation.children[2])
        if [each.type for each in divisor.children] == ["-", "number"]:
            message = "MoonSharp's `%` is wrong for a negative divisor. Write `a - math.floor(a / b) * b`."
            yield finding_at(operation, "remainder", message)
    for call in script.calls_of("math.fmod"):
        yield finding_at(call, "remainder", "in MoonSharp `math.fmod(5, 3)` is -1, not 2. Use `%`.")


def array_holes(script: ScriptIndex) -> Iterator[LineFinding]:
    reported: set[Node] = set()
    for field in script.nodes["nil_field"]:
        following = field.next_named_sibling
        is_hole = following and following.child_count == 1 and following.children[0].type != "nil"
        if field.child_count == 1 and is_hole and parent_of(field) not in reported:
            reported.add(parent_of(field))
            if _may_be_measured(script, parent_of(field)):
                message = "for `#` and `table.unpack`, MoonSharp ends an array at its first nil. Use `false`."
                yield finding_at(field, "nil-in-array", message)


def _may_be_measured(script: ScriptIndex, table: Node) -> bool:
    """A hole does no harm in a table that is only looked into. A row of a larger table is taken to be one."""
    depth = 0
    while parent_of(table).type == "field":
        table, depth = parent_of(parent_of(table)), depth + 1
    variable = variable_given(table)
    uses = script.uses_of(variable) if variable else []
    uses = [each for each in uses if parent_of(each).type != "variable_list"]
    for use in uses:
        reached = 0
        while parent_of(use).type.endswith("index_expression") and parent_of(use).children[0] == use:
            use, reached = parent_of(use), reached + 1
        holder = parent_of(use)
        is_walked = holder.type == "arguments" and script.callee(parent_of(holder)) in ("pairs", "ipairs")
        is_handed_on = not depth or holder.type == "arguments" or holder.children[0].type == "#"
        if reached == depth and is_handed_on and not is_walked:
            return True
    return not uses and not depth
