"""BSON, the binary JSON in which the Steam Workshop holds a save (bsonspec.org)."""

import base64
import json
import struct
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import limits

_DOUBLE, _STRING, _DOCUMENT, _ARRAY, _BINARY, _UNDEFINED, _BOOLEAN, _NULL = 1, 2, 3, 4, 5, 6, 8, 10
_INT32 = struct.Struct("<i")
_NUMBERS = {
    _DOUBLE: struct.Struct("<d"),
    9: struct.Struct("<q"),  # a time
    16: _INT32,
    17: struct.Struct("<Q"),
    18: struct.Struct("<q"),
}


def is_bson(data: bytes) -> bool:
    """It begins with its length and a type. A cut file is told from text by the name of its first key."""
    if len(data) < 5:
        return False
    whole = _INT32.unpack_from(data)[0] == len(data) and data[-1] == 0
    return whole or (data[4] in (_STRING, _ARRAY, 16, 18) and data[5:9].isalpha())


def parse_bson(data: bytes, file: str | Path, number: Callable[[str], Any] | None = None) -> Any:
    """`number` is given the JSON spelling of each number."""
    try:
        return _Reader(data, number).document(0, 1)[0]
    except (ValueError, IndexError, struct.error) as error:
        cause = str(error) if type(error) is ValueError else "it is cut short or damaged"
        raise UserError(Problem(file, f"this Workshop (BSON) file cannot be read: {cause}")) from None


class _Reader:
    """Each method returns a value and the offset after it."""

    def __init__(self, data: bytes, number: Callable[[str], Any] | None) -> None:
        self._data, self._number = data, number

    def document(self, at: int, depth: int) -> tuple[dict[str, Any], int]:
        if depth > limits.NESTING:
            raise ValueError(f"it is nested more than {limits.NESTING} levels deep")
        data, found = self._data, {}
        body, end = self._sized(at, -4)
        while body < end - 1:
            name_end = data.find(0, body + 1, end)
            if name_end < 0:
                raise IndexError
            key = data[body + 1 : name_end].decode("utf-8")
            found[key], body = self._value(data[body], name_end + 1, depth)
        if body != end - 1 or data[body]:
            raise IndexError
        return found, end

    def _value(self, kind: int, at: int, depth: int) -> tuple[Any, int]:
        if form := _NUMBERS.get(kind):
            value = form.unpack_from(self._data, at)[0]
            return self._number(json.dumps(value)) if self._number else value, at + form.size
        if kind == _STRING:
            start, end = self._sized(at, 0)
            return self._data[start : end - 1].decode("utf-8", "surrogatepass"), end
        if kind in (_DOCUMENT, _ARRAY):
            found, end = self.document(at, depth + 1)
            return list(found.values()) if kind == _ARRAY else found, end
        if kind == _BINARY:
            start, end = self._sized(at, 1)
            return base64.b64encode(self._data[start + 1 : end]).decode("ascii"), end
        if kind == _BOOLEAN:
            return bool(self._data[at]), at + 1
        if kind in (_NULL, _UNDEFINED):
            return None, at
        raise ValueError(f"it has a value of the unknown type {kind} before byte {at}")

    def _sized(self, at: int, uncounted: int) -> tuple[int, int]:
        """The span after the length at `at`."""
        size = _INT32.unpack_from(self._data, at)[0] + uncounted
        if not 0 < size <= len(self._data) - at - 4:
            raise IndexError
        return at + 4, at + 4 + size
