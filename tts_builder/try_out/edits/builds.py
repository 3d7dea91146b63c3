"""One version of a mod, and which of its pieces are which in another."""

import re
from collections import Counter
from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tts_builder.try_out.edits.row_matching import DesignRow, matched, paired
from tts_builder.try_out.edits.save_tree import PieceHeap, PieceState, SavedPiece, taken_apart
from tts_builder.tts import object_data
from tts_builder.tts.addresses import asset_uses
from tts_builder.tts.object_data import Data

Rows = Mapping[str, Mapping[str, Any]]
"""By the id of a design, or as `table:NAME.N` for a spreadsheet: a row's `number` and `cells`."""
Key = Callable[[SavedPiece], Hashable]

_SPARES, _BOX = "spares", "@box"
_TABLE = "table:"


class NeedsNewGame(Exception):
    """The game cannot be kept true. `reason` is a key of the page's words."""

    def __init__(self, reason: str, name: str = "") -> None:
        super().__init__(reason, name)
        self.reason, self.name = reason, name


@dataclass(frozen=True, eq=False)
class Build:
    """Without `rows`, the designs of a game that ttsbuild made are known by their names and descriptions."""

    save: Data
    rows: Rows = field(default_factory=dict)

    @cached_property
    def tree(self) -> PieceState:
        return taken_apart(self.save)

    @cached_property
    def designs(self) -> dict[str, DesignRow]:
        designs: dict[str, DesignRow] = {}
        for piece in self.tree.pieces():
            memo = str(piece.data.get("Memo") or "")
            component = memo.partition(".")[0]
            if memo not in designs and (memo in self.rows or component in (piece.data.get("Tags") or ())):
                designs[memo] = self._design(memo, component, piece.data)
        return designs

    @cached_property
    def table_rows(self) -> list[DesignRow]:
        rows = ((name, row) for name, row in self.rows.items() if name.startswith(_TABLE))
        return [
            DesignRow(name, name.rpartition(".")[0], row["number"], "", row["cells"]) for name, row in rows
        ]

    def _design(self, memo: str, component: str, data: Data) -> DesignRow:
        name, row, suffix = str(data.get("Nickname") or ""), self.rows.get(memo) or {}, memo.partition(".")[2]
        shown = {"name": name, "description": str(data.get("Description") or "")}
        if not suffix:  # An asset's name ends in a hash of its content.
            shown |= {
                "type": data["Name"],
                "art": " ".join(re.sub(".*-", "", each) for each in _addresses(data)),
            }
        cells = row.get("cells") or {key: cell for key, cell in shown.items() if cell}
        return DesignRow(
            memo, component, row.get("number", int(suffix) if suffix.isdecimal() else 0), name, cells
        )

    def design_of(self, piece: SavedPiece) -> str | None:
        """It may be a piece of a game that began with this build."""
        memo = piece.data.get("Memo")
        return memo if memo in self.designs else None


def _addresses(data: Data) -> list[str]:
    return [use.address for use in asset_uses(data)]


def is_spare_bag(piece: SavedPiece) -> bool:
    """The build hides it under the table of a game with a script or buttons."""
    return piece.data.get("Memo") == _SPARES


def is_spare(piece: SavedPiece) -> bool:
    return any(map(is_spare_bag, piece.owners))


def is_put_away(piece: SavedPiece) -> bool:
    """In the box of a game with `setup`."""
    return any(owner.data.get("Memo") == _BOX for owner in piece.owners)


def guid(piece: SavedPiece) -> Hashable:
    """With its type, as cards and the like may share a GUID."""
    return (piece.data["GUID"], object_data.type_of(piece.data)) if piece.data.get("GUID") else None


def face(piece: SavedPiece) -> Hashable:
    data = piece.data
    sheet, cell = object_data.sheet_and_cell(data.get("CardID") or 0)
    own = data | {"CustomDeck": (data.get("CustomDeck") or {}).get(sheet) or {}}
    return object_data.type_of(data), cell, data.get("FogColor"), *_addresses(own)


def look(piece: SavedPiece) -> Hashable:
    texts = (piece.data.get(key) or "" for key in ("Name", "Nickname", "Description", "GMNotes", "Memo"))
    return face(piece), *texts


def _name(piece: SavedPiece) -> Hashable:
    return (piece.data["Nickname"], object_data.type_of(piece.data)) if piece.data.get("Nickname") else None


def _all(*keys: Key) -> Key:
    def key(piece: SavedPiece) -> Hashable:
        parts = tuple(each(piece) for each in keys)
        return None if None in parts else parts

    return key


def _place(piece: SavedPiece) -> Hashable:
    x, _, z = piece.heap.position
    if piece.heap.is_on_table:
        return round(x, 1), round(z, 1)
    return (piece.heap.shell or {}).get("GUID"), *(owner.data.get("GUID") for owner in piece.owners)


def _pieces_paired(
    left: Sequence[SavedPiece],
    right: Sequence[SavedPiece],
    designs: tuple[Key, Key],
    copy_keys: Sequence[Key],
    other_keys: Sequence[Key],
) -> dict[SavedPiece, SavedPiece]:
    """A design's pieces only ever pair with each other, and `copy_keys` choose among them."""
    ours = [[each for each in side if key(each)] for side, key in zip((left, right), designs, strict=True)]
    rest = [
        [each for each in side if not key(each)] for side, key in zip((left, right), designs, strict=True)
    ]
    keys = [
        (_all(designs[0], is_spare, key), _all(designs[1], is_spare, key)) for key in (*copy_keys, is_spare)
    ]
    return paired(ours[0], ours[1], keys) | paired(rest[0], rest[1], [(key, key) for key in other_keys])


def originals(game: PieceState, build: Build) -> dict[SavedPiece, SavedPiece]:
    """Which piece of its build each piece of a game is. Those that are left over are copies, or foreign."""
    keys = [_all(guid, look, _place), _all(guid, look), _all(guid, face), guid, look]
    designs = build.design_of, build.design_of
    return _pieces_paired(game.pieces(), build.tree.pieces(), designs, [guid, _place], keys)


class BuildPair:
    """Each mapping is from the old build's to the new one's, and lacks what has gone."""

    def __init__(self, old: Build, new: Build) -> None:
        self.old, self.new = old, new
        self.designs = matched(list(old.designs.values()), list(new.designs.values()))

        def renamed(piece: SavedPiece) -> Hashable:
            design = old.design_of(piece)
            return design and self.designs.get(design, (design, "gone"))

        keys = [_all(guid, key, _place) for key in (look, _name)]
        keys += [
            _all(guid, look),
            _all(guid, _name),
            _all(look, _place),
            look,
            _name,
            _all(guid, face, _place),
            guid,
        ]
        designs = renamed, new.design_of
        self.pieces = _pieces_paired(old.tree.pieces(), new.tree.pieces(), designs, [_place], keys)
        self.states = {old.tree: new.tree}
        for was, now in self.pieces.items():
            self.states |= {
                was.states[one]: now.states[other] for one, other in state_numbers(was, now).items()
            }
        votes = Counter((was.heap, now.heap) for was, now in self.pieces.items())
        self.heaps: dict[PieceHeap, PieceHeap] = {}
        taken: set[PieceHeap] = set()
        for (before, after), _ in votes.most_common():
            if (
                before not in self.heaps
                and after not in taken
                and self.states.get(before.holder) is after.holder
            ):
                self.heaps[before] = after
                taken.add(after)

    def check_designs_are_known(self) -> None:
        """Without their rows, designs that have no name or description look alike."""
        for was in () if self.old.rows and self.new.rows else self.old.designs.values():
            before, after = (
                [row for row in build.designs.values() if row.group == was.group and row.cells == was.cells]
                for build in (self.old, self.new)
            )
            if len(before) != len(after) and len(before) > 1 and after and not was.given_id:
                raise NeedsNewGame("untold", was.group)

    def renumbered_row(self) -> str | None:
        """The component or spreadsheet of some row that has gone, or that no longer has its number."""
        for old, new, ids in (
            (list(self.old.designs.values()), list(self.new.designs.values()), self.designs),
            (self.old.table_rows, self.new.table_rows, matched(self.old.table_rows, self.new.table_rows)),
        ):
            numbers = {row.id: row.number for row in new}
            for row in old:
                if row.number and numbers.get(ids.get(row.id, "")) != row.number:
                    return row.group.removeprefix(_TABLE)
        return None


def state_numbers(was: SavedPiece, now: SavedPiece) -> dict[int, int]:
    """A state follows its name, and otherwise its number."""
    if len(was.states) == len(now.states) == 1:
        return {was.shown: now.shown}
    by_name = (
        lambda number: was.states[number].data.get("Nickname") or None,
        lambda number: now.states[number].data.get("Nickname") or None,
    )
    return paired(was.states, now.states, [by_name, (int, int)])
