"""Scripts that a definition names: Global's, in place of the table framework, and those of pieces."""

from collections.abc import Mapping

from tts_builder.base.files.text import read_text, unix_lines
from tts_builder.project.definition.blueprint import Blueprint
from tts_builder.project.definition.load import LoadedDefinition
from tts_builder.project.definition.values import ScriptSpec
from tts_builder.project.games import Game
from tts_builder.script.bundle import EXTENSIONS, bundle
from tts_builder.script.literal import quote


def game_mark(game_id: str) -> str:
    """The line of Global by which `ttsbuild dev` knows that TTS has this game open and no other."""
    return f"-- ttsbuild game {quote(game_id)}"


def piece_scripts(game: Game, blueprint: Blueprint) -> dict[ScriptSpec, tuple[str, str]]:
    scripts = dict.fromkeys(filter(None, (design.spec.script for design in blueprint.designs.values())))
    return {script: own_script(script, game, blueprint.loaded, {}) for script in scripts}


def own_script(
    script: ScriptSpec, game: Game, loaded: LoadedDefinition, generated: Mapping[str, str]
) -> tuple[str, str]:
    """The bundled Lua and the XML."""
    lua = xml = ""
    if script.lua:
        path = loaded.path(script.lua)
        # As a module, the file keeps its name in every error.
        is_module = path.suffix in EXTENSIONS and "." not in path.stem
        entry = f"return require({quote(path.stem)})" if is_module else read_text(path)
        lua = bundle(entry, list(dict.fromkeys([path.parent, game.folder, *game.lua_paths])), generated)
    if script.ui:
        xml = unix_lines(read_text(loaded.path(script.ui)))
    return lua, xml
