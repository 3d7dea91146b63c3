"""What scripts do to objects: containers, dealing, states, attachments, copies."""

from tts_builder.emulator.api.arguments import Params, PlayerColor
from tts_builder.emulator.api.binding import OBJECT
from tts_builder.emulator.api.spawning import when_spawned
from tts_builder.emulator.faults import ApiError
from tts_builder.emulator.model import containers, handling, kinds, snapping
from tts_builder.emulator.model.colors import PLAYER_COLORS
from tts_builder.emulator.model.kinds import Data
from tts_builder.emulator.model.space import Vec
from tts_builder.emulator.model.things import Thing

PASTE_POSITION = Vec(0, 3, 0)

OBJECT.add("getQuantity", lambda thing: thing.quantity, ())
OBJECT.add("getZones", lambda thing: thing.world.zones.zones_of(thing), ())
OBJECT.add("getStateId", handling.state_id, ())
OBJECT.add("setState", handling.change_state, [int])
OBJECT.add("flip", handling.flip, ())


def _summary(data: Data) -> Data:
    return {
        "name": data.get("Nickname", ""),
        "nickname": data.get("Nickname", ""),
        "description": data.get("Description", ""),
        "gm_notes": data.get("GMNotes", ""),
        "guid": data.get("GUID", ""),
        "lua_script": data.get("LuaScript", ""),
        "lua_script_state": data.get("LuaScriptState", ""),
        "memo": data.get("Memo"),
        "tags": data.get("Tags", []),
    }


def _listing(items: list[Data]) -> list[Data]:
    return [
        _summary(data) | {"index": index, "name": data.get("Nickname") or data["Name"]}
        for index, data in enumerate(items)
    ]


@OBJECT.method
def get_objects(thing: Thing, ignore_tags: bool = False) -> list[Thing] | list[Data]:
    zones = thing.world.zones
    if thing.is_zone:
        return zones.touching(thing) if ignore_tags else list(zones.occupants.get(thing, ()))
    if thing.type not in ("Bag", "Deck", "Infinite"):
        raise ApiError(f"getObjects: {thing.label} is not a bag, deck or zone")
    return _listing(thing.contents)


def _wanted_index(container: Thing, params: Params) -> int:
    items = containers.items(container)
    if guid := params.get("guid", str, ""):
        found = (index for index, data in enumerate(items) if data.get("GUID") == guid)
        if (index := next(found, None)) is None:
            raise ApiError(f"takeObject: {container.label} holds no object with the GUID {guid!r}")
        return index
    index = params.get("index", int, None)
    if index is None:
        return containers.next_index(container, params.get("top", bool, True))
    if not 0 <= index < len(items):
        raise ApiError(f"takeObject: index {index} is out of range for the {len(items)} in {container.label}")
    return index


@OBJECT.method
def take_object(container: Thing, params: Params | None) -> Thing | None:
    world = container.world
    params = params or Params(world.scripts.bridge, {})
    if not containers.is_container(container):
        raise ApiError(f"takeObject: {container.label} is not a bag, deck or stack")
    position = params.get("position", Vec, container.position.plus(Vec(2, 0, 0)))
    rotation = params.get("rotation", Vec, container.rotation)
    if params.get("flip", bool, False) and container.type == "Deck":
        rotation = rotation.plus(Vec(0, 0, 180))
    smooth, then = params.get("smooth", bool, True), when_spawned(world, params)
    if container.destroyed:
        if (thing := containers.draw(container)) and then:
            thing.when_spawned.append(then)
    elif containers.items(container):
        start = container.position._replace(y=container.box.high.y + 0.1)
        thing = containers.take(container, _wanted_index(container, params), start, container.rotation, then)
    else:
        return None
    if thing and smooth:
        world.motion.glide(thing, position, rotation)
    elif thing:
        world.motion.teleport(thing, position, rotation)
    return thing


@OBJECT.method
def put_object(container: Thing, thing: Thing, index: int | None) -> Thing | None:
    if container.type == "Card" and thing.type == "Deck":
        container, thing = thing, container
    return containers.put(container, thing, index)


def _hands(thing: Thing, color: str, index: int) -> list[Thing]:
    world = thing.world
    colors = world.room.playing_colors() if color in ("", "Seated", "All") else [color.capitalize()]
    if not PLAYER_COLORS.keys() >= set(colors):
        raise ApiError(f"deal: {color!r} is not a player color")
    return [hand for each in colors for hand in world.zones.hands_of(each)[index - 1 : index]]


@OBJECT.method
def deal(thing: Thing, number: int, color: str = "", index: int = 1, from_bottom: bool = False) -> None:
    containers.deal(thing, number, _hands(thing, color, index), top=not from_bottom)


OBJECT.add("dealToColor", deal)
OBJECT.add("dealToAll", deal)


@OBJECT.method
def send_to_hand(thing: Thing, color: PlayerColor) -> None:
    for hand in _hands(thing, color, 1):
        thing.world.zones.send_to_hand(thing, hand)


@OBJECT.method
def deal_to_color_with_offset(deck: Thing, offset: Vec, flip: bool, color: PlayerColor) -> Thing | None:
    hands = _hands(deck, color, 1)
    card = containers.draw(deck) if hands else None
    if card:
        position = hands[0].position.plus(hands[0].axes.to_world(offset))
        deck.world.motion.glide(
            card, position, Vec(0, hands[0].rotation.y + 180, deck.rotation.z + 180 * flip)
        )
    return card


def _require_pile(thing: Thing, call: str) -> None:
    if thing.type != "Deck" and not kinds.is_stack(thing.data):
        raise ApiError(f"{call}: {thing.label} is not a deck or stack")


def _beside(pile: Thing, places: int) -> Vec:
    return pile.axes.right.times(places * (pile.box.half.x * 2 + 0.3))


@OBJECT.method
def cut(pile: Thing, count: int | None) -> list[Thing]:
    _require_pile(pile, "cut")
    return [
        pile,
        containers.split_off(pile, pile.quantity // 2 if count is None else count, _beside(pile, 1)),
    ]


@OBJECT.method
def split(pile: Thing, piles: int = 2) -> list[Thing]:
    _require_pile(pile, "split")
    if not 1 <= piles <= pile.quantity // 2:
        raise ApiError(f"split: a pile of {pile.quantity} cannot make {piles} piles of two or more")
    size, larger = divmod(pile.quantity, piles)
    return [
        pile,
        *(containers.split_off(pile, size + (n < larger), _beside(pile, n)) for n in range(1, piles)),
    ]


@OBJECT.method
def spread(deck: Thing, distance: float = 0.6) -> list[Thing]:
    _require_pile(deck, "spread")
    cards: list[Thing] = []
    while card := containers.draw(deck, top=deck.face_down):
        offset = Vec(distance * len(cards), 0.01 * len(cards), 0)
        card.place(deck.position.plus(offset), deck.rotation._replace(z=0))
        deck.world.motion.stop(card)
        cards.append(card)
    return cards


@OBJECT.method
def randomize(thing: Thing, color: PlayerColor | None) -> None:
    handling.randomize(thing, color)


@OBJECT.method
def shuffle(thing: Thing) -> bool:
    if thing.type in ("Deck", "Bag"):
        handling.randomize(thing)
    return thing.type in ("Deck", "Bag")


@OBJECT.method
def roll(thing: Thing) -> None:
    handling.randomize(thing)


@OBJECT.method
def reset(thing: Thing) -> None:
    if thing.type in ("Bag", "Infinite"):
        thing.contents = []
    for card in list(thing.world.things.values()):
        if card.home_deck is thing:
            containers.put(thing, card)


@OBJECT.method
def destruct(thing: Thing) -> None:
    thing.world.destroy(thing)


OBJECT.add("destroy", destruct)


@OBJECT.method
def reload(thing: Thing) -> Thing:
    return thing.world.replace(thing, thing.world.snapshot(thing))


@OBJECT.method
def clone(thing: Thing, params: Params | None) -> Thing:
    params = params or Params(thing.world.scripts.bridge, {})
    position = params.get("position", Vec, PASTE_POSITION)
    (copy,) = handling.paste(thing.world, [thing.world.snapshot(thing)], position)
    if params.get("snap_to_grid", bool, False):
        snapping.snap(copy)
    return copy


@OBJECT.method
def drop(thing: Thing) -> None:
    if thing.held_by:
        handling.let_go(thing)


@OBJECT.method
def get_states(thing: Thing) -> list[Data] | None:
    states = thing.data.get("States") or {}
    ids = sorted(int(key) for key in states if key.isdecimal())
    return [_summary(states[str(number)]) | {"id": number} for number in ids if str(number) in states] or None


@OBJECT.method
def shuffle_states(thing: Thing) -> Thing | None:
    states = get_states(thing)
    return handling.change_state(thing, thing.world.room.random.choice(states)["id"]) if states else None


@OBJECT.method
def add_attachment(thing: Thing, child: Thing) -> bool:
    if child is thing or child.destroyed:
        return False
    handling.attach(thing, child)
    return True


@OBJECT.method
def get_attachments(thing: Thing) -> list[Data]:
    return _listing(thing.data.get("ChildObjects", []))


def _detach(thing: Thing, index: int) -> Data:
    children: list[Data] = list(thing.data.get("ChildObjects", ()))
    if not 0 <= index < len(children):
        raise ApiError(f"{thing.label} has no attachment with the index {index}")
    child = children.pop(index)
    thing.data["ChildObjects"] = children
    return child


@OBJECT.method
def remove_attachment(thing: Thing, index: int) -> Thing:
    return thing.world.spawn(handling.in_world(thing, _detach(thing, index)))


@OBJECT.method
def remove_attachments(thing: Thing) -> list[Thing]:
    return [remove_attachment(thing, 0) for _ in thing.data.get("ChildObjects", ())]


@OBJECT.method
def destroy_attachment(thing: Thing, index: int) -> None:
    _detach(thing, index)


@OBJECT.method
def destroy_attachments(thing: Thing) -> None:
    thing.data.pop("ChildObjects", None)


@OBJECT.method
def move_to_hand_stash(thing: Thing) -> bool:
    world = thing.world
    hand = world.zones.hand_holding(thing)
    player = world.players.at(hand.data.get("FogColor", "")) if hand else None
    if player and not thing.destroyed:
        player.stash.append(world.snapshot(thing))
        world.destroy(thing)
    return player is not None
