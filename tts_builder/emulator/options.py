"""Switches for what TTS's documentation leaves open, and for what published mods work around."""

import math
from dataclasses import dataclass, fields, replace
from random import Random
from typing import Any

from tts_builder.base.errors import Problem, UserError, suggest
from tts_builder.tts import api_names


@dataclass(frozen=True)
class Options:
    """A script that is right under every setting does not depend on unconfirmed behaviour.

    docs/worst-case.md has the evidence for each.
    """

    seed: int = 0
    """Seeds shuffles, dice, new GUIDs, `math.random` and the switches that act by chance."""
    shuffle_pairs: bool = False
    """`pairs` and `next` visit keys in an order drawn from `seed`."""
    global_loads_first: bool = True
    """Global's `onLoad` runs before the objects'. If false it runs last, and the objects' in reverse."""
    zone_events_on_load: bool = False
    """Objects that are saved inside a zone raise `onObjectEnterZone` after loading."""
    empty_seat_messages_fail: bool = True
    """`printToColor` and `broadcastToColor` raise an error if nobody sits there."""
    hotseat_credits_turn: bool = True
    """In hotseat, a click on XML UI is credited to the seat whose turn it is."""
    carrying_reveals: bool = False
    """Picking an object up, or flipping it, clears its `setInvisibleTo` list."""
    count_instructions: bool = False
    """Fills `Table.instructions`, at some cost in speed."""

    frame_rates: tuple[int, ...] = (60,)
    """Frames a second. If there are several, each lasts four seconds in turn."""
    click_delay: float = 0
    """Seconds until a click on a button or on XML UI reaches the script."""

    visibility_frozen: bool = False
    """XML `visibility` goes by the colour that a player had when their UI was built."""
    ui_copy_delay: float = 0
    """Each guest has a copy of the UI. It comes this many seconds late, without the changes till then."""
    ui_build_seconds: float = 0
    """How long the host's UI takes to appear, on loading and after `setXml`."""
    ui_missing_on_load: bool = False
    """Global's saved XML is never built, and `UI.loading` stays true, until a script calls `setXml`."""
    ui_loading_sticks: bool = False
    """Global's `UI.loading` is always true."""
    screen_ui_works: bool = True
    """If false, Global's UI is not built after `setXml` either."""
    changes_clear_visibility: bool = False
    """Changing another attribute of an element that has `visibility` shows it to everyone."""
    relabel_resets_style: bool = False
    """Setting a Button's `text` resets its text colour, font size and style, unless that call sets them."""
    buttons_translate: bool = True
    """If false, the label of a button shows its translation tags as text."""
    bare_ampersand_fails: bool = False
    """XML with an `&` that begins no entity cannot be read."""

    hotseat_shows_turn: bool = False
    """In hotseat, everyone sees the UI of the colour whose turn it is."""
    hotseat_shares_steam_id: bool = False
    """In hotseat, all players have one `steam_id`."""
    hotseat_loses_moved: bool = False
    """In hotseat, a player whose colour a script changes is gone."""
    reseat_seconds: float = 0
    """How long `changeColor` takes. With `math.inf` it does nothing."""
    seatless_become_spectators: bool = False
    """Online, loading makes a spectator of anyone whose colour has no hand zone."""

    uncatchable_errors: bool = False
    """`pcall` does not catch the use of a destroyed object, or a message to an empty seat."""
    failing_calls: tuple[str, ...] = ()
    """These functions of the API throw an exception that `pcall` cannot catch."""
    spectator_messages_fail: bool = False
    """So does a spectator's `print` or `broadcast`."""
    coroutines_a_minute: float = math.inf
    """Making more than this is an error. Each takes 2.1 MB in MoonSharp."""

    asset_seconds: float = 0
    """An image or mesh takes this long to load for the first time. Its object has no collider meanwhile."""
    lost_assets: float = 0
    """The share of images and meshes that never load."""
    unix_paths_load: bool = True
    """If false, as under Proton, a local address without a drive letter never loads."""
    locked_objects_glide: bool = True
    """If false, `setPositionSmooth` and `setRotationSmooth` do nothing to a locked object."""
    glides_stop_short: bool = False
    """One `setPositionSmooth` in three ends half way."""
    hands_hold_glides: bool = False
    """`setPositionSmooth` does nothing to an object that began the frame in a hand zone."""
    landing_drift: float = 0
    """A loose piece comes to rest up to this share of its width from where it fell."""
    guests_miss_placement: bool = False
    """Until it next moves, guests see a piece locked after a glide half way, and late ones where it began."""
    pieces_cover_buttons: bool = True
    """If false, a button can be clicked through another object."""
    line_thickness_scales: bool = True
    """The thickness of an object's vector lines grows with its scale."""
    last_game_lingers: bool = False
    """A save without `Grid` or `Lighting` keeps the last game's: here a grid that snaps, and dim light."""

    def __post_init__(self) -> None:
        for name, value in self.changes().items():
            if isinstance(value, list | set | frozenset):
                object.__setattr__(self, name, tuple(value))
            if cause := _fault(name, getattr(self, name)):
                raise UserError(Problem("Options", f"{name} {cause}"))

    @classmethod
    def worst_case(cls, **switches: Any) -> "Options":
        """Every switch at its unkind setting, apart from those given here."""
        return cls(**_WORST | switches)

    @classmethod
    def mix(cls, seed: int) -> "Options":
        """Each switch at a setting drawn from `seed`, since a doubt may go either way."""
        random = Random(f"mix {seed}")
        settings = {name: [getattr(cls, name), value, *_ALSO.get(name, ())] for name, value in _OTHER.items()}
        drawn: dict[str, Any] = {name: random.choice(values) for name, values in settings.items()}
        return cls(seed=seed, **drawn)

    def changes(self) -> dict[str, Any]:
        """The switches that are not at their defaults."""
        values = ((each.name, getattr(self, each.name), each.default) for each in fields(self))
        return {name: value for name, value, default in values if value != default}

    def without(self, *names: str) -> "Options":
        """A copy with these switches at their defaults."""
        return replace(self, **{name: getattr(Options, name) for name in names})


# It leaves out `screen_ui_works`, which would hide every other doubt about the UI, and `unix_paths_load`,
# which is about where a mod is installed.
_WORST: dict[str, Any] = {
    "shuffle_pairs": True,
    "global_loads_first": False,
    "zone_events_on_load": True,
    "carrying_reveals": True,
    "frame_rates": (20, 144),
    "click_delay": 0.5,
    "visibility_frozen": True,
    "ui_copy_delay": 5,
    "ui_build_seconds": 1.5,
    "ui_missing_on_load": True,
    "ui_loading_sticks": True,
    "changes_clear_visibility": True,
    "relabel_resets_style": True,
    "buttons_translate": False,
    "bare_ampersand_fails": True,
    "hotseat_shows_turn": True,
    "hotseat_shares_steam_id": True,
    "hotseat_loses_moved": True,
    "reseat_seconds": 1,
    "seatless_become_spectators": True,
    "uncatchable_errors": True,
    "failing_calls": ("getTableObject", "lookAt"),
    "spectator_messages_fail": True,
    "coroutines_a_minute": 30,
    "asset_seconds": 8,
    "lost_assets": 0.1,
    "locked_objects_glide": False,
    "glides_stop_short": True,
    "hands_hold_glides": True,
    "landing_drift": 0.25,
    "guests_miss_placement": True,
    "line_thickness_scales": False,
    "last_game_lingers": True,
}
# These are unkind by default.
_OTHER = _WORST | dict.fromkeys(
    ("empty_seat_messages_fail", "hotseat_credits_turn", "pieces_cover_buttons"), False
)
_ALSO: dict[str, list[Any]] = {
    "frame_rates": [(20,), (144,)],
    "ui_copy_delay": [0.5, 15],
    "ui_build_seconds": [10],
    "reseat_seconds": [math.inf],
}
_SHARES = ("lost_assets", "landing_drift")
_FASTEST = 1000


def _fault(name: str, value: Any) -> str | None:
    if name == "frame_rates":
        rates = value if isinstance(value, tuple) else ()
        fine = rates and all(type(rate) is int and 1 <= rate <= _FASTEST for rate in rates)
        return None if fine else f"takes whole numbers from 1 to {_FASTEST}, such as (20, 144), not {value!r}"
    if name == "failing_calls":
        if not isinstance(value, tuple):
            return f'takes names of functions, such as ("lookAt",), not {value!r}'
        known = sorted(set().union(*api_names.CLASSES.values()))
        unknown = (
            f"names {call!r}, which TTS lacks. {suggest(str(call), known)}"
            for call in value
            if call not in known
        )
        return next(unknown, None)
    if Options.__annotations__[name] is float:
        most = 1 if name in _SHARES else math.inf
        fine = isinstance(value, int | float) and 0 <= value <= most
        return None if fine else f"takes a number from 0{' to 1' * (most == 1)}, not {value!r}"
    return None


def read_switch(text: str) -> tuple[str, Any]:
    """From the command line's `click_delay=0.5`, `frame_rates=20,144` or `ui_loading_sticks=false`."""
    name, has_value, value = (part.strip() for part in text.partition("="))
    name, kinds = name.replace("-", "_"), Options.__annotations__
    if name not in kinds:
        raise UserError(Problem("--option", f"there is no switch {name!r}", fix=suggest(name, kinds)))
    items = [item.strip(" '\"") for item in value.strip("()[]").split(",") if item.strip()]
    try:
        if kinds[name] is bool:
            return name, {"true": True, "false": False}[value.lower() if has_value else "true"]
        if kinds[name] in (int, float):
            return name, kinds[name](value)
        if value.lower() == "none" and name == "failing_calls":
            return name, ()
        return name, tuple(map(int if name == "frame_rates" else str, items))
    except (KeyError, ValueError):
        example = write_switch(name, _OTHER.get(name, getattr(Options, name)))
        raise UserError(
            Problem("--option", f"{name} cannot be {value!r}", fix=f"Write, say, {example}.")
        ) from None


def write_switch(name: str, value: Any) -> str:
    text = ",".join(map(str, value)) if isinstance(value, tuple) else str(value).lower()
    return f"{name}={text}"
