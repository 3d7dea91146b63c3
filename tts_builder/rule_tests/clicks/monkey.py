"""The monkey test: seeded mischief at the table, after which the mod must be whole and playable."""

import json
from collections import Counter
from dataclasses import replace
from random import Random
from typing import Any

from rules_ref.core import Refusal
from rules_ref.playout import begin
from tts_builder.emulator.faults import CannotDo, Fault, ScriptFailure
from tts_builder.emulator.options import Options
from tts_builder.emulator.seat import Seat
from tts_builder.emulator.table import world_of
from tts_builder.make.scripts.saved_state import saved_state
from tts_builder.make.scripts.stored_games import reference_game
from tts_builder.rule_tests.clicks import health
from tts_builder.rule_tests.clicks.built_mod import BuiltMod
from tts_builder.rule_tests.clicks.driver import Driver
from tts_builder.rule_tests.clicks.monkey_actions import MonkeyActions
from tts_builder.rule_tests.clicks.piece_check import PieceCheck, some_of
from tts_builder.rule_tests.clicks.screens import require_private_panels

_EVENTS_BETWEEN_CHECKS = 100
_PAUSES = (0, 0, 0, 0, 0, 1, 2, 5, 20)
_SECONDS_TO_REPAIR = 2
_LONGEST_STATE = 8000
_ON_PURPOSE = "table/tts/experiments.lua"  # the Self-test's


class MonkeyFailure(AssertionError):
    """The same seed shows it again."""


def run_monkey(
    mod: BuiltMod, seed: int, events: int, *, hotseat: bool = False, options: Options | None = None
) -> Counter[str]:
    """Raises MonkeyFailure. Returns how often each kind of event happened, and each check was made."""
    monkey = Monkey(mod, seed, hotseat, options)
    monkey.run(events)
    return Counter(monkey.history) + monkey.checks


class Monkey:
    """Without `options`, it draws the switches that do not slow the table."""

    def __init__(self, mod: BuiltMod, seed: int, hotseat: bool, options: Options | None) -> None:
        self._mod, self._seed, self._hotseat, self._random = mod, seed, hotseat, Random(seed)
        self.history: list[str] = []
        self.checks: Counter[str] = Counter()
        self.heaviest_frame = 0
        self._faults: list[Fault] = []
        flags = ("global_loads_first", "hotseat_credits_turn", "carrying_reveals", "zone_events_on_load")
        drawn: dict[str, Any] = {flag: self._random.random() < 0.5 for flag in flags}
        self._options = replace(
            options or Options(seed=seed, shuffle_pairs=True, **drawn), count_instructions=True
        )

    def run(self, events: int) -> None:
        try:
            self._open()
            for number in range(1, events + 1):
                self._misbehave()
                self._check_errors()
                if number % _EVENTS_BETWEEN_CHECKS == 0 or number == events:
                    self._check()
        except (CannotDo, Refusal, ScriptFailure) as error:
            cause = next(map(str, self._errors()), error)
            where = f"{self._mod.game.id}, seed {self._seed}{', hotseat' * self._hotseat}"
            where += f", event {len(self.history)}"
            raise MonkeyFailure(
                f"{where}: {cause}\nThe last events: {', '.join(self.history[-12:])}"
            ) from error

    def _open(self) -> None:
        mod, seed = self._mod, self._seed
        state = saved_state(mod.game.id, self._start(seed), manual=False)
        self._driver = Driver.open(
            mod.save, state, seed=seed, hotseat=self._hotseat, options=self._options, strict=False
        )
        self._table = self._driver.table
        self._faults = world_of(self._table).room.faults
        self._table.join()
        self._actions = MonkeyActions(mod, self._driver, self._random)

    def _start(self, seed: int) -> dict[str, Any]:
        """Often well into a game, which mischief alone would seldom reach."""
        players = self._random.randint(*self._mod.blueprint.players)
        if self._random.random() < 0.25:
            return {"seed": seed, "players": players}
        step = self._random.choice(reference_game(self._mod.rules, seed, players))
        return {"position": self._mod.rules.position(step.state)}

    def _misbehave(self) -> None:
        weights = self._actions.weights
        while True:
            [event] = self._random.choices(list(weights), list(weights.values()))
            self.history.append(event.__name__)
            try:
                event()
                break
            except CannotDo:
                self.history.pop()
        self._table.wait(frames=self._random.choice(_PAUSES))

    def _check(self) -> None:
        self._check_state()
        if self._calm_down():
            self._check_screens()
            self._check_pieces()
            self._check_playable()
        self._check_state()
        self.heaviest_frame = health.heaviest_frame(self._driver)

    def _errors(self) -> list[Fault]:
        return [fault for fault in self._faults if _ON_PURPOSE not in str(fault)]

    def _check_errors(self) -> None:
        if errors := self._errors():
            raise ScriptFailure(*errors)

    def _check_state(self) -> None:
        self._check_errors()
        for notice in self._table.notices:
            if notice.kind == "swallowed" and _ON_PURPOSE not in str(notice):
                raise CannotDo(f"the script caught: {notice}")
        if (size := len(self._table.save()["LuaScriptState"].encode("utf-8"))) > _LONGEST_STATE:
            raise CannotDo(f"the saved state has {size} bytes")
        if record := self._driver.ask("record"):
            rules = self._mod.rules
            state = begin(rules, record)
            for seat, action in zip(self._driver.ask("actors"), record["actions"], strict=True):
                # Lua rules need no `actor`, and a record alone may not tell who acted.
                actor = rules.actor(state, action) if self._mod.game.has_reference else seat
                state, _ = rules.apply(state, actor, action)
            if rules.position(state) != self._driver.position:
                raise CannotDo(f"the mod's position is not where its record leads: {json.dumps(record)}")
            self.checks["record replayed"] += 1

    def _calm_down(self) -> bool:
        """Let go, sit down, enforce the rules and cancel every choice. False if only computers play."""
        for person in self._table.seats:
            if person.holding:
                person.drop((0, 0))
        self._table.wait(1 + self._options.click_delay)
        self._table.wait_until(lambda: self._driver.ask("record"))
        host = self._table.seats[0]
        self._press(host, "Admin_no")
        if json.loads(self._table.save()["LuaScriptState"]).get("free"):
            self._driver.settle()  # the menu may have yet to be drawn
            self._press(host, "Admin_no", "Admin_open", "Admin_free", "Admin_yes")
        players = list(self._driver.ask("seats").values())
        people = [colour for colour in players if not colour.islower()]
        if not people and self._mod.rules.to_move(self._mod.rules.load(self._driver.position)):
            return False
        for colour in dict.fromkeys(people):
            if colour not in [person.color for person in self._table.seats]:
                self._table.join(colour)
        self._driver.settle()
        for person in self._table.seats:
            self._press(person, f"{person.color}_resume")
        self._driver.settle()
        if self._hotseat and not self._driver.ask("form")["shared"]:
            self._press(host, "Admin_no", "Admin_open", "Admin_shared", "Admin_close")
        for _ in players:
            for person in self._table.seats:
                self._press(person, *(f"{person.color}_{name}" for name in ("refuse", "cancel", "switch")))
        self._driver.settle()
        self._table.wait(_SECONDS_TO_REPAIR)
        self._driver.settle()
        return True

    def _press(self, person: Seat, *buttons: str) -> None:
        """Each of these that is showing."""
        for button in buttons:
            if self._driver.widgets.shows(person, button):
                self._driver.widgets.press(person, button)
                self._table.wait(0.5 + self._options.click_delay)

    def _check_screens(self) -> None:
        if not self._hotseat:
            require_private_panels(self._table)
            health.require_private_hands(self._driver)
        health.require_healing(self._driver)

    def _check_pieces(self) -> None:
        health.require_shown_values(self._driver)
        if tabletop := self._mod.tabletop:
            if wrong := PieceCheck(self._mod, self._table).mismatch(tabletop, self._driver.position):
                lists = f"Missing: {some_of(wrong.missing)}. Extra: {some_of(wrong.extra)}"
                raise CannotDo(f"the table is not repaired. {lists}")
            self.checks["pieces read"] += 1

    def _check_playable(self) -> None:
        rules = self._mod.rules
        state = rules.load(self._driver.position)
        legal = {seat: rules.legal(state, seat) for seat in rules.to_move(state)}
        if (offered := self._driver.offered) != legal:
            raise CannotDo(f"the table offers {offered}, not {legal}")
        for seat in list(legal)[:1]:
            record = self._driver.record
            self._driver.play(seat, self._random.choice(legal[seat]))
            if self._driver.record == record:
                raise CannotDo(f"{seat}'s clicks made no action")
            self.checks["action made"] += 1
