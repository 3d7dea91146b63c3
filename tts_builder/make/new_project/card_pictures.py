"""The pictures that a designer's spreadsheet names."""

from pathlib import Path

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files.spreadsheet_rows import Rows
from tts_builder.base.files.text import read_bytes
from tts_builder.project.definition.toml_files import game_file

PICTURE_ENDINGS = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".bmp", ".tif", ".tiff", ".avif", ".svg")
_PICTURE_FOLDERS = ("art", "images", "img", "pictures")


def named_pictures(spreadsheet: Path, rows: Rows, column: str) -> dict[str, bytes]:
    """Each is looked for beside the spreadsheet, in the folders beside it, and in the likes of `../img`."""
    here = spreadsheet.resolve().parent
    folders = [here, *sorted(here.glob("*/"))]
    for name in _PICTURE_FOLDERS:
        folders += [here.parent / name, *sorted(here.parent.glob(f"{name}/*/"))]
    files, problems = {}, []
    for number, row in rows.items():
        written, place = Path(str(row[column]).replace("\\", "/")), f"row {number}, column {column}"
        if not row[column] or (written.is_absolute() and written.is_file()):
            continue
        found = next(filter(Path.is_file, (game_file(each, str(written)) for each in folders)), None)
        if found is None or written.anchor or ".." in written.parts:
            cause = f"there is no picture {row[column]!r} in the spreadsheet's folder"
            problems.append(Problem(spreadsheet, cause, place, _advice(written, folders)))
        else:
            files[written.as_posix().lower()] = written.as_posix(), read_bytes(found)
    if problems:
        raise UserError(*problems)
    return dict(files.values())


def _advice(written: Path, folders: list[Path]) -> str:
    """Windows hides a file's ending, so the cell often has the wrong one."""
    for folder in folders:
        for path in sorted(folder.glob("*.*")):
            same = path.stem.casefold() == written.stem.casefold() and path.name != written.name
            if same and path.suffix.lower() in PICTURE_ENDINGS:
                return f"Did you mean {path.name!r}?"
    return "Copy it there, or leave the cell empty until you have it."
