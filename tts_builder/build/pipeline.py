"""From a game's files to a mod in memory. The same input gives the same bytes."""

from pathlib import Path

from tts_builder.build import generated
from tts_builder.build.assets import Assets
from tts_builder.build.cache import Cache
from tts_builder.build.checking import checked_warnings
from tts_builder.build.kinds import Materials, body_of
from tts_builder.build.making import Progress, make_all
from tts_builder.build.mod import Mod
from tts_builder.build.objects import Objects
from tts_builder.build.own_scripts import game_mark, piece_scripts
from tts_builder.build.placing import lay_out
from tts_builder.build.planning import make_plan
from tts_builder.build.rehearsals import stored_rehearsals
from tts_builder.build.save import make_save
from tts_builder.build.scripting import make_script, uses_framework
from tts_builder.catalog import Game
from tts_builder.definition.blueprint import Blueprint, make_blueprint
from tts_builder.definition.references import check_references
from tts_builder.errors import UserError

CACHE_FOLDER = Path(".ttsbuild", "cache")


def build_mod(game: Game, project: Path | None = None, progress: Progress = lambda done, total: None) -> Mod:
    """Read the game afresh and build it. The cache goes in `project` (the current folder)."""
    cache = Cache((project or Path.cwd()) / CACHE_FOLDER / game.id)
    blueprint = checked_blueprint(game)
    reading = blueprint.reading

    plan = make_plan(blueprint)
    reading.sources.raise_problems()
    made = make_all([plan.thumbnail, *plan.assets()], game, reading, cache, progress)
    thumbnail = made.pop(plan.thumbnail)
    assets = Assets(game.id, made)

    bodies = {
        design.id: body_of(design.spec, Materials(design, blueprint, plan, assets))
        for design in blueprint.designs.values()
    }
    layout = lay_out(blueprint, bodies)
    reading.sources.raise_problems()
    scripts = piece_scripts(game, blueprint)
    objects = Objects(game.id, blueprint, bodies, scripts)
    hands = [objects.hand_zone(seat) for seat in blueprint.definition.seats]
    pieces = [objects.placed(placed) for placed in layout]
    spares = [objects.spares()] if _is_scripted(game, blueprint) else []

    start = [(placed, state["GUID"]) for placed, state in zip(layout, pieces, strict=True)]
    values: generated.Values = {
        "data": reading.rule_data,
        "text": generated.text_values(blueprint),
        "game": generated.game_values(game.id, blueprint),
        "layout": generated.layout_values(blueprint, bodies, start, spares[0]["GUID"] if spares else None),
    }
    if uses_framework(game, blueprint) and game.has_rules:
        values["rehearsals"] = stored_rehearsals(game, blueprint, cache)
    lua, xml = make_script(game, blueprint, values, cache)
    if lua or xml or scripts:
        lua += f"\n{game_mark(game.id)}\n"
    save = make_save(blueprint, plan, assets, [*hands, *pieces, *spares], lua, xml)
    warnings = checked_warnings(save, game.id, cache)
    cache.drop_unused()
    return Mod(game.id, save, assets.files, thumbnail, warnings)


def checked_blueprint(game: Game) -> Blueprint:
    """Raises UserError with every mistake in the definition and its tables."""
    game.forget_code()
    reading = game.read()
    if game.has_rules and not reading.sources.problems:
        try:
            game.rules(reading)
        except UserError as error:
            reading.sources.add(error.problems)
    blueprint = make_blueprint(reading)
    check_references(blueprint, scripted=_is_scripted(game, blueprint))
    reading.sources.raise_problems()
    return blueprint


def _is_scripted(game: Game, blueprint: Blueprint) -> bool:
    script = blueprint.definition.script
    return uses_framework(game, blueprint) or bool(script and script.lua)
