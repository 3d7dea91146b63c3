"""Reading the text of an XML UI."""

import re
from dataclasses import dataclass, field
from xml.parsers import expat
from xml.sax.saxutils import escape, quoteattr

from tts_builder.tts.markup import RICH_TEXT_TAGS

DEEPEST = 100
MOST_ELEMENTS = 200_000  # on the whole table
_AMPERSAND = re.compile(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)|(?P<bare>&)(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9A-Fa-f]+);)",
    re.DOTALL,
)


class BadXml(Exception):
    def __init__(self, cause: str, line: int) -> None:
        super().__init__(f"the XML UI cannot be read: {cause} on its line {line}")
        self.cause, self.line = cause, line


@dataclass(eq=False)
class Element:
    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    value: str = ""
    children: list["Element"] = field(default_factory=list)
    line: int = 0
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


class Defaults:
    """The `<Defaults>` that have been read so far."""

    def __init__(self) -> None:
        self._attributes: dict[tuple[str, str], dict[str, str]] = {}

    def learn(self, element: Element) -> bool:
        """False if it is an ordinary element."""
        for rule in element.children if element.tag.lower() == "defaults" else ():
            for name in (rule.get("class") or "").split() or [""]:
                values = {key: value for key, value in rule.attributes.items() if key != "class"}
                self._attributes.setdefault((rule.tag, name), {}).update(values)
        return element.tag.lower() == "defaults"

    def attributes_of(self, element: Element) -> dict[str, str]:
        attributes = dict(self._attributes.get((element.tag, ""), ()))
        for name in (element.get("class") or "").split():
            attributes |= self._attributes.get((element.tag, name), {})
        own = {key.lower() for key in element.attributes}
        return {
            key: value for key, value in attributes.items() if key.lower() not in own
        } | element.attributes


def first_bare_ampersand(xml: str) -> int | None:
    """Where an `&` begins no entity. That is not XML, and what TTS does with it is unconfirmed."""
    return next((found.start() for found in _AMPERSAND.finditer(xml) if found["bare"]), None)


def parse(xml: str) -> list[Element]:
    """Rich-text tags stay in their element's value, and a bare `&` is text."""
    unclosed: list[str] = []
    open_elements = [Element("")]
    if xml.count("<") > 2 * MOST_ELEMENTS:
        raise BadXml(f"it has more than {MOST_ELEMENTS} elements", 1)

    def is_rich(tag: str) -> bool:
        return tag.lower() in RICH_TEXT_TAGS and len(open_elements) > 2

    def start(tag: str, attributes: dict[str, str]) -> None:
        unclosed.append(f"<{tag}> of line {parser.CurrentLineNumber} is not closed")
        if is_rich(tag):
            written = "".join(f" {name}={quoteattr(value)}" for name, value in attributes.items())
            open_elements[-1].value += f"<{tag}{written}>"
            return
        if len(open_elements) > DEEPEST:
            raise BadXml("elements are nested too deeply", parser.CurrentLineNumber)
        open_elements[-1].children.append(Element(tag, attributes, line=parser.CurrentLineNumber))
        open_elements.append(open_elements[-1].children[-1])

    def end(tag: str) -> None:
        unclosed.pop()
        if tag != open_elements[-1].tag:
            open_elements[-1].value += f"</{tag}>"
        else:
            closed = open_elements.pop()
            closed.value = closed.value.strip()

    def text(content: str) -> None:
        open_elements[-1].value += content

    xml = re.sub(r"\A\ufeff?(\s*<\?xml[^>]*>)?", lambda found: "\n" * found[0].count("\n"), xml)
    if "&" in xml:
        xml = _AMPERSAND.sub(lambda found: "&amp;" if found["bare"] else found[0], xml)
    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    try:
        # Inside a root element no DOCTYPE can stand, so no entity can be declared.
        parser.Parse(f"<XmlLayout>{xml}</XmlLayout>".encode(errors="replace"), True)
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        names_a_tag = cause == expat.errors.XML_ERROR_TAG_MISMATCH and len(unclosed) > 1
        raise BadXml(unclosed[-1] if names_a_tag else cause, error.lineno) from None
    return open_elements[0].children[0].children
