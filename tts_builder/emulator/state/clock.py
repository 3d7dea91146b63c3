"""Game time, and work that waits for a later frame."""

import heapq
import math
from collections.abc import Callable
from itertools import count

from tts_builder.emulator.faults import Overload

FRAMES_PER_SECOND = 60
PHYSICS_TICKS_PER_SECOND = 90
_MOST_TASKS = 50_000

Step = Callable[[], object]


def frames_in(seconds: float) -> int:
    return math.ceil(min(max(seconds, 0), 1e12) * FRAMES_PER_SECOND - 1e-6)


class Task:
    """Something to do later. A `background` task repeats without end, so nobody should wait for it."""

    __slots__ = ("background", "cancelled", "step")

    def __init__(self, step: Step, background: bool = False) -> None:
        self.step, self.background, self.cancelled = step, background, False


class Clock:
    def __init__(self) -> None:
        self.frame = 0
        self._due: list[tuple[int, int, Task]] = []
        self._order = count()

    @property
    def seconds(self) -> float:
        return self.frame / FRAMES_PER_SECOND

    def after(self, frames: int, step: Step) -> None:
        self.schedule(frames, Task(step))

    def schedule(self, frames: int, task: Task) -> None:
        """Never sooner than the next frame. Tasks of one frame run in the order of scheduling."""
        if len(self._due) >= _MOST_TASKS:
            self._due = sorted(entry for entry in self._due if not entry[2].cancelled)
            if len(self._due) >= _MOST_TASKS // 2:
                raise Overload(f"more than {_MOST_TASKS // 2} calls are waiting")
        heapq.heappush(self._due, (self.frame + max(frames, 1), next(self._order), task))

    def run_due(self) -> None:
        while self._due and self._due[0][0] <= self.frame:
            task = heapq.heappop(self._due)[2]
            if not task.cancelled:
                task.step()

    def has_work_within(self, frames: int) -> bool:
        last = self.frame + frames
        return any(due <= last and not (task.cancelled or task.background) for due, _, task in self._due)
