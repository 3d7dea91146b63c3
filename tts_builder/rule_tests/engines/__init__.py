"""The engines that can play a record. Each is a module with `create(game) -> Engine`."""

from typing import Protocol

from rules_ref.core import Json


class GameInProgress(Protocol):
    """One game in progress."""

    def act(self, action: str) -> None:
        """Take a canonical action for the seat whose action it is, or raise `Refusal` and change nothing."""

    def position(self) -> Json:
        """The position in its exchange form."""

    def legal(self) -> list[str]:
        """The legal actions of every seat, sorted, each once."""


class Engine(Protocol):
    """Plays one game's records, one after another."""

    def start(self, start: Json) -> GameInProgress:
        """Begin from `{"position"}` or `{"seed", "players", "options"}`.

        The reference has accepted the start, and a position is in its canonical form.
        """
