"""Keeping Ctrl+C from turning into a Lua error, which a script could catch."""

import signal
import threading
from collections.abc import Callable
from types import FrameType
from typing import Any


def postpone_inside(method: Callable[..., object], postpone: Callable[[Any], None]) -> None:
    """From now on, Ctrl+C during `method` calls `postpone(self)`. Anywhere else it raises as usual.

    One handler stays in place, because setting one for each call would cost more than most calls.
    """

    def handle(number: int, frame: FrameType | None) -> None:
        while frame and frame.f_code is not method.__code__:
            frame = frame.f_back
        if frame is None:
            raise KeyboardInterrupt
        postpone(frame.f_locals["self"])

    in_main_thread = threading.current_thread() is threading.main_thread()
    if in_main_thread and signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, handle)
