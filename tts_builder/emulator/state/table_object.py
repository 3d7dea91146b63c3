"""The table itself, which scripts can get as an object and hit with a cast."""

from tts_builder.emulator.faults import NotModelled
from tts_builder.emulator.state.object_sizes import ObjectSizes
from tts_builder.emulator.state.objects import Object
from tts_builder.tts.geometry import Vec
from tts_builder.tts.sizes import LocalBox
from tts_builder.tts.tables import TABLE_TOP, table_kind


class TableObject(Object):
    def __init__(self, name: str) -> None:
        super().__init__({"Name": name, "Locked": True}, "", ObjectSizes({}), {})
        self.type = "Surface"

    @property
    def shape(self) -> LocalBox:
        kind = table_kind(self.name)
        width, depth = kind.size
        return LocalBox(Vec(width, 1, depth), Vec(0, TABLE_TOP - 0.5, 0), guessed=kind.size_is_guessed)

    def place(
        self, position: Vec | None = None, rotation: Vec | None = None, scale: Vec | None = None
    ) -> None:
        if position or rotation or scale:
            raise NotModelled("Moving the table")
