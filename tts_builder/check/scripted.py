"""Runs the rules for Lua and XML over a save."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from tts_builder.check import api_names, expressions, flow, references, texts
from tts_builder.check.finding import Finding, Remark, name_all, place
from tts_builder.check.ui import check_ui
from tts_builder.check.world import Holder, World
from tts_builder.script.source_map import SourceMap

_LANGUAGE_RULES = (
    *(flow.bare_locals, flow.missing_returns, flow.jumps),
    *(expressions.extra_results, expressions.vararg_counts, expressions.array_holes),
    *(expressions.assignment_order, expressions.constructor_order, expressions.operand_order),
    *(expressions.negated_powers, expressions.remainders),
    *(texts.byte_escapes, texts.string_order, texts.joined_fractions, texts.patterns),
)
_IGNORE = re.compile(r"--\s*ttsbuild:\s*ignore\s+([\w\s,-]+)")


def check_scripts(save: dict[str, Any]) -> list[Finding]:
    world = World(save)
    return [*_script_findings(world), *_ui_findings(world)]


def _script_findings(world: World) -> Iterator[Finding]:
    """A script that many objects share is reported once."""
    sharing: dict[str, list[Holder]] = defaultdict(list)
    for holder in world.holders:
        if holder.script:
            sharing[holder.script].append(holder)
    for source, holders in sharing.items():
        label = name_all([holder.label for holder in holders])
        source_map, lines = SourceMap(source, label), source.split("\n")
        for line, rule, severity, message in sorted(_remarks(world, holders[0])):
            ignored = _IGNORE.search(lines[min(line, len(lines)) - 1]) if rule != "syntax-error" else None
            if not ignored or rule not in re.split(r"[\s,]+", ignored[1]):
                yield Finding(rule, severity, place(label, source_map, line), message)


def _remarks(world: World, holder: Holder) -> Iterator[Remark]:
    if error := world.broken.get(holder.script):
        is_include = re.search(r"^\s*#include\b", holder.script, re.MULTILINE) and "'#'" in error.message
        advice = (
            " An editor has to expand `#include` before the script goes into a save." if is_include else ""
        )
        yield Remark(error.line, "syntax-error", "error", f"{error.message}.{advice}")
        return
    script = world.scripts[holder.script]
    for rule in _LANGUAGE_RULES:
        yield from rule(script)
    yield from api_names.unknown_names(script, world)
    yield from references.missing_objects(script, world, holder)
    yield from references.missing_handlers(script, world, holder)


def _ui_findings(world: World) -> Iterator[Finding]:
    sharing: dict[tuple[str, str], list[Holder]] = defaultdict(list)
    for holder in world.holders:
        if holder.ui.strip():
            sharing[holder.ui, holder.script].append(holder)
    for holders in sharing.values():
        label = name_all([holder.label for holder in holders])
        for line, rule, severity, message in check_ui(holders[0], world):
            yield Finding(rule, severity, f"{label} XmlUI:{line}", message)
