"""A run of many games, on every core."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.workers import cores, job_seed, results_in_order
from tts_builder.project.games import Game, chosen_games
from tts_builder.project.user_code import users_code
from tts_builder.rule_tests.engines import Engine, lua
from tts_builder.rule_tests.verify.shrink import MOST_TRIES, shrink
from tts_builder.rule_tests.verify.steered_game import Tally, play, steering_of

DEFAULT_GAMES = 150
# The default run goes on while a rule is unreached, so that it does not fail by bad luck.
MOST_DEFAULT_GAMES = 5 * DEFAULT_GAMES
DEFAULT_TABLE_GAMES = 4
_MOST_TABLE_TRIES = 20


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
        return not self.tally.counterexample and not (self.must_reach_all and self.unreached)


def games_to_verify(game_id: str | None, engine: str, warn: Callable[[str], object]) -> list[Game]:
    """The named game, or each game of the project that can be. `warn` is told of each that is left out."""
    chosen = chosen_games(game_id)
    games = [game for game in chosen if game.has_reference]
    if not games:
        cause = f"{game_id or 'this project'} has no rules to verify"
        raise UserError(
            Problem("", cause, fix="They go in rules_ref/<id>/__init__.py and lua/games/<id>/rules.lua.")
        )
    if engine == "table":  # if none has a presenter, the engine says so
        games = [game for game in games if game.has_presenter] or games
    for game in chosen:
        if game not in games:
            warn(not_verified(game))
    return games


def not_verified(game: Game) -> str:
    return f"{game.id} was not verified: it has no {'presenter' if game.has_reference else 'Python rules'}."


def engine_under_test(game: Game, engine: str) -> Engine:
    if engine == "table":
        from tts_builder.rule_tests.verify.table_engine import create  # the builder is slow to import

        return create(game)
    return lua.create(game)


def verify(
    game: Game,
    *,
    games: int | None = None,
    seed: int = 0,
    engine: str = "lua",
    processes: int | None = None,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Report:
    """Stops at the first difference, and shrinks it. Without `games` this is the default run."""
    on_table = engine == "table"
    if on_table:
        games = games or DEFAULT_TABLE_GAMES
        engine_under_test(game, engine)  # built once here, the workers find it in the cache
    report = Report(Tally(), steering_of(game).RARE, must_reach_all=games is None)
    seeds = (job_seed(seed, number) for number in range(games or MOST_DEFAULT_GAMES))
    processes = min(processes or cores(), games or DEFAULT_GAMES)
    total = report.tally
    with closing(
        results_in_order(partial(_player, game, engine, job_seed(seed, 0)), seeds, processes)
    ) as tallies:
        for tally in tallies:
            total.add(tally)
            progress(total.games, games or max(total.games, DEFAULT_GAMES))
            if total.counterexample or (
                games is None and total.games >= DEFAULT_GAMES and not report.unreached
            ):
                break
    if total.counterexample:
        tries = _MOST_TABLE_TRIES if on_table else MOST_TRIES
        total.counterexample = shrink(
            game.rules(), engine_under_test(game, engine), total.counterexample, tries
        )
    return report


def _player(game: Game, engine: str, first_seed: int) -> Callable[[int], Tally]:
    rules, steering, tested = game.rules(), steering_of(game), engine_under_test(game, engine)

    def play_game(seed: int) -> Tally:
        with users_code(game.rules_folder, f"playing from seed {seed}"):
            # Steering mostly starts near a rare rule, and the table plays only a few games.
            return play(
                rules, steering, tested, seed, whole=engine == "table" and (seed - first_seed) % 2 == 0
            )

    return play_game
