"""Finding what a player means to click, and delivering the click."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial

from tts_builder.base.errors import suggest
from tts_builder.emulator.faults import CannotDo, Fault
from tts_builder.emulator.input.piece_actions import why_idle
from tts_builder.emulator.simulation.world import World
from tts_builder.emulator.state.objects import Object, Scriptable
from tts_builder.emulator.state.room import Person
from tts_builder.emulator.views.buttons import Button, buttons_of, obstacle
from tts_builder.emulator.views.objects import sight
from tts_builder.emulator.views.ui import UiNode, element_at, flatten, visible_ui
from tts_builder.tts.markup import in_every_language
from tts_builder.tts.object_data import GLOBAL_GUID

Target = str | Button | UiNode
_HANDLER = re.compile(r"\s*(?:(?P<owner>[^/(]+)/)?(?P<name>[^(]*?)\s*(?:\((?P<value>.*)\))?;?\s*", re.S)
_TOGGLES = ("Toggle", "ToggleButton")


def says(label: str, wanted: str) -> bool:
    """Whether a label is this text, as a whole or in one of its languages."""
    return label == wanted or (wanted in label and wanted in map(str.strip, in_every_language(label)))


def _scriptable(world: World, guid: str) -> Scriptable:
    scriptable = world.global_ if guid == GLOBAL_GUID else world.objects.get(guid)
    if scriptable is None:
        raise CannotDo(f"no object has the GUID {guid}")
    return scriptable


def _in_sight(world: World, scriptable: Scriptable, person: Person) -> bool:
    return not isinstance(scriptable, Object) or sight(world, scriptable, person) == "plain"


def seen_ui(world: World, person: Person, on: str | None = None) -> list[UiNode]:
    scriptables = [_scriptable(world, on)] if on else [world.global_, *world.objects.values()]
    shown = (
        scriptable
        for scriptable in scriptables
        if scriptable.ui.elements and _in_sight(world, scriptable, person)
    )
    return [
        node for scriptable in shown for node in flatten(visible_ui(scriptable, person, world.room.options))
    ]


def seen_buttons(world: World, person: Person, on: str | None = None) -> Iterator[Button]:
    for obj in [_scriptable(world, on)] if on else world.objects.values():
        if isinstance(obj, Object) and (obj.buttons or obj.inputs) and _in_sight(world, obj, person):
            yield from buttons_of(obj, world.room.options)


def why_unreachable(world: World, person: Person, button: Button) -> str | None:
    return why_idle(world, person) or obstacle(world, world.objects[button.owner], button)


def find(world: World, person: Person, target: Target, on: str | None, late: bool = False) -> Button | UiNode:
    """The one thing in this person's sight that `target` means."""
    found: list[Button | UiNode]
    if isinstance(target, Button):
        same = (target.index, target.is_input, target.function)
        buttons = seen_buttons(world, person, target.owner)
        found = [each for each in buttons if (each.index, each.is_input, each.function) == same]
    elif isinstance(target, UiNode):
        scriptable = _scriptable(world, target.owner)
        nodes = (
            flatten(visible_ui(scriptable, person, world.room.options, everything=True))
            if late
            else seen_ui(world, person, scriptable.guid)
        )
        twins = [each for each in nodes if each.id == target.id and (each.id or each.path == target.path)]
        found = [*([each for each in twins if each.path == target.path] or twins)]
    else:
        found = _named(world, person, target, on)
    if not found:
        raise CannotDo(f"{person.color} can no longer see that")
    if len(found) > 1:
        raise CannotDo(f"{person.color} sees {len(found)} things called {target!r}; name the object with on=")
    return found[0]


def _named(world: World, person: Person, name: str, on: str | None) -> list[Button | UiNode]:
    nodes = seen_ui(world, person, on)
    if by_id := [node for node in nodes if node.id == name]:
        return list(by_id)
    buttons = list(seen_buttons(world, person, on))
    labelled = [node for node in nodes if says(node.text, name) and _receiver(nodes, node).usable]
    found: list[Button | UiNode] = [*labelled, *(each for each in buttons if says(each.label, name))]
    if not found:
        found += [node for node in nodes if _HANDLER.sub(r"\g<name>", node.get("onClick"), count=1) == name]
        found += [each for each in buttons if each.function == name or says(each.tooltip, name)]
    if not found:
        found += [node for node in nodes if name in _functions(node)]
    found = [
        each for each in found if isinstance(each, UiNode) or not why_unreachable(world, person, each)
    ] or found[:1]
    if not found:
        known = [node.id or node.text for node in nodes if node.usable] + [each.label for each in buttons]
        hint = suggest(name, filter(None, known)) if any(known) else ""
        hint = _why_no_ui(world, person, on) or hint
        raise CannotDo(f"{person.color} sees nothing to click called {name!r}. {hint}".strip())
    return found


def _why_no_ui(world: World, person: Person, on: str | None) -> str | None:
    """The switch of the worst-case table that keeps a UI from this person, if any."""
    options, ui = world.room.options, _scriptable(world, on or GLOBAL_GUID).ui
    if ui.missing and not options.screen_ui_works:
        return "Global's XML UI is never built, as screen_ui_works is off."
    if ui.pending and options.ui_build_seconds:
        return f"The XML UI is still being built (ui_build_seconds={options.ui_build_seconds:g})."
    if ui.missing:
        return (
            "Global's XML UI was not built on loading (ui_missing_on_load), and no script has built it since."
        )
    if ui.elements and person in ui.copies and not ui.copies[person].elements:
        return f"The XML UI has not reached this player yet (ui_copy_delay={options.ui_copy_delay:g})."
    return None


def _functions(node: UiNode) -> list[str]:
    """Each handler's name, and then each as it is written, which may have a value."""
    return [*(found["name"] for found in map(_HANDLER.fullmatch, node.handlers) if found), *node.handlers]


def unique_name(world: World, person: Person, target: Button | UiNode, on: str | None) -> str | None:
    """A name for which `find` gives this target, if it has one."""
    if isinstance(target, Button):
        names = [target.label, target.function, target.tooltip]
    else:
        names = [target.id, target.text, *_functions(target)]
    for name in filter(str.strip, names):
        with suppress(CannotDo):
            if _named(world, person, name, on) == [target]:
                return name
    return None


def _receiver(nodes: list[UiNode], node: UiNode) -> UiNode:
    """A click on a label goes to the nearest element around it that takes clicks."""
    around = [each for each in nodes if each.owner == node.owner and node.path[: len(each.path)] == each.path]
    takers = (each for each in reversed(around) if each.get("onClick") or each.tag in ("Button", *_TOGGLES))
    return node if node.usable else next(takers, node)


def _require_reach(world: World, person: Person, button: Button) -> Object:
    if reason := why_unreachable(world, person, button):
        raise CannotDo(
            f"{person.color} cannot reach the button {button.label or button.function!r}: {reason}"
        )
    return world.objects[button.owner]


def click(world: World, person: Person, target: Button | UiNode, alt: bool) -> None:
    if isinstance(target, Button):
        obj = _require_reach(world, person, target)
        if target.is_input:
            raise CannotDo("that is a text input; use enter()")
        _send(world, person, partial(_press, world, obj, target.index, person.color, alt))
        return
    scriptable = _scriptable(world, target.owner)
    nodes = list(flatten(visible_ui(scriptable, person, world.room.options, everything=True)))
    node = _receiver(nodes, target)
    _require_enabled(person, node)
    if node is target and not (node.children or node.flag("raycastTarget", True)):
        raise CannotDo(f"{person.color} cannot click {node.id or node.tag!r}: its raycastTarget is false")
    if node.tag in _TOGGLES:
        _toggle(world, scriptable, person, nodes, node)
    for event in ("onMouseDown", "onMouseUp", "onClick"):
        _raise(world, scriptable, person, node, event, "-2" if alt else "-1")


def _press(world: World, obj: Object, index: int, color: str, alt: bool) -> None:
    """A late click goes to whichever button has that index by then."""
    for control in obj.buttons[index : index + 1] if not obj.destroyed else ():
        world.scripts.run_named(control.function_owner, control.function, "a button", obj, color, alt)


def _send(world: World, person: Person, deliver: Callable[[], object]) -> None:
    def arrive() -> None:
        world.clicks_on_the_way -= 1
        if person in world.room.people:
            deliver()

    if seconds := world.room.options.click_delay:
        world.clicks_on_the_way += 1
        world.clock.delay(seconds, arrive)
    else:
        deliver()


def _require_enabled(person: Person, node: UiNode) -> None:
    if not node.flag("interactable", True) or node.flag("readOnly"):
        raise CannotDo(f"{person.color} cannot use {node.id or node.text or node.tag!r}: it is disabled")


def _keep_private(scriptable: Scriptable, person: Person, node: UiNode, name: str, value: str) -> None:
    element_at(scriptable, person, node.path).private.setdefault(person.steam_id, {})[name] = value
    scriptable.ui.seen_by(person).views.clear()


def _toggle(world: World, scriptable: Scriptable, person: Person, nodes: list[UiNode], node: UiNode) -> None:
    groups = [
        each for each in nodes if each.tag == "ToggleGroup" and node.path[: len(each.path)] == each.path
    ]
    is_on = not node.flag("isOn") or (bool(groups) and not groups[-1].flag("allowSwitchOff"))
    rivals = [each for each in flatten(groups[-1:]) if each.tag in _TOGGLES and each.path != node.path]
    changes = [*((each, False) for each in rivals if each.flag("isOn")), (node, is_on)]
    for each, state in changes:
        _keep_private(scriptable, person, each, "isOn", str(state))
    for each, state in changes:
        _raise(world, scriptable, person, each, "onValueChanged", str(state))


def enter(world: World, person: Person, target: Button | UiNode, value: str) -> None:
    """Types into an input, moves a slider, or picks an option of a dropdown."""
    if isinstance(target, Button):
        obj = _require_reach(world, person, target)
        if not target.is_input:
            raise CannotDo("that is a button; use click()")
        control = obj.inputs[target.index]
        control.value = value
        for editing in (True, False):
            arguments = (obj, person.color, control.value, editing)
            result = world.scripts.run_named(control.function_owner, control.function, "an input", *arguments)
            control.value = result if isinstance(result, str) else control.value
        return
    _require_enabled(person, target)
    scriptable, index = _scriptable(world, target.owner), ""
    if target.tag == "Dropdown":
        options = [option.text for option in target.children]
        chosen = next((place for place, option in enumerate(options) if says(option, value)), None)
        if chosen is None:
            raise CannotDo(f"the dropdown has no option {value!r}. {suggest(value, options)}")
        value, index = options[chosen], str(chosen)
    elif target.tag == "InputField":
        limit = target.get("characterLimit")
        value = value[: int(limit)] if limit.isdecimal() and int(limit) else value
    elif target.tag != "Slider":
        raise CannotDo(f"a {target.tag} takes no value")
    _keep_private(
        scriptable, person, target, "text" if target.tag == "InputField" else "value", index or value
    )
    _raise(world, scriptable, person, target, "onValueChanged", value, index)
    if target.tag == "InputField":
        _raise(world, scriptable, person, target, "onEndEdit", value)
        _raise(world, scriptable, person, target, "onSubmit", value)


def drag(world: World, person: Person, node: UiNode) -> None:
    if not node.flag("allowDragging"):
        raise CannotDo(f"{person.color} cannot drag {node.id or node.tag!r}: its allowDragging is false")
    for event in ("onBeginDrag", "onDrag", "onEndDrag"):
        _raise(world, _scriptable(world, node.owner), person, node, event, None)


def _raise(
    world: World,
    scriptable: Scriptable,
    person: Person,
    node: UiNode,
    event: str,
    value: str | None,
    index: str = "",
) -> None:
    handler = _HANDLER.fullmatch(node.get(event))
    if not handler or not handler["name"]:
        return
    owner = {None: scriptable, "Global": world.global_}.get(handler["owner"]) or world.objects.get(
        handler["owner"]
    )
    if owner is None:
        world.scripts.report(
            Fault(
                f"{scriptable.label} XML",
                f"{event} names {handler['owner']}, which is no object",
                object=scriptable.label,
            )
        )
        return
    if handler["value"]:
        value = index if index and handler["value"] == "selectedIndex" else handler["value"]

    def deliver() -> None:
        player = world.players.of(person)
        if world.room.hotseat and world.room.options.hotseat_credits_turn:
            player = world.players.at(world.turns.color) or player
        if not owner.dead:
            world.scripts.run_named(
                owner, handler["name"], f"the XML UI's {event}", player, value, node.id or None
            )

    _send(world, person, deliver)
