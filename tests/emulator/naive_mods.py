"""For each switch, a small mod that works at the default and fails at the other setting.

Each function opens its mod with `start`, and says whether it did what its author meant.
"""

import math

from tests.emulator.saves import card, texts, thing

NAIVE = {}
START = '<Button id="start" onClick="go">Start</Button>'
GO = "function go(player) print('go ' .. player.color) end "
PANELS = '<Text visibility="White">for White</Text><Text id="red" visibility="Red">for Red</Text>'
TILE = {"CustomImage": {"ImageURL": "file:////art/mat.png", "CustomTile": {"Thickness": 0.2}}}
BUTTON = "function onLoad() O('a').createButton{click_function='go', label='%s', position={0, 0.6, 0}} end "


def fails_with(**switch):
    def register(mod):
        NAIVE[mod.__name__] = (*switch.items(), mod)
        return mod

    return register


def mat(**keys):
    return thing("mat", "Custom_Tile", (0, 0.96, 0), Locked=True, **TILE, **keys)


@fails_with(shuffle_pairs=True)
def trusts_the_order_of_pairs(start):
    return start("for key in pairs{a=1, b=1, c=1, d=1, e=1} do print(key) end").log == list("abcde")


@fails_with(global_loads_first=False)
def reads_globals_state_as_an_object_loads(start):
    reader = thing("a", LuaScript="function onLoad() print(Global.getVar('round') + 1) end")
    return start("function onLoad() round = 1 end", reader).log == ["2"]


@fails_with(zone_events_on_load=True)
def scores_whatever_enters_a_zone(start):
    zone = thing("z", "ScriptingTrigger", scale=(3, 3, 3))
    return start("function onObjectEnterZone() print('point') end", zone, thing("a")).log == []


@fails_with(empty_seat_messages_fail=False)
def finds_empty_seats_by_the_error(start):
    return start("function onLoad() print((pcall(printToColor, 'x', 'Blue'))) end").log == ["false"]


@fails_with(hotseat_credits_turn=False)
def takes_the_clicker_for_the_mover(start):
    table = start(GO, xml=START, hotseat=True)
    table.seat("Red").click("Start")
    return table.log == ["go White"]


@fails_with(carrying_reveals=True)
def hides_a_piece_once(start):
    table = start("function onLoad() O('a').setInvisibleTo{'Red'} end", thing("a"))
    table.seat("White").drag("a", (3, 3))
    return not table.seat("Red").sees("a")


@fails_with(frame_rates=(20,))
def expects_thirty_frames_within_a_second(start):
    return start(
        "Wait.frames(function() dealt = true end, 30) Wait.time(function() print(dealt) end, 1)"
    ).log == ["true"]


@fails_with(frame_rates=(144,))
def counts_frames_until_a_glide_ends(start):
    lua = "O('a').setPositionSmooth{9, 2, 0} Wait.frames(function() print(O('a').getPosition().x) end, 40)"
    return start(f"function onLoad() {lua} end", thing("a")).log == ["9"]


@fails_with(click_delay=0.5)
def relabels_a_button_to_stop_a_second_click(start):
    table = start("function go() print('dealt') UI.setAttribute('start', 'text', 'Done') end", xml=START)
    for _ in range(2):
        if "Start" in texts(table.seat("Red")):
            table.seat("Red").click("Start")
    table.settle()
    return table.log == ["dealt"]


@fails_with(visibility_frozen=True)
def has_a_fixed_panel_for_each_colour(start):
    return texts(start(xml=PANELS, seats=["White"]).join("Red")) == ["for Red"]


@fails_with(ui_copy_delay=5)
def fills_in_its_panel_once(start):
    table = start("function onLoad() UI.setValue('red', 'Your turn') end", xml=PANELS)
    return texts(table.seat("Red")) == ["Your turn"]


@fails_with(ui_build_seconds=1.5)
def waits_a_few_frames_after_set_xml(start):
    lua = f"UI.setXml('{START}') Wait.frames(function() UI.setAttribute('start', 'text', 'Deal') end, 5)"
    return texts(start(lua).seat("White")) == ["Deal"]


@fails_with(ui_missing_on_load=True)
def trusts_its_saved_xml(start):
    return texts(start(GO, xml=START).seat("White")) == ["Start"]


@fails_with(ui_loading_sticks=True)
def waits_for_the_ui_without_a_timeout(start):
    return start(
        "Wait.condition(function() print('ready') end, function() return not UI.loading end)"
    ).log == ["ready"]


@fails_with(screen_ui_works=False)
def can_be_started_only_by_xml(start):
    return texts(start(f"function onLoad() UI.setXml('{START}') end").seat("White")) == ["Start"]


@fails_with(changes_clear_visibility=True)
def writes_a_secret_into_an_element_with_visibility(start):
    table = start("function onLoad() UI.setAttribute('red', 'text', 'Ace') end", xml=PANELS)
    return texts(table.seat("White")) == ["for White"]


@fails_with(relabel_resets_style=True)
def relabels_a_large_button(start):
    table = start("UI.setAttribute('big', 'text', 'Deal')", xml='<Button id="big" fontSize="40" />')
    return table.seat("White").ui()[0].get("fontSize") == "40"


@fails_with(buttons_translate=False)
def labels_a_button_with_translation_tags(start):
    table = start(BUTTON % "{en}Start{zh-tw}開始" + "function go() print('go') end", thing("a"))
    table.seat("White").click("開始")
    return table.log == ["go"]


@fails_with(bare_ampersand_fails=True)
def writes_an_ampersand_as_it_is(start):
    return texts(start(xml="<Text>Salt & pepper</Text>").seat("White")) == ["Salt & pepper"]


@fails_with(hotseat_shows_turn=True)
def asks_a_player_out_of_turn_in_hotseat(start):
    return texts(start(xml=PANELS, hotseat=True).seat("Red")) == ["for Red"]


@fails_with(hotseat_shares_steam_id=True)
def keeps_scores_by_steam_id(start):
    lua = "scores = {} scores[Player.White.steam_id] = 1 scores[Player.Red.steam_id] = 2"
    return start(f"{lua} print(scores[Player.White.steam_id])", hotseat=True).log == ["1"]


@fails_with(hotseat_loses_moved=True)
def moves_a_player_in_hotseat(start):
    table = start("function onLoad() Player.Red.changeColor('Blue') end", hotseat=True)
    return [seat.color for seat in table.seats] == ["White", "Blue"]


@fails_with(reseat_seconds=1)
def greets_a_player_just_after_moving_them(start):
    return start("function onLoad() Player.Red.changeColor('Blue') printToColor('Hi', 'Blue') end").log == [
        "Hi"
    ]


@fails_with(reseat_seconds=math.inf)
def takes_a_move_for_granted(start):
    return start("function onLoad() Player.Red.changeColor('Blue') end").seats[1].color == "Blue"


@fails_with(seatless_become_spectators=True)
def looks_for_the_host_among_the_seated(start):
    lua = "function onLoad() print(Player.getPlayers()[1].color) end"
    return start(lua, seats=["Pink"], settings={"Hands": {}}).log == ["Pink"]


@fails_with(uncatchable_errors=True)
def tests_for_a_destroyed_object_with_pcall(start):
    lua = "local a = O('a') a.destruct() Wait.frames(function() pcall(a.getName) print('on') end, 2)"
    return start(f"function onLoad() {lua} end", thing("a")).log == ["on"]


@fails_with(failing_calls=("lookAt",))
def guards_the_camera_with_pcall(start):
    return start("function onLoad() pcall(Player.White.lookAt, {}) print('dealt') end").log == ["dealt"]


@fails_with(spectator_messages_fail=True)
def greets_spectators_before_it_deals(start):
    lua = "function onLoad() pcall(Player.getSpectators()[1].print, 'Hi') print('dealt') end"
    return start(lua, seats=["White", "Grey"]).log == ["Hi", "dealt"]


@fails_with(coroutines_a_minute=30)
def makes_a_coroutine_for_each_look_at_the_table(start):
    table = start("Wait.time(function() coroutine.wrap(function() end)() end, 1, -1)")
    table.wait(40)
    return table.coroutines == 40


@fails_with(asset_seconds=8)
def has_a_loose_piece_on_a_board(start):
    return start("", mat(), thing("a", at=(0, 1.66, 0))).piece("a").position.y > 1.6


@fails_with(asset_seconds=8)
def lights_a_piece_once(start):
    table = start("function onLoad() O('mat').highlightOn('Red') end", mat())
    return table.seat("White").view().objects[0].highlight is not None


WAITS_FOR_THE_MAT = """function onLoad()
    Wait.condition(function() print('ready') end, function() return not O('mat').loading_custom end)
end"""


@fails_with(lost_assets=1)
def waits_for_an_image_without_a_timeout(start):
    return start(WAITS_FOR_THE_MAT, mat()).log == ["ready"]


@fails_with(unix_paths_load=False)
def names_its_image_by_a_unix_path(start):
    return start(WAITS_FOR_THE_MAT, mat()).log == ["ready"]


@fails_with(locked_objects_glide=False)
def glides_a_locked_piece(start):
    table = start("function onLoad() O('a').setPositionSmooth{9, 2, 0} end", thing("a", Locked=True))
    return table.piece("a").position.x == 9


@fails_with(glides_stop_short=True)
def never_checks_where_its_glides_end(start):
    lua = "function onLoad() for n = 1, 9 do O('p' .. n).setPositionSmooth{9, 2, 2 * n} end end"
    table = start(lua, *(thing(f"p{n}", at=(0, 1.46, 2 * n)) for n in range(1, 10)))
    return all(piece.position.x == 9 for piece in table.objects)


@fails_with(hands_hold_glides=True)
def glides_a_card_out_of_a_hand(start):
    table = start("function onLoad() O('c').deal(1, 'Red') end", card("c"))
    table.execute("O('c').use_hands = false O('c').setPositionSmooth{3, 2, 3}")
    table.settle()
    return table.piece("c").position.x == 3


@fails_with(landing_drift=0.25)
def compares_a_loose_pieces_position_exactly(start):
    return start("function onLoad() O('a').setPosition{4, 3, 0} end", thing("a")).piece("a").position.x == 4


LOCKS_ON_ARRIVAL = """function onLoad()
    O('a').setPositionSmooth{8, 1.46, 0}
    Wait.condition(function() O('a').setLock(true) end, function() return not O('a').isSmoothMoving() end)
end"""


@fails_with(guests_miss_placement=True)
def locks_a_piece_as_it_arrives(start):
    return start(LOCKS_ON_ARRIVAL, thing("a")).seat("Red").view().objects[0].position.x == 8


@fails_with(guests_miss_placement=True)
def moves_nothing_when_a_guest_joins(start):
    return start(LOCKS_ON_ARRIVAL, thing("a"), seats=["White"]).join().view().objects[0].position.x == 8


@fails_with(pieces_cover_buttons=False)
def turns_a_button_off_by_covering_it(start):
    white = start(BUTTON % "Buy" + GO, thing("a"), thing("lid", at=(0, 2.5, 0))).seat("White")
    return not white.can_reach(white.buttons()[0])


@fails_with(line_thickness_scales=False)
def draws_a_thin_line_on_a_large_object(start):
    lua = "function onLoad() O('a').setVectorLines{{points = {{0, 1, 0}, {1, 1, 0}}, thickness = 0.01}} end"
    return start(lua, thing("a", scale=(10, 1, 10))).seat("White").view().objects[0].lines[0].thickness == 0.1


@fails_with(last_game_lingers=True)
def has_no_grid_in_its_save(start):
    table = start("", thing("a"))
    table.seat("White").drag("a", (2.7, 0))
    return table.piece("a").position.x == 2.7
