"""A spreadsheet's header and typed rows."""

import math
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from contextlib import suppress
from itertools import islice
from pathlib import Path

from tts_builder.base.errors import Problem, UserError, suggest
from tts_builder.base.files import limits, spreadsheet_cells

Rows = dict[int, dict[str, str | int | float | bool]]

_HEADER_WITHIN = 50
_TOTAL = re.compile(r"(?:(?:grand |sub)?totals?|sum|合計|總計|總數|小計)[:：]?", re.IGNORECASE)


def column_name(text: str) -> str:
    """`Card Name`, ` card_name ` and `CARD-NAME` are one column."""
    return re.sub(r"[\s_-]+", "_", unicodedata.normalize("NFKC", text).strip("\ufeff\u200b \t")).casefold()


def parse_number(text: str, *, whole: bool) -> int | float:
    """Read `3`, `3.0`, `3,0` or `３`. Raises ValueError with the cause."""
    plain = unicodedata.normalize("NFKC", text).strip().replace("\u2212", "-")
    if re.fullmatch(r"[+-]?[1-9]\d{0,2}[.,]000" if whole else r"[+-]?[1-9]\d{0,2},\d{3}", plain):
        raise ValueError(f"{text!r} could have a decimal or a thousands separator; write it without one")
    if not re.fullmatch(r"[+-]?(\d{1,15}([.,]\d*)?|[.,]\d+)([eE][+-]?0*\d)?", plain, re.ASCII):
        raise ValueError(f"{text!r} is not a number" if text else "the cell is empty, but needs a number")
    value = float(plain.replace(",", "."))
    if whole and not value.is_integer():
        raise ValueError(f"{text!r} is not a whole number")
    return int(value) if value.is_integer() else value


def read_spreadsheet(
    path: Path, types: Mapping[str, str], expected: Collection[str] = (), sheet: str | None = None
) -> Rows:
    """The rows by their number in the file.

    The columns of `types` must be there. They and the `expected` ones show which row is the header.
    """
    types = {column_name(name): kind for name, kind in types.items()}
    wanted = {*types, *map(column_name, expected)}
    cells, fault, _ = _likeliest(spreadsheet_cells.cell_grids(path, sheet), wanted)
    if fault or not cells:
        raise UserError(fault or Problem(path, "it is empty", fix="Its first row must name the columns."))
    _, header_number = _header(cells, wanted)
    header = [column_name(cell) for cell in cells[header_number]]
    problems = _header_problems(header, types, path, header_number)
    rows: Rows = {}
    for number, row in cells.items():
        if number > header_number and row != cells[header_number]:
            if len(row) > len(header):
                cause = f"it has {len(row)} cells under {len(header)} columns"
                fix = "Put quotes round text that holds the separator, or name the column."
                problems.append(Problem(path, cause, f"row {number}", fix))
                continue
            padded = row + [""] * (len(header) - len(row))
            rows[number] = {name: cell for name, cell in zip(header, padded, strict=True) if name}
    if total := _row_of_totals(rows):
        del rows[total]
        fix = "Delete the row, or it would become a piece."
        problems.append(Problem(path, "this row adds up the others", f"row {total}", fix))
    problems += _convert_numbers(rows, types, path)
    if problems:
        raise UserError(*problems)
    return rows


def _likeliest(
    readings: Iterable[spreadsheet_cells.CellGrid], wanted: Collection[str]
) -> spreadsheet_cells.CellGrid:
    """The delimiter that fits best, or the first worksheet with the most of the wanted columns."""

    def fit(reading: spreadsheet_cells.CellGrid) -> tuple[int, int]:
        named, width = _header(reading.cells, wanted)[0]
        return named, 0 if reading.is_worksheet else width

    return max(readings, key=fit, default=spreadsheet_cells.CellGrid({}))


def _header(cells: spreadsheet_cells.Cells, wanted: Collection[str]) -> tuple[tuple[int, int], int]:
    """How well the likeliest header fits, and its number. Rows above it are a title."""
    best, best_number = (-1, 0), 0
    widths = {number: len(row) for number, row in islice(cells.items(), _HEADER_WITHIN)}
    usual_width = sorted(widths.values())[len(widths) // 2] if widths else 0
    for number, width in widths.items():
        named = len({column_name(cell) for cell in cells[number]}.intersection(wanted))
        fit = named, min(width, usual_width)
        if fit > best:
            best, best_number = fit, number
    return best, best_number


def _header_problems(header: list[str], required: Collection[str], path: Path, number: int) -> list[Problem]:
    if len(header) > limits.SPREADSHEET_COLUMNS:
        raise UserError(Problem(path, f"it has more than {limits.SPREADSHEET_COLUMNS} columns"))
    place, names = f"row {number}", list(dict.fromkeys(filter(None, header)))
    return [
        Problem(path, f"two columns are called {name!r}", place, "Rename one.")
        for name in names
        if header.count(name) > 1
    ] + [
        Problem(path, f"there is no column {name!r}", place, suggest(name, names))
        for name in required
        if name not in header
    ]


def _row_of_totals(rows: Rows) -> int | None:
    """The last row, if it is labelled as a total and has the sum of some column."""
    if len(rows) < 3:
        return None
    number, last = next(reversed(rows.items()))
    for name in last if any(_TOTAL.fullmatch(str(cell)) for cell in last.values()) else ():
        with suppress(ValueError):
            *parts, total = (parse_number(str(row[name] or 0), whole=False) for row in rows.values())
            if total and math.isclose(sum(parts), total):
                return number
    return None


def _convert_numbers(rows: Rows, types: Mapping[str, str], path: Path) -> list[Problem]:
    problems = []
    for number, row in rows.items():
        for name, kind in types.items():
            if kind != "text" and name in row:
                try:
                    row[name] = parse_number(str(row[name]), whole=kind == "integer")
                except ValueError as error:
                    problems.append(Problem(path, str(error), f"row {number}, column {name}"))
    return problems
