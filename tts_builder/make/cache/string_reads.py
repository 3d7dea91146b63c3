"""Which strings painters read, so that editing any other repaints nothing."""

from collections.abc import Iterator, Mapping

Catalogue = Mapping[str, Mapping[str, str]]

# Stands for every string, and their order.
WHOLE = "*"

# A painter may read a string once and use it for many faces, so the keys add up from face to face.
keys_read: set[str] = set()


class NotedStrings(Catalogue):
    def __init__(self, catalogue: Catalogue) -> None:
        self._catalogue = catalogue

    def __getitem__(self, key: str) -> Mapping[str, str]:
        keys_read.add(key)
        return self._catalogue[key]

    def __iter__(self) -> Iterator[str]:
        keys_read.add(WHOLE)
        return iter(self._catalogue)

    def __len__(self) -> int:
        keys_read.add(WHOLE)
        return len(self._catalogue)
