"""TTS's scripting API. Importing a module here fills in the classes that it implements."""

from tts_builder.emulator.api import (  # noqa: F401
    base,
    behaviors,
    components,
    controls,
    custom,
    dialogs,
    entity,
    layout,
    notes,
    object_actions,
    object_state,
    object_transform,
    physics,
    players,
    settings,
    ui,
    wait,
    web,
)
from tts_builder.emulator.api.binding import CLASSES

__all__ = ["CLASSES"]
