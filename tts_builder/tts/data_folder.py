"""Finding TTS's data folder, which holds Saves and Mods."""

import os
import re
import sys
from collections.abc import Mapping
from pathlib import Path

from tts_builder.base.errors import Problem, UserError
from tts_builder.tts import wsl
from tts_builder.tts.steam import Steam, share_folders

# Where TTS keeps a download, by the ending of its name.
CACHE_FOLDERS = dict.fromkeys((".png", ".jpg", ".jpeg", ".webp"), "Mods/Images") | {
    ".obj": "Mods/Models",
    ".pdf": "Mods/PDF",
}
_NAME = "Tabletop Simulator"
IN_DOCUMENTS = f"My Games/{_NAME}"


def cache_path(address: str, suffix: str) -> str:
    """Where TTS keeps its download of that address. A file that is already there is not fetched."""
    ending = ".PDF" if suffix == ".pdf" else suffix  # as TTS writes it, which matters on Linux
    return f"{CACHE_FOLDERS[suffix]}/{re.sub('[^A-Za-z0-9]', '', address)}{ending}"


def usual_folders(platform: str, home: Path, documents: Path, environment: Mapping[str, str]) -> list[Path]:
    """Where to look, best first. `documents` is what the system reports, so it follows a redirection."""
    if platform == "win32":
        clouds = [Path(environment[name]) / "Documents" for name in ("OneDrive",) if environment.get(name)]
        folders = [each / IN_DOCUMENTS for each in (documents, home / "Documents", *clouds)]
    elif platform == "darwin":
        folders = [home / "Library" / _NAME]
    else:
        steam = Steam(home, environment)
        native = [share / _NAME for share in share_folders(home, environment)]
        proton = steam.in_documents(IN_DOCUMENTS)
        # Changing between the Linux and Windows programs leaves the other's folder behind.
        folders = proton + native if steam.has_windows_tts else native + proton
        folders += wsl.in_documents(IN_DOCUMENTS)
    return list(dict.fromkeys(folders))


def find_tts_folder(given: Path | None) -> Path:
    if given:
        folder = given.expanduser().absolute()
        if not folder.is_dir():
            fix = "--tts-dir takes the folder that holds Saves and Mods."
            raise UserError(Problem(folder, "there is no such folder", fix=fix))
        return _meant_by(folder.resolve() if ".." in folder.parts else folder)  # a save holds this path
    import platformdirs  # here, as most commands never look for TTS

    looked = usual_folders(sys.platform, Path.home(), platformdirs.user_documents_path(), os.environ)
    if found := next(filter(os.path.isdir, looked), None):
        if found in (several := wsl.in_documents(IN_DOCUMENTS)) and len(several) > 1:
            cause = f"Windows has more than one data folder of TTS:{_listed(several)}"
            raise UserError(Problem("", f"{cause}\nName the one that you use with --tts-dir."))
        return found
    advice = "Start TTS once, or name the folder that holds Saves and Mods with --tts-dir."
    raise UserError(Problem("", f"TTS's data folder was not found. Looked in:{_listed(looked)}\n{advice}"))


def _meant_by(folder: Path) -> Path:
    """People also name its Saves or Mods, or the Documents or My Games that it is in."""
    if other := {"Saves": "Mods", "Mods": "Saves"}.get(folder.name):
        return folder.parent if (folder.parent / other).is_dir() else folder
    nearby = (folder, folder / _NAME, folder / IN_DOCUMENTS)
    return next((each for each in nearby if (each / "Saves").is_dir()), folder)


def is_data_folder(folder: Path) -> bool:
    return folder.name == _NAME or any((folder / name).is_dir() for name in ("Saves", "Mods"))


def tts_folder_if_any(given: Path | None) -> Path | None:
    """For work that can do without it. A folder that the user named must exist all the same."""
    try:
        return find_tts_folder(given)
    except UserError:
        if given:
            raise
        return None


def _listed(folders: list[Path]) -> str:
    return "".join(f"\n  {folder}" for folder in folders)
