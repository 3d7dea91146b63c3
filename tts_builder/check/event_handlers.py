"""Functions that are meant for an event, but that TTS will never call."""

from collections.abc import Iterator

from tree_sitter import Node

from tts_builder.check.finding import LineFinding
from tts_builder.check.misspellings import closest
from tts_builder.check.save_index import SaveIndex
from tts_builder.check.script_index import ScriptIndex, finding_at, variable_given
from tts_builder.script.scopes import FUNCTIONS, Local, parent_of
from tts_builder.script.syntax import child
from tts_builder.tts.api_names import EVENT_ALIASES, EVENTS, LEGACY_EVENTS

_BEGINNINGS = ("on", "try", "filter")  # not `update`, which many a helper is called
_EVENTS = frozenset(each for each in EVENTS | LEGACY_EVENTS if each.startswith(_BEGINNINGS))


def uncalled_handlers(script: ScriptIndex, save_index: SaveIndex) -> Iterator[LineFinding]:
    for variable, values in script.values.items():
        name = script.text(variable.name) if isinstance(variable, Local) else variable
        function = next((each for each in values if each and each.type in FUNCTIONS), None)
        if not (function and name.isidentifier() and name.lower().startswith(_BEGINNINGS)):
            continue
        if isinstance(variable, Local):
            may_be_meant = name in _EVENTS and name not in script.globals
            if may_be_meant and all(map(_is_defined_here, script.uses_of(variable.name))):
                message = f"`{name}` is local, and TTS can call only a global function."
                yield finding_at(variable.name, "missing-handler", message, "error")._replace(name=name)
        elif name not in _EVENTS and (event := _meant(name)):
            is_handled = not script.globals.isdisjoint((event, *EVENT_ALIASES.get(event, ())))
            if not (is_handled or save_index.is_mentioned(name)):
                place = function.child_by_field_name("name") or variable_given(function) or function
                message = f"TTS documents no event `{name}`, and nothing calls it. Did you mean `{event}`?"
                yield finding_at(place, "missing-handler", message)._replace(name=name)


def _is_defined_here(name: Node) -> bool:
    parent = parent_of(name)
    return parent.type == "variable_list" or (
        parent.type == "function_declaration" and child(parent, "name") == name
    )


def _meant(name: str) -> str | None:
    """Other letter case, letters that changed places, or one slip in a long name."""
    letters = sorted(name.lower())
    shuffled = (each for each in sorted(_EVENTS) if sorted(each.lower()) == letters)
    return next(shuffled, None) or closest(name, _EVENTS, 0.9)
