"""A property of any position: each click and drop acts or says why not, and never makes another move."""

from collections.abc import Callable, Iterator
from functools import partial
from random import Random

from tts_builder.emulator.faults import CannotDo
from tts_builder.emulator.piece import Piece
from tts_builder.emulator.seat import Seat
from tts_builder.rule_tests.clicks.driver import Driver

Point = tuple[float, float]
_EDGE = 0.97


class EveryClick:
    """Tries things as the player of `seat`. After each that acts, it loads the position again."""

    def __init__(self, driver: Driver, seat: str) -> None:
        self._driver, self._seat, self._save = driver, seat, driver.table.save()
        self._colour = driver.ask("seats")[seat]
        self._before = self._state()
        self.answers: dict[str, str] = {}
        """What the player was told, by what was tried. It is empty for what acted."""

    @property
    def _player(self) -> Seat:
        return self._driver.player(self._colour)

    def _state(self) -> tuple[list[str], list[str]]:
        return self._driver.record["actions"], self._driver.ask("picks", seat=self._seat)

    def run(self, random: Random, most_clicks: int, most_drops: int) -> None:
        """Raises CannotDo at the first that fails."""
        clicks, drops = list(self._clicks()), list(self._drops())
        for name, make in random.sample(clicks, min(most_clicks, len(clicks))):
            self._try(name, make, is_click=True)
        for name, make in random.sample(drops, min(most_drops, len(drops))):
            self._try(name, make, is_click=False)

    def _loose(self) -> list[tuple[str, str]]:
        """Each piece that can be picked up from the table: a name for it, and its GUID."""
        return [
            (f"piece:{each.get('id', each['design'])}", each["guid"])
            for each in self._driver.ask("pieces")
            if "hand" not in each and not self._driver.table.piece(each["guid"]).locked
        ]

    def _clicks(self) -> Iterator[tuple[str, Callable[[], object]]]:
        for target in self._driver.ask("targets"):
            yield target["name"], partial(self._driver.click, self._colour, target["name"], settle=False)
        for name, guid in self._loose():
            yield name, partial(self._drag, guid, None)

    def _drops(self) -> Iterator[tuple[str, Callable[[], object]]]:
        names = [each["name"] for each in self._driver.ask("targets") if each["name"].startswith("place:")]
        points = {name: self._driver.point(name.removeprefix("place:")) for name in names}
        for board in self._driver.table.objects:
            points |= _edges(board) if board.locked and board.name == "Custom_Tile" else {}
        for name, guid in self._loose():
            for where, point in points.items():
                yield f"{name} onto {where}", partial(self._drag, guid, point)

    def _drag(self, guid: str, point: Point | None) -> None:
        at = self._driver.table.piece(guid).position
        self._player.drag(guid, point or (at.x, at.z))

    def _try(self, name: str, make: Callable[[], object], is_click: bool) -> None:
        heard = [(each, len(each.chat)) for each in self._driver.table.seats]
        try:
            make()
        except CannotDo:  # it is covered, and what covers it is tried too
            return
        self._driver.settle()
        (actions, picks), (old_actions, old_picks) = self._state(), self._before
        told = {each.color: each.chat[lines:] for each, lines in heard if each.chat[lines:]}
        if (actions, picks) == self._before:
            if list(told) != [self._colour]:
                raise CannotDo(f"{name} did nothing, and {', '.join(told) or 'nobody'} was told why")
            self.answers[name] = told[self._colour][-1]
            return
        kept = (
            actions != old_actions or picks[: len(old_picks)] == old_picks or picks == old_picks[: len(picks)]
        )
        if is_click and not kept and sum(pick.startswith("piece:") for pick in old_picks) > 1:
            raise CannotDo(f"{name} let go of {old_picks}, and picked {picks}")
        self.answers[name] = ""
        self._driver.table.load(self._save, settle=False)
        self._driver.settle()


def _edges(board: Piece) -> dict[str, Point]:
    centre, size = board.bounds.center, board.bounds.size
    return {
        f"the {side} edge of {board.memo}": (
            centre.x + x * _EDGE * size.x / 2,
            centre.z + z * _EDGE * size.z / 2,
        )
        for side, x, z in (("left", -1, 0), ("right", 1, 0), ("near", 0, -1), ("far", 0, 1))
    }
