"""Reading what people typed: forgiving about its form, and exact about the key at fault."""

import json
import unicodedata
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from typing import Any, NoReturn

from rules_ref.core import BadData, BadInput, BadPosition, BadSetup, Json
from rules_ref.rng import MAX_SEED

_ENCODER = json.JSONEncoder(ensure_ascii=False, skipkeys=True, default=repr)


def tidy(text: str) -> str:
    """Lower case with single spaces. A Chinese keyboard's full-width letters become ASCII."""
    return " ".join(unicodedata.normalize("NFKC", text).lower().split())


@dataclass(frozen=True)
class Field:
    """A JSON value that knows its key, so that every complaint can name it.

    `{}` and `[]` stand for each other, because Lua cannot tell them apart when it writes JSON.
    """

    value: Any
    key: str = ""
    error: type[BadInput] = BadPosition

    def fail(self, cause: str) -> NoReturn:
        raise self.error(self.key, cause)

    def expected(self, what: str) -> NoReturn:
        if self.is_null:
            self.fail(f"is missing; it must be {what}")
        # Only the start is encoded: the whole may be huge, or nested too deeply.
        shown = "".join(islice(_ENCODER.iterencode(self.value), 50))
        self.fail(f"must be {what}, not {shown if len(shown) <= 40 else shown[:37] + '...'}")

    @property
    def is_null(self) -> bool:
        return self.value is None

    def __getitem__(self, name: str) -> "Field":
        """An object's member, whatever the case of its name. A missing one is null."""
        members = self._members()
        if name in members:
            return self._member(name, members[name])
        return self._member(name, next((v for k, v in members.items() if tidy(str(k)) == name), None))

    def entries(self, names: Collection[str], what: str) -> dict[str, "Field"]:
        """The members of an object whose keys must be among `names`."""
        found: dict[str, Field] = {}
        for typed, value in self._members().items():
            name, member = tidy(str(typed)), self._member(str(typed), value)
            if name not in names:
                member.fail(f"is not {what}")
            if name in found:
                member.fail("is given twice")
            found[name] = member
        return found

    def items(self) -> list["Field"]:
        if not isinstance(self.value, list | tuple) and self.value != {}:
            self.expected("a list")
        return [Field(item, f"{self.key}[{index}]", self.error) for index, item in enumerate(self.value)]

    def integer(self, lowest: int, highest: int) -> int:
        value = self.value
        if isinstance(value, str) and (digits := tidy(value)).isdecimal() and len(digits) < 20:
            value = int(digits)
        is_number = isinstance(value, int | float) and not isinstance(value, bool)
        if not (is_number and lowest <= value <= highest and value == int(value)):
            self.expected(str(lowest) if lowest == highest else f"a whole number from {lowest} to {highest}")
        return int(value)

    def boolean(self) -> bool:
        if not isinstance(self.value, bool):
            self.expected("true or false")
        return self.value

    def word(self, words: Collection[str], what: str = "") -> str:
        if not isinstance(self.value, str) or tidy(self.value) not in words:
            self.expected(what or f"one of {', '.join(words)}")
        return tidy(self.value)

    def optional_word(self, words: Collection[str], what: str = "") -> str | None:
        return None if self.is_null else self.word(words, what)

    def letters(self, alphabet: str, fewest: int, most: int, ignoring: str = "") -> str:
        """Text of `fewest` to `most` letters of `alphabet`, in the order typed."""
        count = str(most) if fewest == most else f"{fewest} to {most}"
        what = f"{count} of the letters {', '.join(alphabet)}"
        if not isinstance(self.value, str):
            self.expected(what)
        letters = "".join(letter for letter in tidy(self.value) if letter not in f" {ignoring}")
        if not (fewest <= len(letters) <= most and set(letters) <= set(alphabet)):
            self.expected(what)
        return letters

    def _members(self) -> Mapping[Any, Any]:
        if self.value == []:
            return {}
        if not isinstance(self.value, Mapping):
            self.expected("an object")
        return self.value

    def _member(self, name: str, value: Any) -> "Field":
        return Field(value, f"{self.key}.{name}" if self.key else name, self.error)


class _Row(Field):
    def _member(self, name: str, value: Any) -> Field:
        return Field(value, f"{self.key}, {name}", self.error)


def table_rows(data: Json, table: str) -> Iterator[Field]:
    """The rows of a table of rule data. A cell's key is such as `tiles, row 3, colour`."""
    for number, row in enumerate(Field(data.get(table), table, BadData).items(), start=1):
        yield _Row(row.value, f"{table}, row {number}", BadData)


def read_seed(seed: object) -> int:
    return Field(seed, "seed", BadSetup).integer(0, MAX_SEED)
