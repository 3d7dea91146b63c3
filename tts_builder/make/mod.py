"""A mod in memory."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from tts_builder.tts.addresses import asset_uses


class Draft(NamedTuple):
    """All of a mod that an edit to the framework's Lua or the game's leaves as it was. It is kept as JSON."""

    save: dict[str, Any]
    assets: dict[str, str]
    """By name, the key of its bytes in the cache."""
    thumbnail: str
    warnings: list[str]
    rows: dict[str, dict[str, Any]]
    entry: str
    """With the framework, this and `generated` are bundled, and go before what Global's script has."""
    generated: Mapping[str, str]
    string_keys: list[str]


@dataclass(frozen=True)
class Mod:
    id: str
    save: dict[str, Any]
    """Its address fields hold the bare names of `assets`."""
    assets: dict[str, bytes]
    thumbnail: bytes
    warnings: tuple[str, ...] = ()
    rows: dict[str, dict[str, Any]] = field(default_factory=dict)
    """By the id of a design, or as `table:NAME.N` for a spreadsheet: a row's `number` and `cells`."""

    def addressed(self, address_of: Callable[[str], str]) -> dict[str, Any]:
        """A copy of the save in which each asset's name is replaced by its address."""
        save: dict[str, Any] = json.loads(json.dumps(self.save))
        for use in asset_uses(save):
            if use.address in self.assets:  # A component's `saved` may name a file on the web.
                use.holder[use.key] = address_of(use.address)
        return save
