"""Runs the rules for Lua and XML over a save."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from tts_builder.check import control_flow, expressions, missing_targets, string_rules, unknown_names
from tts_builder.check.finding import Finding, LineFinding, name_all, place
from tts_builder.check.save_index import SaveIndex, ScriptHolder
from tts_builder.check.xml_rules import check_ui
from tts_builder.script.source_map import SourceMap

_LANGUAGE_RULES = (
    *(control_flow.bare_locals, control_flow.missing_returns, control_flow.jumps),
    *(expressions.extra_results, expressions.vararg_counts, expressions.array_holes),
    *(expressions.assignment_order, expressions.constructor_order, expressions.operand_order),
    *(expressions.negated_powers, expressions.remainders),
    *(
        string_rules.byte_escapes,
        string_rules.string_order,
        string_rules.joined_fractions,
        string_rules.patterns,
    ),
)
_IGNORE = re.compile(r"--\s*ttsbuild:\s*ignore\s+([\w\s,-]+)")


def check_scripts(save: dict[str, Any]) -> list[Finding]:
    save_index = SaveIndex(save)
    return [*_script_findings(save_index), *_ui_findings(save_index)]


def _script_findings(save_index: SaveIndex) -> Iterator[Finding]:
    """A script that many objects share is reported once."""
    sharing: dict[str, list[ScriptHolder]] = defaultdict(list)
    for holder in save_index.holders:
        if holder.script:
            sharing[holder.script].append(holder)
    for source, holders in sharing.items():
        label = name_all([holder.label for holder in holders])
        source_map, lines = SourceMap(source, label), source.split("\n")
        for line, rule, severity, message in sorted(_line_findings(save_index, holders[0])):
            ignored = _IGNORE.search(lines[min(line, len(lines)) - 1]) if rule != "syntax-error" else None
            if not ignored or rule not in re.split(r"[\s,]+", ignored[1]):
                yield Finding(rule, severity, place(label, source_map, line), message)


def _line_findings(save_index: SaveIndex, holder: ScriptHolder) -> Iterator[LineFinding]:
    if error := save_index.broken.get(holder.script):
        is_include = re.search(r"^\s*#include\b", holder.script, re.MULTILINE) and "'#'" in error.message
        advice = (
            " An editor has to expand `#include` before the script goes into a save." if is_include else ""
        )
        yield LineFinding(error.line, "syntax-error", "error", f"{error.message}.{advice}")
        return
    script = save_index.scripts[holder.script]
    for rule in _LANGUAGE_RULES:
        yield from rule(script)
    yield from unknown_names.check_names(script, save_index)
    yield from missing_targets.missing_objects(script, save_index, holder)
    yield from missing_targets.missing_handlers(script, save_index, holder)


def _ui_findings(save_index: SaveIndex) -> Iterator[Finding]:
    sharing: dict[tuple[str, str], list[ScriptHolder]] = defaultdict(list)
    for holder in save_index.holders:
        if holder.ui.strip():
            sharing[holder.ui, holder.script].append(holder)
    for holders in sharing.values():
        label = name_all([holder.label for holder in holders])
        for line, rule, severity, message in check_ui(holders[0], save_index):
            yield Finding(rule, severity, f"{label} XmlUI:{line}", message)
