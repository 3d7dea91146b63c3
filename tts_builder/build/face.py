"""The earlier path of these names of `tts_builder.drawing`."""

from tts_builder.drawing import Face, Frame, Row

__all__ = ["Face", "Frame", "Row"]
