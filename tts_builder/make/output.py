"""Writing a mod to disk, so that the save there is whole at every moment."""

from collections.abc import Callable, Collection, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from urllib.parse import urlsplit

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import atomic
from tts_builder.base.progress import Progress
from tts_builder.make.assets.files import ASSET_NAME
from tts_builder.make.cache.store import Cache, digest
from tts_builder.make.mod import Mod
from tts_builder.make.pipeline import build_with, cache_of, game_key
from tts_builder.project.games import Game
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


class Written(NamedTuple):
    """What is in `dist/` for a game."""

    objects: int
    assets: dict[str, int]
    """The size of each, by its name."""
    warnings: Sequence[str]


def write_mod(mod: Mod, folder: Path, address_of: Callable[[str], str] | None = None) -> Path:
    """Write `<id>.json`, `<id>.png` and `assets/`, and return the save's path."""
    _write_files(mod, folder, address_of)
    _clear_up(folder, mod.assets)
    return folder / f"{mod.id}.json"


def already_in_dist(game: Game, base_url: str | None) -> Written | None:
    """None if a file that the last build read, or one that it wrote, is not as it was."""
    cache = cache_of(game)
    try:
        known = cache.while_unchanged(_dist_key(game, base_url))
    except UserError:  # The build meets it again, and reports it for this game alone.
        return None
    return _cleared_up(game, cache, Written(*known)) if known else None


def write_into_dist(game: Game, base_url: str | None, progress: Progress) -> Written:
    cache, key = cache_of(game), _dist_key(game, base_url)
    with cache.noting_reads() as read:
        mod = build_with(cache, game, progress)
    files = _write_files(mod, DIST / game.id, None if base_url is None else hosted_under(base_url))
    sizes = {name: len(data) for name, data in mod.assets.items()}
    written = Written(len(mod.save["ObjectStates"]), sizes, mod.warnings)
    cache.keep_until_changed(key, written, read, files)
    return _cleared_up(game, cache, written)


def _dist_key(game: Game, base_url: str | None) -> str:
    return digest("dist", game_key(game), base_url)


def _cleared_up(game: Game, cache: Cache, written: Written) -> Written:
    _clear_up(DIST / game.id, written.assets)
    cache.drop_unused()
    return written


def _write_files(mod: Mod, folder: Path, address_of: Callable[[str], str] | None) -> dict[Path, bytes]:
    """New assets have new names, so the old save keeps working until one rename replaces it."""
    assets = folder.absolute() / "assets"
    save = mod.addressed(address_of or (lambda name: file_url(assets / name)))
    files = {assets / name: data for name, data in mod.assets.items()}
    files |= {folder / f"{mod.id}.json": encode_save(save), folder / f"{mod.id}.png": mod.thumbnail}
    for path, data in files.items():
        atomic.write_if_changed(path, data)
    return files


def _clear_up(folder: Path, assets: Collection[str]) -> None:
    for each in (folder, folder / "assets"):
        atomic.clear_abandoned(each)
    for path in folder.glob("assets/*"):
        if path.name not in assets and ASSET_NAME.fullmatch(path.name):
            with suppress(OSError):  # TTS may have it open; the next build tries again
                path.unlink()
