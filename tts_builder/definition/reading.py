"""A definition with its tables and strings: all that the rules need, and the start of a build."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tts_builder import resources
from tts_builder.definition.game import Definition
from tts_builder.definition.sources import Key, Sources
from tts_builder.definition.strings import PLACEHOLDER, Catalogue, read_catalogue
from tts_builder.definition.validation import validate
from tts_builder.errors import UserError
from tts_builder.files.tables import Rows, read_table


@dataclass(frozen=True)
class Reading:
    """What could be read of a game's files. `sources` holds the problems."""

    sources: Sources
    definition: Definition
    tables: dict[str, Rows]
    catalogue: Catalogue
    dropped: set[Key]
    """Parts that were left out for a reported fault. A mention of one is not a second fault."""

    @cached_property
    def rule_data(self) -> dict[str, Any]:
        tables = {name: list(rows.values()) for name, rows in self.tables.items()}
        refusals = {key: entry for key, entry in self.catalogue.items() if key.startswith("refusal.")}
        return {**self.definition.data, **tables, "text": refusals}

    def path(self, written: str) -> Path:
        return _relative_to(self.sources, written)


def read_game(main: Path) -> Reading:
    sources = Sources(main)
    definition, dropped = validate(sources)
    tables: dict[str, Rows] = {}
    for name, table in definition.tables.items():
        try:
            expected = set(_mentioned_columns(definition, name))
            tables[name] = read_table(_relative_to(sources, table.file), table.columns, expected, table.sheet)
        except UserError as error:
            sources.add(error.problems)
            dropped.add(("tables", name))
    for name in definition.data.keys() & {*definition.tables, "text"}:
        sources.report(("data", name), "the rules get a table or the strings under this name", "Rename it.")
    if ("text",) in dropped:
        sources.raise_problems()
    return Reading(
        sources,
        definition,
        tables,
        read_catalogue(definition, resources.TEMPLATES / "text", sources),
        dropped,
    )


def _relative_to(sources: Sources, written: str) -> Path:
    return sources.main.parent / written.replace("\\", "/").replace("\0", "")


def _mentioned_columns(definition: Definition, table: str) -> Iterator[str]:
    for component in definition.components.values():
        if component.each == table:
            for string in _strings(component.model_dump()):
                yield from PLACEHOLDER.findall(string)


def _strings(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)
