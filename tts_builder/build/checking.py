"""`ttsbuild check`, run on each build. It reads every script, so its findings are cached."""

import json
from typing import Any

from tts_builder import resources
from tts_builder.build.cache import Cache, digest, digest_of_files, files_in
from tts_builder.errors import Problem, UserError

_CHECKING_CODE = ("check", "emulator", "saves", "script")


def checked_warnings(save: dict[str, Any], game_id: str, cache: Cache) -> tuple[str, ...]:
    """Raises UserError with whatever would fail at a table."""
    key = digest(digest_of_files(files_in(*(resources.PACKAGE / name for name in _CHECKING_CODE))), save)
    if (known := cache.get(key)) is not None:
        return tuple(json.loads(known))
    from tts_builder.check import check_save

    findings = check_save(save)
    if errors := [each for each in findings if each.severity == "error"]:
        raise UserError(*(Problem(game_id, f"{each.message} [{each.rule}]", each.where) for each in errors))
    warnings = tuple(f"{game_id}: {each.where}: {each.message} [{each.rule}]" for each in findings)
    cache.put(key, json.dumps(warnings).encode("ascii"))
    return warnings
