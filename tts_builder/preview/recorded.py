"""Playing a game record on a mod, by clicks and drags, before it is drawn."""

from collections.abc import Callable
from itertools import groupby
from pathlib import Path

from rules_ref.playout import begin
from tts_builder.build.own_scripts import game_mark
from tts_builder.emulator.faults import CannotDo
from tts_builder.emulator.table import Table
from tts_builder.errors import Problem, UserError
from tts_builder.files.documents import read_save
from tts_builder.playtest.driver import Driver, saved_state, seat_colours
from tts_builder.preview.files import AssetFinder
from tts_builder.records.reading import Record, read_records
from tts_builder.records.replay import replay

Turn = tuple[str, str]  # a seat, and its action


def read_turns(file: Path) -> tuple[Record, list[Turn], int]:
    """The file's one record, checked by the reference; who does what in it; and how many seats it has."""
    records = read_records(str(file))
    if len(records) > 1:
        raise UserError(Problem(file, f"it holds {len(records)} records", fix="A picture shows one."))
    played = next(replay(records))
    record, rules = played.record, played.rules
    if stop := played.stop:
        raise UserError(record.problem(f"actions[{stop.index}]", f"{stop.action!r}: {stop.refusal}"))
    state, turns = begin(rules, record.start), []
    for action in map(rules.normalise, record.actions):
        turns.append((rules.actor(state, action), action))
        state, _ = rules.apply(state, *turns[-1])
    return record, turns, len(rules.seats(state))


def play_turns(turns: list[Turn], play: Callable[..., int]) -> None:
    """`play` takes a seat and its next actions, and says how many of them it made."""
    while turns:
        seat, run = next(groupby(turns, key=lambda turn: turn[0]))
        turns = turns[play(seat, *(action for _, action in run)) :]


def table_after(save: Path, file: Path, tts_dir: Path | None) -> Table:
    record, turns, players = read_turns(file)
    data = read_save(save)
    script = str(data.get("LuaScript"))
    if game_mark(record.game) not in script or "tableProbe" not in script:
        fix = f"Give the save that `ttsbuild build {record.game}` writes."
        raise UserError(Problem(save, f"it cannot play a record of {record.game}", fix=fix))
    state, seats = saved_state(record.game, record.start), seat_colours(data)[:players]
    try:
        driver = Driver.open(data, state, seats, strict=False, find_file=AssetFinder(save, tts_dir))
        play_turns(turns, driver.play)
    except CannotDo as failure:
        fix = "Build the mod again if its rules have changed."
        raise UserError(Problem(save, f"the record cannot be played on it: {failure}", fix=fix)) from None
    return driver.table
