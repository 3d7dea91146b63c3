"""Checks that every sentence a script asks for with `say` is in the catalogue."""

import re
from collections.abc import Collection

from tts_builder.base.errors import Problem, UserError, suggest
from tts_builder.project.games import Game
from tts_builder.script import tokens
from tts_builder.script.source_map import SourceMap

# Comments and other strings match too, so that a call inside one is passed over.
_SAY = re.compile(
    r"""(?=[-\["'s])"""  # lets the engine skip ordinary code quickly
    r"""(?:\bsay\s*\(?\s*(?P<key>"[^"\\\n]*"|'[^'\\\n]*')\s*(?P<joined>\.\.)?"""
    f"|{tokens.COMMENT}|{tokens.LONG_STRING}|{tokens.SHORT_STRING})"
)


def check_phrases(script: str, keys: Collection[str], game: Game) -> None:
    """Raises UserError with each missing key. Of a key that is joined with `..`, the start must exist."""
    problems, source_map = [], SourceMap(script)
    for found in _SAY.finditer(script):
        if not found["key"]:
            continue
        key = found["key"][1:-1]
        if found["joined"] and not any(known.startswith(key) for known in keys):
            cause = f"no string in the catalogue begins with {key!r}"
        elif not found["joined"] and key not in keys:
            cause = f"the catalogue has no string {key!r}"
        else:
            continue
        place = source_map.locate(tokens.line_at(script, found.start()))
        files = (folder / place.file for folder in game.lua_paths)
        file = next((path for path in files if path.is_file()), place.file)
        fix = f"Add it to a file in games/{game.id}/text/. {suggest(key, keys)}"
        problems.append(Problem(file, cause, f"line {place.line}", fix))
    if problems:
        raise UserError(*problems)
