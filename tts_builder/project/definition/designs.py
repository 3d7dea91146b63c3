"""Components expanded into designs: one for each row of `each`, with its cells filled in."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from tts_builder.base.errors import Problem, suggest
from tts_builder.base.files import limits
from tts_builder.base.files.spreadsheet_rows import column_name, parse_number
from tts_builder.drawing.face import Row
from tts_builder.project.definition.kinds.component import ComponentSpec
from tts_builder.project.definition.load import LoadedDefinition
from tts_builder.project.definition.string_catalogue import translations
from tts_builder.project.definition.toml_files import Key, spelled
from tts_builder.project.definition.values import Spec

AnyModel = TypeVar("AnyModel", bound=Spec)

_TEMPLATE = re.compile(r"\{\{|\}\}|\{([^{}\n]+)\}")
_TEXT_FIELDS = {"name", "description", "text", "title", "body", "file", "label"}


@dataclass(frozen=True)
class SourceRow:
    cells: Row
    label: str
    """Where a user finds it, such as `cards.csv, row 4`."""
    file: Path | None = None
    number: int = 0


@dataclass(frozen=True)
class Design:
    id: str
    component: str
    spec: ComponentSpec
    """With every cell filled in, and every text either a string or complete in each language."""
    row: SourceRow | None
    count: int

    @property
    def key(self) -> Key:
        return "components", self.component

    @property
    def label(self) -> str:
        return f"{self.id} ({self.row.label})" if self.row else self.id


def expand_components(loaded: LoadedDefinition) -> dict[str, Design]:
    designs: dict[str, Design] = {}
    for name, component in loaded.definition.components.items():
        key = ("components", name)
        rows = [None] if component.each is None else source_rows(component.each, (*key, "each"), loaded)
        for number, row in enumerate(rows, start=1):
            spec = resolved(component, row, key, loaded)
            suffix = spec.id or (row.cells.get("value", number) if row and not row.file else number)
            count = _count(spec, row if "{" in str(component.count) else None, key, loaded)
            design = Design(f"{name}.{suffix}" if row else name, name, spec, row, count)
            if first := designs.get(design.id):
                cause = f"{design.label} has the same id as {first.label}"
                loaded.sources.report((*key, "id"), cause, "Use a column in which every row differs.")
            designs[design.id] = design
    if sum(max(design.count, 1) for design in designs.values()) > limits.PIECES:
        most = max(designs.values(), key=lambda design: design.count)
        loaded.sources.report(
            (*most.key, "count"), f"the game has more than {limits.PIECES:,} pieces", "Use an infinite bag."
        )
        loaded.sources.raise_problems()
    return designs


def source_rows(each: str | list[Any], key: Key, loaded: LoadedDefinition) -> list[SourceRow]:
    if isinstance(each, list):
        items = [item if isinstance(item, dict) else {"value": item} for item in each]
        rows = [SourceRow(item, f"item {number} of each") for number, item in enumerate(items, start=1)]
    elif loaded.knows(("tables", each), loaded.tables, key, "table"):
        file = loaded.path(loaded.definition.tables[each].file)
        rows = [
            SourceRow(cells, f"{file.name}, row {n}", file, n) for n, cells in loaded.tables[each].items()
        ]
    else:
        loaded.dropped.add(key[:2])
        return []
    if not rows:
        loaded.sources.report(key, "it has no rows, so this makes nothing", "Add a row, or remove this.")
    return rows


def resolved(model: AnyModel, row: SourceRow | None, key: Key, loaded: LoadedDefinition) -> AnyModel:
    """The model with `{column}` filled from the row, and each text looked up and checked."""

    def resolve(value: Any, key: Key) -> Any:
        if isinstance(value, Spec):
            return resolved(value, row, key, loaded)
        if isinstance(value, list):
            return [resolve(item, (*key, index)) for index, item in enumerate(value)]
        if isinstance(value, dict):
            value = {name: resolve(item, (*key, name)) for name, item in value.items()}
            if key[-1] in _TEXT_FIELDS:
                texts = translations(
                    value, loaded.definition.languages, loaded.catalogue, key, loaded.sources
                )
                if row and "key" in value and isinstance(texts, dict):
                    return {name: _filled(text, row, key, loaded) for name, text in texts.items()}
                return texts
        if not isinstance(value, str):
            return value
        if row is None and key[0] == "components":
            _refuse_columns(value, key, loaded)
        return _filled(value, row, key, loaded) if row else value

    fields: Iterator[str] = (name for name in type(model).model_fields if name in model.model_fields_set)
    return model.model_copy(
        update={name: resolve(getattr(model, name), (*key, name)) for name in fields if name != "each"}
    )


def _refuse_columns(text: str, key: Key, loaded: LoadedDefinition) -> None:
    """Without `each`, a column's name in braces would be printed as it is."""
    for name in filter(None, _TEMPLATE.findall(text)):
        for table, rows in loaded.tables.items():
            if column_name(name) in next(iter(rows.values()), {}):
                loaded.sources.report(
                    key, f"no row fills {{{name}}}", f'Give the component each = "{table}".'
                )
                loaded.dropped.add(key)
                return


def _filled(template: str, row: SourceRow, key: Key, loaded: LoadedDefinition) -> str:
    used = []

    def cell(match: re.Match[str]) -> str:
        if match[1] is None:
            return match[0][0]
        for name in (match[1], column_name(match[1])):
            if name in row.cells:
                used.append(str(row.cells[name]))
                return used[-1]
        fix = f"{suggest(match[1], row.cells)} For a plain brace, write it twice."
        loaded.sources.report(key, f"there is no column {match[1]!r}", fix)
        loaded.dropped.add(key)
        return ""

    # One pass, so that braces in a cell stay text.
    filled = _TEMPLATE.sub(cell, template)
    # `art/{picture}.png` with an empty cell means no picture.
    return "" if key[-1] == "image" and "" in used else filled


def _count(spec: ComponentSpec, row: SourceRow | None, key: Key, loaded: LoadedDefinition) -> int:
    if isinstance(spec.place, list) and "count" not in spec.model_fields_set:
        return len(spec.place)
    try:
        count = int(parse_number(str(spec.count), whole=True))
        if count < 0:
            raise ValueError(f"there cannot be {count} copies")
    except ValueError as error:
        if (*key, "count") in loaded.dropped:
            return 1
        fix = "Write how many copies there are."
        if row and row.file and isinstance(spec.count, str):
            place = f"row {row.number}, for {spelled((*key, 'count'))}"
            loaded.sources.add([Problem(row.file, str(error), place, fix)])
        else:
            loaded.sources.report((*key, "count"), str(error), f'{fix[:-1]}, or a "{{column}}" in braces.')
        return 1
    return count
