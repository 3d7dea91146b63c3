"""Writing a mod to disk, so that the save there is whole at every moment."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import atomic
from tts_builder.make.assets.files import ASSET_NAME
from tts_builder.make.mod import Mod
from tts_builder.tts.addresses import file_url
from tts_builder.tts.save_file import encode_save

DIST = Path("dist")


def hosted_under(base_url: str) -> Callable[[str], str]:
    """The address of each asset on a web server."""
    base = base_url.strip()
    try:
        parts = urlsplit(base)
        usable = parts.scheme in ("http", "https") and parts.hostname and not set(base) & set("?# ")
    except ValueError:
        usable = False
    if not usable:
        fix = "Give the folder's address, such as https://example.com/mods/."
        raise UserError(
            Problem("--asset-base-url", f"{base_url!r} is not the web address of a folder", fix=fix)
        )
    return lambda name: f"{base.rstrip('/')}/{name}"


def write_mod(mod: Mod, folder: Path, address_of: Callable[[str], str] | None = None) -> Path:
    """Write `<id>.json`, `<id>.png` and `assets/`, and return the save's path.

    New assets have new names, so the old save keeps working until one rename replaces it.
    """
    assets = folder.absolute() / "assets"
    for name, data in mod.assets.items():
        atomic.write_if_changed(assets / name, data)
    save = folder / f"{mod.id}.json"
    atomic.write_if_changed(
        save, encode_save(mod.addressed(address_of or (lambda name: file_url(assets / name))))
    )
    atomic.write_if_changed(folder / f"{mod.id}.png", mod.thumbnail)
    for path in assets.glob("*"):
        if path.name not in mod.assets and ASSET_NAME.fullmatch(path.name):
            with suppress(OSError):  # TTS may have it open; the next build tries again
                path.unlink()
    return save
