"""How a party begins a game, and how its guests come and go."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from rules_ref.core import Json
from rules_ref.playout import begin
from tts_builder.emulator.faults import CannotDo
from tts_builder.emulator.options import Options
from tts_builder.emulator.seat import Seat
from tts_builder.make.scripts.saved_state import saved_state
from tts_builder.rule_tests.clicks.built_mod import BuiltMod
from tts_builder.rule_tests.clicks.driver import Driver
from tts_builder.rule_tests.clicks.party import Party
from tts_builder.rule_tests.clicks.screens import require_private_panels
from tts_builder.tts.colors import SEAT_COLORS, SPECTATOR

# People keep the colours of the table at which they met.
_FIRST_COLOURS = ("White", "Red", "Blue", "Green", *SEAT_COLORS)
_MOST_CLICKS = 20
_MOST_WATCHERS = 2
_PAUSES = (0.3, 0.3, 1, 3, 6)


def open_game(mod: BuiltMod, start: Json, party: Party, options: Options) -> Driver:
    """By the host's menu if that can give this start, and otherwise as a saved game."""
    seats = mod.rules.seats(begin(mod.rules, start))
    colours = [seat.colour for seat in mod.game.definition.seats][: len(seats)]
    choices = _menu_choices(mod, start)
    played_from = colours[:1] * len(seats) if party is Party.ALONE else colours
    state = saved_state(mod.game.id, start, played_from) if choices is None else _no_game(mod)
    arriving = list(dict.fromkeys(_FIRST_COLOURS))[: len(seats) if party is Party.HOTSEAT else 1]
    driver = Driver.open(mod.save, state, arriving, hotseat=party is Party.HOTSEAT, options=options)
    host = driver.table.seats[0]
    if (
        party is not Party.HOTSEAT
        and host.color != colours[0]
        and (party is Party.ALONE or host.color in colours)
    ):
        host.change_color(colours[0])
    for colour in colours[1:] if party is Party.ONLINE else ():
        _sit(driver, driver.table.join(), colour, Random(colour))
    driver.settle()
    if choices is not None:
        _start_by_menu(driver, seats, party, start["seed"], choices)
    if party is not Party.HOTSEAT and not any(
        each.color == driver.ask("seats")[seats[0]] for each in driver.table.seats
    ):
        host.change_color(colours[0])  # the script could not move them, or a game was under way
        driver.settle()
    return driver


def _no_game(mod: BuiltMod) -> str:
    return f'{{"format":1,"game":"{mod.game.id}","manual":true}}'


def _menu_choices(mod: BuiltMod, start: Json) -> dict[str, Any] | None:
    if start.get("position") is not None:
        return None
    declared, given = mod.game.definition.options, start.get("options") or {}
    chosen = {name: given.get(name, option.choices[0].value) for name, option in declared.items()}
    if any(chosen[name] not in [each.value for each in option.choices] for name, option in declared.items()):
        return None
    positions = [
        mod.rules.position(begin(mod.rules, each)) for each in (start, start | {"options": chosen or None})
    ]
    return chosen if positions[0] == positions[1] else None


def _start_by_menu(
    driver: Driver, seats: Sequence[str], party: Party, seed: int, choices: Mapping[str, Any]
) -> None:
    host, form = driver.table.seats[0], driver.ask("form")

    def press(name: str) -> None:
        driver.widgets.press(host, f"Admin_{name}")
        driver.settle()

    def cycle(name: str, part: str, key: str, wanted: object) -> None:
        for _ in range(_MOST_CLICKS):
            if driver.ask("form")[part].get(key) == wanted:
                return
            press(name)
        raise CannotDo(f"the host's menu does not offer {wanted} for {key}")

    for number, (seat, colour) in enumerate(form["seats"], start=1):
        if seat not in seats or party is Party.HOTSEAT:
            wanted = (form["players"].get(seat) or colour) if seat in seats else None
        else:
            wanted = form["host"] if party is Party.ALONE or number == 1 else colour
        cycle(f"seat_{number}", "players", seat, wanted)
    for number, (name, value) in enumerate(choices.items(), start=1):
        cycle(f"option_{number}", "options", name, value)
    driver.widgets.enter(host, "Admin_seed", str(seed))
    driver.settle()
    press("start")
    if driver.ask("record") is None:
        raise CannotDo(f"Start begins no game: {' '.join(host.chat[-1:])}")


def come_and_go(driver: Driver, random: Random) -> None:
    """One change among the people online. Every seat is taken again afterwards."""
    table, played = driver.table, driver.ask("seats").values()
    players = [each for each in table.seats if each.color in played]
    watchers = [each for each in table.seats if each.color == SPECTATOR]
    one, *others = random.sample(players, len(players))
    colour, event = one.color, random.choice(("join", "swap", "drop out", "stand up"))
    if event == "swap" and others:
        other_colour = others[0].color
        _sit(driver, one, SPECTATOR, random)
        _sit(driver, others[0], colour, random)
        _sit(driver, one, other_colour, random)
    elif event == "drop out" and not one.is_host:
        one.leave()
        _sit(driver, table.join(name=one.name), colour, random)
    elif event == "stand up" and watchers:
        _sit(driver, one, SPECTATOR, random)
        _sit(driver, watchers[0], colour, random)
    elif len(guests := [each for each in watchers if not each.is_host]) >= _MOST_WATCHERS:
        guests[0].leave()
    else:
        table.join()
    driver.settle()


def _sit(driver: Driver, person: Seat, colour: str, random: Random) -> None:
    """With pauses in which screens may or may not catch up."""
    driver.table.wait(random.choice(_PAUSES))
    person.change_color(colour)
    driver.table.wait(random.choice(_PAUSES))
    require_private_panels(driver.table)
