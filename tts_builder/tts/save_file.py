"""Reading a save, a Saved Object or a Workshop file, and writing a save."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files.documents import parse_edited_json
from tts_builder.base.files.text import decode, read_bytes
from tts_builder.tts import bson


def read_save(path: Path) -> dict[str, Any]:
    """A save, Saved Object or Workshop file."""
    return parse_save(read_save_bytes(path), path)


def read_save_bytes(path: Path) -> bytes:
    """Other commands take a game's name, so people give that, or the folder of its build."""
    if not path.is_file():
        for folder in (path, Path("dist", path.name)):
            if (built := folder / f"{path.name}.json").is_file():
                raise UserError(Problem(path, "this is not a save file", fix=f"Did you mean {built}?"))
    return read_bytes(path)


def parse_save(data: bytes, path: Path, number: Callable[[str], Any] | None = None) -> dict[str, Any]:
    binary = bson.is_bson(data)
    save = (
        bson.parse_bson(data, path, number) if binary else parse_edited_json(decode(data, path), path, number)
    )
    if not isinstance(save, dict) or not isinstance(save.get("ObjectStates"), list):
        raise UserError(Problem(path, "this is not a TTS save: it has no list of ObjectStates"))
    return save


def encode_save(save: dict[str, Any]) -> bytes:
    from pydantic_core import to_json  # here, so that commands which only read saves start sooner

    try:
        return to_json(save, indent=2) + b"\n"  # the json module is ten times slower when it indents
    except ValueError:  # half a surrogate pair, which Lua can make, or very deep nesting
        return (json.dumps(save, indent=2) + "\n").encode("ascii")
