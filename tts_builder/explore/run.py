"""An exploration: walks from a fresh load until the steps are spent, and then the shortening."""

from collections.abc import Callable
from functools import partial

from tts_builder.base.progress import Progress
from tts_builder.emulator.faults import Notice
from tts_builder.emulator.table import Table
from tts_builder.explore.choosing import Chooser, Known
from tts_builder.explore.controls import Key
from tts_builder.explore.shortening import Replays, Shortener, Trail, affordable_loads, trail_of
from tts_builder.explore.signatures import Signature
from tts_builder.explore.sitting import RELOAD, WAIT, PlayerStep, Sitting

_OUT_OF_SIGHT = "no seat ever had it in sight and enabled"


class Exploration:
    """Its results can be read at any time, so an interrupted one still has a report."""

    def __init__(self, open_table: Callable[[], Table], seed: int, swallowed: bool = False) -> None:
        self._sit_down = partial(Sitting, open_table, swallowed)
        self._chooser = Chooser(seed)
        self._routes: dict[Signature, dict[tuple[Key, ...], tuple[PlayerStep, ...]]] = {}
        self._elements: dict[Key, Known] = {}
        self._first_controls: frozenset[Key] = frozenset()
        self._affordable = 0
        self.trails: dict[Signature, Trail] = {}
        self.notices: dict[Signature, Notice] = {}
        self.steps = self.reloads = 0
        self.interrupted = False

    @property
    def controls(self) -> list[Known]:
        seen = self._chooser.known
        return [*seen.values(), *(each for key, each in self._elements.items() if key not in seen)]

    def walk(self, budget: int, progress: Progress) -> None:
        self._watch_idle_table()
        while self.steps < budget:
            sitting, pressed = self._sit_down(), False
            for step in self._chooser.walk(sitting):
                self._collect(sitting)
                self.steps += 1
                self.reloads += step == RELOAD
                pressed = pressed or step not in (RELOAD, WAIT)
                progress(self.steps, budget)
                if self.steps == budget:
                    return
            if not pressed:
                return

    def _watch_idle_table(self) -> None:
        idle = self._sit_down()
        self._first_controls = frozenset(idle.controls)
        self._affordable = affordable_loads(idle)
        self._collect(idle)
        idle.take(WAIT)
        self._collect(idle)
        for control in idle.survey.every_element():
            self._elements[control.key] = Known(control.key.kind, str(control), (), obstacle=_OUT_OF_SIGHT)

    def _collect(self, sitting: Sitting) -> None:
        route = self._chooser.route_to(sitting.steps)
        for signature in sitting.latest_errors:
            self._routes.setdefault(signature, {}).setdefault(tuple(step.key for step in route), route)
            if signature not in self.trails or len(sitting.steps) < len(self.trails[signature].steps):
                self.trails[signature] = trail_of(sitting, signature)
        for signature, notice in sitting.notices.items():
            self.notices.setdefault(signature, notice)

    def shorten(self, progress: Progress, most: int | None = None) -> None:
        """`most` is the replays for each error. Without it, a large mod gets fewer than a small one."""
        replays = Replays(self._sit_down, self._first_controls, self.trails)
        for done, signature in enumerate(list(self.trails)):
            tell = partial(progress, done, len(self.trails))
            share = (self._affordable - replays.loads) / (len(self.trails) - done)
            Shortener(replays, signature, tell, most, share).run(self._routes[signature].values())
