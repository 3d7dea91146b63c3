"""Gives a mod's save with every script bundled, however the mod is kept."""

import copy
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from tts_builder.base import resources
from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files.text import similar_file
from tts_builder.mod_files import layouts
from tts_builder.mod_files.bundling import bundles, includes
from tts_builder.mod_files.bundling.search_path import SearchPath
from tts_builder.mod_files.own_files import OwnFiles
from tts_builder.mod_files.places import Places
from tts_builder.mod_files.save_with_sources import SaveWithSources
from tts_builder.mod_files.settings import ModSettings, find_settings
from tts_builder.mod_files.source_files import SourceFiles, source_folders
from tts_builder.mod_files.unpacked.joiner import Joiner
from tts_builder.mod_files.unpacked.tree import Tree
from tts_builder.tts import save_schema
from tts_builder.tts.save_file import read_save

Folders = Iterable[Path | str] | Path | str

_USUAL_FOLDERS = ("", "lua", "src", "scripts", "lib", "modules")


@dataclass(frozen=True)
class OpenedMod:
    """`path` is the save file, or the first file of a tree. `files` are all that were read.

    `sources` are the folders that took the place of a save's scripts, or that added to a tree's.
    `notes` tell of files that were left out, and the like.
    """

    save: dict[str, Any]
    path: Path | None = None
    files: list[Path] = field(default_factory=list)
    places: Places = field(default_factory=Places)
    notes: list[Problem] = field(default_factory=list)
    sources: list[Path] = field(default_factory=list)
    is_tree: bool = False
    settings: ModSettings = field(default_factory=ModSettings)
    named_guids: frozenset[str] = frozenset()  # those that the sources' file names give
    stored_global: str = ""  # before the sources took its place
    rows: dict[str, dict[str, Any]] = field(default_factory=dict)  # that its designs came from, if just built

    @property
    def folder(self) -> Path:
        return self.path.parent if self.path else Path()

    def conformed(self) -> dict[str, Any]:
        """A copy of the save in which every value has its right type."""
        try:
            data: dict[str, Any] = save_schema.conform(self.save, save_schema.SAVE)
        except save_schema.BadSaveData as error:
            file, key = self.places.of_key(self.save, error.path) or (self.path, error.path)
            raise UserError(Problem(file or "the save", error.cause, key)) from None
        if "ObjectStates" not in data:
            raise UserError(
                Problem(self.path or "the save", "this is not a TTS save: it has no list of ObjectStates")
            )
        return data

    @property
    def name(self) -> str:
        if self.path and not self.is_tree:
            return self.path.stem
        return (self.sources[-1] if self.sources and not self.path else self.folder).resolve().name


def refuse_json_text(given: object) -> None:
    """Python code may pass what it read from a save's file."""
    if isinstance(given, str) and given.lstrip().startswith("{") and '"' in given:
        raise TypeError("save must be a path or a dict, not JSON text. Pass json.loads(text)")


def open_mod(
    path: Path | str | dict[str, Any] | OpenedMod, sources: Folders = (), settings: ModSettings | None = None
) -> OpenedMod:
    """A save, a tree of ours or of another tool, or a folder with a save and its sources."""
    if isinstance(path, OpenedMod):
        return path
    mod = open_incomplete(path, sources, settings)
    mod.places.refuse_unsupplied()
    return mod


def open_incomplete(
    path: Path | str | dict[str, Any], sources: Folders, settings: ModSettings | None
) -> OpenedMod:
    """Scripts are bundled without what nothing supplies, which `places.unsupplied` lists."""
    files = SourceFiles()
    mod = _open(path, sources, settings, files)
    return replace(mod, notes=[*mod.notes, *files.guesses])


def _open(
    path: Path | str | dict[str, Any], sources: Folders, settings: ModSettings | None, files: SourceFiles
) -> OpenedMod:
    folders = [Path(each) for each in ([sources] if isinstance(sources, Path | str) else sources)]
    if isinstance(path, dict):
        if not folders:
            return OpenedMod(path)
        done = SaveWithSources(save := copy.deepcopy(path), _existing(folders), files)
        return OpenedMod(save, None, files.read, done.places, done.notes, folders, named_guids=done.guids)
    given = Path(path)
    settings = settings or find_settings(given)
    top = layouts.top_file(given, settings, files)
    # The settings' sources are not for a build or another save that lies in the same repository.
    is_theirs = not settings.save or top.resolve().is_relative_to(settings.save.resolve())
    configured = settings.sources if is_theirs else ()
    folders = _existing([*folders, *configured])
    if layouts.is_unpacked(top):
        tree = Tree(top.parent)
        joiner = Joiner(tree, elsewhere=SearchPath(files, folders, folders).read)
        save = joiner.save()
        notes = [Problem(tree.root / each, "it is left out, as no object uses it") for each in tree.unread()]
        notes += tree.guesses
        return OpenedMod(save, top, tree.read + files.read, joiner.places, notes, folders, True, settings)
    if reader_kind := layouts.reader_of(top, files):
        reader = reader_kind(top, folders, files)
        return OpenedMod(reader.save(), top, files.read, reader.places, reader.notes, folders, True, settings)
    save = read_save(top)
    if given.is_dir() and not configured:
        folders.append(given)
    if not folders:
        return OpenedMod(
            save, top, [top], Places(_nearby(top)), list(_unbundled(save, top)), settings=settings
        )
    stored, done = str(save.get("LuaScript") or ""), SaveWithSources(save, folders, files)
    done.places.nearby += _nearby(top)
    return OpenedMod(
        save, top, [top, *files.read], done.places, done.notes, folders, False, settings, done.guids, stored
    )


def open_scripts(
    folder: Path, sources: Iterable[Path] = (), settings: ModSettings | None = None
) -> OpenedMod:
    """A folder of the plugins' files with no save. They are bundled once there is one to lay them over."""
    settings = settings or find_settings(folder)
    folders = _existing([*sources, *(settings.sources or [folder])])
    if not OwnFiles({}, folders, SourceFiles()).guids:
        fix = "Name a folder that has a save, a tree, or files such as Global.-1.lua."
        raise UserError(Problem(folder, "there is no mod in this folder", fix=fix))
    return OpenedMod({"ObjectStates": []}, sources=folders, settings=settings)


def _existing(folders: list[Path]) -> list[Path]:
    for folder in folders:
        if folder.is_file():
            raise UserError(Problem(folder, "this is a file, not a folder of sources"))
        if not folder.is_dir():
            raise UserError(Problem(folder, "there is no such folder", fix=similar_file(folder)))
    return folders


def _nearby(save: Path) -> Iterator[Path]:
    """Where the modules of a built save may be. One of our own is dist/<id>/<id>.json in its project."""
    folder = save.resolve().parent
    project = folder.parent.parent if folder.parent.name == "dist" else Path.cwd()
    yield from (top / name for top in dict.fromkeys([project, folder]) for name in _USUAL_FOLDERS)
    yield from source_folders(project / "games" / save.stem)
    yield resources.LUA


def _unbundled(save: dict[str, Any], path: Path) -> Iterator[Problem]:
    script = str(save.get("LuaScript") or "")
    if script.strip() == "..." or (
        "__bundle_register" not in script
        and (bundles.required(script) or includes.named(script, includes.Lua()))
    ):
        fix = "Name the mod's folder, or add --sources DIR."
        yield Problem(path, "Global's script needs sources that are not in this save", fix=fix)
