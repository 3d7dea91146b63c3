"""The table itself, which scripts can get as an object and hit with a cast."""

from tts_builder.emulator.faults import NotModelled
from tts_builder.emulator.simulation.motion import TABLE_TOP
from tts_builder.emulator.state.object_sizes import LocalBox, ObjectSizes
from tts_builder.emulator.state.objects import Object
from tts_builder.tts.space import Vec

_SIZES = {"Table_RPG": (64, 43), "Table_Custom": (110, 74), "Table_None": (0, 0)}
_OTHER_SIZE = (60, 60)


class TableObject(Object):
    def __init__(self, name: str) -> None:
        super().__init__({"Name": name, "Locked": True}, "", ObjectSizes({}), {})
        self.type = "Surface"

    @property
    def shape(self) -> LocalBox:
        width, depth = _SIZES.get(self.name, _OTHER_SIZE)
        return LocalBox(Vec(width, 1, depth), Vec(0, TABLE_TOP - 0.5, 0), guessed=self.name not in _SIZES)

    def place(
        self, position: Vec | None = None, rotation: Vec | None = None, scale: Vec | None = None
    ) -> None:
        if position or rotation or scale:
            raise NotModelled("Moving the table")
