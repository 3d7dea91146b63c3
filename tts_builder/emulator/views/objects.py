"""Objects as one person sees them. What is secret from that person is left out."""

from dataclasses import dataclass
from typing import Literal

from tts_builder.emulator.model import containers, handling
from tts_builder.emulator.model.colors import WHITE, Rgba, saved_color
from tts_builder.emulator.model.kinds import Data
from tts_builder.emulator.model.room import Person
from tts_builder.emulator.model.space import Bounds, Vec, saved_vec
from tts_builder.emulator.model.things import Entity, Thing
from tts_builder.emulator.views.buttons import Button, buttons_of
from tts_builder.emulator.views.ui import UiNode, visible_ui
from tts_builder.saves.colours import GAME_MASTER

Sight = Literal["plain", "hidden", "invisible"]
_OWNER_SEES, _OTHERS_SEE = 0, 1


@dataclass(frozen=True)
class Face:
    """The picture on the side that is up: one cell of a sheet, counted row by row from 0."""

    url: str
    columns: int = 1
    rows: int = 1
    cell: int = 0


@dataclass(frozen=True)
class Line:
    points: tuple[Vec, ...]
    color: Rgba
    thickness: float
    loop: bool


@dataclass(frozen=True)
class Text:
    """What a 3D text, a notecard, a die or a counter shows."""

    text: str
    color: Rgba = WHITE
    font_size: int = 64


@dataclass(frozen=True)
class ObjectView:
    guid: str
    name: str
    type: str
    position: Vec
    rotation: Vec
    scale: Vec
    local_bounds: Bounds
    bounds: Bounds
    size_is_guessed: bool
    face_down: bool
    hidden: bool
    locked: bool
    interactable: bool
    held_by: str | None
    quantity: int
    tint: Rgba
    highlight: Rgba | None
    nickname: str
    description: str
    face: Face | None
    outline: int  # the saved Type of a tile or card
    mesh: str
    material: int
    text: Text | None
    buttons: tuple[Button, ...]
    lines: tuple[Line, ...]
    menu: tuple[str, ...]
    ui: tuple[UiNode, ...]
    ui_assets: dict[str, str]
    attachments: tuple["ObjectView", ...]


def sight(thing: Thing, person: Person) -> Sight:
    zones, color = thing.world.zones, person.color
    if person.blindfolded or thing.invisible.hides_from(color):
        return "invisible"
    if color != GAME_MASTER:
        for zone in zones.zones_of(thing):
            owned = zone.data.get("FogColor") == color
            if zone.name == "FogOfWarTrigger" and owned == zone.data.get("FogReverseHiding", False):
                return "invisible"
        if hand := zones.hand_holding(thing) or zones.hand_awaiting(thing):
            owned = hand.data.get("FogColor") == color
            if thing.world.section("Hands").get("Hiding", 0) == (_OTHERS_SEE if owned else _OWNER_SEES):
                return "hidden"
    return "hidden" if thing.hidden.hides_from(color) else "plain"


def lines_of(entity: Entity) -> tuple[Line, ...]:
    return tuple(
        Line(
            tuple(entity.to_world(saved_vec(point)) for point in line.get("points3", ())),
            saved_color(line.get("color")),
            line.get("thickness", 0.1) * (abs(entity.scale.x) if isinstance(entity, Thing) else 1),
            line.get("loop", False),
        )
        for line in entity.attached("VectorLines")
    )


def ui_assets_of(entity: Entity) -> dict[str, str]:
    return {asset.get("Name", ""): asset.get("URL", "") for asset in entity.data.get("CustomUIAssets", ())}


def view_object(thing: Thing, person: Person, hidden: bool) -> ObjectView:
    data = thing.data
    if thing.type == "Deck" and thing.contents:
        data = thing.contents[containers.next_index(thing)]
    secret = hidden or (thing.face_down and thing.data["HideWhenFaceDown"] and thing.type != "Deck")
    has_tooltip = thing.data["Tooltip"] and thing.interactable and not secret
    lit = thing.highlight and thing.highlight[1] > thing.world.clock.seconds
    sheet = _sheet(data) or data.get("CustomImage", {}).get("CustomTile", {})
    children = (handling.in_world(thing, child) for child in thing.data.get("ChildObjects", ()) if not hidden)
    return ObjectView(
        guid=thing.guid,
        name=thing.name,
        type=thing.type,
        position=thing.position,
        rotation=thing.rotation,
        scale=thing.scale,
        local_bounds=Bounds(thing.shape.center, thing.shape.size),
        bounds=thing.box.bounds(),
        size_is_guessed=thing.shape.guessed,
        face_down=thing.face_down,
        hidden=hidden,
        locked=thing.locked,
        interactable=thing.interactable,
        held_by=thing.held_by,
        quantity=thing.quantity,
        tint=WHITE if hidden else saved_color(thing.data["ColorDiffuse"]),
        highlight=thing.highlight[0] if thing.highlight and lit else None,
        nickname=thing.data["Nickname"] if has_tooltip else "",
        description=thing.data["Description"] if has_tooltip else "",
        face=_face(data, thing.face_down, hidden),
        outline=sheet.get("Type", 0),
        mesh="" if hidden else data.get("CustomMesh", {}).get("MeshURL", ""),
        material=0 if hidden else data.get("MaterialIndex", 0),
        text=None if hidden else _text(thing),
        buttons=() if hidden else tuple(buttons_of(thing)),
        lines=() if hidden else lines_of(thing),
        menu=tuple(item.label for item in thing.menu if not hidden),
        ui=visible_ui(thing, person) if thing.ui.elements and not hidden else (),
        ui_assets=ui_assets_of(thing),
        attachments=tuple(
            view_object(Thing(thing.world, child, thing.guid), person, False) for child in children
        ),
    )


def _sheet(card: Data) -> Data:
    sheets: dict[str, Data] = card.get("CustomDeck", {})
    return sheets.get(str(card.get("CardID", 0) // 100)) or next(iter(sheets.values()), {})


def _face(data: Data, face_down: bool, hidden: bool) -> Face | None:
    if sheet := _sheet(data):
        columns, rows = max(sheet.get("NumWidth", 1), 1), max(sheet.get("NumHeight", 1), 1)
        cell = data.get("CardID", 0) % 100
        if face_down or (hidden and sheet.get("BackIsHidden")):
            back = sheet.get("BackURL", "")
            return Face(back, columns, rows, cell) if sheet.get("UniqueBack") else Face(back)
        return Face(sheet.get("FaceURL", ""), columns, rows, columns * rows - 1 if hidden else cell)
    image = data.get("CustomImage", {})
    url = (face_down and image.get("ImageSecondaryURL")) or image.get("ImageURL")
    url = url or data.get("CustomMesh", {}).get("DiffuseURL")
    return Face(url) if url and not hidden else None


def _text(thing: Thing) -> Text | None:
    if thing.type == "Counter":
        return Text(str(thing.data.get("Counter", {}).get("value", 0)))
    if thing.type == "Notecard" and not thing.face_down:
        return Text(f"{thing.data['Nickname']}\n{thing.data['Description']}")
    if thing.type == "Dice":
        return Text(str(handling.face_up_value(thing) or ""))
    if text := thing.data.get("Text"):
        return Text(text.get("Text", ""), saved_color(text.get("colorstate")), text.get("fontSize", 64))
    return None
