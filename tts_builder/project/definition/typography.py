"""`[fonts]`, `[icons]` and `[keywords]`."""

from typing import Annotated

from pydantic import Field

from tts_builder.project.definition.values import Number, Spec


class FontSpec(Spec):
    """A family of `.ttf`, `.otf` or `.ttc` files. A style that has no file is imitated."""

    regular: str
    """The file, relative to the game's folder. A variable font needs no separate bold file."""
    bold: str | None = None
    """The bold file."""
    italic: str | None = None
    """The italic file."""
    bold_italic: str | None = None
    """The bold italic file."""
    fallback: list[str] = []
    """The fonts to try first, by name, for a character that this one lacks."""

    def files(self) -> dict[str, str | None]:
        return {key: getattr(self, key) for key in ("regular", "bold", "italic", "bold_italic")}


class IconSpec(Spec):
    """A small picture in a line of text."""

    file: str
    """The picture, relative to the game's folder."""
    size: Annotated[Number, Field(gt=0, le=10)] = 1
    """Its height, where 1 is the size of the text."""
    colour: str | None = None
    """Its tint, or `text` for the colour of the text round it."""
    words: str | None = None
    """What a tooltip says in its place. Without it, its name."""


class KeywordSpec(Spec):
    """How a word looks wherever text has `markup`."""

    text: str | None = None
    """Markup that replaces the word, such as `:wood:`. Without it, the word is kept."""
    bold: bool = False
    """Use bold letters."""
    italic: bool = False
    """Use italic letters."""
    colour: str | None = None
    """Its colour."""
    font: str | None = None
    """Its font."""
    anywhere: bool = False
    """Also match inside a word, such as each `G` of `GGG`."""
