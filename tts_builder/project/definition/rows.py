"""The rows of `each`, and how one fills `{column}` in a spec's values."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from pathlib import Path
from typing import Annotated, Any, TypeVar

from pydantic import TypeAdapter, ValidationError
from pydantic_core import ErrorDetails

from tts_builder.base.errors import Problem, suggest
from tts_builder.base.files.spreadsheet_rows import column_name
from tts_builder.base.files.spreadsheet_values import BrokenCell
from tts_builder.drawing.face import Cell, Row
from tts_builder.project.definition import conditions
from tts_builder.project.definition.error_messages import explain
from tts_builder.project.definition.load import LoadedDefinition
from tts_builder.project.definition.string_catalogue import PLACEHOLDER, translations
from tts_builder.project.definition.toml_files import spelled
from tts_builder.project.definition.values import Key, Spec
from tts_builder.tts.markup import as_text

AnyModel = TypeVar("AnyModel", bound=Spec)

_TEMPLATE = re.compile(r"\{\{|\}\}|\{([^{}\n]+)\}")
# An East Asian keyboard types ｛ and ｝.
_WIDE_BRACES = re.compile(r"｛([^{}｛｝\n]+)[}｝]|\{([^{}｛｝\n]+)｝")
_MARKED_UP = re.compile(r"(\*{1,3}|:)([\w.-]*\{[^{}\n]+\}[\w.-]*)\1")
_TEXT_FIELDS = {"name", "description", "text", "title", "body", "file", "label", "say"}
# `art/{picture}.png` with an empty cell means no picture.
_FILE_FIELDS = {"image", "mask"}
_COLOUR_FIELDS = {"colour", "background", "outline", "shadow"}
# These are not filled as text is.
_READ_APART = {"each", "where", "layers"}
_CHANGES: dict[str, Callable[[str], str]] = {
    "upper": str.upper,
    "lower": str.lower,
    "slug": lambda cell: "-".join(re.findall(r"[^\W_]+", re.sub("['’]", "", cell).lower())),
}


@dataclass(frozen=True)
class SourceRow:
    cells: Row
    label: str
    """Where a user finds it, such as `cards.csv, row 4`."""
    file: Path | None = None
    number: int = 0
    position: int = 0
    """Among the rows of its `each`, from 1."""
    seat: str | None = None
    """The TTS colour, if the row is a seat's."""
    translated: Mapping[str, Row] = field(default_factory=dict)
    """By language, the cells that differ in it."""


@dataclass(frozen=True)
class Unchecked:
    """A value of that field, which is of the right type only once its cells are filled in."""

    written: Any
    model: type[Spec]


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
    return [replace(row, position=position) for position, row in enumerate(rows, start=1)]


def written_values(model: Spec, key: Key, loaded: LoadedDefinition) -> dict[str, Any]:
    """What the file sets, by field."""
    values = {name: value for name, value in vars(model).items() if name in model.model_fields_set}
    return values | {
        name: Unchecked(value, type(model)) for name, value in loaded.unfilled.get(key, {}).items()
    }


@dataclass(frozen=True)
class Filler:
    """Fills values from one row, or from none. Problems go to the definition's sources."""

    loaded: LoadedDefinition
    row: SourceRow | None = None

    def spec(self, model: AnyModel, key: Key) -> AnyModel:
        """With `{column}` filled in, and each text looked up and checked. A face's layers stay as written."""
        written = written_values(model, key, self.loaded).items()
        values = {name: self.value(value, (*key, name)) for name, value in written if name not in _READ_APART}
        return model.model_copy(update={name: value for name, value in values.items() if value is not None})

    def value(self, value: Any, key: Key, marked_up: bool = False) -> Any:
        """None where a cell leaves the key unset."""
        if isinstance(value, str):
            return self._text(value, key, marked_up)
        if isinstance(value, Unchecked):
            return self._checked(value, key)
        if isinstance(value, Spec):
            return self.spec(value, key)
        if isinstance(value, list):
            return [self.value(item, (*key, index)) for index, item in enumerate(value)]
        if not isinstance(value, dict):
            return value
        loaded, value = (
            self.loaded,
            {name: self._in(name).value(item, (*key, name), marked_up) for name, item in value.items()},
        )
        if key[-1] not in _TEXT_FIELDS:
            return value
        texts = translations(value, loaded.definition.languages, loaded.catalogue, key, loaded.sources)
        if self.row and "key" in value:
            return {name: self._in(name)._text(text, key, marked_up) for name, text in texts.items()}
        return texts

    def cell(self, template: Cell, key: Key) -> Cell:
        """The cell itself if the template is no more than that, so that a number stays the stored one."""
        if not isinstance(template, str):
            return template
        if whole := PLACEHOLDER.fullmatch(template):
            return self._cell(whole[1], key)
        return self._filled(template, key)

    def holds(self, condition: str, key: Key) -> bool:
        try:
            for name in PLACEHOLDER.findall(condition):
                self._cell(name, key)
            return key not in self.loaded.dropped and conditions.holds(
                condition, lambda side: self.cell(side, key)
            )
        except conditions.UnreadableError as error:
            self.loaded.sources.report(key, str(error))
            self.loaded.dropped.add(key)
        except ValueError as error:
            self.report(key, str(error))
        return False

    def report(self, key: Key, cause: str, fix: str = "") -> None:
        """A fault of the row, which shows at that key."""
        if self.row and self.row.file:
            place = f"row {self.row.number}, for {spelled(key)}"
            self.loaded.sources.add([Problem(self.row.file, cause, place, fix)])
        else:
            self.loaded.sources.report(key, f"{self.row.label}: {cause}" if self.row else cause, fix)

    def _text(self, template: str, key: Key, marked_up: bool) -> str:
        self._warn_of_wide_braces(template, key)
        if "{" not in template and "}" not in template:
            return template
        if self.row is None:
            if key[0] in ("components", "styles"):
                self._refuse_columns(template, key)
            return template
        if key[-1] in _FILE_FIELDS and self._has_an_empty_cell(template, key):
            return ""
        if marked_up:
            # With an empty cell, `**{name}**` and `:{icon}:` would leave their marks behind.
            template = _MARKED_UP.sub(
                lambda found: "" if self._has_an_empty_cell(found[2], key) else found[0], template
            )
        filled = self._filled(template, key)
        if filled == self.row.seat and key[-2 if isinstance(key[-1], int) else -1] in _COLOUR_FIELDS:
            return str(self.row.cells["shade"])  # CSS has the same names for other shades.
        return filled

    def _warn_of_wide_braces(self, template: str, key: Key) -> None:
        if self.row and not template.isascii():
            for found in _WIDE_BRACES.finditer(template):
                if column_name(name := found[1] or found[2]) in self.row.cells:
                    cause = f"{found[0]} has a full-width brace, so it is not replaced by the cell"
                    self.loaded.sources.warn(key, cause, f"Write {{{name}}}.")

    def _in(self, language: str) -> "Filler":
        if not self.row or language not in self.row.translated:
            return self
        return replace(self, row=replace(self.row, cells=self.row.cells | self.row.translated[language]))

    def _has_an_empty_cell(self, template: str, key: Key) -> bool:
        return any(self._cell(name, key) == "" for name in _TEMPLATE.findall(template) if name)

    def _filled(self, template: str, key: Key) -> str:
        # A list in the definition is the author's own text, in which tags work.
        is_tooltip = key[0] == "components" and key[2] in ("name", "description")
        shown = as_text if is_tooltip and self.row and self.row.file else str
        # One pass, so that braces in a cell stay text.
        return _TEMPLATE.sub(
            lambda found: shown(str(self._cell(found[1], key))) if found[1] else found[0][0], template
        )

    def _cell(self, name: str, key: Key) -> Cell:
        cells: Mapping[str, Cell] = self.row.cells if self.row else {}
        if name in cells or column_name(name) in cells:
            cell = cells[name if name in cells else column_name(name)]
            if isinstance(cell, BrokenCell):
                self.report(key, cell.cause, cell.fix)
            return cell
        column, _, change = name.rpartition("|")
        if column and change.strip() in _CHANGES:
            return _CHANGES[change.strip()](str(self._cell(column.strip(), key)))
        if name == "row" and self.row and self.row.position:
            return self.row.position
        if self.row:
            fix = f"{suggest(name, cells)} For a plain brace, write it twice."
            self.loaded.sources.report(key, f"there is no column {name!r}", fix)
        elif not self._refuse_columns(f"{{{name}}}", key):
            self.loaded.sources.report(key, f"no row fills {{{name}}}", "Give the component an each.")
        self.loaded.dropped.add(key)
        return ""

    def _refuse_columns(self, text: str, key: Key) -> bool:
        """Without `each`, a column's name in braces would be printed as it is."""
        for name in filter(None, _TEMPLATE.findall(text)):
            for table, rows in self.loaded.tables.items():
                if column_name(name) in next(iter(rows.values()), {}):
                    fix = f'Give the component each = "{table}".'
                    self.loaded.sources.report(key, f"no row fills {{{name}}}", fix)
                    self.loaded.dropped.add(key)
                    return True
        return False

    def _checked(self, value: Unchecked, key: Key) -> Any:
        name, written = str(key[-1]), value.written
        filled = (
            [self.cell(item, key) for item in written]
            if isinstance(written, list)
            else self.cell(written, key)
        )
        if key in self.loaded.dropped:
            return None
        if value.model.model_fields[name].annotation is bool and not isinstance(filled, list):
            return conditions.is_true(filled)
        if filled == "":
            return None
        errors: list[ErrorDetails] = []
        # A spreadsheet capitalises what is typed.
        for tried in (filled, filled.lower() if isinstance(filled, str) else filled):
            try:
                return _type_of(value.model, name).validate_python(tried)
            except ValidationError as failure:
                errors = errors or failure.errors()
        self.report(key, *explain(key, errors))
        return None


@cache
def _type_of(model: type[Spec], name: str) -> TypeAdapter[Any]:
    declared = model.model_fields[name]
    annotated: Any = Annotated[declared.annotation, None, *declared.metadata]
    return TypeAdapter(annotated)
