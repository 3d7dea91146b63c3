"""TTS's counter."""

from typing import Literal

from tts_builder.project.definition.kinds.body import Body, BuiltParts
from tts_builder.project.definition.kinds.component import ComponentSpec
from tts_builder.project.definition.values import Integer, Length
from tts_builder.tts import sizes
from tts_builder.tts.geometry import ONE


class CounterSpec(ComponentSpec):
    """A number with buttons that raise and lower it. Its size in TTS is unconfirmed."""

    kind: Literal["counter"]
    """The kind of object."""
    value: Integer = 0
    """The number that it starts at."""
    scale: Length = 1
    """Its size, relative to TTS's."""

    has_a_back = False

    def body(self, built: BuiltParts) -> Body:
        box = sizes.stock_box("Counter", "Counter")
        return Body.of("Counter", box, ONE.times(self.scale), {"Counter": {"value": self.value}})
