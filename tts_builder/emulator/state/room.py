"""The people at the table, and everything else that outlasts loading a save."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from random import Random
from typing import Any, Literal

from tts_builder.base.wrong_arguments import wrong_argument
from tts_builder.emulator.faults import Fault, Notice, NoticeKind, Overload
from tts_builder.emulator.options import Options
from tts_builder.mod_files.places import Places
from tts_builder.mod_files.settings import TableSettings
from tts_builder.tts.colors import SEAT_COLORS, SPECTATOR, WHITE, Rgba
from tts_builder.tts.geometry import ZERO, Vec
from tts_builder.tts.object_data import Data

_MOST_TEXT = 30_000_000
_MESSAGE_OVERHEAD = 100
_MOST_NOTICES = 2_000
_MOST_FAULTS = 10_000
_LONGEST_FAULT = 2_000


@dataclass(frozen=True)
class Aim:
    """Where `lookAt` last sent a camera. `number` counts the calls."""

    position: Vec
    distance: float
    yaw: float
    number: int


@dataclass(eq=False)
class Person:
    name: str
    steam_id: str
    color: str
    host: bool = False
    promoted: bool = False
    team: str = "None"
    blindfolded: bool = False
    lift_height: float = 0.1
    pointer: Vec = ZERO
    clipboard: list[Data] = field(default_factory=list)
    aim: Aim | None = None
    screen_color: str | None = None  # whose UI a shared screen shows

    @property
    def roles(self) -> frozenset[str]:
        """What XML `visibility` can name them by."""
        ranks = ["host"] * self.host + ["admin"] * (self.host or self.promoted)
        return frozenset([(self.screen_color or self.color).lower(), self.team.lower(), *ranks])


@dataclass(frozen=True)
class Message:
    """A line of chat, with its BBCode as written. `to` is a colour, "Host", or None for everyone."""

    text: str
    kind: Literal["print", "broadcast", "chat", "log"]
    to: str | None = None
    tint: Rgba = WHITE


@dataclass(frozen=True)
class Request:
    """What a script asked of `WebRequest`."""

    method: str
    url: str
    body: str = ""
    headers: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Reply:
    """The answer that a test gives to a request. With `error`, the connection failed."""

    text: str = ""
    status: int = 200
    headers: dict[str, str] = field(default_factory=dict)
    error: str | None = None

    def __post_init__(self) -> None:
        if isinstance(self.text, dict | list):
            raise wrong_argument("a Reply's text", "a string, such as json.dumps(data)", self.text)


@dataclass(frozen=True)
class ExternalMessage:
    """What a script passed to `sendExternalMessage`."""

    data: dict[str, Any]


Output = Message | Fault | ExternalMessage


class Room:
    def __init__(self, options: Options, hotseat: bool, settings: TableSettings) -> None:
        self.options, self.hotseat = options, hotseat
        self.random = Random(options.seed)
        self.people: list[Person] = []
        self.messages: list[Message] = []
        self.heard: dict[Person, list[Message]] = {}
        self.faults: list[Fault] = []
        self._notices: Counter[Notice] = Counter()
        self._distinct_faults: set[Fault] = set()
        self.settings = settings
        self.places = Places()
        self.given_sizes = {name: Vec(*size) for name, size in settings.sizes.items()}
        """At scale 1, by GUID, nickname or the address of an asset."""
        self.doubted_sizes: dict[str, str] = {}  # each guess that a script has used, and the line
        self.requests: list[Request] = []
        self.skipped: dict[str, int] = {}
        self.cached_assets: set[str] = set()
        self.web: Callable[[Request], Reply | None] | None = None
        self.listener: Callable[[Output], object] | None = None
        self._text = 0

    def admit(self, color: str, name: str | None = None) -> Person:
        number = len(self.heard) + 1
        host = self.hotseat or number == 1
        account = 1 if self.hotseat and self.options.hotseat_shares_steam_id else number
        person = Person(name or f"Player {number}", str(76561197960265728 + account), color, host)
        self.people.append(person)
        self.heard[person] = []
        return person

    def at(self, color: str) -> Person | None:
        return next((person for person in self.people if person.color == color), None)

    def seated(self) -> list[Person]:
        return [person for person in self.people if person.color != SPECTATOR]

    def guests(self) -> list[Person]:
        return [person for person in self.people if not person.host]

    def show_turn(self, color: str) -> None:
        if self.hotseat and self.options.hotseat_shows_turn:
            for person in self.people:
                person.screen_color = color

    def playing_colors(self) -> list[str]:
        return [color for color in SEAT_COLORS if self.at(color)]

    def skip(self, call: str) -> None:
        self.skipped[call] = self.skipped.get(call, 0) + 1

    def spend(self, text: str) -> None:
        """Counts what scripts make the table remember, so that a loop cannot fill the memory."""
        self._text += len(text) + _MESSAGE_OVERHEAD
        if self._text > _MOST_TEXT:
            self._text = _MOST_TEXT // 2
            raise Overload("too much text was printed or sent")

    def say(self, message: Message, only: Person | None = None) -> None:
        self.spend(message.text)
        self.messages.append(message)
        for person in [only] if only else self.people:
            addressed = message.to in (None, person.color) or (message.to == "Host" and person.host)
            if addressed and message.kind != "log":
                self.heard[person].append(message)
        self.tell_listener(message)

    def report(self, fault: Fault) -> None:
        if any(map(fault.is_named_by, self.settings.allow)):
            self.notice("allowed", fault)
            return
        fault = replace(fault, message=fault.message[:_LONGEST_FAULT])
        # Past the limit, an error in every frame must not crowd out a new one.
        if len(self.faults) < _MOST_FAULTS * (1 if fault in self._distinct_faults else 2):
            self.faults.append(fault)
            self._distinct_faults.add(fault)
        self.tell_listener(fault)

    def notice(self, kind: NoticeKind, event: Fault) -> None:
        notice = Notice(kind, **vars(replace(event, message=event.message[:_LONGEST_FAULT])))
        if notice in self._notices or len(self._notices) < _MOST_NOTICES:
            self._notices[notice] += 1

    @property
    def notices(self) -> list[Notice]:
        return [replace(notice, count=count) for notice, count in self._notices.items()]

    def tell_listener(self, output: Output) -> None:
        if self.listener:
            self.listener(output)
