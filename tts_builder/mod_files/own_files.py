"""Which file is whose script, by the names that the editors' plugins give: `Name.1a2b3c.lua`."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tts_builder.base.errors import Problem, UserError
from tts_builder.mod_files.bundling.search_path import plain
from tts_builder.mod_files.bundling.traced import shown
from tts_builder.mod_files.source_files import SourceFiles, source_folders
from tts_builder.tts.object_data import GLOBAL_GUID
from tts_builder.tts.save_objects import FoundObject, walk

_SCRIPT_FILE = re.compile(r"(?:(?P<name>.*)\.)?(?P<guid>[^.]+)\.(?P<ending>lua|ttslua|xml)", re.IGNORECASE)
_USUAL_GUID = re.compile(r"[0-9a-f]{6}")
_EDITORS_FOLDER = ".tts/objects"  # of the TTS Editor extension, whose Global is Global.lua


@dataclass(frozen=True)
class OwnFile:
    """The lowest `rank` wins. If `may_be_module`, only its name says that it is Global's."""

    path: Path
    name: str
    rank: tuple[bool, int, int]
    may_be_module: bool = False


class OwnFiles:
    """`folders` are all that may hold sources, and `unused` the files whose object the save lacks."""

    def __init__(self, save: dict[str, Any], sources: Sequence[Path], files: SourceFiles) -> None:
        self._files = files
        self._objects: dict[str, list[FoundObject]] = {}
        for found in sorted(walk(save), key=lambda each: each.parent is not None):
            self._objects.setdefault(str(found.state.get("GUID")), []).append(found)
        self.folders: list[Path] = []
        self.unused: list[Problem] = []
        self.guids: set[str] = set()
        self._own: dict[tuple[str, str], list[OwnFile]] = {}
        for number, top in enumerate(sources):
            editors = files.folder(top, _EDITORS_FOLDER)
            for folder, names in (source_folders(top) | source_folders(editors)).items():
                if folder not in self.folders and (names or folder != editors):
                    self.folders.append(folder)
                    depth = 0 if folder == editors else len(folder.parts) - len(top.parts)
                    for name in names:
                        self._add(folder / name, number, depth)

    def _add(self, path: Path, number: int, depth: int) -> None:
        if path.name.startswith("._") or not (named := _SCRIPT_FILE.fullmatch(path.name)):
            return
        name, guid, is_guess = named["name"], named["guid"], False
        if name is None and guid.lower() == "global":
            guid, is_guess = GLOBAL_GUID, path.parent.parent.name != ".tts"
            if is_guess and depth > 1:
                return
        elif guid != GLOBAL_GUID and (
            guid not in self._objects or (name is None and not _USUAL_GUID.fullmatch(guid))
        ):
            if name is not None and _USUAL_GUID.fullmatch(guid):
                self.guids.add(guid)
                self.unused.append(Problem(path, f"it is not used, as no object has the GUID {guid}"))
            return
        self.guids.add(guid)
        key = "XmlUI" if named["ending"].lower() == "xml" else "LuaScript"
        self._own.setdefault((guid, key), []).append(
            OwnFile(path, plain(name or ""), (is_guess, number, depth), is_guess)
        )

    def of_global(self, key: str) -> OwnFile | None:
        return self._best(self._own.get((GLOBAL_GUID, key), []), "Global")

    def of_objects(self, key: str) -> dict[int, OwnFile]:
        """By the `id` of each object's data.

        Objects in containers may share a GUID. A file is then for those of its name that have a script,
        and for the likeliest of all with any that have the same script.
        """
        chosen = {}
        for (guid, its_key), files in self._own.items():
            if its_key == key and guid != GLOBAL_GUID:
                rivals = self._objects[guid]
                named = {each: [file for file in files if file.name == _name(each)] for each in rivals}
                first = min(
                    rivals, key=lambda each: (not named[each], bool(each.parent), not each.state.get(key))
                )
                for each in rivals:
                    script = each.state.get(key)
                    if each is first or (script and (named[each] or script == first.state.get(key))):
                        chosen[id(each.state)] = self._best(named[each] or named[first] or files, each.label)
        return {number: file for number, file in chosen.items() if file}

    def _best(self, files: list[OwnFile], owner: str) -> OwnFile | None:
        best = min(files, key=lambda file: file.rank, default=None)
        for other in files:
            if (
                best
                and other.rank == best.rank
                and self._files.text(other.path) != self._files.text(best.path)
            ):
                fix = (
                    "Remove one, or put the right one's folder first, "
                    "with --sources or in the `sources` of ttsbuild.toml."
                )
                raise UserError(
                    Problem(best.path, f"{shown(other.path)} is for {owner} too, and differs", fix=fix)
                )
        return best


def _name(found: FoundObject) -> str:
    """The plugins write `Custom Model` or `Custom_Model` for an object with no nickname."""
    return plain(str(found.state.get("Nickname") or found.state.get("Name")))
