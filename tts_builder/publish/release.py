"""The folder that an author publishes from."""

import io
import re
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from tts_builder.build.mod import Mod, encode_save
from tts_builder.build.output import DIST
from tts_builder.definition.reading import Reading
from tts_builder.files import atomic
from tts_builder.publish.listing import workshop_texts

RELEASES = DIST / "release"


def write_release(mod: Mod, reading: Reading, addresses: Mapping[str, str], folder: Path) -> None:
    """Replace what an earlier release wrote. Its assets stay, as games saved from it still name them."""
    save = encode_save(mod.addressed(addresses.__getitem__))
    files = {
        **{f"assets/{name}": data for name, data in mod.assets.items()},
        **{name: text.encode("utf-8") for name, text in workshop_texts(reading).items()},
        f"{mod.id}.ttsmod": _archive(mod, save, addresses),
        f"{mod.id}.png": mod.thumbnail,
        f"{mod.id}.json": save,
    }
    for name, data in files.items():
        atomic.write_if_changed(folder / name, data)


def cache_path(name: str, address: str) -> str:
    """Where TTS keeps its download of that address. A file that is already there is not fetched."""
    suffix = PurePosixPath(name).suffix
    return f"Mods/{'Models' if suffix == '.obj' else 'Images'}/{re.sub('[^A-Za-z0-9]', '', address)}{suffix}"


def _archive(mod: Mod, save: bytes, addresses: Mapping[str, str]) -> bytes:
    files = {f"Saves/{mod.id}.json": save, f"Saves/{mod.id}.png": mod.thumbnail}
    files |= {cache_path(name, addresses[name]): data for name, data in mod.assets.items()}
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)  # dated 1980, so the bytes do not depend on the clock
            entry.create_system, entry.external_attr = 3, 0o644 << 16
            is_text = name.endswith((".json", ".obj"))
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED if is_text else zipfile.ZIP_STORED)
    return packed.getvalue()
