"""Playing a mod's modules on the fake TTS, and writing down the clicks."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from itertools import groupby
from typing import Any

from rules_ref.core import Json, Refusal
from rules_ref.playout import Step, begin, random_play
from rules_ref.rng import Rng
from tts_builder.base.errors import Problem
from tts_builder.make.scripts.saved_state import saved_state
from tts_builder.make.scripts.stored_games import StoredGame, reference_game, results
from tts_builder.rule_tests.clicks.built_mod import BuiltMod
from tts_builder.rule_tests.clicks.table_game import TableFault

Ask = Callable[[str, Any], Any]
"""Calls one of the answers in recorder.lua."""

_ACTIONS = {"hosted": 4, "middle": 8, "ending": 12}
_NEEDED_BUTTONS = ("Admin_start", "Admin_record", "Admin_free")
_MOST_GESTURES = 30
_FEWEST_CHOICES = 3


class _Differs(Exception):
    """The stored game ends at a step that the mod gets wrong, so that playing it shows the difference."""


class Recording:
    def __init__(self, mod: BuiltMod, ask: Ask, seed: int) -> None:
        self._mod, self._rules, self._ask = mod, mod.rules, ask
        self._seed, self._rng = seed, Rng(seed)
        self._colours = [seat.colour for seat in mod.game.definition.seats]
        self.games: list[StoredGame] = []
        self._state: Any = None
        self._people: Sequence[str] | None = None

    def record_all(self) -> None:
        steps = reference_game(self._rules, self._seed, self._mod.blueprint.players[0])
        self._hosted()
        middle = steps[len(steps) // 2 :][: _ACTIONS["middle"] + 1]
        for name, part in (("middle", middle), ("ending", steps[-_ACTIONS["ending"] - 1 :])):
            with self._stored_game(name, self._saved_at(part[0].state)):
                self._do()
                self._play(part[1:])
        self._computer(steps[len(steps) // 4 :])

    def _saved_at(self, state: Any, seats: Sequence[str] = ()) -> str:
        return saved_state(self._mod.game.id, {"position": self._rules.position(state)}, seats)

    @contextmanager
    def _stored_game(self, name: str, saved: str, people: Sequence[str] | None = None) -> Iterator[None]:
        self.games.append(StoredGame(name, saved))
        self._people = people
        self._ask("begin", saved)
        with suppress(_Differs):
            yield

    def _hosted(self) -> None:
        """From the built save: the host's menu, a hint, wrong moves, undo, a reload and free play."""
        host = self._colours[0]
        with self._stored_game("hosted", ""):
            self._do({"colour": host, "seed": str(self._seed)})
            self._press(host, "Admin_start", f"{host}_guide")
            for colour in self._colours:
                self._press(colour, f"{colour}_hint")
            for _ in range(_ACTIONS["hosted"]):
                self._play(list(random_play(self._rules, self._state, self._rng, limit=1)))
                self._make_a_mistake()
            self._press(host, f"{host}_language", f"{host}_peek", f"{host}_undo")
            for colour in self._colours:
                self._press(colour, f"{colour}_agree")
            self._do({"reload": True})
            self._do(*({"colour": host, "command": name} for name in ("refresh", "buttons")))
            self._press(host, "Admin_open", "Admin_record", "Admin_yes")
            self._people = ()
            self._press(host, "Admin_free", "Admin_open", "Admin_free")
            self._people = None
            self._press(host, "Admin_yes")

    def _make_a_mistake(self) -> None:
        for seat in self._rules.to_move(self._state)[:1]:
            for kind in ("mistake", "wrong_click"):
                if mistake := self._ask(kind, seat):
                    self._do(mistake)

    def _computer(self, steps: Sequence[Step[Any]]) -> None:
        """The strongest computer plays one turn as the script loads."""
        level = self._ask("levels", None)[-1]
        for step in steps:
            seats, movers = self._rules.seats(step.state), self._rules.to_move(step.state)
            if (
                len(movers) == 1
                and len(seats) > 1
                and len(self._rules.legal(step.state, *movers)) >= _FEWEST_CHOICES
            ):
                players = [
                    level if seat in movers else each
                    for seat, each in zip(seats, self._colours, strict=False)
                ]
                people = [seat for seat in seats if seat not in movers]
                with self._stored_game("computer", self._saved_at(step.state, players), people):
                    self._do()
                return

    def _press(self, colour: str, *widgets: str) -> None:
        """Each of these that is showing. Most depend on the game, but the stored game needs a few."""
        for widget in widgets:
            if self._ask("shown", None)["widgets"].get(widget, {}).get("active") == "true":
                self._do({"colour": colour, "widget": widget})
            elif widget in _NEEDED_BUTTONS:
                raise TableFault(Problem(self._mod.game.id, f"the host's menu does not show {widget}"))

    def _do(self, *gestures: Json) -> None:
        """For gestures whose actions the mod decides: the reference replays the mod's record."""
        for gesture in gestures:
            self._ask("perform", gesture)
        self._state, legal = None, True
        if record := self._ask("record", None):
            self._state = begin(self._rules, record)
            try:
                for action in record["actions"]:
                    self._state, _ = self._rules.apply(
                        self._state, self._rules.actor(self._state, action), action
                    )
            except Refusal:
                legal = False
        self._add({"gestures": gestures})
        if not legal:
            raise _Differs

    def _play(self, steps: Sequence[Step[Any]]) -> None:
        while steps:
            seat = steps[0].seat
            _, own = next(groupby(steps, key=lambda step: step.seat))
            actions = [step.action for step in own]
            gestures = self._spell(seat, actions)
            made = gestures[-1]["plays"] if gestures else 1
            self._state = steps[made - 1].state
            self._add({"seat": seat, "action": actions[0]} | ({"gestures": gestures} if gestures else {}))
            if not gestures:
                raise _Differs
            steps = steps[made:]

    def _spell(self, seat: str, actions: Sequence[str]) -> list[Json]:
        """Empty if no clicks do."""
        gestures = []
        for _ in range(_MOST_GESTURES):
            gesture = self._ask("gesture", {"seat": seat, "actions": actions, "seed": self._rng.next()})
            if gesture is None:
                break
            gestures.append(gesture)
            self._ask("perform", gesture)
            if gesture["plays"]:
                return gestures
        return []

    def _add(self, step: Json) -> None:
        expected = {} if self._state is None else results(self._rules, self._state, self._people)
        self.games[-1].add(step, expected | {"shown": self._ask("shown", None)})
