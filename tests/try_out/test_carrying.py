from tests.try_out.mods import thing
from tts_builder.try_out.browser.carry_state import carried_over


def save(*objects, **more):
    return {"LuaScript": "old", "LuaScriptState": "", "ObjectStates": list(objects)} | more


def tile(guid, image="old.png", **more):
    return thing("Custom_Tile", guid, CustomImage={"ImageURL": image}, **more)


def test_edits_arrive_and_play_is_kept():
    old = save(tile("moved"), tile("dropped"), tile("destroyed"))
    new = save(
        tile("moved", "new.png", scale=(2, 1, 2)),
        tile("destroyed", "new.png"),
        tile("added", "x.png"),
        LuaScript="new",
    )
    game = save(tile("moved", x=7), tile("dropped"), tile("copy", x=3), LuaScriptState="turn 5")
    assert carried_over(game, old, new) == save(
        tile("moved", "new.png", x=7, scale=(2, 1, 2)),
        tile("copy", "new.png", x=3),
        tile("added", "x.png"),
        LuaScript="new",
        LuaScriptState="turn 5",
    )


def test_a_deck_keeps_its_order_and_a_drawn_card_stays_drawn(mod):
    old, new = save(mod.deck("deck", [0, 1, 2])), save(mod.deck("deck", [0, 1, 2, 3]))
    new["ObjectStates"][0]["ContainedObjects"][0]["Nickname"] = "Renamed"
    game = save(mod.deck("deck", [2, 1]), mod.card("card0", 0, x=4, Nickname="Card 0"))
    deck, card = carried_over(game, old, new)["ObjectStates"]
    assert deck["DeckIDs"] == [102, 101, 103]
    assert (card["Nickname"], card["Transform"]["posX"]) == ("Renamed", 4)


def test_art_that_changed_for_one_design_does_not_change_anothers_copies():
    old, new = save(tile("a"), tile("b")), save(tile("a", "new.png"), tile("b"))
    carried = carried_over(save(tile("a"), tile("b"), tile("copy")), old, new)
    assert [each["CustomImage"]["ImageURL"] for each in carried["ObjectStates"]] == [
        "new.png",
        "old.png",
        "old.png",
    ]
