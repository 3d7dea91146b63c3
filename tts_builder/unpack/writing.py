"""Puts a tree into a folder that may hold other things. Nothing of the user's is ever deleted."""

import os
import posixpath
from collections.abc import Iterable
from contextlib import ExitStack, suppress
from itertools import count
from pathlib import Path

from tts_builder.errors import Problem, UserError
from tts_builder.files.documents import read_versioned
from tts_builder.files.text import read_text, unix_lines
from tts_builder.unpack import sources, tree
from tts_builder.unpack.names import checksum, fold


def refuse_unless_free(folder: Path, force: bool) -> None:
    if folder.exists() and not folder.is_dir():
        raise UserError(Problem(folder, "this is a file, not a folder"))
    if not force and folder.exists() and any(folder.iterdir()):
        fix = "Name a new folder, or give --force, which keeps your own files."
        raise UserError(Problem(folder, "this folder is not empty", fix=fix))


def write_tree(root: Path, files: dict[str, bytes], save: Path) -> Path | None:
    """Write all of `files` or none. Returns the folder that the user's files were moved to, if any were."""
    folders = _folders(files)
    same, in_the_way, disposable = _survey(root, files, folders) if root.exists() else (set(), [], set())
    for path in in_the_way:
        if save.resolve().is_relative_to(root.resolve() / path):
            raise UserError(
                Problem(save, "the unpacked files would take its place", fix="Move or rename it.")
            )
    aside = next(free for n in count(1) if not os.path.lexists(free := root / f"replaced-{n}"))
    with ExitStack() as undo:
        _make_folder(root, undo)
        for path in in_the_way:
            _make_folder((aside / path).parent, undo)
            (root / path).rename(aside / path)
            undo.callback((aside / path).rename, root / path)
        for folder in folders:
            _make_folder(root / folder, undo)
        written: list[str] = []
        undo.callback(_remove, written)
        for path, data in files.items():
            if path not in same:
                with open(target := f"{root}/{path}", "xb") as file:  # noqa: PTH123 (Path is slow by the thousand)
                    written.append(target)
                    file.write(data)
        undo.pop_all()
    _remove(aside / path for path in disposable)
    for folder in reversed(_folders(in_the_way)):
        _remove_if_empty(aside / folder)
        _remove_if_empty(root / folder)
    _remove_if_empty(aside)
    return aside if aside.exists() else None


def _survey(root: Path, files: dict[str, bytes], folders: list[str]) -> tuple[set[str], list[str], set[str]]:
    """What is already right; what must go; and which of that is just as `unpack` once wrote it."""
    try:
        earlier = tree.checksums(read_versioned(root / tree.MANIFEST, tree.FORMAT))
    except UserError:
        earlier = {}
    wanted = {fold(path) for path in (*files, *folders)}
    same, in_the_way, disposable = set(), [], set()
    for path, link in tree.entries(root):
        folded = fold(path)
        # Left in place, a file among the objects would join the next `pack`.
        packable = folded.endswith(tree.ENDINGS) and not folded.startswith(sources.FOLDER + "/")
        if link:
            in_the_way.append(path)
        elif path in files and (root / path).read_bytes() == files[path]:
            same.add(path)
        elif folded in wanted or folded in earlier or packable:
            in_the_way.append(path)
            if (path == tree.MANIFEST and earlier) or _has_checksum(root / path, earlier.get(folded)):
                disposable.add(path)
    return same, in_the_way, disposable


def _has_checksum(path: Path, expected: object) -> bool:
    try:
        return expected is not None and checksum(unix_lines(read_text(path))) == expected
    except UserError:
        return False


def _folders(paths: Iterable[str]) -> list[str]:
    """Every folder on the way to the paths, parents first."""
    found: set[str] = set()
    for path in paths:
        while (path := posixpath.dirname(path)) and path not in found:
            found.add(path)
    return sorted(found)


def _make_folder(folder: Path, undo: ExitStack) -> None:
    if not folder.is_dir():
        if folder.parent != folder:
            _make_folder(folder.parent, undo)
        folder.mkdir()
        undo.callback(_remove_if_empty, folder)


def _remove(files: Iterable[str | Path]) -> None:
    for file in files:
        with suppress(OSError):
            Path(file).unlink()


def _remove_if_empty(folder: Path) -> None:
    with suppress(OSError):
        folder.rmdir()
