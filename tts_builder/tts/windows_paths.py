"""Paths between this system and a TTS that is a Windows program beside it, under Proton or outside WSL."""

# ruff: noqa: PTH110, PTH112, PTH113 (a save may name any path, and the tests of os.path never raise)

import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path, PurePath, PureWindowsPath

from tts_builder.tts import wsl
from tts_builder.tts.data_folder import IN_DOCUMENTS
from tts_builder.tts.steam import WINDOWS_PROGRAM, Steam


def as_tts_sees(folder: Path) -> PurePath:
    """A data folder by the name that the TTS which uses it can open."""
    if sys.platform == "win32":
        return folder
    real, steam = folder.resolve(), Steam(Path.home(), os.environ)
    for drive, mount in wsl.mounted_drives():
        if real.is_relative_to(mount):
            return drive / real.relative_to(mount)
    # Players link the native folder and Proton's to each other, so the installed program decides.
    names = [real if ".." in folder.parts else folder]
    if steam.has_windows_tts:
        names += [each for each in steam.in_documents(IN_DOCUMENTS) if Path(os.path.realpath(each)) == real]
    if steam.has_windows_tts or not steam.has_linux_tts:
        names.append(real)
    for name in names:
        if drive_c := _drive_c_above(name):
            return PureWindowsPath("C:/", name.relative_to(drive_c))
    return PureWindowsPath("Z:", real) if _is_in_windows_install(real) else folder


def file_here(path: PureWindowsPath, near: Sequence[Path] = ()) -> Path | None:
    """The file that a path with a drive letter names, if this system has it.

    `near` are folders that the same TTS uses. They lead to a prefix that Steam does not list.
    """
    if sys.platform == "win32":
        return None
    return next(filter(os.path.isfile, _candidates(path, near)), None)


def _candidates(path: PureWindowsPath, near: Sequence[Path]) -> Iterator[Path]:
    folders = [name for folder in near for name in (folder.absolute(), Path(os.path.realpath(folder)))]
    for drive_c in filter(None, map(_drive_c_above, folders)):
        yield _in_prefix(drive_c.parent, path)
    for drive, mount in wsl.mounted_drives():
        if path.is_relative_to(drive):
            yield mount.joinpath(*path.relative_to(drive).parts)
    if path.drive.upper() == "Z:" and any(map(_is_in_windows_install, folders)):
        yield _in_any_case(Path("/"), path)
    for prefix in filter(os.path.isdir, Steam(Path.home(), os.environ).prefixes):
        yield _in_prefix(prefix, path)


def _drive_c_above(folder: Path) -> Path | None:
    drives = (each for each in (folder, *folder.parents) if each.name == "drive_c")
    return next((each for each in drives if os.path.isdir(each / "users")), None)


def _is_in_windows_install(folder: Path) -> bool:
    return any(os.path.isfile(each / WINDOWS_PROGRAM) for each in (folder, *folder.parents))


def _in_prefix(prefix: Path, path: PureWindowsPath) -> Path:
    """Wine shows this system's root as Z:, and has a link for each further drive."""
    drive = path.drive.lower()
    root = {"c:": prefix / "drive_c", "z:": Path("/")}.get(drive, prefix / "dosdevices" / drive)
    return _in_any_case(root, path)


def _in_any_case(root: Path, path: PureWindowsPath) -> Path:
    """Wine ignores the case of a name, as Windows does."""
    for part in path.parts[1:]:
        root /= part
        if not os.path.exists(root):
            with suppress(OSError, ValueError):  # no such folder, or no name like it
                root = min(each for each in root.parent.iterdir() if each.name.lower() == part.lower())
    return root
