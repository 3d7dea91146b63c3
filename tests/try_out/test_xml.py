"""The XML UI on a screen of 1000 by 500. Expected boxes are worked out from Unity's documented rules."""

import pytest

from tts_builder.emulator.options import Options
from tts_builder.emulator.state.objects import Scriptable
from tts_builder.emulator.state.room import Person
from tts_builder.emulator.views.ui import visible_ui
from tts_builder.try_out.scene.camera import Camera
from tts_builder.try_out.scene.nodes import Screen, TextRun, box_around
from tts_builder.try_out.scene.viewer import Viewer
from tts_builder.try_out.xml.nodes import screen_ui
from tts_builder.tts.colors import Rgba
from tts_builder.tts.markup import Span, bbcode, translated
from tts_builder.tts.xml_ui import parse


def nodes(xml, scrolled=()):
    screen = Scriptable({}, "-1")
    screen.ui.replace(parse(xml))
    roots = visible_ui(screen, Person("A", "1", "White"), Options())
    return screen_ui(roots, {}, Viewer(Camera(), "en", {}), Screen(1000, 500), dict(scrolled))


def boxes(xml, **options):
    """Of the buttons."""
    corners = (node.transform.apply(node.outline) for node in nodes(xml, **options) if node.subject)
    return [tuple(round(side, 1) for side in box_around(each)) for each in corners]


def runs(xml):
    return [graphic for node in nodes(xml) for graphic in node.graphics if isinstance(graphic, TextRun)]


@pytest.mark.parametrize(
    ("attributes", "expected"),
    [
        ("", (0, 0, 1000, 500)),
        ('width="100" height="10%"', (450, 225, 100, 50)),
        ('width="100" height="50" rectAlignment="LowerRight" offsetXY="-32 10"', (868, 440, 100, 50)),
        ('width="100" height="50" rectAlignment="UpperLeft" scale="2 2 1"', (0, 0, 200, 100)),
        ('width="100" height="50" position="10 20 0" rotation="0 0 90"', (485, 180, 50, 100)),
        ('anchorMin="0 0" anchorMax="0.5 0.2"', (0, 400, 500, 100)),
        ('offsetMin="10 20" offsetMax="-30 -40"', (10, 40, 960, 440)),
        ('width="wide" height="nan" offsetXY="x"', (0, 0, 1000, 500)),
    ],
)
def test_anchors(attributes, expected):
    assert boxes(f"<Button {attributes}/>") == [expected]


@pytest.mark.parametrize(
    ("group", "first", "second", "expected"),
    [
        ('spacing="20" padding="10 30 0 0"', "", "", [(10, 470), (500, 470)]),
        ("", 'preferredWidth="300"', 'preferredWidth="100"', [(0, 600), (600, 400)]),
        (
            'childForceExpandWidth="false"',
            'preferredWidth="300"',
            'flexibleWidth="1"',
            [(0, 300), (300, 700)],
        ),
        ("", 'flexibleWidth="3"', "", [(0, 750), (750, 250)]),
        (
            'childForceExpandWidth="false" childAlignment="MiddleCenter"',
            'preferredWidth="300"',
            'minWidth="100"',
            [(300, 300), (600, 100)],
        ),
        ("", 'minWidth="500" preferredWidth="1000"', 'preferredWidth="500"', [(0, 750), (750, 250)]),
        ("", 'minWidth="800"', 'minWidth="800"', [(0, 800), (800, 800)]),
        ("", 'active="false"', 'width="5"', [(0, 1000)]),
        ("", 'ignoreLayout="true" width="10"', "", [(495, 10), (0, 1000)]),
    ],
)
def test_a_row_shares_its_width(group, first, second, expected):
    found = boxes(f"<HorizontalLayout {group}><Button {first}/><Button {second}/></HorizontalLayout>")
    assert [(x, width) for x, _, width, _ in found] == expected


def test_an_inner_group_that_expands_its_children_is_itself_flexible():
    xml = """<VerticalLayout childForceExpandHeight="false">
      <HorizontalLayout preferredHeight="50" %s><Button/></HorizontalLayout></VerticalLayout>"""
    assert boxes(xml % "") == [(0, 0, 1000, 500)]
    assert boxes(xml % 'flexibleHeight="0"') == [(0, 0, 1000, 50)]


def test_wrapped_text_pushes_down_what_follows():
    xml = f"""<VerticalLayout width="100" childForceExpandHeight="false">
      <Text fontSize="20" horizontalOverflow="Wrap">{"疫" * 12}</Text>
      <Button preferredHeight="9"/></VerticalLayout>"""
    assert boxes(xml) == [(450, 69, 100, 9)]


def test_defaults_apply_by_tag_and_class():
    xml = '<Defaults><Button width="100" height="10"/><Button class="tall" height="90"/></Defaults>'
    assert [box[2:] for box in boxes(xml + '<Button/><Button class="tall"/>')] == [(100, 10), (100, 90)]


def test_a_grid_fills_its_rows():
    xml = f'<GridLayout cellSize="400 50" spacing="10 5">{"<Button/>" * 3}</GridLayout>'
    assert boxes(xml) == [(0, 0, 400, 50), (410, 0, 400, 50), (0, 55, 400, 50)]


def test_a_table_has_columns_spans_and_padding():
    xml = """<TableLayout columnWidths="200 0" cellPadding="5 5 5 5">
      <Row preferredHeight="100"><Cell><Button/></Cell><Cell><Button/></Cell></Row>
      <Row><Cell columnSpan="2"><Button/></Cell></Row></TableLayout>"""
    assert boxes(xml) == [(5, 5, 190, 90), (205, 5, 790, 90), (5, 105, 990, 390)]


def test_a_scroll_view_moves_and_clips_its_content():
    xml = '<VerticalScrollView><Button height="2000"/></VerticalScrollView>'
    assert boxes(xml) == [(0, 0, 1000, 2000)]
    assert boxes(xml, scrolled={"screen/0": 1}) == [(0, -1500, 1000, 2000)]
    assert nodes(xml, {"screen/0": 1})[-1].clip == (0, 1500, 1000, 500)


@pytest.mark.parametrize(
    ("attributes", "lines"),
    [
        ('height="100"', ["one two three"]),
        ('height="100" horizontalOverflow="Wrap"', ["one two", "three"]),
        ('height="30" horizontalOverflow="Wrap"', ["one two"]),
        ('height="15"', []),
        ('height="15" verticalOverflow="Overflow"', ["one two three"]),
    ],
)
def test_lines_that_do_not_fit_are_dropped(attributes, lines):
    assert [
        run.text for run in runs(f'<Text width="90" fontSize="20" {attributes}>one two three</Text>')
    ] == lines


def test_best_fit_takes_the_largest_size_that_fits():
    xml = '<Text width="%d" height="100" resizeTextForBestFit="true" resizeTextMaxSize="30">疫疫疫疫</Text>'
    assert [runs(xml % width)[0].size for width in (8, 90, 900)] == [10, 22, 30]


def test_rich_text_styles_its_parts_and_other_tags_stay_text():
    found = runs(
        '<Text text="a&lt;b>b&lt;color=#ff0000>c&lt;/color>&lt;/b>&lt;size=30>d&lt;/size>&lt;img>"/>'
    )
    assert [(run.text, run.bold, run.size) for run in found] == [
        ("a", False, 14),
        ("b", True, 14),
        ("c", True, 14),
        ("d", False, 30),
        ("<img>", False, 14),
    ]
    assert found[2].color == Rgba(1, 0, 0)


def test_bbcode_and_translation_tags():
    assert bbcode("[00ff00]a[-][b]b[/b][x]") == [Span("a", color=Rgba(0, 1, 0)), Span("b", True), Span("[x]")]
    assert [translated("{en}Yes{zh-cn}是", code) for code in ("en", "zh-tw", "fr")] == ["Yes", "是", "Yes"]
    assert translated("{name} {xy}", "en") == "{name} {xy}"
