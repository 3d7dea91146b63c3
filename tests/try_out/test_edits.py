"""Edits of the starter projects while they are played."""

import json
import re
from collections import Counter
from pathlib import Path

import pytest

from tests.try_out.editing import CARDS, ECLIPSE, RULES, act, build, change, edited, in_play, tricks
from tts_builder.make.new_project.create import create_project
from tts_builder.try_out.edits.builds import Build, BuildPair
from tts_builder.try_out.edits.changes import changes


@pytest.fixture
def new(tmp_path, monkeypatch):
    def new(**options):
        create_project(tmp_path / "demo", **{"rules": False} | options)
        monkeypatch.chdir(tmp_path / "demo")

    return new


def names(pieces):
    return [piece.data["Nickname"] for piece in pieces]


def in_deck(deck):
    return [card["Nickname"] for card in deck.data["ContainedObjects"]]


def take(table, *wanted):
    seat = table.seats[0]
    for name in wanted:
        deck = table.find(type="Deck")
        card = seat.draw(deck, index=in_deck(deck).index(name))
        seat.drop((6 * len(seat.hand) - 6, -14))
        table.settle()
        assert card in seat.hand
    return seat


def test_a_hand_stays_through_inserted_edited_and_removed_rows(new):
    new()
    with in_play() as shared:
        seat = take(shared.table, "Moon", "Star", "Comet")
        hand, deck = names(seat.hand), in_deck(shared.table.find(type="Deck"))
        change(CARDS, "Comet,3", ECLIPSE + "Comet,3")
        assert edited(shared).changes == {"added": ["Eclipse ×2"]}
        assert names(seat.hand) == hand
        assert in_deck(shared.table.find(type="Deck")) == [*deck, "Eclipse", "Eclipse"]

        change(CARDS, "It rules the night", "It pulls")
        change(CARDS, "Star,4", "Star,1")
        change(CARDS, "Comet,3", "Halley,3")
        assert edited(shared).changes == {
            "lowered": ["Star 4 → 1"],
            "renamed": ["Comet → Halley"],
            "changed": ["Moon"],
        }
        assert sorted(names(seat.hand)) == ["Halley", "Moon", "Star"]
        assert shared.table.find("Moon").data["Description"] == "It pulls and the tides."

        head, *rows = Path(CARDS).read_text(encoding="utf-8").splitlines(True)
        Path(CARDS).write_text("".join([head, *reversed(rows)]), encoding="utf-8")
        assert edited(shared).changes == {"reordered": ["card"]}

        whole = Path(CARDS).read_text(encoding="utf-8")
        change(CARDS, next(line for line in whole.splitlines(True) if line.startswith("Moon")), "")
        outcome = edited(shared)
        assert (outcome.changes, outcome.is_saved) == ({"removed": ["Moon ×3"]}, True)
        assert sorted(names(seat.hand)) == ["Halley", "Star"]
        Path(CARDS).write_text(whole, encoding="utf-8")
        edited(shared)
        act(shared, "load", text=shared.saves[0].path.name)
        assert sorted(names(seat.hand)) == ["Halley", "Moon", "Star"]
        assert in_deck(shared.table.find(type="Deck")).count("Moon") == 2


def test_a_held_card_stays_held_and_a_hand_and_a_mat_take_their_cards_along(new):
    new()
    with in_play() as shared:
        table = shared.table
        seat = take(table, "Moon", "Sun")
        seat.draw(table.find(type="Deck"))
        seat.drop((3, 0))
        table.settle()
        laid = table.find("Comet").position
        seat.copy(table.find("Sun"))
        seat.draw(table.find(type="Deck"), index=4)
        change(CARDS, "Comet,3", ECLIPSE + "Comet,3")
        change("games/demo/game.toml", "mat = { at = [0, 0] }", "mat = { at = [32, 0] }")
        change("games/demo/game.toml", "at = [0, 225]", "at = [-320, 260]")
        assert edited(shared).is_applied
        assert (names(seat.holding), sorted(names(seat.hand))) == (["Meteors"], ["Moon", "Sun"])
        assert table.find("Comet").position.x == pytest.approx(laid.x + 2)
        assert not re.search("HeldBy|CopiedBy", json.dumps(table.save()))
        [pasted] = seat.paste((12, 6))
        assert (pasted.nickname, pasted.memo) == ("Sun", "card.7")

        change("games/demo/game.toml", '{ colour = "White", place', '{ colour = "Pink", place')
        assert edited(shared).reason == ("handGone", "")


def test_a_game_with_rules_goes_on_only_if_it_stays_the_same_game(new):
    new(rules=True)
    errors = []
    with in_play(on_error=errors.append) as shared:
        driver = tricks(shared.table, 4)
        position, hand = driver.position, names(shared.table.seats[0].hand)

        def after(file, old, new, undo=True):
            change(file, old, new)
            outcome = edited(shared)
            driver.settle()
            assert driver.position.items() >= position.items()
            assert sorted(names(shared.table.seats[0].hand)) == sorted(hand)
            assert shared.table.errors == []
            if undo:
                change(file, new, old)
                assert edited(shared).is_applied
            return outcome

        assert after(CARDS, "Sun,2", ECLIPSE + "Sun,2").reason == ("rowsMoved", "card")
        assert after(CARDS, "the Comet.\n", "the Comet.\n" + ECLIPSE).reason == ("otherGame", "")
        assert after("games/demo/game.toml", "hand_size = 4", "hand_size = 3").reason == ("otherGame", "")
        assert after(RULES, "second.power > first.power", "second.power < first.power").reason
        for file, old, wrong in (
            (RULES, "> first.power", "> first.powr"),
            ("lua/games/demo/present.lua", "view.deck_size > 0", "view.dek_size > 0"),
        ):
            line = Path(file).read_text(encoding="utf-8").partition(old)[0].count("\n") + 1
            [fault] = after(file, old, wrong).faults
            assert fault.where.replace("\\", "/") == f"{file}:{line}"
            assert errors.pop() == fault
        assert after(RULES, 'turn = "p1" }', 'turn = "p1", note = 0 }').is_applied
        assert after(CARDS, "Sun,2,6,4", "Sun,2,6,9").changes == {"changed": ["Sun"]}
        card = shared.table.seats[0].hand[0].data
        assert after(CARDS, card["Description"].split()[-1], "NEW", undo=False).is_applied
        assert shared.table.find_all(card["Nickname"])[0].data["Description"].endswith("NEW")

        after(CARDS, "Sun,2", "Sun,4", undo=False)
        assert act(shared, "list-saves")["build"]["state"] == "newGame"
        assert act(shared, "new-game")["build"]["state"] == "ready"
        assert (driver.position, in_deck(shared.table.find(type="Deck")).count("Sun")) == (None, 4)
        assert act(shared, "load", text=shared.saves[0].path.name)["build"]["state"] == "newGame"
        driver.settle()
        assert driver.position == position


def census(table):
    """How many there are of each design, but for the spares."""

    def count(state):
        inside = (state.get("ContainedObjects") or ()) if state.get("Memo") != "spares" else ()
        own = Counter({state.get("Memo"): state.get("Number", 1)} if "DeckIDs" not in state else ())
        return sum(map(count, inside), own)

    return sum(map(count, table.save()["ObjectStates"]), Counter())


def test_every_kind_of_piece_in_a_prototype_that_is_set_up(new):
    new(example="prototype")
    pieces, finds = "games/demo/pieces.toml", "games/demo/finds.csv"
    with in_play() as shared:
        table, seat = shared.table, shared.table.seats[0]

        def press_set_up():
            table.execute("pressButton{button = 'setup', again = true}", table.find(tag="ttsbuild-buttons"))
            table.settle()

        table.join("Red")
        press_set_up()
        seat.set_state(table.find("Dark lighthouse"), 2)
        table.settle()
        seat.step(table.find("Round"), 3)
        hand, before = names(seat.hand), census(table)
        islands = {each.position[::2]: each.data["Nickname"] for each in table.find_all(tag="island")}

        change(finds, "Driftwood,8", "Rope,2,1,,#8a6238,Tie up.\nDriftwood,9")
        change(
            pieces,
            '{ name = "Beach", ground = "#ecd9a0", count = 3',
            '{ name = "Sands", ground = "#ecd9a0", count = 4',
        )
        change(pieces, '"Lit lighthouse"', '"Beacon"')
        change(pieces, 'name = "Shell"\n', 'name = "Cowrie"\n')
        change(pieces, "value = 1\n", "value = 0\n")
        change(pieces, "[components.rules]", '[components.flag]\nkind = "die"\n\n[components.book]')
        outcome = edited(shared)
        assert outcome.changes["added"] == ["Rope ×2", "flag"]
        assert census(table) - before == {
            "find.Rope": 2,
            "find.Driftwood": 1,
            "island.Sands": 4,
            "flag": 1,
            "book": 1,
        }
        assert before - census(table) == {"island.Beach": 3, "rules": 1}
        assert names(seat.hand) == hand
        assert {each.position[::2]: each.data["Nickname"] for each in table.find_all(tag="island")} == {
            at: name.replace("Beach", "Sands") for at, name in islands.items()
        }
        assert table.find("Beacon").data["States"]["1"]["Nickname"] == "Dark lighthouse"
        assert table.find("Round").data["Counter"]["value"] == 4
        assert sorted(each.quantity for each in table.find_all("Cowrie")) == [2, 3]

        deck = table.find_all(type="Deck", tag="find")[0].quantity
        change(finds, "Treasure map,4", "Treasure map,6")
        assert edited(shared).changes == {"raised": ["Treasure map 4 → 6"], "setUp": []}
        assert (census(table)["find.Treasure map"], table.find_all(type="Deck", tag="find")[0].quantity) == (
            6,
            deck,
        )

        for old, wrong, reason in (
            ("stackable = true", "stackable = false", "cannotPile"),
            ("\nstates =", "\n# states =", "stateGone"),
        ):
            change(pieces, old, wrong)
            assert edited(shared).reason[0] == reason
            change(pieces, wrong, old)
        change("games/demo/game.toml", '"1-2" = 4', '"1-2" = 2')
        assert edited(shared).changes == {"setUp": []}
        assert names(seat.hand) == hand

        press_set_up()
        fresh = census(table)
        assert (len(seat.hand), table.errors) == (2, [])
        act(shared, "restart")
        press_set_up()
        assert census(table) == fresh


def test_a_script_that_fails_to_load_does_not_take_the_saved_state_with_it(project, monkeypatch):
    monkeypatch.chdir(project.root)
    project.define('[script]\nlua = "main.lua"\n')
    script = project.write(
        "main.lua",
        "count = 0\nfunction onSave() return tostring(count) end\n"
        "function onLoad(saved)\n count = tonumber(saved) or 0\n"
        "Wait.frames(function() error('old') end) end",
    )
    with in_play() as shared:
        shared.table.execute("count = 5")
        change(script, "tonumber(saved)", "saved.a.b")
        assert [Path(fault.where).name for fault in edited(shared).faults] == ["main.lua:4"]
        change(script, "saved.a.b", "\ntonumber(saved)")
        assert edited(shared).changes == {"scripts": ["Global"]}
        assert shared.table.execute("return count") == 5


def test_an_edit_is_told_without_the_names_of_hidden_objects(project, monkeypatch):
    monkeypatch.chdir(project.root)
    project.write("main.lua", "count = 0")
    pieces = '[components.die]\nkind = "die"\n[components.extra]\nkind = "die"\ncount = 0\n'
    setup, script = 'setup = [{ first_player = "random" }]\n', '[script]\nlua = "main.lua"\n'

    def told(old, new):
        builds = []
        for text in (old, new):
            project.write("game.toml", 'title = "Demo"\n' + text)
            builds.append(Build((mod := build()).save, mod.rows))
        return changes(BuildPair(*builds))

    plain = 'seats = [{ colour = "Red" }]\n' + pieces
    for old, new, expected in (
        (plain, plain + script, {"scripts": ["Global"]}),
        (plain, setup + plain, {"setUp": []}),
        (plain + script, setup + plain + script, {"setUp": []}),
    ):
        assert told(old, new) == told(new, old) == expected
    more = plain.replace("}]", '}, { colour = "Blue" }]') + '[components.coin]\nkind = "die"\ncount = 0\n'
    assert told(plain + script, more + script)["added"] == ["Hand Zone Blue", "coin"]


def test_only_the_host_is_told_the_names_of_pieces(new):
    new()
    with in_play() as shared:
        act(shared, "list-saves")
        change(CARDS, "Comet,3", ECLIPSE + "Comet,3")
        shared.rebuilt(build())
        assert ["Eclipse" in str(act(shared, "list-saves", tab)) for tab in "ab"] == [True, False]
