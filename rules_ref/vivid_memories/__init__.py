"""Vivid Memories, for two to four players."""

from rules_ref.core import Json, Rules

from .rules import VividMemories
from .state import State

__all__ = ["create"]


def create(data: Json) -> Rules[State]:
    return VividMemories(data)
