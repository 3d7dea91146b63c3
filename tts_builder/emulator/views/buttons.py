"""Where the buttons and inputs on objects are, and whether a pointer can get at them."""

from dataclasses import dataclass

from tts_builder.base.colour_spelling import both_spellings
from tts_builder.emulator.options import Options
from tts_builder.emulator.simulation.world import World
from tts_builder.emulator.state.objects import Control, Object
from tts_builder.emulator.views.ui import button_label
from tts_builder.tts.colors import Rgba
from tts_builder.tts.geometry import Vec, axes_of
from tts_builder.tts.sizes import BUTTON_UNITS, CARD_SLACK

_SMALLEST_SIDE, _LARGEST_FONT = 60, 1000
_CORNERS = ((-1, 1), (1, 1), (1, -1), (-1, -1))
_AIMING_POINTS = ((0, 0), *((0.8 * x, 0.8 * y) for x, y in _CORNERS))


@both_spellings
@dataclass(frozen=True)
class Button:
    """A button or a text input. `right` and `up` are world directions as its label reads."""

    owner: str
    index: int
    is_input: bool
    function: str
    label: str
    value: str
    tooltip: str
    center: Vec
    right: Vec
    up: Vec
    width: float
    height: float
    font_height: float
    color: Rgba
    font_color: Rgba
    faces_up: bool
    hover_color: Rgba | None = None

    def point(self, across: float, along: float) -> Vec:
        """From -1 to 1 in each direction."""
        return self.center.plus(self.right.times(across * self.width / 2)).plus(
            self.up.times(along * self.height / 2)
        )

    @property
    def corners(self) -> tuple[Vec, ...]:
        """Clockwise from the label's top left."""
        return tuple(self.point(*corner) for corner in _CORNERS)


def buttons_of(obj: Object, options: Options) -> list[Button]:
    """A view is kept until its own control or its object changes, as one object may have hundreds."""
    place, views = (obj.guid, obj.position, obj.rotation, obj.scale, options.buttons_translate), []
    for is_input, controls in ((False, obj.buttons), (True, obj.inputs)):
        for index, control in enumerate(controls):
            causes = index, place, control.value
            if control.view[0] != causes:
                label = button_label(control.label, options)
                control.view = causes, _button(obj, control, index, is_input, label)
            views.append(control.view[1])
    return views


def _button(obj: Object, control: Control, index: int, is_input: bool, label: str) -> Button:
    turned = axes_of(control.rotation)

    def in_world(direction: Vec, scale: float) -> tuple[Vec, float]:
        """A unit direction, and the length there of one of the button's units."""
        stretched = obj.axes.to_world(direction.times(scale).scaled(obj.scale))
        return stretched.times(1 / (stretched.length() or 1)), stretched.length() / BUTTON_UNITS

    # A button's x is mirrored, and it reads like the object's image, whose right is -x and whose top is -z.
    (right, across), (up, along) = (
        in_world(turned.right, -control.scale.x),
        in_world(turned.forward, -control.scale.z),
    )
    drawn = control.width > 0 and control.height > 0
    return Button(
        owner=obj.guid,
        index=index,
        is_input=is_input,
        function=control.function,
        label=label,
        value=control.value,
        tooltip=control.tooltip,
        center=obj.to_world(control.position._replace(x=-control.position.x)),
        right=right,
        up=up,
        width=max(control.width, _SMALLEST_SIDE) * across * drawn,
        height=max(control.height, _SMALLEST_SIDE) * along * drawn,
        font_height=min(control.font_size, _LARGEST_FONT) * along,
        color=control.color,
        font_color=control.font_color,
        faces_up=obj.axes.to_world(turned.up).y > -0.5,  # A steep one is clicked from the side.
        hover_color=control.hover_color,
    )


def obstacle(world: World, obj: Object, button: Button) -> str | None:
    """Why a pointer coming from above cannot click the button, if it cannot."""
    if not (button.width and button.height):
        return "it has no size"
    if not button.faces_up:
        return "it faces down"
    x, y, z = button.center
    table = world.surface.shape.size
    if y < world.motion.floor - 0.05 and abs(x) < table.x / 2 and abs(z) < table.z / 2:
        return "it is under the table"
    if not world.room.options.pieces_cover_buttons:
        return None
    reach = (button.width + button.height) / 2
    near = [
        other
        for other in world.objects.values()
        if (box := other.box).low.x - reach <= x <= box.high.x + reach
        and box.low.z - reach <= z <= box.high.z + reach
        and box.high.y > y
        and other is not obj
        and other.solid
        and not other.held_by
        # A fixed model whose mesh is not on disk may be scenery of any shape.
        and not (
            other.locked and other.shape.guessed and other.name.startswith(("Custom_Model", "Custom_Asset"))
        )
    ]
    cover = None
    for aim in _AIMING_POINTS:
        point = button.point(*aim)
        above = (other for other in near if _covers(other, point))
        if (cover := next(above, None)) is None:
            return None
    return f"{cover.label} covers it" if cover else None


def _covers(obj: Object, point: Vec) -> bool:
    slack = CARD_SLACK * abs(obj.scale.y) if obj.type in ("Card", "Deck") else 1e-4
    return (obj.box.top_at(point.x, point.z) or point.y) > point.y + slack
