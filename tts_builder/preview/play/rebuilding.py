"""Keeping the browser table in step with a game's sources."""

from collections.abc import Callable, Iterable
from pathlib import Path

from tts_builder.errors import UserError
from tts_builder.preview.play.host import Host


def follow(
    host: Host, edits: Iterable[bool], build: Callable[[], Path], say: Callable[[str], object]
) -> None:
    """After a build that fails, the game goes on as it was."""
    for _ in filter(None, edits):
        host.building()
        try:
            host.rebuilt(build())
        except (UserError, OSError) as error:
            problems = list(map(str, error.problems if isinstance(error, UserError) else [error]))
            host.build_failed(problems)
            say("\n".join(f"error: {problem}" for problem in problems))
        else:
            say("Rebuilt. The game goes on.")
