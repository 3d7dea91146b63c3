"""The one check that uses the network."""

from typing import Any

from tts_builder.check.finding import Finding
from tts_builder.tts.download import check_addresses


def check_hosting(save: dict[str, Any]) -> list[Finding]:
    """Every address with all the objects that use it: an error if a player would not get the file."""
    return [
        Finding(
            "dead-address" if each.fault else "live-address",
            "error" if each.fault else "note",
            ", ".join(each.owners),
            f"{each.address}: {each.fault or 'ok'}",
        )
        for each in check_addresses(save, {})
    ]
