"""TTS's own turn system."""

from tts_builder.emulator.scripting.bridge import Surroundings
from tts_builder.emulator.scripting.scripts import Scripts
from tts_builder.emulator.simulation.zones import Zones
from tts_builder.emulator.state.players import Players


class Turns:
    def __init__(self, world: Surroundings, players: Players, zones: Zones, scripts: Scripts) -> None:
        self._world, self._players, self._zones, self._scripts = world, players, zones, scripts

    @property
    def enabled(self) -> bool:
        return self._world.room.hotseat or bool(self._world.global_.section("Turns").get("Enable"))

    @property
    def color(self) -> str:
        return str(self._world.global_.section("Turns").get("TurnColor") or "")

    def begin(self) -> None:
        """Gives the turn to the first player, unless a player has it already."""
        order = self.order()
        if self.enabled and order and self.color not in order:
            self.give(order[0])

    def order(self) -> list[str]:
        settings, colors = self._world.global_.section("Turns"), self._world.room.playing_colors()
        if settings.get("Type") == 1 and settings.get("TurnOrder"):
            colors = [color for color in map(str.capitalize, settings["TurnOrder"]) if color in colors]
        return colors[::-1] if settings.get("Reverse") else colors

    def neighbour(self, step: int) -> str | None:
        order = self.order()[::step]
        if self.color in order:
            after = order.index(self.color) + 1
            order = order[after:] + order[:after]
        if self._world.global_.section("Turns").get("SkipEmpty"):
            zones = self._zones
            order = [color for color in order if any(map(zones.hand, zones.hands_of(color)))]
        return order[0] if order else None

    def give(self, color: str) -> None:
        world, previous = self._world, self.color
        world.global_.change("Turns", TurnColor=color)
        if not self.enabled:
            return
        world.room.show_turn(color)

        def announce() -> None:
            if previous:
                self._scripts.emit("onPlayerTurnEnd", previous, color)
            self._scripts.emit("onPlayerTurnStart", color, previous)
            self._scripts.emit("onPlayerTurn", self._players.at(color), self._players.at(previous))

        world.clock.after(1, announce)

    def end(self) -> bool:
        following = self.neighbour(1)
        if not self.enabled or following is None:
            return False
        self.give(following)
        return True
