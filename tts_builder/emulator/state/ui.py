"""The XML UI of the screen or of one object, as it stands at run time."""

from collections.abc import Iterator

from tts_builder.tts.xml_ui import Element


def _shown(elements: list[Element]) -> Iterator[Element]:
    for element in elements:
        if element.tag.lower() != "defaults":
            yield element
            yield from _shown(element.children)


def size_of(elements: list[Element]) -> int:
    return sum(1 + size_of(element.children) for element in elements)


class Ui:
    def __init__(self) -> None:
        self.elements: list[Element] = []
        self.by_id: dict[str, Element] = {}
        self.upcoming: list[Element] = []  # what setXml was last given
        self.pending = 0
        self.size = 0  # of `upcoming`, or else of `elements`

    def replace(self, elements: list[Element]) -> None:
        self.elements, self.by_id = elements, {}
        for element in _shown(elements):
            if name := element.get("id"):
                self.by_id.setdefault(name, element)
