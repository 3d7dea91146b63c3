"""Making all of a mod but the bundle of the table framework and the game's Lua."""

from typing import Any

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import reads
from tts_builder.base.progress import Progress
from tts_builder.make.assets.files import Assets
from tts_builder.make.assets.job_runner import make_all
from tts_builder.make.assets.plan import make_plan
from tts_builder.make.cache.store import Cache, files_in
from tts_builder.make.mod import Draft
from tts_builder.make.save.bodies import body_of
from tts_builder.make.save.button_layout import StartTable
from tts_builder.make.save.objects import Objects
from tts_builder.make.save.settings import make_save
from tts_builder.make.save.start_layout import lay_out
from tts_builder.make.scripts import generated_modules
from tts_builder.make.scripts.framework_script import parse_ahead
from tts_builder.make.scripts.global_script import make_script, uses_framework
from tts_builder.make.scripts.self_test import self_test_games
from tts_builder.make.scripts.setup_script import setup_objects
from tts_builder.make.scripts.user_scripts import game_mark, piece_scripts
from tts_builder.project.definition.blueprint import Blueprint, make_blueprint
from tts_builder.project.definition.button_steps import button_steps
from tts_builder.project.definition.cross_checks import check_references
from tts_builder.project.games import Game


def make_draft(game: Game, cache: Cache, progress: Progress) -> tuple[Draft, dict[str, bytes], bytes]:
    """Read the game afresh. Also returns the bytes of the assets and of the thumbnail."""
    blueprint = checked_blueprint(game)
    loaded = blueprint.loaded

    plan = make_plan(blueprint)
    loaded.sources.raise_problems()
    made = make_all(
        [plan.thumbnail, *plan.assets()],
        game,
        loaded,
        cache,
        progress,
        lambda: parse_ahead(game, cache) if uses_framework(game, blueprint) else None,
    )
    thumbnail = made.pop(plan.thumbnail)
    assets = Assets(game.id, made)

    bodies = {design.id: body_of(design, blueprint, plan, assets) for design in blueprint.looks}
    layout = lay_out(blueprint, bodies)
    loaded.sources.raise_problems()
    scripts = piece_scripts(game, blueprint)
    objects = Objects(game.id, blueprint, bodies, scripts)
    hands = [objects.hand_zone(seat) for seat in blueprint.definition.seats]
    pieces = [objects.placed(placed) for placed in layout]
    if blueprint.definition.has_buttons:
        spares = setup_objects(StartTable(blueprint, layout), bodies, pieces, objects)
    else:
        spares = [objects.spares(uses_framework(game, blueprint))] if _is_scripted(game, blueprint) else []

    start = [(placed, state["GUID"]) for placed, state in zip(layout, pieces, strict=True)]
    values: generated_modules.Values = {
        "data": loaded.rule_data,
        "text": generated_modules.text_values(blueprint),
        "game": generated_modules.game_values(game.id, blueprint),
        "layout": generated_modules.layout_values(
            blueprint, bodies, start, spares[0]["GUID"] if spares else None
        ),
    }
    warnings = [f"{game.id}: {problem}" for problem in loaded.sources.warnings]
    if uses_framework(game, blueprint) and game.has_reference:
        values["self_test"], untested = self_test_games(game, blueprint, cache)
        warnings += untested
    elif not game.has_reference and (
        files_in(game.rules_folder) or reads.note(game.rules_folder.with_suffix(".py")).exists()
    ):
        missing = Problem(
            game.rules_folder / "__init__.py", "there is no such file, so its Python rules are not used"
        )
        warnings.append(f"{game.id}: {missing}")
    lua, xml, entry, generated = make_script(game, blueprint, values)
    if lua or xml or entry or scripts or spares:
        lua += f"\n{game_mark(game.id)}\n"
    draft = Draft(
        make_save(blueprint, plan, assets, [*hands, *pieces, *spares], lua, xml),
        {name: cache.add(data) for name, data in assets.files.items()},
        cache.add(thumbnail),
        warnings,
        _rows(blueprint),
        entry,
        generated,
        list(values["text"]),
    )
    return draft, assets.files, thumbnail


def _rows(blueprint: Blueprint) -> dict[str, dict[str, Any]]:
    """By these `play` knows a design again after an edit, when its id is only the number of its row."""
    found = {
        name: (design.row.position, design.row.cells) if design.row else (0, {})
        for name, design in blueprint.designs.items()
    }
    for table, rows in blueprint.loaded.tables.items():
        found |= {f"table:{table}.{number}": (number, row) for number, row in enumerate(rows.values(), 1)}
    return {
        name: {"number": number, "cells": {column: str(cell) for column, cell in cells.items()}}
        for name, (number, cells) in found.items()
    }


def checked_blueprint(game: Game) -> Blueprint:
    """Raises UserError with every mistake in the definition and its spreadsheets."""
    game.forget_code()
    loaded = game.load()
    if game.has_reference and not loaded.sources.problems:
        try:
            game.rules(loaded)
        except UserError as error:
            loaded.sources.add(error.problems)
    blueprint = make_blueprint(loaded)
    check_references(blueprint, scripted=_is_scripted(game, blueprint))
    if button_steps(blueprint) and uses_framework(game, blueprint):
        key, fix = "setup" if blueprint.definition.setup else "buttons", "Remove it, or remove present.lua."
        loaded.sources.report((key,), "in a game with a presenter, the rules move the pieces", fix)
    loaded.sources.raise_problems()
    return blueprint


def _is_scripted(game: Game, blueprint: Blueprint) -> bool:
    script = blueprint.definition.script
    return uses_framework(game, blueprint) or bool(script and script.lua)
