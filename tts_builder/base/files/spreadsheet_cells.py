"""The cells of a CSV or Excel file, as text."""

import csv
import datetime
import io
import re
import unicodedata
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from tts_builder.base.errors import Problem, UserError, suggest
from tts_builder.base.files import limits
from tts_builder.base.files.text import decode, read_bytes, unix_lines

# Each row that has a filled cell, by the number that the user's editor shows for it.
Cells = dict[int, list[str]]

_DELIMITERS = ",;\t|"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


class CellGrid(NamedTuple):
    """Cells, and what is wrong with them if they are the ones wanted."""

    cells: Cells
    fault: Problem | None = None
    is_worksheet: bool = False


def cell_grids(path: Path, sheet: str | None = None) -> Iterator[CellGrid]:
    """Each worksheet, or each way to cut a text file into cells."""
    data = read_bytes(path, limits.SPREADSHEET_BYTES)
    if data.startswith(_OLD_EXCEL):
        raise UserError(
            Problem(path, "this is an .xls or protected workbook", fix="Save it as .xlsx or CSV.")
        )
    if data.startswith(b"PK\x03\x04"):
        yield from _workbook(data, path, sheet)
        return
    text = unix_lines(decode(data, path)).rstrip("\x1a")
    delimiters = _DELIMITERS
    if hint := re.match(r'"?sep=(.)"?[,;\t]*(?=\n)', text):
        text, delimiters = text[hint.end() :], hint[1]
    for delimiter in delimiters:
        if delimiter == delimiters[0] or delimiter in text:
            yield _delimited(text, delimiter, path)


def _delimited(text: str, delimiter: str, path: Path) -> CellGrid:
    cells: Cells = {}
    line = 1
    reader = csv.reader(io.StringIO(_well_quoted(text, delimiter)), delimiter=delimiter, strict=True)
    try:
        for row in reader:
            _add(cells, line, row, path)
            line = reader.line_num + 1
    except csv.Error as error:
        cause = "a quote is never closed"
        if "limit" in str(error):
            cause = f"a cell has more than {csv.field_size_limit():,} characters, or {cause}"
        return CellGrid(cells, Problem(path, cause, f"row {line}", 'Write a quote in a cell as "".'))
    return CellGrid(cells)


def _well_quoted(text: str, delimiter: str) -> str:
    """Drop spaces round a quoted cell, and quote one that only begins with a quotation: `"Big" axe`."""
    ends = f"{re.escape(delimiter)}\\n"
    spaces = "" if delimiter == " " else " *+"
    quoted = rf'(?P<quoted>"(?:[^"]++|"")*+"){spaces}(?![^{ends}])'
    return re.sub(
        rf'(?<![^{ends}]){spaces}(?:{quoted}|(?P<typed>"[^"{ends}]*+"[^"{ends}][^{ends}]*+)|(?P<open>"(?s:.*)))',
        lambda cell: cell["quoted"] or cell["open"] or '"' + cell["typed"].replace('"', '""') + '"',
        text,
    )


def _workbook(data: bytes, path: Path, name: str | None) -> list[CellGrid]:
    import openpyxl  # slow to import, and most projects have no workbook

    try:
        if sum(each.file_size for each in zipfile.ZipFile(io.BytesIO(data)).infolist()) > limits.FILE_BYTES:
            raise UserError(Problem(path, f"it unpacks to more than {limits.FILE_BYTES // 2**20} MB"))
        with warnings.catch_warnings(action="ignore"):  # about styles and extensions, which we do not read
            values, formulas = (
                openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=only)
                for only in (True, False)
            )
            if name is not None and name not in values.sheetnames:
                raise UserError(
                    Problem(path, f"it has no sheet {name!r}", fix=suggest(name, values.sheetnames))
                )
            visible = [each.title for each in values.worksheets if each.sheet_state == "visible"]
            sheets = (
                _worksheet(values[each], formulas[each], path) for each in ([name] if name else visible)
            )
            return [each for each in sheets if each.cells or each.fault]
    except UserError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise UserError(Problem(path, f"this is not a readable .xlsx workbook ({error})")) from None


def _worksheet(values: Any, formulas: Any, path: Path) -> CellGrid:
    cells: Cells = {}
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs state a wrong size
    for number, (row, typed) in enumerate(zip(values.rows, formulas.rows, strict=True), start=1):
        for cell, source in zip(row, typed, strict=True):
            never_calculated = source.data_type == "f" and cell.value is None and cell.data_type != "str"
            if never_calculated or cell.data_type == "e":
                cause, fix = "this formula has no result", "Open the workbook, let it calculate, and save it."
                if cell.value:
                    cause, fix = f"this cell shows the error {cell.value}", "Correct its formula."
                return CellGrid(cells, Problem(path, cause, source.coordinate, fix), True)
        _add(cells, number, map(_shown, row), path)
    return CellGrid(cells, None, True)


def _shown(cell: Any) -> str:
    """A cell as the spreadsheet shows it, for the formats that card lists use."""
    value = cell.value
    if isinstance(value, bool):
        return str(value).upper()
    if isinstance(value, int | float):
        if cell.number_format.endswith("%"):
            return f"{value * 100:.12g}%"
        if re.fullmatch("00+", cell.number_format):
            return f"{value:0{len(cell.number_format)}.0f}"
        return f"{value:.15g}"
    if isinstance(value, datetime.datetime) and value.time() == datetime.time():
        return value.date().isoformat()
    return "" if value is None else unix_lines(str(value).replace("_x000D_", "\r"))


def _add(cells: Cells, number: int, row: Iterable[str], path: Path) -> None:
    stripped = [unicodedata.normalize("NFC", cell).strip() for cell in row]
    while stripped and not stripped[-1]:
        stripped.pop()
    if stripped:
        cells[number] = stripped
    if len(cells) > limits.SPREADSHEET_ROWS:
        raise UserError(Problem(path, f"it has more than {limits.SPREADSHEET_ROWS:,} rows"))
