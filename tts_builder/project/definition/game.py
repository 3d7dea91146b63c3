"""The top level of `game.toml`."""

from typing import TYPE_CHECKING, Annotated, Literal

from pydantic import Field, JsonValue

from tts_builder.project.definition.buttons import ButtonSpec, StepSpec
from tts_builder.project.definition.faces import FaceSpec
from tts_builder.project.definition.kinds import Component
from tts_builder.project.definition.layers import LayerSpec
from tts_builder.project.definition.layouts import LayoutSpec, SlotsSpec
from tts_builder.project.definition.typography import FontSpec, IconSpec, KeywordSpec
from tts_builder.project.definition.values import Length, ScriptSpec, Size, Spec, Text
from tts_builder.tts.colors import SEAT_COLORS
from tts_builder.tts.tables import DEFAULT_TABLE, TABLES

FORMAT = 1

if TYPE_CHECKING:
    SeatColour = str
    TableName = str
else:
    SeatColour = Literal[SEAT_COLORS]
    TableName = Literal[tuple(name for name, kind in TABLES.items() if kind.hands)]
Sky = Literal["Museum", "Forest", "Regal", "Tunnel", "Sunset", "Cathedral", "Field", "Downtown"]
ColumnType = Literal["text", "integer", "number"]


class SeatSpec(Spec):
    """A player colour, with its hand zone."""

    colour: SeatColour
    """The TTS player colour."""
    id: str | None = None
    """The seat's name in Lua and Python rules. Without it, `p1`, `p2` and so on."""
    name: Text | None = None
    """What players call it. Without it, its colour."""
    place: str | None = None
    """The table slot of its hand zone, upright for its player. Without it, where TTS seats that colour."""


class TableSpec(SlotsSpec):
    """The table. Its slots are measured from its centre."""

    kind: TableName = DEFAULT_TABLE
    """TTS's Rectangle (64 by 43 units), Custom Rectangle (a picture of 88.4 by 52.2) or Custom Square."""
    mm_per_unit: Length = 25.4
    """Millimetres in one TTS unit. A smaller number makes every piece larger."""
    sky: Sky = "Museum"
    """The background."""
    face: FaceSpec | None = None
    """The picture on a custom table."""


class SpreadsheetSpec(Spec):
    """A spreadsheet. Components use its rows through `each`, and Lua and Python rules can read them."""

    file: str
    """A `.csv`, `.tsv`, `.xlsx` or `.ods` file, relative to the game's folder."""
    columns: dict[str, ColumnType] = {}
    """The columns that it must have, with their types. Any others are read as text."""
    sheet: str | None = None
    """The sheet of a workbook. Without it, the first visible one with the columns in use."""
    header_row: Annotated[int, Field(ge=1, strict=True)] | None = None
    """The number of the row that names the columns. Without it, that row is found."""
    encoding: str | None = None
    """The encoding of a text file that is not Unicode, such as `GBK`. Without it, it is detected."""


class PageSpec(Spec):
    """A notebook page, with a tab for each language in which it differs."""

    title: Text
    """The tab's title."""
    body: Text | None = None
    """The text."""
    file: Text | None = None
    """A text file in place of `body`, or one for each language."""


class ChoiceSpec(Spec):
    """One value of an option."""

    value: JsonValue
    """What the rules receive."""
    label: Text
    """What the setup panel shows."""


class OptionSpec(Spec):
    """A choice that players make before a game with Lua rules starts."""

    label: Text
    """What the setup panel calls it."""
    choices: Annotated[list[ChoiceSpec], Field(min_length=2)]
    """Its values, the default first."""


class UiImageSpec(FaceSpec):
    """A picture that XML UI uses by name."""

    size: Size
    """Width and height."""


class Definition(Spec):
    """A game."""

    format: Literal[1] = 1
    """The version of this file format."""
    include: list[str] = []
    """More TOML files to read as part of this one. `*` in a file name matches anything."""
    title: Text
    """The game's name."""
    description: Text = ""
    """A few sentences, for the notebook and the Workshop."""
    credit: Text = ""
    """Who designed and published it, for the notebook and the Workshop."""
    languages: Annotated[list[str], Field(min_length=1)] = ["en"]
    """The codes of the game's languages, such as `en`, `de` and `zh-tw`."""
    players: tuple[Annotated[int, Field(ge=1)], Annotated[int, Field(le=10)]] | None = None
    """The fewest and the most players. Without it, the number of seats."""
    minutes: tuple[Annotated[int, Field(ge=0)], Annotated[int, Field(ge=0)]] = (15, 60)
    """The shortest and longest playing time."""
    tags: list[str] = []
    """Workshop tags, such as `Board Games`."""
    seats: Annotated[list[SeatSpec], Field(min_length=1)]
    """The player colours, in playing order. Each gets a hand zone."""
    table: TableSpec = TableSpec.model_construct()
    """The table and its slots."""
    layouts: dict[str, LayoutSpec] = {}
    """The sizes and slots of cards, tiles and boards."""
    components: dict[str, Component] = {}
    """The game's cards, boards, tokens and other objects."""
    fonts: dict[str, str | FontSpec] = {}
    """Your fonts, each a file or a family. The names `sans` and `serif` replace the built-in fonts."""
    icons: dict[str, str | IconSpec] = {}
    """Small pictures. In a text with `markup`, `:name:` draws one."""
    keywords: dict[str, str | KeywordSpec] = {}
    """Words that are replaced or styled in any text with `markup`."""
    styles: dict[str, LayerSpec] = {}
    """Sets of keys that layers can share, through their `style`."""
    setup: list[StepSpec] = []
    """The steps of a Set up button."""
    buttons: dict[str, ButtonSpec] = {}
    """More buttons, each with its own steps."""
    tables: dict[str, SpreadsheetSpec] = {}
    """The spreadsheets that `each` can name."""
    data: dict[str, JsonValue] = {}
    """Any values for the rules. Python and Lua receive the same."""
    text: dict[str, JsonValue] = {}
    """Named texts. Each is a `[text.some.key]` with a string for each language."""
    options: dict[str, OptionSpec] = {}
    """In a game with Lua rules, the choices that players make before it starts."""
    notebook: list[PageSpec] = []
    """Notebook pages."""
    thumbnail: FaceSpec | None = None
    """The save's picture, drawn 100 mm square. Without it, the title."""
    ui_images: dict[str, UiImageSpec] = {}
    """Named pictures for XML UI."""
    script: ScriptSpec | None = None
    """A Global script of the game's own, in place of the table framework."""

    @property
    def has_buttons(self) -> bool:
        return bool(self.setup or self.buttons)

    @property
    def player_range(self) -> tuple[int, int]:
        return self.players or (len(self.seats), len(self.seats))

    def font_specs(self) -> dict[str, FontSpec]:
        return {
            name: FontSpec.model_construct(regular=each) if isinstance(each, str) else each
            for name, each in self.fonts.items()
        }

    def icon_specs(self) -> dict[str, IconSpec]:
        return {
            name: IconSpec.model_construct(file=each) if isinstance(each, str) else each
            for name, each in self.icons.items()
        }

    def keyword_specs(self) -> dict[str, KeywordSpec]:
        return {
            word: KeywordSpec.model_construct(text=each) if isinstance(each, str) else each
            for word, each in self.keywords.items()
        }
