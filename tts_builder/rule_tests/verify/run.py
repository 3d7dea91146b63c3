"""A run of many games, on every core."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import TYPE_CHECKING

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.workers import cores, job_seed, results_in_order
from tts_builder.project.games import Game, chosen_games
from tts_builder.project.user_code import users_code
from tts_builder.rule_tests.engines import Engine, lua
from tts_builder.rule_tests.engines.lua_rules import rules_of
from tts_builder.rule_tests.verify.conditions import Conditions, TablePlan
from tts_builder.rule_tests.verify.shrink import shrink
from tts_builder.rule_tests.verify.steered_game import Tally, play, steering_of

if TYPE_CHECKING:
    from tts_builder.rule_tests.verify.table_proofs import TableProofs

DEFAULT_GAMES = 150
# The default run goes on while a rule is unreached, so that it does not fail by bad luck.
MOST_DEFAULT_GAMES = 5 * DEFAULT_GAMES
DEFAULT_TABLE_GAMES = 4


@dataclass(frozen=True)
class Report:
    tally: Tally
    rare: Sequence[str]
    must_reach_all: bool

    @property
    def unreached(self) -> list[str]:
        return [name for name in self.rare if not self.tally.reached[name]]

    @property
    def passed(self) -> bool:
        return not self.tally.failed and not (self.must_reach_all and self.unreached)


def games_to_verify(game_id: str | None, engine: str, warn: Callable[[str], object]) -> list[Game]:
    """The named game, or each game of the project that can be. `warn` is told of each that is left out."""
    chosen = chosen_games(game_id)
    games = [game for game in chosen if game.has_reference or game.has_lua_rules]
    if not games:
        cause = f"{game_id or 'this project'} has no rules to verify"
        raise UserError(Problem("", cause, fix="They go in lua/games/<id>/rules.lua."))
    if engine == "table":  # if none has a presenter, the engine says so
        games = [game for game in games if game.has_presenter] or games
    for game in chosen:
        if game not in games:
            lacking = "presenter" if game.has_reference or game.has_lua_rules else "rules"
            warn(f"{game.id} was not verified: it has no {lacking}.")
    return games


def _table_proofs(game: Game, plan: TablePlan) -> "TableProofs":
    from tts_builder.rule_tests.verify.table_proofs import TableProofs  # the builder is slow to import

    return TableProofs(game, plan)


def engines_under_test(game: Game, engine: str, plan: TablePlan) -> list[tuple[Engine, Conditions]]:
    """Those on which a record is tried."""
    if engine != "table":
        return [(lua.create(game), Conditions())]
    proofs = _table_proofs(game, plan)
    return [(proofs.engine(conditions), conditions) for conditions in plan.for_record()]


def verify(
    game: Game,
    *,
    games: int | None = None,
    seed: int = 0,
    engine: str = "lua",
    plan: TablePlan | None = None,
    processes: int | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Report:
    """Stops at the first difference, and shrinks it. Without `games` this is the default run."""
    plan = plan or TablePlan()
    # It is built once here, and the workers find it in the cache.
    proofs = _table_proofs(game, plan) if engine == "table" else None
    games = games or (DEFAULT_TABLE_GAMES if proofs else None)
    report = Report(Tally(), steering_of(game).RARE, must_reach_all=games is None)
    numbers, total = range(games or MOST_DEFAULT_GAMES), report.tally
    processes = min(processes or cores(), games or DEFAULT_GAMES)
    make_player = partial(_player, game, engine, plan, seed, proofs if processes == 1 else None)
    with closing(results_in_order(make_player, numbers, processes)) as tallies:
        for tally in tallies:
            total.add(tally)
            progress(total.games, games or max(total.games, DEFAULT_GAMES))
            if total.failed or (games is None and total.games >= DEFAULT_GAMES and not report.unreached):
                break
    # Only a reference can tell whether a barer position is possible.
    if (found := total.counterexample) and game.has_reference:
        total.counterexample = (
            proofs.shrink(found) if proofs else shrink(game.rules(), lua.create(game), found)
        )
    return report


def _player(
    game: Game, engine: str, plan: TablePlan, run_seed: int, built: "TableProofs | None"
) -> Callable[[int], Tally]:
    if engine == "table":
        proofs = built or _table_proofs(game, plan)
        return lambda number: proofs.play(number, job_seed(run_seed, number))
    rules, steering, tested = rules_of(game), steering_of(game), lua.create(game)

    def play_game(number: int) -> Tally:
        seed = job_seed(run_seed, number)
        with users_code(game.rules_folder, f"playing from seed {seed}"):
            return play(rules, steering, tested, seed)

    return play_game
