"""The one error that drawing raises."""

from collections.abc import Collection

from tts_builder.base.errors import suggest


class DrawingError(Exception):
    """Something cannot be drawn as asked. The builder adds the name of the face."""


def require_one_of(known: Collection[str], value: str, what: str) -> None:
    if value not in known:
        raise DrawingError(f"{value!r} is not {what}. {suggest(str(value), known)}")
