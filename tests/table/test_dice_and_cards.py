"""Dice, counters, decks, rows, private lines and numbers, on the game that `new --example dice` writes."""

import json
from dataclasses import replace
from random import Random
from types import SimpleNamespace

import pytest

from rules_ref.tabletop import Spot
from tests.table.looking import actions, host_does, of_design, play, shown
from tts_builder.check import check_save
from tts_builder.make.new_project.create import create_project
from tts_builder.project.games import find_game
from tts_builder.rule_tests.clicks import health
from tts_builder.rule_tests.clicks.built_mod import BuiltMod
from tts_builder.rule_tests.clicks.monkey import run_monkey
from tts_builder.rule_tests.clicks.piece_check import PieceCheck
from tts_builder.testing import CannotDo, Driver, Options, ScriptFailure, saved_state

SPICES = ("chilli", "mint", "saffron")
START = {
    "seats": ["p1", "p2"],
    "round": 1,
    "phase": "bid",
    "turn": "p1",
    "bids": [],
    "coins": {"p1": 60, "p2": 60},
    "dice": {"chilli": 1, "mint": 2, "saffron": 4},
    "rolls": [3, 3, 3, 5, 6, 6],
    "deck": ["mint-2", "mint-4", "saffron-5"],
    "hands": {"p1": ["chilli-2", "chilli-3", "chilli-4"], "p2": ["mint-3"]},
    "filled": {"p1": [], "p2": []},
    "discards": [],
}
SELLING = {"phase": "sell", "bids": [5, 0]}
# TTS's own dice and counter, and cards on their side whose backs differ.
OTHER_PIECES = [
    ('kind = "die"\nsize = 34', 'kind = "built-in"\nobject = "{die}"\nscale = 2'),
    (
        'each = "orders"\nwhere = "{times} = 2"\nid = "{spice}"\nname = "{name}"\ncolour = "{colour}"',
        'id = "{spice}"\neach = [{ spice = "chilli", die = "Die_6" },'
        ' { spice = "mint", die = "Die_6_Rounded" }, { spice = "saffron", die = "Die_20" }]',
    ),
    ('kind = "counter"', 'kind = "built-in"\nobject = "Counter"'),
    ('background = "#4a2119"', 'background = "{colour}"'),
]


def built(folder, edits=()):
    create_project(folder, rules=True, example="dice")
    pieces = folder / "games" / "spice" / "pieces.toml"
    text = pieces.read_text(encoding="utf-8").replace("pixels_per_mm = 3", "pixels_per_mm = 0.3")
    for old, new in edits:
        assert old in text
        text = text.replace(old, new)
    pieces.write_text(text, encoding="utf-8")
    return BuiltMod(find_game("spice", folder))


@pytest.fixture(scope="module")
def example(tmp_path_factory):
    return built(tmp_path_factory.mktemp("example") / "spice")


@pytest.fixture(scope="module")
def other(tmp_path_factory):
    return built(tmp_path_factory.mktemp("other") / "spice", OTHER_PIECES)


@pytest.fixture(params=["example", "other"])
def either(request):
    return request.getfixturevalue(request.param)


def opened(mod, edits=(), hotseat=False, options=None, **position):
    script = mod.save["LuaScript"]
    for old, new in edits:
        assert old in script
        script = script.replace(old, new)
    state = saved_state("spice", {"position": START | position})
    save = mod.save | {"LuaScript": script}
    return Driver.open(save, state, ["White", "Red"], hotseat=hotseat, options=options or Options())


def dice(game):
    return [game.piece(spice).value for spice in SPICES]


def purses(game):
    return [each.value for each in sorted(of_design(game, "purse"), key=lambda each: each.position.z)]


def repaired(game):
    game.table.wait(3)
    game.settle()


def choices(game):
    return [text for name, text in shown(game, "White").items() if name.startswith("choice")]


def test_a_whole_game_by_clicks_on_the_worst_table(example):
    assert check_save(example.save) == []
    options = replace(Options.worst_case(), count_instructions=True, frame_rates=(20,))
    game = Driver.open(example.save, saved_state("spice", {"seed": 3, "players": 2}), options=options)
    random = Random(1)
    while offered := game.offered:
        [(seat, legal)] = offered.items()
        kind = random.choice(sorted({action.split()[0] for action in legal}))
        game.play(seat, random.choice([action for action in legal if action.startswith(kind)][:20]))
        health.require_shown_values(game)
    assert {action.split()[0] for action in actions(game)} == {"bid", "pass", "swap", "reroll", "fill"}
    assert purses(game) == list(game.position["coins"].values())
    assert "The last cargo has gone" in game.table.seat("Blue").chat[-1]
    health.require_private_hands(game)
    health.heaviest_frame(game)


def test_values_follow_the_rules_through_undo_and_load(either):
    game = opened(either)
    play(game, "p1 bid 7", "p2 pass")
    assert (dice(game), purses(game)) == ([1, 2, 4], [53, 60])
    assert of_design(game, "purse")[0].rotation.y % 90 == 0
    game.click("Red", "Red_undo")
    game.click("White", "Allow")
    assert purses(game) == [60, 60]
    play(game, "p2 pass", "p1 reroll mint")
    game.reload()
    assert (dice(game), purses(game)) == ([1, 6, 4], [53, 60])


def test_a_counter_is_upright_for_its_seat(example):
    near = min(of_design(opened(example), "purse"), key=lambda each: each.position.z)
    assert near.rotation.y == 0


def test_what_a_player_changes_is_put_right(either):
    game = opened(either)
    red = game.table.seat("Red")
    red.type_number(game.piece("chilli"), 5)
    red.flip(game.piece("mint"))
    red.throw(game.piece("saffron"))
    red.step(of_design(game, "purse")[0], 1)
    game.table.wait(0.6)
    with pytest.raises(CannotDo, match="has the value"):
        health.require_shown_values(game)
    red.type_number(game.piece("deck"), 1)
    repaired(game)
    assert (dice(game), purses(game), game.piece("deck").quantity) == ([1, 2, 4], [60, 60], 3)
    assert len(red.hand) == 1
    at_rest = [game.piece(spice).position for spice in SPICES]
    game.table.wait(8)
    assert [(game.piece(spice).position, game.piece(spice).locked) for spice in SPICES] == [
        (each, False) for each in at_rest
    ]


def test_a_players_roll_is_a_click_and_the_die_tumbles_even_to_the_same_value(example):
    game = opened(example, rolls=[2], **SELLING)
    die, (white, red) = game.piece("mint"), game.table.seats
    assert not red.randomize(die)
    game.settle()
    assert (actions(game), red.chat[-1]) == ([], "It is not your turn.")
    white.randomize(die)
    seen = set()
    for _ in range(20):
        game.table.wait(0.05)
        seen.add(die.value)
    game.settle()
    assert (actions(game), len(seen) > 1, dice(game)) == (["reroll mint"], True, [1, 2, 4])


def test_a_deck_has_its_count_and_height_and_no_face(either):
    game, bottoms = opened(either), set()
    for seat, count, kind in [("p1", 3, "Deck"), ("p2", 2, "Deck"), ("p2", 1, "Card")]:
        deck = game.piece("deck")
        assert (deck.type, max(deck.quantity, 1), deck.face_down) == (kind, count, True)
        assert {sheet["FaceURL"] == sheet["BackURL"] for sheet in deck.data["CustomDeck"].values()} == {True}
        assert "mint" not in json.dumps(deck.data).lower()
        bottoms.add(round(deck.bounds.center.y - deck.bounds.size.y / 2, 3))
        game.reload()
        assert game.piece("deck") == deck
        game.play(seat, f"swap {game.position['hands'][seat][0]}")
    [mat] = of_design(game, "mat")
    assert bottoms == {round(mat.bounds.center.y + mat.bounds.size.y / 2, 3)}
    assert [each for each in game.table.objects if each.memo.startswith("backs")] == []


def test_pulling_a_card_off_a_deck_picks_the_deck(example):
    edit = (
        'if kind == "bid" then',
        'if kind == "pass" then return { piece = "deck" } elseif kind == "bid" then',
    )
    game = opened(example, [edit])
    white = game.table.seat("White")
    white.draw(game.piece("deck"))
    game.table.wait(0.3)
    white.drop((0, -10))
    repaired(game)
    backs = [each.quantity for each in game.table.objects if each.memo.startswith("backs")]
    assert (actions(game), backs) == (["pass"], [3])


def test_free_play_has_the_real_deck_and_the_rules_take_it_away_again(example):
    game = opened(example)
    host_does(game, "free")
    repaired(game)
    [deck] = [each for each in game.table.objects if each.type == "Deck"]
    assert [card["Nickname"][:-3] for card in deck.data["ContainedObjects"]] == ["Saffron", "Mint", "Mint"]
    host_does(game, "free", "yes")
    assert [each for each in game.table.objects if each.type == "Deck"] == [game.piece("deck")]


@pytest.mark.parametrize("count", [1, 3, 25])
def test_every_card_of_a_row_or_fan_shows_and_stays_in_its_place(example, count):
    game = opened(example, discards=["mint-2"] * count, filled={"p1": ["mint-5"] * count, "p2": []})
    for design, place in [("order.mint-2", "mat/discards"), ("order.mint-5", "mat/filled-p1")]:
        cards = sorted(of_design(game, design), key=lambda card: card.position.x)
        box, heights = game.ask("place", place=place), [card.position.y for card in cards]
        assert len({round(card.position.x, 1) for card in cards}) == count
        assert heights == sorted(heights)
        assert heights[-1] - heights[0] < 0.5
        reach = max(abs(card.position.x - box["x"]) + card.bounds.size.x / 2 for card in cards)
        assert reach < box["width"] / 2 + 0.05


def test_each_covered_card_of_a_row_can_be_clicked(example):
    edits = [
        ('{ design = "order." .. order }', '{ design = "order." .. order, id = order, movable = true }'),
        ("number = tonumber(word)", "piece = view.discards[tonumber(word)]"),
    ]
    row = [f"{spice}-{times}" for spice in SPICES for times in (2, 3, 4)]
    game = opened(example, edits, discards=row, coins={"p1": 9, "p2": 9})
    white = game.table.seat("White")
    marks = {mark["button"] for mark in game.ask("marks")}
    assert [white.can_reach(each) for each in white.buttons() if each.index in marks] == [True] * 9
    game.click("White", "p1 piece:mint-3")
    assert actions(game) == ["bid 5"]


def test_the_piece_check_reads_values_and_counts(example):
    game = opened(example)

    def mismatch(mint, coins, cards):
        spots = [
            Spot("die.chilli", "mat/die.chilli", value=1),
            Spot("die.mint", "mat/die.mint", value=mint),
            Spot("die.saffron", "mat/die.saffron"),
            Spot("purse", "mat/purse-p1", value=coins, turn=0),
            Spot("purse", "mat/purse-p2", value=60, turn=0),
            Spot("order", "mat/deck", count=cards),
            Spot("order", "mat/discards", count=0),
        ]
        tabletop = SimpleNamespace(SCENERY=["mat"], arrangements=lambda *_: [spots])
        return PieceCheck(example, game.table).mismatch(tabletop, game.position)

    assert len(mismatch(2, 60, 3)) == 0
    assert [each.partition(" on ")[0] for each in mismatch(3, 59, 2).missing] == [
        "die.mint showing 3",
        "purse showing 59",
        "a deck of 2 order",
    ]


def readers(game):
    texts = {seat.color: [*seat.chat, *shown(game, seat.color).values()] for seat in game.table.seats}
    return [colour for colour, read in texts.items() if "draw Saffron ×5" in "".join(read)]


def test_a_whisper_is_read_by_one_seat_also_after_a_load(example):
    game = opened(example)
    game.table.join()
    game.play("p1", "swap chilli-2")
    assert (readers(game), game.table.seat("White").chat[-1]) == (
        ["White"],
        "(Only you) You draw Saffron ×5.",
    )
    assert json.loads(game.table.save()["LuaScriptState"])["whispers"] == [0]
    game.play("p2", "swap mint-3")
    game.reload()
    for colour in ("White", "Red"):
        game.click(colour, f"{colour}_peek")
    assert [shown(game, colour)["secret_text"] for colour in ("White", "Red")] == [
        "You draw Saffron ×5.",
        "You draw Mint ×4.",
    ]
    assert readers(game) == ["White"]


def test_a_whisper_that_is_undone_is_forgotten(example):
    game = opened(example, [("seat = state.turn, reveals = true }", "seat = state.turn }")])
    game.play("p1", "swap chilli-2")
    assert "peek" in shown(game, "White")
    game.click("White", "White_undo")
    game.click("Red", "Allow")
    game.play("p1", "pass")
    assert "peek" not in shown(game, "White")


@pytest.mark.parametrize("screen", [True, False])
def test_in_hotseat_a_whisper_never_reaches_the_chat(example, screen):
    game = opened(example, hotseat=True, options=Options(screen_ui_works=screen))
    play(game, "p1 swap chilli-2")
    game.click("White", "White_switch")
    assert readers(game) == []
    game.click("White", "White_peek")
    white = game.table.seat("White")
    assert "Saffron ×5" in (shown(game, "White")["secret_text"] if screen else repr(white.dialogs))
    assert "You draw" not in "".join(game.table.log)


def test_sixty_bids_take_two_clicks(example):
    game = opened(example)
    ranges = choices(game)
    assert ranges[:8] == ["1–9", "10–19", "20–29", "30–39", "40–49", "50–59", "Bid 60", "Pass"]
    game.click("White", "30–39")
    assert choices(game) == [*(f"Bid {coins}" for coins in range(30, 40)), "Back"]
    game.click("White", "Back")
    assert choices(game) == ranges
    game.click("White", "10–19")
    game.click("White", "Bid 17")
    assert actions(game) == ["bid 17"]


@pytest.mark.parametrize(("coins", "bid", "clicks"), [(8, 8, 1), (60, 37, 2), (500, 377, 3)])
@pytest.mark.parametrize("screen", [True, False])
def test_any_number_is_a_few_clicks_away(example, coins, bid, clicks, screen):
    options = Options(screen_ui_works=screen, count_instructions=True)
    game = opened(example, options=options, coins={"p1": coins, "p2": 0})
    game.play("p1", f"bid {bid}")
    assert (actions(game), len(game.gestures)) == ([f"bid {bid}"], clicks)
    health.heaviest_frame(game)


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("value = view.dice[spice]", "value = 7", "gives die.chilli a value that it cannot show: 7"),
        ("value = view.coins[seat]", "value = 1.5", "gives purse a value that it cannot show"),
        ('deck = "order"', 'deck = "die"', "deck names no cards: die"),
        ("count = view.deck_size", "size = 3", "needs a count of 0 or more, not nil"),
        ("number = tonumber(word)", "number = word", "no place, piece, menu or whole number"),
        ("[event.seat] = drawn_order", "White = drawn_order", "whispers to White, which is not a seat"),
        ("or data.spices, ROLL", 'or { "deck" }, ROLL', "rolls deck, which is not the id of a die"),
    ],
)
def test_a_presenters_mistake_is_named(example, old, new, complaint):
    with pytest.raises(ScriptFailure, match=complaint):
        play(opened(example, [(old, new)]), "p1 swap chilli-2", "p2 pass")


def test_fields_of_a_presenters_own_keep_their_meaning(example):
    own = 'design = "order.mint-5", value = "high", count = 3, deck = "mine", row = 2'
    edits = [
        ("row = cards(view.discards)", own),
        ("{ menu = action,", "{ menu = action, number = 1,"),
    ]
    game = opened(example, edits)
    game.play("p1", "pass")
    assert ([each.type for each in of_design(game, "order.mint-5")], actions(game)) == (["Card"], ["pass"])


def test_the_monkey_does_no_harm_to_tts_own_dice(other):
    events = run_monkey(other, 1, 150)
    assert min(events[name] for name in ("roll", "type_number", "step_counter", "action made")) > 0
