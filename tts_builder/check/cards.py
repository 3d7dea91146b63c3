"""Cards without a picture, and decks that disagree with their cards."""

from collections.abc import Iterator
from typing import Any

from tts_builder.check.finding import Finding
from tts_builder.tts.object_data import sheet_and_cell
from tts_builder.tts.save_objects import FoundObject

_CARDS = ("Card", "CardCustom")
_DECKS = ("Deck", "DeckCustom")
_DRAWN_CELLS = 70


def check_cards(found: FoundObject) -> Iterator[Finding]:
    state = found.state
    if state.get("Name") in _DECKS:
        listed = state.get("DeckIDs")
        ids = listed if isinstance(listed, list) else []
        if fault := _deck_fault(ids, state.get("ContainedObjects")):
            yield Finding("deck-mismatch", "error", found.label, fault)
    elif state.get("Name") in _CARDS and not _is_in_deck(found):
        ids = [state.get("CardID", 0)]
    else:
        return
    # A deck's own list and sheets decide its cards' pictures; those of the cards inside are often stale.
    state = _with_inner_sheets(state)
    for fault in dict.fromkeys(_picture_fault(each, state) for each in ids):
        if fault:
            yield Finding("card-id", "error", found.label, fault)


def _with_inner_sheets(state: dict[str, Any]) -> dict[str, Any]:
    """Published decks exist in which only the cards themselves carry a sheet."""
    cards, sheets = state.get("ContainedObjects"), {}
    for each in [*(cards if isinstance(cards, list) else ()), state]:
        if isinstance(each, dict) and isinstance(each.get("CustomDeck"), dict):
            sheets.update(each["CustomDeck"])
    return state | {"CustomDeck": sheets}


def _is_in_deck(found: FoundObject) -> bool:
    return bool(
        found.parent and found.held_in == "ContainedObjects" and found.parent.state.get("Name") in _DECKS
    )


def _whole(value: object) -> int | None:
    """TTS's JSON reader also takes 3.0 and "3" for an integer."""
    if isinstance(value, str) and value.isascii() and value.isdigit() and len(value) < 11:
        return int(value)
    is_whole = isinstance(value, int) or (isinstance(value, float) and value.is_integer())
    return int(value) if is_whole and isinstance(value, int | float) else None


def _deck_fault(ids: list[Any], cards: object) -> str | None:
    if len(ids) < 2:
        return f"DeckIDs has {len(ids)} of the two or more cards that a deck needs. Save one card as a Card."
    if not isinstance(cards, list) or not cards:  # TTS makes the cards from the ids
        return None
    if len(cards) != len(ids):
        return f"DeckIDs lists {len(ids)} cards, but the deck contains {len(cards)}."
    for number, (listed, card) in enumerate(zip(ids, cards, strict=True), 1):
        if isinstance(card, dict) and "CardID" in card and _whole(card["CardID"]) != _whole(listed):
            return f"card {number} has the CardID {card['CardID']}, but DeckIDs lists {listed} there."
    return None


def _picture_fault(given: object, state: dict[str, Any]) -> str | None:
    card_id = _whole(given)
    if card_id is None:
        return f"the card id {given!r} is not a whole number."
    key, cell = sheet_and_cell(card_id)
    sheets = state.get("CustomDeck")
    sheet = sheets.get(key) if isinstance(sheets, dict) else None
    if not isinstance(sheet, dict):
        is_standard_card = int(key) <= 0  # the built-in decks need no sheet
        return (
            None if is_standard_card else f"the card id {card_id} needs sheet {key}, which CustomDeck lacks."
        )
    width, height = _whole(sheet.get("NumWidth")) or 10, _whole(sheet.get("NumHeight")) or 7
    if cell >= min(width * height, _DRAWN_CELLS):
        last = min(width * height, _DRAWN_CELLS) - 1
        return (
            f"the card id {card_id} needs cell {cell}, but sheet {key} ({width} by {height}) ends at {last}."
        )
    return None
