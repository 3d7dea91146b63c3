"""How long work reports to whoever shows its progress."""

from collections.abc import Callable

Progress = Callable[[int, int], None]
"""Called with the work done and the total."""
