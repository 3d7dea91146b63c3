"""Finds the file at the top of a mod, and tells from it how the mod is kept."""

import re
from pathlib import Path

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import held
from tts_builder.mod_files.bundling.traced import shown
from tts_builder.mod_files.settings import FILE_NAME, ModSettings
from tts_builder.mod_files.source_files import SourceFiles, files_under
from tts_builder.mod_files.trees.expander import OBJECT_LIST, ExpanderTree
from tts_builder.mod_files.trees.mod_manager import CONFIG, ModManagerTree
from tts_builder.mod_files.trees.reader import TreeReader
from tts_builder.mod_files.trees.tabletop_tools import SAVEGAME, TabletopToolsTree
from tts_builder.mod_files.unpacked.tree import MANIFEST

_DEEPEST = 3
_LARGEST_TOP = 2**21  # bytes; no tree's first file is as large as a save can be


class NoModError(UserError):
    """The folder has no save and is no tree, though it may hold scripts."""


def top_file(given: Path, settings: ModSettings, files: SourceFiles) -> Path:
    """In a folder, it is the one nearest to the top. A tree comes before a save, which may be its build."""
    if given.is_dir() and settings.save and settings.folder.resolve() == given.resolve():
        given = settings.save
    if given.is_file() and given.suffix.lower() in (".lua", ".ttslua", ".xml"):
        fix = _mod_above(given, files) or "Name the mod's folder or its save."
        raise UserError(Problem(given, "this is a script or a UI, not a mod", fix=fix))
    if not given.is_dir():
        return given
    trees: list[Path] = []
    saves: list[Path] = []
    for path in files_under(given, _DEEPEST):
        if any(len(path.parts) > len(found.parts) for found in (*trees[:1], *saves[:1])):
            break
        if path.suffix.lower() == ".json":
            if is_unpacked(path) or reader_of(path, files):
                trees.append(path)
            elif not trees and _has_key(path, "ObjectStates"):
                saves.append(path)
    if len(nearest := trees or saves) == 1:
        return nearest[0]
    if nearest:
        scripts = "" if trees else f" and add `--sources {shown(given)}`"
        fix = f"Name one in place of the folder{scripts}, or give it as `save` in {FILE_NAME}."
        raise UserError(Problem(given, f"it has several mods: {', '.join(map(shown, nearest[:5]))}", fix=fix))
    if (given / f"{given.name}.json").is_file():
        return given  # so that the error points to that file
    fix = f"Name a save, or a folder that has one, {CONFIG} or {MANIFEST}."
    if any(path.suffix.lower() in (".lua", ".ttslua") for path in files_under(given, _DEEPEST)):
        fix = f"It has scripts but no save. Name the save, and add --sources {shown(given)}."
    raise NoModError(Problem(given, "there is no mod in this folder", fix=_mod_above(given, files) or fix))


def _mod_above(part: Path, files: SourceFiles) -> str:
    """Advice, if a folder a little above has a mod."""
    below = part.resolve()
    for folder in below.parents[:_DEEPEST]:
        if (below / ".git").exists():
            break
        for path in files.in_folder(below := folder, ".json"):
            if is_unpacked(path) or reader_of(path, files) or _has_key(path, "ObjectStates"):
                return f"The folder above it that has {path.name} may be the mod: name {shown(folder)!r}."
    return ""


def is_unpacked(path: Path) -> bool:
    return path.name.lower() == MANIFEST and not _has_key(path, "ObjectStates")


def reader_of(path: Path, files: SourceFiles) -> type[TreeReader] | None:
    """For the first file of another tool's tree."""
    if not path.is_file() or path.stat().st_size > _LARGEST_TOP:
        return None
    name, objects = path.name.lower(), files.folder(path.parent, "objects")
    if _has_key(path, OBJECT_LIST) and _has_key(path, "Save"):
        return ExpanderTree
    if name == SAVEGAME and files.find([objects], "index.list") and not _has_key(path, "ObjectStates"):
        return TabletopToolsTree
    if name != CONFIG:
        return None
    # Many other programs have a config.json, and a save may be called so too.
    is_like_one = objects.is_dir() or _has_key(path, "SaveName|LuaScript|LuaScript_path")
    is_tree = _has_key(path, "ObjectStates_order") or (is_like_one and not _has_key(path, "ObjectStates"))
    return ModManagerTree if is_tree else None


def _has_key(path: Path, keys: str) -> bool:
    """Without parsing, so that a broken file is still known, and gets its own error."""
    try:
        data = held.patiently(path.read_bytes) if path.is_file() else b""
    except OSError:
        return False
    return bool(re.search(rf'"(?:{keys})"\s*:'.encode(), data.replace(b"\0", b"")))
