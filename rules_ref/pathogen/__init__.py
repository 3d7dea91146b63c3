"""Pathogen (疫途), for two players."""

from rules_ref.core import Json, Rules

from .rules import Pathogen
from .state import State

__all__ = ["create"]


def create(data: Json) -> Rules[State]:
    return Pathogen(data)
