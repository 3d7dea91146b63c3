"""Ends a game that would have frozen TTS, whether the time goes into its Lua or into what that asks for."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from tts_builder.emulator.faults import Overload

SECONDS_PER_FRAME = 5.0  # of CPU time
_MOST_RUNAWAYS = 3


class Watchdog:
    def __init__(self) -> None:
        self._runaways = 0
        self.restart()

    @property
    def halted(self) -> bool:
        return self._runaways >= _MOST_RUNAWAYS

    def count_runaway(self) -> None:
        self._runaways += 1

    def halt(self) -> None:
        self._runaways = _MOST_RUNAWAYS

    def restart(self) -> None:
        self._deadline = time.thread_time() + SECONDS_PER_FRAME

    def check(self) -> None:
        if time.thread_time() > self._deadline:
            self.halt()
            raise Overload(
                f"one frame took more than {SECONDS_PER_FRAME:g} seconds, so the table has stopped"
            )

    @contextmanager
    def paused(self) -> Iterator[None]:
        started = time.thread_time()
        try:
            yield
        finally:
            self._deadline += time.thread_time() - started
