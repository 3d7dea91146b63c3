"""Steam on Linux: where it has installed TTS, and where Proton keeps TTS's Windows drives."""

# ruff: noqa: PTH112, PTH113 (the tests of os.path say no where those of Path raise, as in a closed folder)

import os
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path

WINDOWS_PROGRAM = "Tabletop Simulator.exe"
_LINUX_PROGRAM = "Tabletop Simulator.x86_64"
_INSTALLED = "steamapps/common/Tabletop Simulator"
_PREFIX = "steamapps/compatdata/286160/pfx"
_FLATPAK = ".var/app/com.valvesoftware.Steam"
# Older lists number each path instead of naming it.
_LIBRARY = re.compile(r'"(?:path|\d+)"\s+"(/(?:[^"\\]|\\.)*)"')


def share_folders(home: Path, environment: Mapping[str, str]) -> list[Path]:
    """What `~/.local/share` is to a native Steam, to the Flatpak and to the Snap."""
    moved = [Path(environment[name]) for name in ("XDG_DATA_HOME",) if environment.get(name)]
    return [*moved, *(home / each / ".local/share" for each in ("", _FLATPAK, "snap/steam/common"))]


class Steam:
    """Every Steam library of one user."""

    def __init__(self, home: Path, environment: Mapping[str, str]) -> None:
        roots = [share / "Steam" for share in share_folders(home, environment)]
        roots += [
            home / each for each in (".steam/steam", ".steam/debian-installation", f"{_FLATPAK}/data/Steam")
        ]
        folders = (each for root in roots if os.path.isdir(root) for each in (root, *_listed_in(root)))
        self._libraries = list(dict.fromkeys(each.resolve() for each in folders if os.path.isdir(each)))

    @property
    def has_windows_tts(self) -> bool:
        return any(_holds(library, WINDOWS_PROGRAM) for library in self._libraries)

    @property
    def has_linux_tts(self) -> bool:
        return any(_holds(library, _LINUX_PROGRAM) for library in self._libraries)

    @property
    def prefixes(self) -> list[Path]:
        """The one beside the game is first, since moving a game can leave its old prefix behind."""
        libraries = sorted(self._libraries, key=lambda library: not _holds(library, WINDOWS_PROGRAM))
        return [library / _PREFIX for library in libraries]

    def in_documents(self, name: str) -> list[Path]:
        """Where a folder of that name in Proton's Documents would be, best first."""
        users = (prefix / "drive_c/users/steamuser" for prefix in self.prefixes)
        return [user / documents / name for user in users for documents in ("Documents", "My Documents")]


def _holds(library: Path, program: str) -> bool:
    return os.path.isfile(library / _INSTALLED / program)


def _listed_in(root: Path) -> Iterator[Path]:
    for folder in ("steamapps", "config"):
        with suppress(OSError):
            listed = _LIBRARY.findall(os.fsdecode((root / folder / "libraryfolders.vdf").read_bytes()))
            yield from (Path(re.sub(r"\\(.)", r"\1", path)) for path in listed)
