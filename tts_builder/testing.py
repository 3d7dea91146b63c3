"""The public API for testing a mod on the headless table. The manual is docs/headless-table.md."""

from tts_builder.emulator.faults import CannotDo, Fault, ScriptFailure
from tts_builder.emulator.model.colors import Rgba
from tts_builder.emulator.model.players import Dialog
from tts_builder.emulator.model.room import ExternalMessage, Message, Reply, Request
from tts_builder.emulator.model.space import Bounds, Vec
from tts_builder.emulator.options import Options
from tts_builder.emulator.piece import Piece
from tts_builder.emulator.seat import Seat
from tts_builder.emulator.table import Table
from tts_builder.emulator.views.buttons import Button
from tts_builder.emulator.views.objects import ObjectView
from tts_builder.emulator.views.ui import UiNode
from tts_builder.emulator.views.whole import View

__all__ = [
    "Bounds", "Button", "CannotDo", "Dialog", "ExternalMessage", "Fault", "Message", "ObjectView", "Options",
    "Piece", "Reply", "Request", "Rgba", "ScriptFailure", "Seat", "Table", "UiNode", "Vec", "View",
]  # fmt: skip
