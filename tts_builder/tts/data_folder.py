"""Finding TTS's data folder, which holds Saves and Mods."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

import platformdirs

from tts_builder.base.errors import Problem, UserError

# Where TTS keeps a download, by the ending of its name.
CACHE_FOLDERS = dict.fromkeys((".png", ".jpg", ".jpeg", ".webp"), "Mods/Images") | {".obj": "Mods/Models"}
_NAME = "Tabletop Simulator"
_PROTON_DOCUMENTS = "steamapps/compatdata/286160/pfx/drive_c/users/steamuser/Documents"


def usual_folders(platform: str, home: Path, documents: Path, environment: Mapping[str, str]) -> list[Path]:
    """Where to look, best first. `documents` is what the system reports, so it follows a redirection."""
    if platform == "win32":
        clouds = [Path(environment[name]) / "Documents" for name in ("OneDrive",) if environment.get(name)]
        parents = [each / "My Games" for each in (documents, home / "Documents", *clouds)]
    elif platform == "darwin":
        parents = [home / "Library"]
    else:
        shares = [Path(environment[name]) for name in ("XDG_DATA_HOME",) if environment.get(name)]
        shares += [home / ".local/share", home / ".var/app/com.valvesoftware.Steam/.local/share"]
        parents = [*shares, *(share / "Steam" / _PROTON_DOCUMENTS / "My Games" for share in shares)]
    return list(dict.fromkeys(parent / _NAME for parent in parents))


def find_tts_folder(given: Path | None) -> Path:
    if given:
        folder = given.expanduser().absolute()
        if not folder.is_dir():
            fix = "--tts-dir takes the folder that holds Saves and Mods."
            raise UserError(Problem(folder, "there is no such folder", fix=fix))
        return folder.parent if folder.name == "Saves" and (folder.parent / "Mods").is_dir() else folder
    looked = usual_folders(sys.platform, Path.home(), platformdirs.user_documents_path(), os.environ)
    for folder in looked:
        if folder.is_dir():
            return folder
    places = "".join(f"\n  {folder}" for folder in looked)
    advice = "Start TTS once, or name the folder that holds Saves and Mods with --tts-dir."
    raise UserError(Problem("", f"TTS's data folder was not found. Looked in:{places}\n{advice}"))


def tts_folder_if_any(given: Path | None) -> Path | None:
    """For work that can do without it. A folder that the user named must exist all the same."""
    try:
        return find_tts_folder(given)
    except UserError:
        if given:
            raise
        return None
