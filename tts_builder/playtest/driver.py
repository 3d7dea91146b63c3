"""The earlier path of these names of `tts_builder.testing`."""

from tts_builder.testing import Driver, saved_state

__all__ = ["Driver", "saved_state"]
