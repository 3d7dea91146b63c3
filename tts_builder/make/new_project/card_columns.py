"""Which columns of a designer's spreadsheet go where on a card."""

from dataclasses import dataclass
from itertools import chain
from pathlib import Path

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files.spreadsheet_rows import Rows, read_spreadsheet
from tts_builder.base.files.text import read_bytes
from tts_builder.project.definition.toml_files import game_file

_HEADINGS = {
    "count": ("count", "copies", "quantity", "qty", "amount", "數量", "張數"),
    "name": ("name", "title", "card_name", "card", "名稱", "卡名", "名字"),
    "text": (
        "text",
        "card_text",
        "description",
        "effect",
        "ability",
        "rules",
        "效果",
        "說明",
        "描述",
        "文字",
    ),
}
_PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif")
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
    footer: str

    @property
    def whole_picture(self) -> bool:
        """With no text to add, the pictures are taken for finished cards."""
        return bool(self.picture) and not (self.text or self.footer)


EXAMPLE = CardList("cards.csv", "{count}", "{name}", "{text}", "{picture}", "Points: {points}")


def read_card_list(path: Path) -> tuple[CardList, dict[str, bytes]]:
    """The parts, and the files for the game's folder: the spreadsheet and the pictures that it names."""
    rows = read_spreadsheet(path, {}, list(chain(*_HEADINGS.values())))
    if not rows:
        raise UserError(
            Problem(path, "it has no cards", fix="Write a row for each, under a row of headings.")
        )
    header = [name for name in next(iter(rows.values())) if not set(name) & set("{}")]
    cells = {name: [str(row[name]) for row in rows.values() if row[name]] for name in header}
    free = [name for name in header if cells[name]]

    def take(candidates: list[str]) -> str:
        found = next((name for name in candidates if name in free), "")
        if found:
            free.remove(found)
        return found

    picture = take([each for each in free if cells[each][0].lower().endswith(_PICTURE_ENDINGS)])
    count, name, text = (take(list(headings)) for headings in _HEADINGS.values())
    name = name or take(free)
    text = text or take([each for each in free if max(map(len, cells[each])) > _LONGEST_IN_FOOTER])
    short = [each for each in free if max(map(len, cells[each])) <= _LONGEST_IN_FOOTER][:_FOOTER_COLUMNS]
    footer = "  ·  ".join(f"{each.replace('_', ' ').title()} {_cell(each)}" for each in short)
    file = f"cards{path.suffix.lower()}"
    files = {file: read_bytes(path), **(_pictures(path, rows, picture) if picture else {})}
    return CardList(file, _cell(count), _cell(name), _cell(text), _cell(picture), footer), files


def _cell(column: str) -> str:
    return f"{{{column}}}" if column else ""


def _pictures(spreadsheet: Path, rows: Rows, column: str) -> dict[str, bytes]:
    """Each is looked for beside the spreadsheet, and then in the folders beside it."""
    folders = [spreadsheet.parent, *sorted(each for each in spreadsheet.parent.iterdir() if each.is_dir())]
    files, problems = {}, []
    for number, row in rows.items():
        written, place = Path(str(row[column]).replace("\\", "/")), f"row {number}, column {column}"
        if not row[column] or (written.is_absolute() and written.is_file()):
            continue
        found = next(filter(Path.is_file, (game_file(each, str(written)) for each in folders)), None)
        if found is None or written.anchor or ".." in written.parts:
            cause = f"there is no picture {row[column]!r} in the spreadsheet's folder"
            problems.append(Problem(spreadsheet, cause, place))
        else:
            files[written.as_posix().lower()] = written.as_posix(), read_bytes(found)
    if problems:
        raise UserError(*problems)
    return dict(files.values())
