"""Leads test play to Pathogen's rare rules. See rules_ref.steering."""

from .picks import choose, wrong_actions
from .rare import RARE, reached
from .starts import start

__all__ = ["RARE", "choose", "reached", "start", "wrong_actions"]
