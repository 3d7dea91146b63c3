"""Bundling the table framework with a game's rules and presenter, parsing only the edited modules."""

from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import partial

from tts_builder.base.errors import UserError
from tts_builder.make.cache.store import Cache, digest
from tts_builder.make.scripts.string_key_check import check_phrases
from tts_builder.project.games import Game
from tts_builder.script.bundle import Scan, bundle, scan
from tts_builder.script.literal import quote


def framework_script(
    entry: str, generated: Mapping[str, str], string_keys: Collection[str], game: Game, cache: Cache
) -> str:
    lua = bundle(entry, game.lua_paths, generated, partial(_scan, cache))
    check_phrases(lua, string_keys, game)
    return lua


def parse_ahead(game: Game, cache: Cache) -> None:
    """Parse the modules that do not depend on the assets, so that `framework_script` finds them done."""
    own = [f"games.{game.id}.{name}" for name in ("rules", "present", "bot")]
    entry = "\n".join(f"require({quote(name)})" for name in ("table.mod", "table.tts.main", *own))
    with suppress(UserError):  # `framework_script` reports it
        bundle(entry, game.lua_paths, {"generated.data": ""}, partial(_scan, cache))


def _scan(cache: Cache, source: str) -> Scan:
    names, faults = cache.remembered(digest("requires", source), lambda: scan(source))
    return names, faults
