"""The kinds of component. Each is one module: its keys, its faults, its faces and its TTS object."""

from typing import Annotated

from pydantic import Field

from tts_builder.project.definition.kinds.bag import BagSpec
from tts_builder.project.definition.kinds.built_in import BuiltInSpec
from tts_builder.project.definition.kinds.cards import CardsSpec
from tts_builder.project.definition.kinds.model import ModelSpec
from tts_builder.project.definition.kinds.tile import TileSpec
from tts_builder.project.definition.kinds.token import TokenSpec

Component = Annotated[
    TileSpec | TokenSpec | CardsSpec | ModelSpec | BagSpec | BuiltInSpec, Field(discriminator="kind")
]
