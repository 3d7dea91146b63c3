"""Building an XML UI, and getting it to each player's screen."""

from tts_builder.emulator.scripting.bridge import Surroundings
from tts_builder.emulator.state.objects import Scriptable
from tts_builder.emulator.state.room import Person
from tts_builder.emulator.state.ui import Document, Ui, copy_of
from tts_builder.tts import xml_ui
from tts_builder.tts.xml_ui import Element

_BUILD_FRAMES = 2


def parse(world: Surroundings, xml: str) -> list[Element]:
    """Raises BadXml."""
    if world.room.options.bare_ampersand_fails and (at := xml_ui.first_bare_ampersand(xml)) is not None:
        raise xml_ui.BadXml("an & begins no entity", xml.count("\n", 0, at) + 1)
    return xml_ui.parse(xml)


def build_saved(world: Surroundings, scriptable: Scriptable, elements: list[Element]) -> None:
    options = world.room.options
    if scriptable is world.global_ and (options.ui_missing_on_load or not options.screen_ui_works):
        scriptable.ui.missing = True
    elif options.ui_build_seconds:
        rebuild(world, scriptable, elements)
    else:
        _build(world, scriptable.ui, elements)


def rebuild(world: Surroundings, scriptable: Scriptable, elements: list[Element]) -> None:
    """The old UI stays until the new one is built."""
    ui, options = scriptable.ui, world.room.options

    def finish() -> None:
        ui.pending -= 1
        if scriptable is world.global_ and not options.screen_ui_works:
            ui.missing = True
        elif not scriptable.dead and ui.upcoming is not ui.elements:
            _build(world, ui, ui.upcoming)

    if options.ui_build_seconds:
        world.clock.delay(options.ui_build_seconds, finish)
    else:
        world.clock.after(_BUILD_FRAMES, finish)
    ui.pending += 1
    ui.upcoming = elements


def _build(world: Surroundings, ui: Ui, elements: list[Element]) -> None:
    ui.replace(elements)
    ui.missing = False
    if world.room.options.ui_copy_delay:
        ui.as_built = copy_of(elements)
    for person in world.room.people:
        send(world, ui, person)


def send(world: Surroundings, ui: Ui, person: Person) -> None:
    """A guest keeps the copy that they have, if any, until this one arrives. A newer one overtakes it."""
    options, built = world.room.options, ui.as_built

    def freeze() -> None:
        if options.visibility_frozen:
            ui.frozen_roles[person] = person.roles

    def arrive() -> None:
        if built is ui.as_built:
            ui.copies[person] = Document(copy_of(built))
            freeze()

    if options.ui_copy_delay and not person.host:
        ui.copies.setdefault(person, Document([]))
        world.clock.delay(options.ui_copy_delay, arrive)
    else:
        freeze()
