"""One person at the table, as a test drives them."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from tts_builder.base.colour_spelling import both_spellings
from tts_builder.base.errors import suggest
from tts_builder.base.wrong_arguments import names_wrong_arguments, wrong_argument
from tts_builder.emulator.faults import CannotDo
from tts_builder.emulator.input import clicks, piece_actions
from tts_builder.emulator.input.clicks import Target
from tts_builder.emulator.piece import Piece, guid_of, object_of
from tts_builder.emulator.session import Session
from tts_builder.emulator.simulation import containers, manipulation, people, searches
from tts_builder.emulator.simulation.world import World
from tts_builder.emulator.state.objects import Object
from tts_builder.emulator.state.players import Dialog
from tts_builder.emulator.state.room import Message, Person
from tts_builder.emulator.views.buttons import Button
from tts_builder.emulator.views.objects import sight
from tts_builder.emulator.views.seat_view import View, view
from tts_builder.emulator.views.ui import UiNode
from tts_builder.tts.colors import PLAYER_COLORS
from tts_builder.tts.geometry import Vec
from tts_builder.tts.object_data import GLOBAL_GUID

Place = Piece | str | Sequence[float]  # another piece or its GUID, (x, z) or (x, y, z)


@both_spellings
@names_wrong_arguments
class Seat:
    """An action that this person could not take raises CannotDo. One that a script vetoes returns False."""

    def __init__(self, session: Session, person: Person) -> None:
        self._session, self._person = session, person

    def __repr__(self) -> str:
        return f"<{self.name} as {self.color}>"

    @property
    def color(self) -> str:
        return self._person.color

    @property
    def name(self) -> str:
        return self._person.name

    @property
    def is_host(self) -> bool:
        return self._person.host

    @contextmanager
    def _acting(self, with_pointer: bool = False) -> Iterator[World]:
        if self._person not in self._session.room.people:
            raise CannotDo(f"{self.name} has left")
        if with_pointer and (reason := piece_actions.why_idle(self._session.world, self._person)):
            raise CannotDo(f"{self.color} cannot do that: {reason}")
        with self._session.acting() as world:
            yield world

    def _object(self, piece: Piece | str) -> Object:
        return object_of(self._session, piece)

    def _objects(self, *pieces: Piece | str) -> list[Object]:
        return list(dict.fromkeys(map(self._object, pieces)))

    def _owner(self, on: Piece | str | None) -> str | None:
        """The GUID for `on=`."""
        if not on:
            return None
        return GLOBAL_GUID if guid_of(on) == GLOBAL_GUID else self._object(on).guid

    def _touch(self, piece: Piece | str) -> Object:
        piece_actions.require_touch(self._session.world, self._object(piece), self._person)
        return self._object(piece)

    # Looking

    def view(self) -> View:
        """Everything in sight. The methods below give parts of it at less cost."""
        return view(self._session.world, self._person)

    def sees(self, piece: Piece | str) -> bool:
        """False if the piece is invisible to them, or shown only as a placeholder."""
        return sight(self._session.world, self._object(piece), self._person) == "plain"

    def ui(self, on: Piece | str | None = None) -> list[UiNode]:
        """Every XML element in sight, on the screen or on objects."""
        return clicks.seen_ui(self._session.world, self._person, self._owner(on))

    def buttons(self, on: Piece | str | None = None) -> list[Button]:
        """The buttons and inputs in sight, reachable or not."""
        return list(clicks.seen_buttons(self._session.world, self._person, self._owner(on)))

    def can_reach(self, button: Button) -> bool:
        world = self._session.world
        return button.owner in world.objects and not clicks.why_unreachable(world, self._person, button)

    @property
    def chat(self) -> list[str]:
        return [message.text for message in self._session.room.heard[self._person]]

    @property
    def dialogs(self) -> list[Dialog]:
        return [dialog for dialog, _ in self._session.world.players.dialogs.get(self._person, ())]

    @property
    def hand(self) -> list[Piece]:
        zones = self._session.world.zones
        return [
            Piece(self._session, card.guid)
            for zone in zones.hands_of(self.color)
            for card in zones.hand(zone)
        ]

    @property
    def holding(self) -> list[Piece]:
        return [Piece(self._session, each.guid) for each in people.held_by(self._session.world, self.color)]

    # Buttons, UI, menus and dialogs

    def click(
        self, target: Target, *, on: Piece | str | None = None, alt: bool = False, late: bool = False
    ) -> None:
        """`target` is an id, a label, a handler's name or a tooltip; or a Button or UiNode seen earlier.

        With `late`, a click on a UiNode arrives although the element has been hidden meanwhile.
        """
        with self._acting() as world:
            found = clicks.find(world, self._person, target, self._owner(on), late)
            clicks.click(world, self._person, found, alt)

    def enter(self, target: Target, value: str | float, *, on: Piece | str | None = None) -> None:
        """Fills a text input, moves a slider, or picks a dropdown's option by its text."""
        with self._acting() as world:
            found = clicks.find(world, self._person, target, self._owner(on))
            clicks.enter(world, self._person, found, str(value))

    def drag_panel(self, target: Target) -> None:
        """An XML element with `allowDragging`. Scripts are told, but cannot learn where it went."""
        with self._acting() as world:
            found = clicks.find(world, self._person, target, None)
            if not isinstance(found, UiNode):
                raise CannotDo("a button on an object cannot be dragged")
            clicks.drag(world, self._person, found)

    def choose_menu(self, label: str, on: Piece | str | None = None) -> None:
        """An item of an object's context menu, or of the table's."""
        with self._acting(with_pointer=True) as world:
            obj = self._touch(on) if on else None
            item = next(
                (each for each in (obj or world.global_).menu if clicks.says(each.label, label)), None
            )
            if item is None:
                raise CannotDo(f"that context menu has no item {label!r}")
            item.call(self.color, *((obj.position, obj) if obj else (self._person.pointer,)))

    def answer(self, value: str | tuple[float, ...] | None = None, *, cancel: bool = False) -> None:
        """Closes their oldest dialog, with OK unless `cancel`. Without a value its default stands."""
        with self._acting() as world:
            if not self.dialogs:
                raise CannotDo(f"{self.color} has no dialog open")
            dialog = self.dialogs[0]
            value = dialog.default if value is None else value
            if dialog.kind == "options" and not cancel and value not in dialog.options:
                raise CannotDo(f"the dialog has no option {value!r}")
            _, answered = world.players.dialogs[self._person].pop(0)
            if not cancel:
                answered(value)

    def choose_in_hand(self, cards: Sequence[Piece], *, cancel: bool = False) -> None:
        with self._acting() as world:
            choices = world.players.of(self._person).choices
            if not choices or (cancel and not choices[0].can_cancel):
                raise CannotDo(f"{self.color} has no such choice to make")
            if not cancel and not (
                choices[0].least <= len(cards) <= choices[0].most and set(cards) <= set(self.hand)
            ):
                raise CannotDo(
                    f"{self.color} must choose {choices[0].least} to {choices[0].most} of their cards"
                )
            chosen = list(map(self._object, cards))
            world.scripts.emit("onPlayerHandChoice", self.color, choices.pop(0).label, chosen, not cancel)

    def press(self, key: str | int) -> None:
        """A hotkey by its label, or a scripting button by its number."""
        with self._acting() as world:
            if isinstance(key, int):
                world.scripts.emit("onScriptingButtonDown", key, self.color)
                world.scripts.emit("onScriptingButtonUp", key, self.color)
                return
            if key not in world.players.hotkeys:
                raise CannotDo(f"there is no hotkey {key!r}")
            call, on_release = world.players.hotkeys[key]
            for released in (False, True)[: 1 + on_release]:
                call(self.color, world.players.of(self._person).hover, self._person.pointer, released)

    def say(self, text: str) -> None:
        with self._acting() as world:
            for typing in (True, False):
                world.scripts.emit("onPlayerChatTyping", world.players.of(self._person), typing)
            if not world.scripts.vetoes("onChat", text, world.players.of(self._person)):
                world.room.say(Message(f"{self.name}: {text}", "chat", None, PLAYER_COLORS[self.color]))

    # Pieces

    def _spot(self, place: Place) -> tuple[float, float]:
        point = self._object(place).position if isinstance(place, Piece | str) else place
        if len(point) not in (2, 3):
            raise wrong_argument("place", "(x, z) or (x, y, z)", place)
        return float(point[0]), float(point[-1])

    def pick_up(self, piece: Piece | str, *others: Piece | str) -> bool:
        with self._acting() as world:
            return piece_actions.pick_up(world, self._objects(piece, *others), self._person)

    def draw(self, container: Piece | str, *, index: int | None = None) -> Piece | None:
        """Pulls one out of a bag, deck or stack, and holds it. With `index`, they search for that one."""
        with self._acting() as world:
            obj = piece_actions.draw(world, self._object(container), self._person, index)
            return Piece(self._session, obj.guid) if obj else None

    def drop(self, place: Place, *, lead: Piece | str | None = None) -> None:
        """What they hold. It snaps, and then takes some frames to land or to fall into a bag.

        With `lead`, that piece goes to the place and the others keep their distances from it.
        """
        with self._acting() as world:
            held = people.held_by(world, self.color)
            if not held:
                raise CannotDo(f"{self.color} holds nothing")
            (x, z), origin = self._spot(place), lead and self._object(lead).position
            for obj in sorted(held, key=lambda obj: obj.position.y) if lead else held:
                offset = obj.position.minus(origin or obj.position)
                if obj.held_by:
                    piece_actions.drop(world, obj, self._person, x + offset.x, z + offset.z)

    def drag(self, piece: Piece | str, place: Place) -> bool:
        """Picks up and drops. False if a script refused, or took the piece out of their hand."""
        spot = self._spot(place)
        if not (self.pick_up(piece) and self.holding):
            return False
        self.drop(spot)
        return True

    def throw(self, piece: Piece | str) -> bool:
        """Off the table; a second later it falls back near the middle."""
        if not (self.pick_up(piece) and self.holding):
            return False
        with self._acting() as world:
            piece_actions.throw(world, self._object(piece))
        return True

    def flick(self, piece: Piece | str, impulse: tuple[float, float, float]) -> None:
        """Scripts are told, but the piece stays where it is."""
        with self._acting() as world:
            piece_actions.flick(world, self._object(piece), self._person, Vec(*impulse))

    def flip(self, piece: Piece | str, *others: Piece | str) -> bool:
        with self._acting() as world:
            return piece_actions.turn(world, self._objects(piece, *others), self._person, 0, 180)

    def rotate(self, piece: Piece | str, degrees: float, *others: Piece | str) -> bool:
        with self._acting() as world:
            return piece_actions.turn(world, self._objects(piece, *others), self._person, degrees, 0)

    def randomize(self, piece: Piece | str, *others: Piece | str) -> bool:
        """Shuffles or rolls."""
        with self._acting() as world:
            return piece_actions.randomize(world, self._objects(piece, *others), self._person)

    def deal(self, source: Piece | str, count: int = 1, to: Sequence[str] = ()) -> None:
        """That many to each of these colours, or to everyone who is seated."""
        with self._acting() as world:
            colors = [to] if isinstance(to, str) else to or [each.color for each in world.room.seated()]
            piece_actions.deal(world, self._object(source), self._person, count, colors)

    def set_state(self, piece: Piece | str, state: int) -> bool:
        with self._acting() as world:
            return piece_actions.change_state(world, self._object(piece), self._person, state)

    def step(self, piece: Piece | str, by: int = 1) -> None:
        """Raise a counter, or turn a PDF's pages forward, by that many."""
        with self._acting() as world:
            piece_actions.step(world, self._object(piece), self._person, by)

    def type_number(self, piece: Piece | str, number: int) -> bool:
        with self._acting() as world:
            return piece_actions.type_number(world, self._object(piece), self._person, number)

    def lock(self, piece: Piece | str, locked: bool = True) -> None:
        """TTS tells no script of this."""
        with self._acting() as world:
            manipulation.set_lock(world, self._touch(piece), locked)

    def delete(self, piece: Piece | str, *others: Piece | str) -> bool:
        with self._acting() as world:
            objects = self._objects(piece, *others)
            if allowed := piece_actions.attempt(world, self._person, "Delete", objects):
                for obj in objects:
                    world.destroy(obj)
            return allowed

    def copy(self, *chosen: Piece | str, cut: bool = False) -> bool:
        with self._acting() as world:
            objects = list(map(self._object, chosen))
            if allowed := piece_actions.attempt(world, self._person, "Cut" if cut else "Copy", objects):
                self._person.clipboard = list(map(world.snapshot, objects))
                for obj in objects if cut else ():
                    world.destroy(obj)
            return allowed

    def paste(self, place: Place) -> list[Piece]:
        with self._acting(with_pointer=True) as world:
            x, z = self._spot(place)
            allowed = piece_actions.attempt(world, self._person, "Paste", [])
            pasted = manipulation.paste(world, self._person.clipboard, Vec(x, 3, z)) if allowed else []
            return [Piece(self._session, obj.guid) for obj in pasted]

    def group(self, *chosen: Piece | str) -> bool:
        with self._acting() as world:
            objects = list(map(self._object, chosen))
            allowed = piece_actions.attempt(world, self._person, "Group", objects, to_move=True)
            return allowed and bool(containers.group(world, objects))

    def select(self, *chosen: Piece | str, add: bool = False) -> bool:
        """In place of their selection, or with `add` as well as it."""
        with self._acting() as world:
            objects, player = self._objects(*chosen), world.players.of(self._person)
            if allowed := piece_actions.attempt(world, self._person, "Select", objects):
                player.selection = list(dict.fromkeys((player.selection if add else []) + objects))
            return allowed

    def deselect(self, *chosen: Piece | str) -> None:
        """These, or everything. TTS tells no script of this."""
        with self._acting() as world:
            objects, player = self._objects(*chosen), world.players.of(self._person)
            player.selection = [obj for obj in player.selection if objects and obj not in objects]

    def hover(self, piece: Piece | str | None) -> None:
        with self._acting(with_pointer=True) as world:
            piece_actions.hover(world, self._person, self._object(piece) if piece else None)

    def peek(self, piece: Piece | str) -> None:
        with self._acting() as world:
            obj = self._touch(piece)
            obj.show_sign("peek", self.color)
            piece_actions.announce(world, obj, "Peek", self.color)

    def search(self, container: Piece | str, *, keep_open: bool = False) -> None:
        """Opens a container's search window, and closes it again unless `keep_open`."""
        with self._acting() as world:
            searches.begin(world, world.players.of(self._person), self._touch(container))
            if not keep_open:
                world.end_search(world.players.of(self._person))

    def end_search(self) -> None:
        with self._acting() as world:
            world.end_search(world.players.of(self._person))

    def flip_table(self, *, locked_too: bool = True) -> None:
        with self._acting(with_pointer=True) as world:
            manipulation.flip_table(world, locked_too)

    # Coming and going

    def change_color(self, color: str) -> None:
        """Grey makes them a spectator."""
        with self._acting() as world:
            if color not in PLAYER_COLORS:
                raise CannotDo(f"TTS has no colour {color!r}. {suggest(color, PLAYER_COLORS)}")
            if not people.change_color(world, self._person, color):
                raise CannotDo(f"the colour {color} is not free")

    def end_turn(self) -> None:
        with self._acting() as world:
            if world.turns.color != self.color or not world.turns.end():
                raise CannotDo(f"it is not {self.color}'s turn")

    def leave(self) -> None:
        if self.is_host and not self._session.room.hotseat:
            raise CannotDo("the game would end if the host left")
        with self._acting() as world:
            people.disconnect(world, self._person)


def person_of(seat: Seat) -> Person:
    """For ttsbuild's own use: it is not public API."""
    return seat._person


def world_around(seat: Seat) -> World:
    """For ttsbuild's own use: it is not public API."""
    return seat._session.world
