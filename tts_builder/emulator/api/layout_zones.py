"""A layout zone's options. They are kept and saved, but nothing is laid out."""

from typing import Any

from tts_builder.emulator.api.behaviors import LAYOUT_ZONE
from tts_builder.emulator.scripting.arguments import Params
from tts_builder.emulator.state.objects import Object

# The documentation gives no defaults; each here also gives its option's type.
_OPTIONS: dict[str, Any] = {
    **dict.fromkeys(["split_added_decks", "trigger_for_face_down", "trigger_for_face_up"], True),
    **dict.fromkeys(["allow_swapping", "alternate_direction", "combine_into_decks", "instant_refill"], False),
    **dict.fromkeys(["manual_only", "meld_reverse_sort", "meld_sort_existing", "randomize"], False),
    **dict.fromkeys(["sticky_cards", "trigger_for_non_cards"], False),
    **dict.fromkeys(["cards_per_deck", "direction", "max_objects_per_group", "meld_direction"], 0),
    **dict.fromkeys(["max_objects_per_new_group", "meld_sort", "new_object_facing"], 0),
    **dict.fromkeys(["horizontal_group_padding", "vertical_group_padding"], 0.0),
    **dict.fromkeys(["horizontal_spread", "vertical_spread"], 0.0),
}


def _saved_key(option: str) -> str:
    return option.title().replace("_", "")


@LAYOUT_ZONE.method
def get_options(zone: Object) -> dict[str, object]:
    saved = zone.data.get("LayoutZone", {}).get("Options", {})
    return {option: saved.get(_saved_key(option), default) for option, default in _OPTIONS.items()}


@LAYOUT_ZONE.method
def set_options(zone: Object, params: Params) -> None:
    options = {key: params.get(key, type(_OPTIONS[key]), now) for key, now in get_options(zone).items()}
    zone.change("LayoutZone", Options={_saved_key(option): value for option, value in options.items()})
