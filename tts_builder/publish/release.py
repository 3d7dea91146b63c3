"""The folder that an author publishes from."""

import io
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import atomic
from tts_builder.base.files.text import read_bytes
from tts_builder.make.mod import Mod
from tts_builder.make.output import DIST
from tts_builder.project.definition.load import LoadedDefinition
from tts_builder.publish.workshop_text import workshop_texts
from tts_builder.tts.addresses import cached_as
from tts_builder.tts.data_folder import CACHE_FOLDERS
from tts_builder.tts.save_file import encode_save

RELEASES = DIST / "release"


def write_release(mod: Mod, loaded: LoadedDefinition, addresses: Mapping[str, str], folder: Path) -> None:
    """Replace what an earlier release wrote. Its assets stay, as games saved from it still name them."""
    save = encode_save(mod.addressed(addresses.__getitem__))
    files = {
        **{f"assets/{name}": data for name, data in mod.assets.items()},
        **{name: text.encode("utf-8") for name, text in workshop_texts(loaded).items()},
        f"{mod.id}.ttsmod": _archive(mod, save, addresses),
        f"{mod.id}.png": mod.thumbnail,
        f"{mod.id}.json": save,
    }
    for name, data in files.items():
        atomic.write_if_changed(folder / name, data)


def read_release(game_id: str) -> tuple[bytes, bytes]:
    """The save and the thumbnail that `write_release` wrote."""
    save = RELEASES / game_id / f"{game_id}.json"
    if not save.is_file():
        raise UserError(Problem(save, "there is no such file", fix=f"Run `ttsbuild release {game_id}`."))
    return read_bytes(save), read_bytes(save.with_suffix(".png"))


def upload_steps(game_id: str, folder: Path) -> list[str]:
    """What the author must do by hand."""
    return [
        f"Run `ttsbuild install {game_id} --release`, and load {game_id}-release from Games > Save & Load.",
        "Touch nothing on the table: TTS uploads it as it stands. "
        "Open Upload > Workshop Upload (the menu may be called Modding).",
        f"Paste the title and description from {folder / 'workshop.*.txt'}, and tick its tags.",
        f"Choose {folder / f'{game_id}.png'} as the thumbnail, with Cloud as its host.",
        "Click Upload. The item starts hidden. For a later version, use the Update Workshop tab.",
    ]


def _cache_path(name: str, address: str) -> str:
    """Where TTS keeps its download of that address. A file that is already there is not fetched."""
    suffix = PurePosixPath(name).suffix
    return f"{CACHE_FOLDERS[suffix]}/{cached_as(address)}{suffix}"


def _archive(mod: Mod, save: bytes, addresses: Mapping[str, str]) -> bytes:
    files = {f"Saves/{mod.id}.json": save, f"Saves/{mod.id}.png": mod.thumbnail}
    files |= {_cache_path(name, addresses[name]): data for name, data in mod.assets.items()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, so the bytes do not depend on the clock
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            is_text = name.endswith((".json", ".obj"))
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if is_text else zipfile.ZIP_STORED)
    return packed.getvalue()
