"""Two large published mods, in checkouts that are not part of this repository. See docs/published-mods.md."""

import json
import math
import os

import pytest

from tts_builder.testing import Reply

SCED, DUNE = os.environ.get("TTSBUILD_SCED"), os.environ.get("TTSBUILD_DUNE")
needs_sced = pytest.mark.skipif(not SCED, reason="TTSBUILD_SCED names no checkout")
needs_dune = pytest.mark.skipif(not DUNE, reason="TTSBUILD_DUNE names no checkout")
MAT = "8b081b"


@needs_sced
def test_sced_draws_a_chaos_token_runs_upkeep_and_reloads(tts):
    table = tts(SCED)
    for tokens_left in (15, 16):
        table.seats[0].click("drawChaosTokenButton", on=MAT)
        table.wait(2)
        assert table.find("Chaos Bag").quantity == tokens_left
    table.seats[0].click("doUpkeep", on=MAT)
    table.reload()
    assert table.execute("return val", on="4406f0") == 6  # resources


@needs_sced
def test_sced_imports_a_deck_and_plays_a_card(tts):
    deck = {
        "id": 1,
        "name": "Pistols",
        "investigator_code": "01001",
        "slots": {"01016": 4},
        "description_md": "",
    }
    table = tts(SCED, web=lambda request: Reply(json.dumps(deck)) if request.url.endswith("/1") else None)
    [white] = table.seats
    table.wait(5)
    white.enter("whiteDeckChanged", "1")
    white.click("loadDecks")
    table.wait(10)
    white.click("doUpkeep", on=MAT)
    table.wait(3)
    [pistol] = white.hand

    def on_pistol():
        table.wait(4)
        near = [each for each in table.objects if each.position.flat_distance(pistol.position) < 1.5]
        return [each for each in near if each.position.y > pistol.position.y]

    white.drag(pistol, (-55, 20))
    ammunition = on_pistol()
    assert len(ammunition) == 4
    white.drag(pistol, (-55, 25))
    assert on_pistol() == ammunition


def start_dune(tts, players):
    table = tts(DUNE, seats=["Green", "Yellow", "Red", "Blue"][:players])
    table.wait(5)
    table.seats[0].click("setUpButton")
    table.wait(15)
    table.seats[0].click("Démarrer")
    # These leaders have a choice to make before the first round, or change what the start does.
    special = ("Tuek", "Kota", "rkoon", "Baron", "Ilesa", "Hundro")
    for _ in range(players):
        table.wait(8)
        seat = table.seat(table.turn)
        leaders = [each for each in seat.buttons() if each.tooltip.endswith("comme dirigeant")]
        seat.click(next(each for each in leaders if not any(name in each.tooltip for name in special)))
    table.wait(25)
    return table


def click_nearest(table, seat, words):
    """Each player's board has the same buttons."""
    hand = table.execute(f"return Player.{seat.color}.getHandTransform().position")
    buttons = [each for each in seat.buttons() if words in each.label + each.tooltip]
    seat.click(min(buttons, key=lambda each: math.dist(each.center[::2], (hand["x"], hand["z"]))))
    table.wait(6)


@needs_dune
@pytest.mark.parametrize("players", [3, 4])
def test_dune_starts_and_plays_a_round_up_to_the_combat(tts, players):
    table = start_dune(tts, players)
    assert "Phase : tours des joueurs" in table.log
    assert [len(seat.hand) for seat in table.seats] == [5] * players
    # The mod says so when a deck that it waits for never forms.
    assert not any("Pending continuation" in message.text for message in table.messages)
    for space in ("Sécuriser un contrat", "Arrakeen", "Carthag", "Bassin impérial")[:players]:
        seat = table.seat(table.turn)
        click_nearest(table, seat, f"➤ {space}")
        assert any(f"agent vers : {space}" in line for line in table.log)
        click_nearest(table, seat, "Fin")
    table.reload()
    table.wait(8)
    for _ in range(players):
        seat = table.seat(table.turn)
        click_nearest(table, seat, "Révélation")
        click_nearest(table, seat, "Oui")
        row = [each for each in seat.buttons() if each.tooltip == "Acquérir (1)"]
        seat.click(min(row, key=lambda each: each.center.x))
        table.wait(6)
        click_nearest(table, seat, "Fin")
    assert sum("Acquisition" in line for line in table.log) == players
    assert table.log[-1] == "Phase : combat"
    [swallowed] = [notice for notice in table.notices if notice.kind == "swallowed"]
    assert any(place.endswith("MainBoard.lua:152") for place in swallowed.traceback)
