"""The cells of a CSV or Excel file, as text."""

import csv
import datetime
import io
import re
import warnings
import zipfile
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from tts_builder.errors import Problem, UserError, suggest
from tts_builder.files import limits
from tts_builder.files.text import decode, read_bytes, unix_lines

# Each row that has a filled cell, by the number that the user's editor shows for it.
Cells = dict[int, list[str]]

_DELIMITERS = ",;\t|"
_OLD_EXCEL = b"\xd0\xcf\x11\xe0"


def readings(path: Path, sheet: str | None = None) -> Iterator[tuple[Cells, Problem | None]]:
    """Each way to cut the file into cells, as far as it goes, with what stopped it."""
    data = read_bytes(path, limits.TABLE_BYTES)
    if data.startswith(_OLD_EXCEL):
        raise UserError(
            Problem(path, "this is an .xls or protected workbook", fix="Save it as .xlsx or CSV.")
        )
    if data.startswith(b"PK\x03\x04"):
        yield _workbook(data, path, sheet), None
        return
    text = unix_lines(decode(data, path)).rstrip("\x1a")
    delimiters = _DELIMITERS
    if hint := re.match(r'"?sep=(.)"?[,;\t]*(?=\n)', text):
        text, delimiters = text[hint.end() :], hint[1]
    for delimiter in delimiters:
        if delimiter == delimiters[0] or delimiter in text:
            yield _delimited(text, delimiter, path)


def _delimited(text: str, delimiter: str, path: Path) -> tuple[Cells, Problem | None]:
    # An open quote swallows the rest of the file, and so this last line too.
    end = "\0end"
    cells: Cells = {}
    line = 1
    try:
        reader = csv.reader(io.StringIO(f"{text}\n{end}"), delimiter=delimiter, skipinitialspace=True)
        for row in reader:
            if row and row[-1].endswith(end):
                break
            _add(cells, line, row, path)
            line = reader.line_num + 1
        if row == [end]:
            return cells, None
    except (csv.Error, ValueError):
        pass
    return cells, Problem(path, "a quote is never closed", f"row {line}", 'Write a quote in a cell as "".')


def _workbook(data: bytes, path: Path, name: str | None) -> Cells:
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
            return next(filter(None, sheets), {})
    except UserError:
        raise
    except Exception as error:  # openpyxl passes on whatever its zip and XML readers raise
        raise UserError(Problem(path, f"this is not a readable .xlsx workbook ({error})")) from None


def _worksheet(values: Any, formulas: Any, path: Path) -> Cells:
    cells: Cells = {}
    for sheet in (values, formulas):
        sheet.reset_dimensions()  # some programs state a wrong size
    for number, (row, typed) in enumerate(zip(values.rows, formulas.rows, strict=True), start=1):
        for cell, source in zip(row, typed, strict=True):
            never_calculated = source.data_type == "f" and cell.value is None and cell.data_type != "str"
            if never_calculated or cell.data_type == "e":
                fix = "Open the workbook, let it calculate, and save it."
                raise UserError(Problem(path, "this formula has no result", source.coordinate, fix))
        _add(cells, number, map(_shown, row), path)
    return cells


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
    stripped = [cell.strip() for cell in row]
    while stripped and not stripped[-1]:
        stripped.pop()
    if stripped:
        cells[number] = stripped
    if len(cells) > limits.TABLE_ROWS:
        raise UserError(Problem(path, f"it has more than {limits.TABLE_ROWS:,} rows"))
