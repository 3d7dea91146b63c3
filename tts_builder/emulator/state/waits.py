"""Calls that scripts have scheduled, and can cancel by id or by name."""

from collections.abc import Callable
from itertools import count

from tts_builder.emulator.state.clock import Clock, Step, Task

Key = int | str  # Wait gives numbers; Timer takes names.


class Waits:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._ids = count(1)
        self.pending: dict[Key, Task] = {}
        self._owners: dict[Key, object] = {}

    def new_id(self, owner: object) -> int:
        key = next(self._ids)
        self._owners[key] = owner
        return key

    def stop_all_of(self, owner: object) -> None:
        """An object's waits end with it."""
        for key in [key for key, each in self._owners.items() if each is owner]:
            self.stop(key)

    def repeat(self, key: Key, frames: Callable[[], int], times: int | None, action: Step) -> None:
        """`frames` gives each interval. `times` None repeats without end."""

        def step() -> None:
            nonlocal times
            if times is not None:
                times -= 1
            if times is None or times > 0:
                self._clock.schedule(frames(), task)
            else:
                self.stop(key)
            action()

        task = Task(step, background=times is None)
        self._clock.schedule(frames(), task)
        self.pending[key] = task

    def until(
        self,
        key: Key,
        test: Callable[[], bool | None],
        action: Step,
        timeout: float | None,
        late: Step | None,
    ) -> None:
        """Tests once a frame. A test that fails with an error returns None, and ends the wait."""
        deadline = None if timeout is None else self._clock.frame + self._clock.frames_in(timeout)

        def step() -> None:
            met = test()
            if task.cancelled:
                return
            if met is False and (deadline is None or self._clock.frame < deadline):
                self._clock.schedule(1, task)
                return
            self.stop(key)
            if met:
                action()
            elif met is False and late:
                late()

        # What it waits for may be a player's next move.
        task = Task(step, background=True)
        self._clock.schedule(1, task)
        self.pending[key] = task

    def stop(self, key: Key) -> bool:
        self._owners.pop(key, None)
        task = self.pending.pop(key, None)
        if task:
            task.cancelled = True
        return task is not None
