"""The one error that drawing raises."""


class DrawingError(Exception):
    """Something cannot be drawn as asked. The builder adds the name of the face."""
