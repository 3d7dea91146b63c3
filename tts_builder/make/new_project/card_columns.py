"""Which columns of a designer's spreadsheet go where on a card."""

from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from pathlib import Path

from tts_builder.base.errors import Problem
from tts_builder.base.files.spreadsheet_rows import Rows, Spreadsheet, open_spreadsheet
from tts_builder.base.files.spreadsheet_values import column_name, is_number, parse_number
from tts_builder.base.files.text import read_bytes
from tts_builder.make.new_project.card_pictures import PICTURE_ENDINGS, named_pictures
from tts_builder.make.new_project.card_report import describe

_HEADINGS = {
    "count": "count copies quantity qty amount anzahl quantité cantidad 數量 張數 数量 张数 枚数",
    "name": "name title card_name card nom nombre 名稱 卡名 名字 卡牌名稱 名称 卡牌名称 名前 カード名",
    "text": "text card_text description effect ability rules 效果 說明 描述 文字 说明 効果 テキスト",
}
_FAMILIAR = list(chain(*(each.split() for each in _HEADINGS.values())))
_FOOTER_COLUMNS = 4
_LONGEST_IN_FOOTER = 16


@dataclass(frozen=True)
class CardList:
    """The file, and each part of a card as it is written in TOML, such as `{name}`. It may be empty."""

    file: str
    count: str
    name: str
    text: str
    picture: str
    footer: tuple[tuple[str, str], ...]
    """For each of its columns, the text, and the condition that hides it on a card with an empty cell."""
    table_keys: tuple[tuple[str, str | int], ...] = ()
    """What else `[tables.cards]` needs for the build to read the same rows."""
    files: dict[str, bytes] = field(default_factory=dict)
    """For the game's folder: the spreadsheet, and the pictures that it names."""
    report: tuple[str, ...] = ()

    @property
    def whole_picture(self) -> bool:
        """With no text to add, the pictures are taken for finished cards."""
        return bool(self.picture) and not (self.text or self.footer)


EXAMPLE = CardList("cards.csv", "", "", "", "", ())  # Its own template says the rest.


def read_card_list(path: Path, sheet: str | None, header_row: int | None, encoding: str | None) -> CardList:
    table = open_spreadsheet(path, familiar=_FAMILIAR, sheet=sheet, header_row=header_row, encoding=encoding)
    if not header_row:
        _refuse_a_card_as_header(table)
    rows = table.rows({})
    if not rows:
        raise table.error(
            [Problem(path, "it has no cards", fix="Write a row for each, under a row of headings.")]
        )
    uses = _uses(table, rows)
    parts = {use: name for name, use in uses.items()}
    copies = _copies(table, parts["count"]) if "count" in parts else dict.fromkeys(rows, 1)
    footer = tuple(
        _footer_item(heading, rows)
        for heading in table.header.headings.values()
        if uses[column_name(heading)] == "footer"
    )
    file = f"cards{path.suffix.lower()}"
    pictures = named_pictures(path, rows, parts["picture"]) if "picture" in parts else {}
    count, name, text, picture = (
        f"{{{parts[use]}}}" if use in parts else "" for use in (*_HEADINGS, "picture")
    )
    keys = {"sheet": table.sheet if len(table.sheets) > 1 else None, "encoding": encoding}
    table_keys = tuple((key, value) for key, value in {**keys, "header_row": header_row}.items() if value)
    report = tuple(describe(table, uses, copies))
    files = {file: read_bytes(path), **pictures}
    return CardList(file, count, name, text, picture, footer, table_keys, files, report)


def _refuse_a_card_as_header(table: Spreadsheet) -> None:
    """In a list with no headings, the first card would be lost."""
    header, grid = table.header, table.grid
    below = [number for number in grid.cells if number > header.number][:1]
    numbers = [column for column, heading in header.headings.items() if is_number(heading)]
    if (
        numbers
        and header.known < 2
        and column_name(header.headings[min(header.headings)]) not in _FAMILIAR
        and any(is_number(grid.cell(number, numbers[0])) for number in below)
    ):
        cause = "this row looks like a card, and no row names the columns"
        fix = f"Add a row of headings, or say --header-row {header.number} if this is one."
        raise table.error([Problem(grid.path, cause, f"row {header.number}", fix)])


def _uses(table: Spreadsheet, rows: Rows) -> dict[str, str]:
    """For each column, the part of the card that it fills, or why it fills none."""
    columns = {column_name(heading): column for column, heading in table.header.headings.items()}
    cells = {
        name: [cell for row in rows.values() if isinstance(cell := row[name], str) and cell]
        for name in columns
    }
    uses = {name: "not used: it is empty" for name in columns if not cells[name]}
    uses |= {name: "not used: its heading has a brace" for name in columns if set(name) & set("{}")}

    def take(use: str, candidates: list[str], most: int = 1) -> None:
        if use not in uses.values():
            free = [name for name in dict.fromkeys(candidates) if name in cells and name not in uses]
            uses.update(dict.fromkeys(free[:most], use))

    take("picture", [name for name in cells if "".join(cells[name][:1]).lower().endswith(PICTURE_ENDINGS)])
    take("count", [name for name in _HEADINGS["count"].split() if any(map(_is_count, cells.get(name, ())))])
    for name, column in columns.items():
        if any(column in each for each in table.grid.hidden_columns):
            uses.setdefault(name, "not used: it is hidden")
    long = [name for name in cells if any(len(cell) > _LONGEST_IN_FOOTER for cell in cells[name])]
    take("name", _HEADINGS["name"].split())
    take("text", _HEADINGS["text"].split())
    words = [name for name in cells if not all(map(is_number, cells[name]))]
    take("name", [*(name for name in words if name not in long or name == next(iter(cells))), *cells])
    take("text", long)
    take("footer", [name for name in cells if name not in long], _FOOTER_COLUMNS)
    return {name: uses.get(name, "not used: the card has no room for it") for name in columns}


def _is_count(cell: str) -> bool:
    with suppress(ValueError):
        return parse_number(cell, whole=True) >= 0
    return False


def _copies(table: Spreadsheet, column: str) -> dict[int, int]:
    copies = {number: int(row[column]) for number, row in table.rows({column: "integer"}).items()}
    if problems := [
        Problem(table.grid.path, f"there cannot be {count} copies", f"row {number}, column {column}")
        for number, count in copies.items()
        if count < 0
    ]:
        raise table.error(problems)
    return copies


def _footer_item(heading: str, rows: Rows) -> tuple[str, str]:
    name = column_name(heading)
    has_gaps = any(row[name] == "" for row in rows.values())
    return f"{_label(heading)} {{{name}}}", f"{{{name}}} != ''" if has_gaps else ""


def _label(heading: str) -> str:
    words = " ".join(heading.replace("_", " ").split())
    return words.title() if words.islower() else words
