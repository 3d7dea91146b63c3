"""Made files under their names in the mod."""

import hashlib
import re
from collections.abc import Mapping

from tts_builder.build.jobs import Job

_HASH_DIGITS = 12
ASSET_NAME = re.compile(rf"[a-z0-9-]*[0-9a-f]{{{_HASH_DIGITS}}}\.(png|jpg|obj)")


class Assets:
    """Names are ASCII and end in a hash: TTS caches by the letters and digits of an address, for ever."""

    def __init__(self, game_id: str, made: Mapping[Job, bytes]) -> None:
        self.files: dict[str, bytes] = {}
        self._names: dict[Job, str] = {}
        by_hash: dict[str, str] = {}
        for job, data in made.items():
            mark = hashlib.sha256(data).hexdigest()[:_HASH_DIGITS]
            words = re.findall("[a-z0-9]+", f"{game_id} {job.name}".lower()[:50])
            name = self._names[job] = by_hash.setdefault(mark, f"{'-'.join([*words, mark])}.{job.extension}")
            self.files[name] = data

    def name(self, job: Job | None) -> str:
        return self._names[job] if job else ""
