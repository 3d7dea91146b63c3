"""Carrying a game in progress over to a new build of its mod."""

import copy
from typing import Any

from tts_builder.tts import object_data
from tts_builder.tts.addresses import asset_uses
from tts_builder.tts.save_objects import walk

Data = dict[str, Any]
_LISTS = ("ObjectStates", "ContainedObjects")
_ABSENT = object()


def carried_over(game: Data, old: Data, new: Data) -> Data:
    """The saved `game`, with every change that was made between the builds `old` and `new`."""
    were, are = _by_guid(old), _by_guid(new)

    def update(state: Data, was: Data, now: Data) -> Data:
        merged: Data = _merged(*(_own(each) for each in (state, was, now)))
        for key in _LISTS:
            if key in state or key in now:
                kept = [
                    each
                    for each in state.get(key, ())
                    if each.get("GUID") in are or each.get("GUID") not in were
                ]
                merged[key] = [
                    update(each, were.get(each.get("GUID"), {}), are.get(each.get("GUID"), {}))
                    for each in kept
                ]
                merged[key] += [each for each in now.get(key, ()) if each.get("GUID") not in were]
        return (
            merged | object_data.deck_keys(merged.get("ContainedObjects", ()))
            if "DeckIDs" in merged
            else merged
        )

    carried = copy.deepcopy(update(game, old, new))
    # Copies that were made during play have no counterpart in a build, but their art has.
    renamed = _renamed_assets([(old, new), *((were[guid], are[guid]) for guid in were if guid in are)])
    for use in asset_uses(carried):
        use.holder[use.key] = renamed.get(use.address, use.address)
    return carried


def _by_guid(save: Data) -> dict[str | None, Data]:
    return {found.state["GUID"]: found.state for found in walk(save) if found.state.get("GUID")}


def _own(state: Data) -> Data:
    return {key: value for key, value in state.items() if key not in _LISTS}


def _merged(played: Any, old: Any, new: Any) -> Any:
    """Where both play and the author have changed a value, the author's stands."""
    if old == new:
        return played
    if not all(isinstance(each, dict) for each in (played, old, new)):
        return new
    values = {key: _merged(*(each.get(key, _ABSENT) for each in (played, old, new))) for key in played | new}
    return {key: value for key, value in values.items() if value is not _ABSENT}


def _renamed_assets(pairs: list[tuple[Data, Data]]) -> dict[str, str]:
    """Only addresses that no longer occur: one that two designs shared may have changed for just one."""
    renamed: dict[str, str] = {}
    remaining = {use.address for use in asset_uses(pairs[0][1])}
    for old, new in pairs:
        before, after = (list(asset_uses(_own(state))) for state in (old, new))
        if [use.key for use in before] == [use.key for use in after]:
            renamed |= {was.address: now.address for was, now in zip(before, after, strict=True)}
    return {was: now for was, now in renamed.items() if was not in remaining}
