"""XML UI: is it well formed, and does a script answer each of its handlers?"""

import re
from collections.abc import Iterator
from xml.parsers import expat

from tts_builder.check.finding import LineFinding
from tts_builder.check.missing_targets import missing_handler
from tts_builder.check.save_index import SaveIndex, ScriptHolder
from tts_builder.script.tokens import line_at

_EVENT = re.compile(r"on(Click|Mouse(Enter|Exit|Down|Up)|(Begin|End)?Drag|ValueChanged|EndEdit|Submit)", re.I)
_BARE_AMPERSAND = re.compile(
    r"<!--.*?(?:-->|\Z)|<!\[CDATA\[.*?(?:\]\]>|\Z)|(?P<bare>&)(?!(?:amp|lt|gt|quot|apos|#\d+|#x[0-9A-Fa-f]+);)",
    re.DOTALL,
)


def check_ui(holder: ScriptHolder, save_index: SaveIndex) -> Iterator[LineFinding]:
    xml = re.sub(r"\A\ufeff?(\s*)(<\?xml[^>\n]*>)?", r"\1", holder.ui)
    xml = re.sub("\r|[\ud800-\udfff]", " ", xml)
    if bare := next((found for found in _BARE_AMPERSAND.finditer(xml) if found["bare"]), None):
        yield LineFinding(
            line_at(xml, bare.start()), "broken-xml", "warning", "a bare `&` is not XML. Write `&amp;`."
        )
        xml = _BARE_AMPERSAND.sub(lambda found: "&amp;" if found["bare"] else found[0], xml)
    parser = expat.ParserCreate()
    handlers: list[tuple[int, str]] = []
    unclosed: list[tuple[int, str]] = []

    def open_element(tag: str, attributes: dict[str, str]) -> None:
        line = parser.CurrentLineNumber
        unclosed.append((line, tag))
        handlers.extend((line, value) for name, value in attributes.items() if _EVENT.fullmatch(name))

    parser.StartElementHandler = open_element
    parser.EndElementHandler = lambda _: unclosed.pop()
    try:
        parser.Parse(f"<root>{xml}</root>", True)  # a UI may have several elements at the top
    except expat.ExpatError as error:
        cause = expat.ErrorString(error.code)
        if cause == expat.errors.XML_ERROR_TAG_MISMATCH and len(unclosed) > 1:
            cause = "<{1}> of line {0} is not closed".format(*unclosed[-1])
        yield LineFinding(error.lineno, "broken-xml", "error", f"TTS cannot show this UI: {cause}.")
        return
    first_remarks: dict[str, LineFinding] = {}
    for line, handler in handlers:
        for found in _check_handler(line, handler, holder, save_index):
            first_remarks.setdefault(found.message, found)
    yield from first_remarks.values()


def _check_handler(
    line: int, handler: str, holder: ScriptHolder, save_index: SaveIndex
) -> Iterator[LineFinding]:
    """A handler is `name`, `Global/name` or `GUID/name`, and may end in `(text)`."""
    target, _, function = handler.partition("(")[0].strip().rpartition("/")
    if not function:
        return
    if target in ("", "Global", "-1"):
        yield from missing_handler(
            save_index, line, function, save_index.global_ if target else holder, holder
        )
    elif save_index.is_whole_table and not save_index.has_object(target):
        message = f"`{target}/{function}` names a GUID that no object in the save has."
        yield LineFinding(line, "missing-handler", "error", message)
    elif (owners := save_index.holders_with(target)) and not any(
        save_index.handles(each, function) for each in owners
    ):
        yield from missing_handler(save_index, line, function, owners[0], holder)
