"""Asking each of a save's addresses for its file, as a player's TTS would."""

import html
import http.client
import re
import urllib.error
import urllib.request
from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any
from urllib.parse import quote

from tts_builder.tts.addresses import asset_uses
from tts_builder.tts.save_objects import walk

_SECONDS = 30
_AT_ONCE = 6
_XML_COMMENT = re.compile(r"<!--.*?(-->|\Z)", re.DOTALL)
_XML_IMAGE = re.compile(r"""\b\w*(?:image|icon|sprite)\s*=\s*(["'])\s*((?:https?|file):.*?)\1""", re.I)


@dataclass(frozen=True)
class Hosted:
    address: str
    owners: list[str]
    fault: str | None

    def __str__(self) -> str:
        more = f" and {len(self.owners) - 3} more" if len(self.owners) > 3 else ""
        return f"{self.address}: {self.fault or 'ok'} (used by {', '.join(self.owners[:3])}{more})"


def check_addresses(save: dict[str, Any], expected: Mapping[str, bytes]) -> list[Hosted]:
    """Fetch every address once. One in `expected` must give those bytes."""
    owners: dict[str, dict[str, None]] = {}
    for address, owner in _uses(save):
        owners.setdefault(address, {})[owner] = None
    with ThreadPoolExecutor(_AT_ONCE) as pool:
        faults = pool.map(lambda address: _fault(address, expected.get(address)), owners)
        return [
            Hosted(address, list(owners[address]), fault)
            for address, fault in zip(owners, faults, strict=True)
        ]


def _uses(save: dict[str, Any]) -> Iterator[tuple[str, str]]:
    for use in asset_uses(save):
        yield from ((address, use.owner) for address in use.addresses)
    for owner, state in [("Global", save), *((found.label, found.state) for found in walk(save))]:
        for _, address in _XML_IMAGE.findall(_XML_COMMENT.sub("", str(state.get("XmlUI") or ""))):
            yield html.unescape(address), f"the UI of {owner}"


def _fault(address: str, expected: bytes | None) -> str | None:
    if not re.match("https?://", address, re.I):
        return "a local file, which other players cannot see"
    try:
        request = urllib.request.Request(
            quote(address, safe="%/:=&?~#+!$,;'@()*[]"), headers={"User-Agent": "ttsbuild"}
        )
        with urllib.request.urlopen(request, timeout=_SECONDS) as reply:
            data = reply.read(len(expected) + 1024 if expected else 1024)
    except urllib.error.HTTPError as error:
        error.close()
        return f"HTTP {error.code} {error.reason}"
    except (OSError, ValueError, http.client.HTTPException) as error:
        return f"unreachable: {getattr(error, 'reason', error)}"
    if re.match(rb"(\xef\xbb\xbf)?\s*<(!doctype html|html|head|!--)", data, re.I):
        return "a web page, not the file"
    if expected is not None and data != expected:
        return "its bytes differ from the built file"
    return None if data else "an empty file"
