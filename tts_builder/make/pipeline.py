"""From a game's files to a mod in memory. The same input gives the same bytes."""

from pathlib import Path

from tts_builder.base.progress import Progress
from tts_builder.make.cache.store import Cache, digest, digest_of_files, reference_files
from tts_builder.make.lint import checked_warnings
from tts_builder.make.mod import Draft, Mod
from tts_builder.make.scripts.framework_script import framework_script
from tts_builder.project.games import Game

CACHE_FOLDER = Path(".ttsbuild", "cache")


def build_mod(game: Game, project: Path | None = None, progress: Progress = lambda done, total: None) -> Mod:
    """Build the game as its files are now. The cache goes in `project` (the current folder)."""
    cache = cache_of(game, project)
    mod = build_with(cache, game, progress)
    cache.drop_unused()
    return mod


def cache_of(game: Game, project: Path | None = None) -> Cache:
    return Cache((project or Path.cwd()) / CACHE_FOLDER / game.id)


def game_key(game: Game) -> str:
    """What a build may depend on without reading it. Warnings name their files from the current folder."""
    rules = digest_of_files(reference_files(game))  # Python reads a module only once
    return digest(game, Path.cwd(), rules, game.has_lua_rules, game.has_presenter, game.has_bot)


def build_with(cache: Cache, game: Game, progress: Progress) -> Mod:
    draft, assets, thumbnail = _draft(cache, game, progress)
    save = draft.save
    if draft.entry:
        script = framework_script(draft.entry, draft.generated, draft.string_keys, game, cache)
        save["LuaScript"] = script + save["LuaScript"]
    warnings = (*draft.warnings, *checked_warnings(save, game.id, cache))
    return Mod(game.id, save, assets, thumbnail, warnings, draft.rows)


def _draft(cache: Cache, game: Game, progress: Progress) -> tuple[Draft, dict[str, bytes], bytes]:
    """With its assets and thumbnail."""
    key = digest("draft", game_key(game))
    if known := cache.while_unchanged(key):
        draft = Draft(*known)
        assets = {name: data for name, entry in draft.assets.items() if (data := cache.get(entry))}
        if (thumbnail := cache.get(draft.thumbnail)) and len(assets) == len(draft.assets):
            return draft, assets, thumbnail
    from tts_builder.make.draft import make_draft  # here, as it is slow to import and a Lua edit needs none

    with cache.noting_reads() as read:
        draft, assets, thumbnail = make_draft(game, cache, progress)
    cache.keep_until_changed(key, draft, read)
    return draft, assets, thumbnail
