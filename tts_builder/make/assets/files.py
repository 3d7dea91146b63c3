"""Made files under their names in the mod."""

import hashlib
import re
from collections.abc import Mapping
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from tts_builder.make.assets.jobs import Job

_HASH_DIGITS = 12
ASSET_NAME = re.compile(rf"[a-z0-9-]*[0-9a-f]{{{_HASH_DIGITS}}}\.(png|jpg|obj|pdf)")


class Assets:
    """Names are ASCII and end in a hash: TTS caches by the letters and digits of an address, for ever."""

    def __init__(self, game_id: str, made: Mapping["Job", bytes]) -> None:
        self.files: dict[str, bytes] = {}
        self._game_id = game_id
        self._by_hash: dict[str, str] = {}
        self._names = {job: self.add(job.name, job.extension, data) for job, data in made.items()}

    def add(self, label: str, extension: str, data: bytes) -> str:
        mark = hashlib.sha256(data).hexdigest()[:_HASH_DIGITS]
        words = re.findall("[a-z0-9]+", f"{self._game_id} {label}".lower()[:50])
        name = self._by_hash.setdefault(mark, f"{'-'.join([*words, mark])}.{extension}")
        self.files[name] = data
        return name

    def name(self, job: "Job | None") -> str:
        return self._names[job] if job else ""
