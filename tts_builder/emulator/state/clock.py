"""Game time, and work that waits for a later frame."""

import heapq
import math
from bisect import bisect_left
from collections.abc import Callable, Sequence
from itertools import count

from tts_builder.emulator.faults import Overload

PHYSICS_TICKS_PER_SECOND = 90
_MOST_TASKS = 50_000
_SECONDS_AT_A_RATE = 4

Step = Callable[[], object]


class Task:
    """Something to do later. A `background` task repeats without end, so nobody should wait for it."""

    __slots__ = ("background", "cancelled", "step")

    def __init__(self, step: Step, background: bool = False) -> None:
        self.step, self.background, self.cancelled = step, background, False


class Clock:
    def __init__(self, rates: Sequence[int]) -> None:
        self.frame = 0
        self.delayed = 0
        """How many things TTS itself has yet to do."""
        self._rates = rates
        self._due: list[tuple[int, int, Task]] = []
        self._order = count()

    @property
    def seconds(self) -> float:
        return self.time_of(self.frame)

    @property
    def frame_seconds(self) -> float:
        """How long the last frame took."""
        return 1 / self._stint(max(self.frame - 1, 0))[0]

    def _stint(self, frame: int) -> tuple[int, int, int]:
        """The rate after a frame, and the frame and the second at which that rate began."""
        rounds = frame // (sum(self._rates) * _SECONDS_AT_A_RATE) if len(self._rates) > 1 else 0
        first, second = (rounds * _SECONDS_AT_A_RATE * each for each in (sum(self._rates), len(self._rates)))
        for rate in self._rates[:-1]:
            if frame < first + rate * _SECONDS_AT_A_RATE:
                return rate, first, second
            first, second = first + rate * _SECONDS_AT_A_RATE, second + _SECONDS_AT_A_RATE
        return self._rates[-1], first, second

    def time_of(self, frame: int) -> float:
        if len(self._rates) == 1:
            return frame / self._rates[0]
        rate, first, second = self._stint(frame)
        return second + (frame - first) / rate

    def frames_in(self, seconds: float) -> int:
        """From now until that much time has passed."""
        seconds = min(max(seconds, 0), 1e12)
        most = math.ceil(seconds * max(self._rates) - 1e-6)
        if len(self._rates) == 1:
            return most
        return bisect_left(
            range(self.frame, self.frame + most), self.seconds + seconds - 1e-9, key=self.time_of
        )

    def delay(self, seconds: float, step: Step) -> None:
        """For what TTS itself does late. The table has not settled until it is done."""

        def do() -> None:
            self.delayed -= 1
            step()

        self.after(self.frames_in(seconds), do)
        self.delayed += 1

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
