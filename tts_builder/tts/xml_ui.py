"""The XML UI of the screen or of one object, as it stands at run time."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr

from tts_builder.emulator.faults import ApiError

DEEPEST = 100
MOST_ELEMENTS = 200_000  # on the whole table
_RICH_TEXT = frozenset({"b", "i", "color", "size", "textcolor", "textsize"})


class BadXml(ApiError):
    def __init__(self, cause: str, line: int) -> None:
        super().__init__(f"the XML UI cannot be read: {cause} on its line {line}")
        self.cause, self.line = cause, line


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    value: str = ""
    children: list["Element"] = field(default_factory=list)
    # What single players have toggled or typed. Only they see it, until a script sets the attribute.
    private: dict[str, dict[str, str]] = field(default_factory=dict)

    def key(self, name: str) -> str:
        """The spelling that this element uses for an attribute; TTS ignores case."""
        if name in self.attributes:
            return name
        lower = name.lower()
        return next((key for key in self.attributes if key.lower() == lower), name)

    def get(self, name: str) -> str | None:
        return self.attributes.get(self.key(name))

    def set(self, name: str, value: str) -> None:
        self.attributes[self.key(name)] = value
        for changes in self.private.values():
            changes.pop(name, None)

    def xml(self) -> str:
        attributes = "".join(f" {name}={quoteattr(value)}" for name, value in self.attributes.items())
        inner = escape(self.value) + "".join(child.xml() for child in self.children)
        return f"<{self.tag}{attributes}>{inner}</{self.tag}>" if inner else f"<{self.tag}{attributes} />"


def parse(xml: str) -> list[Element]:
    """Rich-text tags stay in their element's value."""
    open_elements = [Element("")]
    if xml.count("<") > 2 * MOST_ELEMENTS:
        raise BadXml(f"it has more than {MOST_ELEMENTS} elements", 1)

    def is_rich(tag: str) -> bool:
        return tag.lower() in _RICH_TEXT and len(open_elements) > 2

    def start(tag: str, attributes: dict[str, str]) -> None:
        if is_rich(tag):
            written = "".join(f" {name}={quoteattr(value)}" for name, value in attributes.items())
            open_elements[-1].value += f"<{tag}{written}>"
            return
        if len(open_elements) > DEEPEST:
            raise BadXml("elements are nested too deeply", parser.CurrentLineNumber)
        open_elements[-1].children.append(Element(tag, attributes))
        open_elements.append(open_elements[-1].children[-1])

    def end(tag: str) -> None:
        if tag != open_elements[-1].tag:
            open_elements[-1].value += f"</{tag}>"
        else:
            closed = open_elements.pop()
            closed.value = closed.value.strip()

    def text(content: str) -> None:
        open_elements[-1].value += content

    xml = xml.removeprefix("\ufeff")
    if xml.lstrip().startswith("<?xml"):
        xml = xml.partition("?>")[2]
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    try:
        # Inside a root element no DOCTYPE can stand, so no entity can be declared.
        parser.Parse(f"<XmlLayout>{xml}</XmlLayout>".encode(errors="replace"), True)
    except expat.ExpatError as error:
        raise BadXml(expat.ErrorString(error.code), error.lineno) from None
    return open_elements[0].children[0].children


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
