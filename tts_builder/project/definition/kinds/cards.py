"""Cards and their decks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Literal

from tts_builder.project.definition.faces import FaceSpec
from tts_builder.project.definition.kinds.body import Body, BuiltParts, Piling
from tts_builder.project.definition.kinds.component import FacePart, Neighbours
from tts_builder.project.definition.kinds.flat import FlatSpec, flat_body
from tts_builder.project.definition.values import KeyFault
from tts_builder.tts import sizes
from tts_builder.tts.object_data import CARD_OUTLINES, HEX_CARD, Data, card_id, deck_keys


class CardsSpec(FlatSpec):
    """Cards. Those that start on the same place form a deck."""

    kind: Literal["cards"]
    """The kind of object."""
    back: FaceSpec
    """The back, which is also what others see of a card in a hand."""
    shape: Literal["rounded", "box", "circle", "hex"] = "rounded"
    """The outline. A hex points as a hex tile does."""
    sideways: bool = False
    """TTS's Sideways option, which lets a wide card share a deck with upright cards."""
    face_down: bool = True
    """Start with the back showing."""

    @property
    def outline(self) -> str:
        return self.shape

    def own_turn(self, size: tuple[float, float]) -> int:
        return (
            sizes.SIDEWAYS_TURN if self.sideways else sizes.hex_tile_turn(*size) if self.shape == "hex" else 0
        )

    def face_parts(self) -> dict[str, FacePart]:
        front = FacePart(self.front, on_sheet=True, on_hex_tile=self.shape == "hex", sideways=self.sideways)
        return {"front": front, "back": front._replace(face=self.back, one_if_alike=True)}

    def faults(self, neighbours: Neighbours) -> Iterator[KeyFault]:
        yield from super().faults(neighbours)
        if neighbours.copies == 0 and not neighbours.scripted:  # A script may fill the pile.
            yield KeyFault("count", "this pile has no cards", "Give it a count of 1 or more.")
        if self.sideways and self.shape == "hex":
            yield KeyFault("sideways", "a hex card cannot be sideways", "Swap its width and height instead.")
        elif self.sideways and self.size and self.size[0] < self.size[1]:
            fix = f"Write its size as it is read: [{self.size[1]:g}, {self.size[0]:g}]."
            yield KeyFault("size", "a sideways card is wider than it is high", fix)

    def body(self, built: BuiltParts) -> Body:
        fronts = built.sheets["front"]
        sheet = {
            "FaceURL": built.assets["front"],
            "BackURL": built.assets["back"],
            "NumWidth": fronts.columns,
            "NumHeight": fronts.rows,
            "BackIsHidden": True,
            "UniqueBack": built.sheets["back"].faces > 1,
            "Type": HEX_CARD if self.shape == "hex" else CARD_OUTLINES.index(self.shape),
        }
        keys = {
            "HideWhenFaceDown": True,
            "Hands": True,
            "CardID": card_id(built.sheet_key, built.cell),
            "SidewaysCard": self.sideways,
            "CustomDeck": {str(built.sheet_key): sheet},
        }
        cell = replace(built, size=self.face_parts()["front"].image_size(built.size))
        card = flat_body(
            "CardCustom" if fronts.faces == 1 else "Card", sizes.card_box(cell.aspect), cell, keys
        )
        width, depth = sizes.hex_tile_size(*built.size) if self.shape == "hex" else built.size
        card = replace(card, width=width, depth=depth, turn=self.own_turn(built.size))
        return replace(card, tint="#b6b6b6", piling=Piling(_deck_height, "Deck", _deck))


def _deck_height(cards: int) -> float:
    return sizes.card_box(None, cards).size.y


def _deck(cards: Sequence[Data]) -> Data:
    keys = {"HideWhenFaceDown": True, "SidewaysCard": cards[0]["SidewaysCard"]}
    return keys | deck_keys(cards) | {"ContainedObjects": cards}
