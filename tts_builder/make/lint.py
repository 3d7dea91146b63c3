"""`ttsbuild check`, run on each build. It reads every script, so its findings are cached."""

import json
from typing import Any

from tts_builder.base.errors import Problem, UserError
from tts_builder.make.cache.store import Cache, content_of_bytes, digest


def checked_warnings(save: dict[str, Any], game_id: str, cache: Cache) -> tuple[str, ...]:
    """Raises UserError with whatever would fail at a table."""
    content = content_of_bytes(json.dumps(save).encode("ascii"))
    return tuple(cache.remembered(digest("lint", content), lambda: _warnings(save, game_id)))


def _warnings(save: dict[str, Any], game_id: str) -> list[str]:
    from tts_builder.check import check_save

    findings = check_save(save)
    if errors := [each for each in findings if each.severity == "error"]:
        raise UserError(*(Problem(game_id, f"{each.message} [{each.rule}]", each.where) for each in errors))
    return [f"{game_id}: {each.where}: {each.message} [{each.rule}]" for each in findings]
