"""The table and the people with which `verify --engine table` plays each game."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from tts_builder.emulator.options import Options, write_switch
from tts_builder.rule_tests.clicks.party import Party

_GAMES_TO_ONE_WITHOUT_UI = 4


@dataclass(frozen=True)
class Conditions:
    options: Options = field(default_factory=Options)
    party: Party | None = None
    """Without one, a saved game is loaded with a player in every seat."""

    def __str__(self) -> str:
        switches = ", ".join(f"{name}={value!r}" for name, value in self.options.changes().items())
        return f"{self.party and self.party.value}, with Options({switches})"

    @property
    def flags(self) -> str:
        """For the command line, which tries each party."""
        switches = self.options.changes() or {"seed": 0}
        return (
            "".join(f" --option {write_switch(*switch)}" for switch in switches.items()) if self.party else ""
        )


@dataclass(frozen=True)
class TablePlan:
    """What the user asked for. `switches` hold in every game."""

    worst_case: bool = False
    switches: Mapping[str, Any] = field(default_factory=dict)

    def __bool__(self) -> bool:
        return self.worst_case or bool(self.switches)

    def for_game(self, number: int, seed: int) -> Conditions:
        """The first is the worst case, and the others are mixes."""
        if not self:
            return Conditions()
        options = Options(seed=seed)
        if self.worst_case:
            options = Options.mix(seed) if number else Options.worst_case(seed=seed)
            options = replace(options, screen_ui_works=(number + 1) % _GAMES_TO_ONE_WITHOUT_UI != 0)
        return Conditions(replace(options, **self.switches), list(Party)[number % len(Party)])

    def for_record(self) -> Iterator[Conditions]:
        first = self.for_game(0, 0)
        yield from (replace(first, party=party) for party in Party) if self else [first]
