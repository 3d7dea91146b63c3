"""The one interface that every game's rules offer, and the errors that they raise."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

Json = dict[str, Any]
"""A JSON object: a position, a view, an event or a game's rule data."""

State = TypeVar("State")

LANGUAGES = ("en", "zh-tw")
MALFORMED = "malformed"


@dataclass(frozen=True)
class Outcome:
    """How a game ended. A draw has no winners; a game without points has no scores."""

    winners: tuple[str, ...]
    scores: Mapping[str, int]
    reason: str


class Rules(Protocol[State]):
    """A game's rules. A state is opaque, and no method changes its arguments."""

    def setup(self, seed: int, players: int = 2, options: Mapping[str, Any] | None = None) -> State:
        """The start of the game that `seed` names. Raises BadSetup."""

    def load(self, position: Json) -> State:
        """The state that a position describes. Raises BadPosition."""

    def position(self, state: State) -> Json:
        """The whole state as JSON, secrets included."""

    def seats(self, state: State) -> list[str]:
        """Every seat of this game, in seat order."""

    def to_move(self, state: State) -> list[str]:
        """The seats that may act now, in seat order. None do once the game is over."""

    def legal(self, state: State, seat: str) -> list[str]:
        """Every action that `seat` may take now: canonical, sorted, each once."""

    def actor(self, state: State, action: str) -> str:
        """The seat whose action a line of a record is. May raise MalformedAction."""

    def normalise(self, action: str) -> str:
        """The canonical form of an action as somebody typed it. Raises MalformedAction."""

    def apply(self, state: State, seat: str, action: str) -> tuple[State, list[Json]]:
        """The next state and what happened. Raises MalformedAction or IllegalAction."""

    def view(self, state: State, seat: str | None = None) -> Json:
        """What `seat` may see. No seat means a spectator."""

    def outcome(self, state: State) -> Outcome | None:
        """How the game ended, or None while it goes on."""

    def draw(self, state: State) -> str:
        """The whole position as lines of text."""


class RulesError(Exception):
    """The base of every error that rules raise."""


class Refusal(RulesError):
    """An action was not taken. `code` is stable; `text` has a sentence for the player, by language."""

    def __init__(self, code: str, text: Mapping[str, str]) -> None:
        super().__init__(code, text)
        self.code = code
        self.text = text

    def sentence(self, language: str = "en") -> str:
        return self.text.get(language) or self.text.get("en") or self.code

    def __str__(self) -> str:
        return self.sentence()


class MalformedAction(Refusal):
    """The text is not an action of this game."""


class IllegalAction(Refusal):
    """The action is well formed, but against the rules in this position."""


class Forbidden(Exception):
    """Raised with a code inside a game, where the sentences are not at hand. `apply` makes it a Refusal."""


def refusal(data: Json, code: str) -> Refusal:
    """The error for `code`, with its sentences from a game's rule data."""
    kind = MalformedAction if code == MALFORMED else IllegalAction
    return kind(code, data.get("text", {}).get(f"refusal.{code}", {}))


class BadInput(RulesError):
    """A value that cannot be used. `key` says where it is and `cause` what is wrong with it."""

    def __init__(self, key: str, cause: str) -> None:
        super().__init__(key, cause)
        self.key = key
        self.cause = cause

    def __str__(self) -> str:
        return f"{self.key}: {self.cause}" if self.key else self.cause


class BadPosition(BadInput):
    """An impossible position. The key is a path such as `players[0].hexes.c3`."""


class BadSetup(BadInput):
    """A seed, player count or option that the game does not have."""


class BadData(BadInput):
    """Component data that breaks the rules. The key is such as `tiles, row 3`; rows count from 1."""
