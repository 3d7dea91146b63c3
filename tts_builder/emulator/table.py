"""The table, as a test drives it."""

import json
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import Any

from tts_builder.base.colour_spelling import both_spellings
from tts_builder.base.errors import Problem, UserError, suggest
from tts_builder.base.wrong_arguments import names_wrong_arguments, wrong_argument
from tts_builder.emulator.faults import FAILED, CannotDo, Fault, Notice
from tts_builder.emulator.options import Options
from tts_builder.emulator.piece import Piece, guid_of, name_hint, object_of
from tts_builder.emulator.seat import Seat
from tts_builder.emulator.session import FindFile, Save, Session
from tts_builder.emulator.simulation import people
from tts_builder.emulator.simulation.world import World
from tts_builder.emulator.state.objects import Scriptable
from tts_builder.emulator.state.room import Message, Output, Reply, Request, Room
from tts_builder.emulator.views.seat_view import NotebookTab, notebook
from tts_builder.mod_files import OpenedMod, open_mod
from tts_builder.mod_files.opening import Folders, refuse_json_text
from tts_builder.mod_files.settings import find_settings
from tts_builder.tts.addresses import local_path
from tts_builder.tts.colors import PLAYER_COLORS, SPECTATOR
from tts_builder.tts.object_data import GLOBAL_GUID

_QUIET_FRAMES = 3  # Long enough for a Wait.condition to notice that things have stopped.


@both_spellings
@names_wrong_arguments
class Table:
    """Loads a save, or a mod's folder, and lets it settle. The first seat is the host's.

    The scripts in the folders `sources` take the place of the save's.
    If `strict`, any call during which a script raised an error raises ScriptFailure. `web` answers
    WebRequest, `listener` hears each message and error as it happens, and `find_file` says where an
    asset's address is on disk. `worst_case` turns on every switch that `options` leaves at its default.
    `allow`, `members`, `sizes` and `work_limit` add to those of the mod's `ttsbuild.toml`, or of `config`.
    """

    def __init__(
        self,
        save: Save,
        seats: Iterable[str] = ("White",),
        *,
        hotseat: bool = False,
        strict: bool = True,
        settle: bool = True,
        options: Options | None = None,
        web: Callable[[Request], Reply | None] | None = None,
        listener: Callable[[Output], object] | None = None,
        find_file: FindFile = local_path,
        worst_case: bool = False,
        sources: Folders = (),
        config: Path | str | None = None,
        allow: Sequence[str] | None = None,
        members: Mapping[str, object] | None = None,
        sizes: Mapping[str, Sequence[float]] | None = None,
        work_limit: float | None = None,
    ) -> None:
        options = options or Options()
        if not isinstance(options, Options):
            raise TypeError(f"options must be an Options, as in Options(seed=1), not {options!r}")
        for name, function in {"web": web, "listener": listener, "find_file": find_file}.items():
            if function is not None and not callable(function):  # It would fail only when first called.
                raise wrong_argument(name, "a function", function)
        refuse_json_text(save)
        path = save.path if isinstance(save, OpenedMod) else None if isinstance(save, dict) else Path(save)
        if isinstance(save, OpenedMod) and not config:
            settings = save.settings
        else:
            settings = find_settings(path, Path(config) if config else None)
        self._room = Room(
            Options.worst_case(**options.changes()) if worst_case else options,
            hotseat,
            settings.table.adding(allow=allow, members=members, sizes=sizes, work_limit=work_limit),
        )
        self._room.web, self._room.listener = web, listener
        for color in [seats] if isinstance(seats, str) else seats:
            self._room.admit(self._free(color))
        self._session = Session(self._room, find_file, strict)
        self._first = path, partial(open_mod, sources=sources, settings=settings)
        self.load(open_mod(save, sources, settings), settle=settle)

    def _free(self, color: str) -> str:
        if color not in PLAYER_COLORS:
            raise UserError(
                Problem("seats", f"TTS has no colour {color!r}", fix=suggest(color, PLAYER_COLORS))
            )
        if color != SPECTATOR and self._room.at(color):
            raise UserError(Problem("seats", f"two players cannot both be {color}"))
        return color

    # Players

    @property
    def seats(self) -> list[Seat]:
        """Everyone connected, spectators too, in the order of their coming."""
        return [Seat(self._session, person) for person in self._room.people]

    def seat(self, color: str) -> Seat:
        person = self._room.at(color)
        if person is None:
            seated = ", ".join(each.color for each in self._room.seated()) or "none"
            raise CannotDo(f"nobody is seated as {color}. The seated colours are: {seated}")
        return Seat(self._session, person)

    def join(self, color: str = SPECTATOR, name: str | None = None) -> Seat:
        """Someone connects as a spectator, and then takes the colour."""
        self._free(color)
        person = self._room.admit(SPECTATOR, name)
        with self._session.acting() as world:
            people.connect(world, person)
            if color != SPECTATOR and person in self._room.people:
                people.change_color(world, person, color)
        return Seat(self._session, person)

    @property
    def turn(self) -> str:
        """Whose turn TTS's own turn system says it is, or ""."""
        turns = self._session.world.turns
        return turns.color if turns.enabled else ""

    # Objects

    @property
    def objects(self) -> list[Piece]:
        """What a save made now would list at its top level."""
        return self.find_all()

    def find_all(
        self, nickname: str | None = None, *, tag: str | None = None, type: str | None = None
    ) -> list[Piece]:
        return [
            Piece(self._session, obj.guid)
            for obj in self._session.world.objects.values()
            if not obj.implicit
            and nickname in (None, obj.data["Nickname"])
            and type in (None, obj.type, obj.name)
            and (tag is None or obj.has_tag(tag))
        ]

    def find(self, nickname: str | None = None, *, tag: str | None = None, type: str | None = None) -> Piece:
        """The only such object."""
        found = self.find_all(nickname, tag=tag, type=type)
        if len(found) != 1:
            wanted = ", ".join(repr(part) for part in (nickname, tag, type) if part is not None)
            hint = "" if found or not nickname else name_hint(self._session, nickname)
            raise CannotDo(f"{len(found)} objects match {wanted}, not one{hint}")
        return found[0]

    def piece(self, guid: str) -> Piece:
        return Piece(self._session, object_of(self._session, guid).guid)

    # Time

    @property
    def seconds(self) -> float:
        """Game time since the last load."""
        return self._session.world.clock.seconds

    def _frames_in(self, seconds: float) -> int:
        return self._session.world.clock.frames_in(seconds)

    def wait(self, seconds: float = 0, *, frames: int = 0) -> None:
        for _ in range(self._frames_in(seconds) + frames):
            self._session.step()
            self._session.raise_faults()

    def wait_until(self, condition: Callable[[], object], limit: float = 30) -> None:
        for _ in range(self._frames_in(limit)):
            if condition():
                return
            self.wait(frames=1)
        if not condition():
            raise AssertionError(f"the condition was not met within {limit} seconds of game time")

    def settle(self, limit: float = 20, *, patience: float = 2) -> bool:
        """Waits until nothing moves and no call is due within `patience` seconds.

        Returns False if `limit` seconds passed first. It does not wait for endless repeats, `Wait.condition`
        or coroutines, which may be waiting for a player.
        """
        quiet, horizon = 0, self._frames_in(patience)
        for _ in range(self._frames_in(limit)):
            self.wait(frames=1)
            quiet = 0 if self._session.world.busy(horizon) else quiet + 1
            if quiet == _QUIET_FRAMES:
                return True
        return False

    @contextmanager
    def same_frame(self) -> Iterator[None]:
        """Each action normally ends its frame. Those inside this block share one."""
        with self._session.acting():
            self._session.frames_held = True
            try:
                yield
            finally:
                self._session.frames_held = False

    # Saving and loading

    def save(self) -> dict[str, Any]:
        """Calls every onSave, and returns the save that TTS would write."""
        save: dict[str, Any] = json.loads(json.dumps(shared_save(self)))
        return save

    def load(self, save: Save, *, settle: bool = True) -> None:
        """The players stay; every script starts afresh."""
        refuse_json_text(save)
        first, reopen = self._first
        is_first = isinstance(save, Path | str) and Path(save) == first  # and so has the same sources
        self._session.open(reopen(save) if is_first else open_mod(save))
        if settle:
            self.settle()

    def reload(self, *, settle: bool = True) -> None:
        """Saves at this very frame, and loads that."""
        with self._session.reporting():
            self._session.loaded_save = self._session.world.save()
        self._restart(self._session.loaded_save, settle)

    def rewind(self, steps: int = 1, *, settle: bool = True) -> None:
        """Goes back to a checkpoint. One is stored on loading and every ten seconds."""
        earlier = list(self._session.world.checkpoints)
        earlier = earlier[: max(len(earlier) - steps, 0) + 1]
        self._session.start(earlier[-1], earlier[:-1])
        if settle:
            self.settle()

    def _restart(self, save: dict[str, Any], settle: bool) -> None:
        self._session.start(save)
        if settle:
            self.settle()

    # Scripts

    def _scriptable(self, on: Piece | str) -> Scriptable:
        return self._session.world.global_ if guid_of(on) == GLOBAL_GUID else object_of(self._session, on)

    def execute(self, lua: str, on: Piece | str = GLOBAL_GUID) -> Any:
        """Runs Lua among a script's globals. Its first result comes back as plain data, objects as GUIDs."""
        scripts = self._session.world.scripts
        with self._session.reporting(), scripts.uncounted():
            result = scripts.execute(self._scriptable(on), lua, "exec")
            return None if result is FAILED else scripts.bridge.to_python(result)

    def script_states(self) -> list[dict[str, str]]:
        """Global and each scripted object, as the External Editor API lists them."""
        world = self._session.world
        return [
            {
                "name": scriptable.data.get("Nickname") or scriptable.data.get("Name", "Global"),
                "guid": scriptable.guid,
            }
            | {"script": scriptable.data.get("LuaScript", "")}
            | ({"ui": scriptable.data["XmlUI"]} if scriptable.data.get("XmlUI") else {})
            for scriptable in (world.global_, *world.objects.values())
            if scriptable is world.global_ or scriptable.data["LuaScript"] or scriptable.data["XmlUI"]
        ]

    def save_and_play(self, script_states: Iterable[Mapping[str, str]], *, settle: bool = True) -> None:
        """Loads the last loaded save again with these scripts. A missing `script` or `ui` erases it."""
        given = {
            state["guid"]: {"LuaScript": state.get("script") or "", "XmlUI": state.get("ui") or ""}
            for state in script_states
        }
        save: dict[str, Any] = self._session.loaded_save | given.get(GLOBAL_GUID, {})
        objects = self._session.loaded_save["ObjectStates"]
        save["ObjectStates"] = [data | given.get(data.get("GUID"), {}) for data in objects]
        self._session.loaded_save = save
        self._restart(save, settle)

    def send_external_message(self, data: dict[str, Any]) -> None:
        with self._session.acting() as world:
            world.scripts.emit("onExternalMessage", json.loads(json.dumps(data)))

    # What has happened, across all loads

    @property
    def messages(self) -> list[Message]:
        """Everything printed, broadcast, chatted or logged, to anyone."""
        return list(self._room.messages)

    @property
    def log(self) -> list[str]:
        """The text that was printed or broadcast, to anyone."""
        return [message.text for message in self._room.messages if message.kind in ("print", "broadcast")]

    @property
    def errors(self) -> list[Fault]:
        return list(self._room.faults)

    @property
    def notices(self) -> list[Notice]:
        """Errors that were swallowed or allowed, gaps in the table, and guesses that a script used."""
        return self._room.notices

    @property
    def requests(self) -> list[Request]:
        return list(self._room.requests)

    @property
    def skipped(self) -> dict[str, int]:
        """How often each purely visual call was made."""
        return dict(self._room.skipped)

    @property
    def notebook(self) -> list[NotebookTab]:
        return notebook(self._session.world)

    @property
    def coroutines(self) -> int:
        """How many the scripts have made since the last load."""
        return self._session.world.scripts.interpreter.coroutines

    @property
    def instructions(self) -> list[int]:
        """How many Lua instructions the mod ran in each frame so far, apart from loading and `execute`."""
        if not self._room.options.count_instructions:
            raise ValueError("open the table with Options(count_instructions=True)")
        return self._session.instructions


def shared_save(table: Table) -> dict[str, Any]:
    """As `Table.save`, but its parts are the table's own, and must not be changed. It is not public API."""
    with table._session.reporting():
        return table._session.world.save()


def call_global(table: Table, function: str, argument: str) -> Any:
    """As `Table.execute` of one call, with no Lua to compile. It is not public API."""
    world = table._session.world
    with table._session.reporting(), world.scripts.uncounted():
        result = world.scripts.run_named(world.global_, function, "a test", argument)
        return None if result is FAILED else world.scripts.bridge.to_python(result)


def world_of(table: Table) -> World:
    """The model behind a table, until its next load. For ttsbuild's own use: it is not public API."""
    return table._session.world
