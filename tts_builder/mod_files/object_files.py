"""Reading the JSON files of a mod that is kept as a folder, within the limits of one save."""

from collections.abc import Callable, Collection
from pathlib import Path
from typing import Any

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import limits
from tts_builder.base.files.documents import parse_edited_json

LEAST_OBJECT = 500  # bytes, so that many tiny files end as quickly as a few large ones


class ObjectFiles:
    """A path that is a string starts at `root`. Each use of a file counts toward the size of the save."""

    def __init__(self, root: Path) -> None:
        self._root = root
        self._room = limits.FILE_BYTES

    def spend(self, path: str | Path, size: int) -> None:
        self._room -= size
        if self._room < 0:
            raise self._error(path, f"the save would be over {limits.FILE_BYTES // 2**20} MB")

    def check_nesting(self, path: str | Path, holders: Collection[str | Path]) -> None:
        if path in holders or len(holders) > limits.NESTING // 2:
            raise self._error(path, "this object is inside itself, or nested too deeply")

    def parse(
        self, path: str | Path, text: str, number: Callable[[str], Any] | None = None
    ) -> dict[str, Any]:
        # Joining paths is slow, and a large mod has thousands of files.
        document = parse_edited_json(text, f"{self._root}/{path}" if isinstance(path, str) else path, number)
        if not isinstance(document, dict):
            raise self._error(path, "this is not an object", "It must begin with { and end with }.")
        return document

    def _error(self, path: str | Path, cause: str, fix: str = "") -> UserError:
        return UserError(Problem(self._root / path if isinstance(path, str) else path, cause, fix=fix))
