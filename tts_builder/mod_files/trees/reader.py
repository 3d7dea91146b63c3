"""What reading any tree needs: its documents, its scripts, and errors that name the file."""

import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from tts_builder.base.errors import Problem, UserError, did_you_mean
from tts_builder.base.files.documents import parse_edited_json
from tts_builder.mod_files.bundling.bundler import Habits, SourceBundler
from tts_builder.mod_files.bundling.search_path import SearchPath
from tts_builder.mod_files.bundling.shared_sources import NotSuppliedError, SourceError
from tts_builder.mod_files.bundling.traced import Source
from tts_builder.mod_files.object_files import LEAST_OBJECT, ObjectFiles
from tts_builder.mod_files.places import Places
from tts_builder.mod_files.source_files import SourceFiles, spellings

Data = dict[str, Any]
Holders = tuple[Path, ...]  # an object's file, after those of whatever holds it

_SHAPES: dict[type, str] = {str: "a name", list: "a list of names", dict: 'like {"2": "Name.1a2b3c"}'}


class TreeReader:
    """`top` is the tree's first file. `extra` are further folders of Lua and XML."""

    habits = Habits()

    def __init__(self, top: Path, extra: Sequence[Path], files: SourceFiles) -> None:
        self.top, self.root, self.files = top, top.parent, files
        self.notes: list[Problem] = []
        self.search = SearchPath(files, *self.folders(extra))
        self.places = Places(self.search.lua)
        self._bundler = SourceBundler(self.search, self.habits)
        self._allowed = [each.resolve() for each in (self.root, *extra)]
        self._object_files = ObjectFiles(self.root)

    def folders(self, extra: Sequence[Path]) -> tuple[list[Path], list[Path]]:
        """Those of Lua, and those of XML."""
        raise NotImplementedError

    def save(self) -> Data:
        raise NotImplementedError

    def document(self, path: Path, holders: Holders = ()) -> Data:
        self._object_files.check_nesting(path, holders)
        document = self._object_files.parse(path, self.text(path))
        self.places.put_object(document, path)
        return document

    def text(self, path: Path) -> str:
        text = self.files.text(path)
        self._object_files.spend(path, len(text) + LEAST_OBJECT)
        return text

    def file(self, asker: Path, key: str, folders: Sequence[Path], name: str) -> Path:
        """The file that `key` of `asker` names."""
        found = self.files.find(folders, name)
        if found is None:
            raise UserError(
                Problem(asker, f"there is no file {name}", key, self._advice(asker, key, folders, name))
            )
        self.confine(asker, key, name, found)
        return found

    def confine(self, asker: Path, key: str, name: str, found: Path) -> None:
        if ".." in name and not any(map(found.resolve().is_relative_to, self._allowed)):
            fix = "Move it in, or name its folder with --sources."
            raise UserError(Problem(asker, f"{name} is outside the mod's folder", key, fix))

    def take(self, path: Path, state: Data, key: str, kind: type) -> Any:
        """Removes a key that names files, and gives its value."""
        value = state.pop(key, None)
        names = value.values() if type(value) is dict else value if type(value) is list else ()
        if value is not None and (type(value) is not kind or any(type(name) is not str for name in names)):
            raise UserError(Problem(path, f"it must be {_SHAPES[kind]}", key))
        return value

    def put_script(self, path: Path, state: Data, key: str, file: Path | None = None) -> None:
        """Bundles the LuaScript or XmlUI that is in `file`, or else the one in the document at `path`."""
        if file:
            own = self.search.source(file)
        elif type(text := state.get(key)) is str and text:
            own = Source(text, path, json_line=self._line_of(path, key, text))
        else:
            return
        unsupplied: list[NotSuppliedError] = []
        try:
            script = self._bundler.script(key, own, unsupplied.append)
        except SourceError as error:
            raise error.for_user(path) from None
        self._object_files.spend(path, len(script.text))
        self.places.put(state, key, script, unsupplied)

    def _line_of(self, path: Path, key: str, script: str) -> int:
        """A document may have the key again, in a state or a contained object."""
        text = self.files.text(path)
        written = re.finditer(rf'"{key}"\s*:\s*("(?:[^"\\]++|\\.)*+")', text)
        found = next((each for each in written if parse_edited_json(each[1], path) == script), None)
        return text.count("\n", 0, found.start() if found else 0) + 1

    def _advice(self, asker: Path, key: str, folders: Sequence[Path], name: str) -> str:
        """A folder, another kind of file, or one that is already in use, cannot be the one that was meant."""
        wanted, named = Path(name.replace("\\", "/")), self.files.text(asker)
        endings = (
            {Path(each).suffix for each in spellings(name)} if "lua" in wanted.suffix else {wanted.suffix}
        )
        unused = [
            each.name
            for folder in folders
            for each in self.files.in_folder(self.files.folder(folder, wanted.parent.as_posix()), "")
            if each.is_file()
            and (each.suffix in endings or not wanted.suffix)
            and (each.stem == wanted.stem or not re.search(rf'["/]{re.escape(each.stem)}(?:\.\w+)?"', named))
        ]
        return did_you_mean(wanted.name, unused) or f"Put it back, or take it out of {key}."
