"""Random things that people do at a table, one at a time."""

from collections.abc import Callable, Sequence
from random import Random
from typing import TypeVar

from tts_builder.emulator.faults import CannotDo
from tts_builder.emulator.piece import Piece
from tts_builder.emulator.seat import Seat
from tts_builder.emulator.table import world_of
from tts_builder.rule_tests.clicks.built_mod import BuiltMod
from tts_builder.rule_tests.clicks.driver import Driver
from tts_builder.rule_tests.clicks.screens import why_stale
from tts_builder.rule_tests.clicks.widgets import COMMANDS
from tts_builder.tts.colors import GAME_MASTER, SPECTATOR
from tts_builder.tts.save_objects import seat_colors

Item = TypeVar("Item")

_MOST_PEOPLE = 7
_FRAMES_TO_THINK = 20
# The Self-test is long, and a new game would keep every game short.
_RARELY = {"Admin_selftest": 0.02, "Admin_start": 0.3}


class MonkeyActions:
    """Each public method is one event. It raises CannotDo if nobody could do that now."""

    def __init__(self, mod: BuiltMod, driver: Driver, random: Random) -> None:
        self._self_test_labels = mod.game.loaded.catalogue["table.menu.self-test"].values()
        self._driver, self._table, self._random = driver, driver.table, random
        self._colours = [*seat_colors(mod.save), SPECTATOR, GAME_MASTER, "Pink"]
        self.weights: dict[Callable[[], object], float] = {
            self.play_on: 30,
            self.click_mark: 14,
            self.click_panel: 10,
            self.double_click: 2,
            self.undo: 4,
            self.use_menu: 3,
            self.use_context_menu: 2,
            self.answer_dialog: 4,
            self.switch_free_play: 0.5,
            self.drag: 12,
            self.pick_up: 2,
            self.drop: 4,
            self.draw: 2,
            self.throw: 1,
            self.turn_over: 2,
            self.lock: 2,
            self.delete: 3,
            self.copy: 2,
            self.flip_table: 0.4,
            self.change_seat: 1.5,
            self.take_empty_seat: 6,
            self.come_or_go: 1,
            self.reload: 1,
            self.rewind: 0.5,
        }
        if any("value" in piece or "count" in piece for piece in driver.ask("pieces")):
            self.weights |= {self.roll: 4, self.type_number: 4, self.step_counter: 2}

    def _one_of(self, items: Sequence[Item]) -> Item:
        if not items:
            raise CannotDo("there is none")
        return self._random.choice(items)

    def _person(self) -> Seat:
        return self._one_of(self._table.seats)

    def _piece(self, loose: bool = False) -> Piece:
        return self._one_of(
            [each for each in self._table.objects if each.interactable and not (loose and each.locked)]
        )

    def _of_type(self, *types: str) -> Piece:
        return self._one_of([each for each in self._table.objects if each.type in types])

    def _point(self) -> tuple[float, float]:
        """Mostly somewhere that means something."""
        places = [name.partition(" place:")[2] for name in self._driver.marks]
        place = self._random.choice([*places, ""]).removesuffix(" below")
        if place and self._random.random() < 0.6 and (box := self._driver.ask("place", place=place)):
            return box["x"], box["z"]
        near = self._piece().position
        return near.x + self._random.gauss(0, 1), near.z + self._random.gauss(0, 1)

    def play_on(self) -> None:
        """A right gesture, so that games get somewhere."""
        seat, actions = self._one_of(sorted(self._driver.offered.items()))
        self._table.seat(self._driver.ask("seats")[seat])
        if not self._driver.ask("settled"):
            self._table.wait(frames=_FRAMES_TO_THINK)
        if not self._driver.ask("settled"):
            raise CannotDo("the table is busy")
        gesture = self._driver.gesture(
            seat, [self._one_of(sorted(self._driver.ask("reachable", seat=seat)) or actions)]
        )
        gesture = self._one_of([gesture] if gesture else [])
        if "widget" in gesture and why_stale(self._table, self._driver.player(gesture["colour"])):
            raise CannotDo("their screen is out of date")
        self._driver.perform(gesture)

    def click_mark(self) -> None:
        person = self._person()
        person.click(self._one_of(person.buttons()))

    def _click_ui(self, person: Seat, wanted: Callable[[str], bool], times: int = 1) -> None:
        button = self._one_of([node for node in person.ui() if node.tag == "Button" and wanted(node.id)])
        if self._random.random() > _RARELY.get(button.id, 1):
            raise CannotDo("not this time")
        for _ in range(times):
            person.click(button, alt=self._random.random() < 0.1, late=True)
            self._table.wait(frames=self._random.choice((0, 3, 25)) * (times - 1))

    def click_panel(self) -> None:
        self._click_ui(self._person(), lambda name: not name.startswith("Admin"))

    def double_click(self) -> None:
        self._click_ui(self._person(), lambda _: True, times=2)

    def undo(self) -> None:
        self._click_ui(self._person(), lambda name: name.endswith(("_undo", "_agree")))

    def use_menu(self) -> None:
        self._click_ui(self._table.seats[0], lambda name: name.startswith("Admin"))

    def use_context_menu(self) -> None:
        person = self._person()
        if person.color == SPECTATOR:
            person.say(self._one_of(COMMANDS))
        else:
            person.choose_menu(self._one_of([item.label for item in world_of(self._table).global_.menu]))

    def answer_dialog(self) -> None:
        """Perhaps long after it opened."""
        person = self._one_of([person for person in self._table.seats if person.dialogs])
        options = person.dialogs[0].options
        answer = self._one_of(options) if options else "7"
        is_self_test = any(answer.endswith(f". {label}") for label in self._self_test_labels)
        person.answer(answer, cancel=is_self_test)

    def switch_free_play(self) -> None:
        host = self._table.seats[0]
        for name in ("Admin_open", "Admin_free", "Admin_yes"):
            if any(node.id == name for node in host.ui()):
                host.click(name)
                self._table.wait(0.4)

    def drag(self) -> None:
        self._person().drag(self._piece(loose=True), self._point())

    def pick_up(self) -> None:
        self._person().pick_up(self._piece(loose=True))

    def drop(self) -> None:
        self._one_of([person for person in self._table.seats if person.holding]).drop(self._point())

    def draw(self) -> None:
        person = self._person()
        person.draw(self._of_type("Bag", "Infinite", "Deck"))
        person.drop(self._point())

    def roll(self) -> None:
        self._person().randomize(self._of_type("Dice", "Deck"))

    def type_number(self) -> None:
        self._person().type_number(self._of_type("Dice", "Deck"), self._random.randint(1, 6))

    def step_counter(self) -> None:
        self._person().step(self._of_type("Counter"), self._random.choice((-1, 1)))

    def throw(self) -> None:
        self._person().throw(self._piece(loose=True))

    def turn_over(self) -> None:
        if self._random.random() < 0.5:
            self._person().flip(self._piece(loose=True))
        else:
            self._person().rotate(self._piece(loose=True), 90)

    def lock(self) -> None:
        piece = self._piece()
        self._person().lock(piece, not piece.locked)

    def delete(self) -> None:
        self._person().delete(self._piece())

    def copy(self) -> None:
        person = self._person()
        person.copy(self._piece(), cut=self._random.random() < 0.2)
        person.paste(self._point())

    def flip_table(self) -> None:
        self._person().flip_table(locked_too=self._random.random() < 0.5)

    def change_seat(self) -> None:
        self._person().change_color(self._one_of(self._colours))

    def take_empty_seat(self) -> None:
        played = [player for player in self._driver.ask("seats").values() if not player.islower()]
        idle = [person for person in self._table.seats if person.color not in played]
        self._one_of(idle).change_color(self._one_of(sorted(played)))

    def come_or_go(self) -> None:
        people = self._table.seats
        if len(people) < _MOST_PEOPLE and self._random.random() < 0.5:
            self._table.join(name='<b>訪客</b> [ff0000]"%s" {who}')
        else:
            self._one_of(people[1:]).leave()

    def reload(self) -> None:
        self._table.reload(settle=False)

    def rewind(self) -> None:
        self._table.rewind(self._random.choice((1, 1, 2)), settle=False)
