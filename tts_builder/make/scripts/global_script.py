"""Global's Lua and XML: the table framework round a game's rules and presenter, or the game's own script."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from tts_builder.base import resources
from tts_builder.make.scripts.generated_modules import ui_values
from tts_builder.make.scripts.user_scripts import own_script
from tts_builder.project.definition.blueprint import Blueprint
from tts_builder.project.games import Game
from tts_builder.script.literal import quote, to_lua
from tts_builder.tts import colors


def uses_framework(game: Game, blueprint: Blueprint) -> bool:
    return blueprint.definition.script is None and game.has_presenter


class GlobalScript(NamedTuple):
    lua: str
    xml: str
    entry: str = ""
    """With the framework, the Lua is still to be bundled from this and `generated`."""
    generated: Mapping[str, str] = {}


def make_script(game: Game, blueprint: Blueprint, values: Mapping[str, Any]) -> GlobalScript:
    """Each of `values` can be required as `generated.<name>`."""
    generated = {f"generated.{name}": f"return {to_lua(value)}" for name, value in values.items()}
    if uses_framework(game, blueprint):
        context = {**values, "has_bot": game.has_bot, "colors": colors}
        xml = _render("ui.xml.j2", context)
        generated["generated.ui"] = f"return {to_lua(ui_values(xml))}"
        return GlobalScript("", xml, _render("entry.lua.j2", context), generated)
    script = blueprint.definition.script
    lua, xml = own_script(script, game, blueprint.loaded, generated) if script else ("", "")
    return GlobalScript(lua, xml)


def _render(template: str, context: Mapping[str, Any]) -> str:
    import jinja2  # here, as a mod without the framework has no use for it

    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(resources.TEMPLATES / "tts", encoding="utf-8"),
        autoescape=jinja2.select_autoescape(["xml.j2"]),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["lua"] = quote
    return environment.get_template(template).render(context)
