"""The UI class, of Global or of an object."""

import re

from tts_builder.emulator.api.arguments import Params
from tts_builder.emulator.api.binding import LuaClass
from tts_builder.emulator.faults import ApiError
from tts_builder.emulator.model import xml_ui
from tts_builder.emulator.model.kinds import Data
from tts_builder.emulator.model.things import Entity
from tts_builder.emulator.model.xml_ui import Element

UI = LuaClass("UI")
_BUILD_FRAMES = 2

UI.variable("loading", lambda entity: entity.ui.pending > 0)


@UI.method
def get_attribute(entity: Entity, name: str, attribute: str) -> str | None:
    element = entity.ui.by_id.get(name)
    return element.get(attribute) if element else None


@UI.method
def get_attributes(entity: Entity, name: str) -> dict[str, str] | None:
    element = entity.ui.by_id.get(name)
    return element.attributes if element else None


@UI.method
def set_attribute(entity: Entity, name: str, attribute: str, value: str = "") -> bool:
    element = entity.ui.by_id.get(name)
    if element:
        element.set(attribute, value)
    return element is not None


def _attributes(data: Params) -> dict[str, str]:
    return {key: data.need(key, str) for key in sorted(key for key in data.values if isinstance(key, str))}


@UI.method
def set_attributes(entity: Entity, name: str, data: Params) -> bool:
    for attribute, value in _attributes(data).items():
        set_attribute(entity, name, attribute, value)
    return name in entity.ui.by_id


UI.add("setClass", lambda entity, name, classes: set_attribute(entity, name, "class", classes), [str, str])
UI.add("show", lambda entity, name: set_attribute(entity, name, "active", "true"), [str])
UI.add("hide", lambda entity, name: set_attribute(entity, name, "active", "false"), [str])


@UI.method
def get_value(entity: Entity, name: str) -> str | None:
    element = entity.ui.by_id.get(name)
    return element.value if element else None


@UI.method
def set_value(entity: Entity, name: str, value: str = "") -> bool:
    element = entity.ui.by_id.get(name)
    if element and element.tag == "Button" and element.get("text") is None:
        element.set("text", element.value)  # A button keeps its label; only `text` changes that.
    if element:
        element.value = value
        if element.tag == "Text" and element.get("text") is not None:
            element.set("text", value)
    return element is not None


@UI.method
def get_xml(entity: Entity) -> str:
    return "\n".join(element.xml() for element in entity.ui.elements)


@UI.method
def get_xml_table(entity: Entity) -> list[Data]:
    def table(element: Element) -> Data:
        return {
            "tag": element.tag,
            "attributes": element.attributes,
            "value": element.value or None,
            "children": list(map(table, element.children)),
        }

    return list(map(table, entity.ui.elements))


def _rebuild(entity: Entity, elements: list[Element], assets: list[Params] | None) -> None:
    def finish() -> None:
        entity.ui.pending -= 1
        entity.ui.replace(entity.ui.upcoming)

    if assets is not None:
        set_custom_assets(entity, [asset for asset in assets if "name" in asset.values])
    entity.world.clock.after(_BUILD_FRAMES, finish)
    entity.ui.pending += 1
    entity.ui.upcoming = entity.world.admit_ui(entity, elements)


@UI.method
def set_xml(entity: Entity, xml: str, assets: list[Params] | None) -> None:
    _rebuild(entity, xml_ui.parse(xml), assets)


def _one_or_many(tables: Params | None) -> list[Params]:
    """An element may stand in place of a list of one."""
    if tables is None or "tag" in tables.values:
        return [tables] if tables else []
    return [tables.need(key, Params) for key in sorted(key for key in tables.values if isinstance(key, int))]


@UI.method
def set_xml_table(entity: Entity, tables: Params, assets: list[Params] | None) -> None:
    count = 0

    def element(table: Params, depth: int) -> Element:
        nonlocal count
        count += 1
        if depth > xml_ui.DEEPEST or count > xml_ui.MOST_ELEMENTS:
            raise ApiError("setXmlTable: the table is too large, too deep, or contains itself")
        tag, attributes = table.need("tag", str), table.get("attributes", Params, None)
        if not re.fullmatch(r"[^\W\d][\w.:-]*", tag):
            raise ApiError(f"setXmlTable: {tag!r} cannot be a tag")
        children = [element(child, depth + 1) for child in _one_or_many(table.get("children", Params, None))]
        return Element(
            tag, _attributes(attributes) if attributes else {}, table.get("value", str, ""), children
        )

    _rebuild(entity, [element(table, 1) for table in _one_or_many(tables)], assets)


@UI.method
def get_custom_assets(entity: Entity) -> list[Data]:
    assets = entity.data.get("CustomUIAssets", ())
    return [{"name": asset.get("Name", ""), "url": asset.get("URL", "")} for asset in assets]


@UI.method
def set_custom_assets(entity: Entity, assets: list[Params]) -> None:
    entity.data["CustomUIAssets"] = [
        {"Type": 0, "Name": asset.need("name", str), "URL": asset.need("url", str)} for asset in assets
    ]
