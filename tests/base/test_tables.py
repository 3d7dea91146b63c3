import csv
import io

import openpyxl
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tts_builder.base.errors import UserError
from tts_builder.base.files.spreadsheet_rows import read_spreadsheet

PLAIN = 'name,count,card text\n火球,3,"Burn, then; draw"\n007,1,"two\nlines"\n'
ROWS = [
    {"name": "火球", "count": 3, "card_text": "Burn, then; draw"},
    {"name": "007", "count": 1, "card_text": "two\nlines"},
]
FUZZ = settings(derandomize=True, max_examples=150, deadline=None, suppress_health_check=list(HealthCheck))


@pytest.fixture
def read(tmp_path):
    def read(content, types=None):
        path = tmp_path / "cards.csv"
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
        return list(
            read_spreadsheet(path, {"name": "text", "count": "integer"} if types is None else types).values()
        )

    return read


def separated(delimiter, rows=None):
    text = io.StringIO()
    csv.writer(text, delimiter=delimiter).writerows(rows or csv.reader(io.StringIO(PLAIN)))
    return text.getvalue()


def workbook(*rows):
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in rows:
        book.active.append(row)
    book.save(data)
    return data.getvalue()


SAVED = {
    "plain": PLAIN,
    "mark": PLAIN.encode("utf-8-sig"),
    "excel unicode text": separated("\t").encode("utf-16"),
    "big5": PLAIN.encode("cp950"),
    "semicolons": separated(";").replace(";3;", ";3,0;"),
    "separator hint": "sep=;\r\n" + separated(";"),
    "crlf": PLAIN.replace("\n", "\r\n"),
    "cr": PLAIN.replace("\n", "\r"),
    "header": PLAIN.replace("name,count,card text", " NAME , Count,Card_Text ,,"),
    "title": "My cards,,\nversion 2, by me\n\n" + PLAIN,
    "empty rows": PLAIN.replace("\n007", "\n\n,,\n  \n007") + ",,\n",
    "decimal": PLAIN.replace(",3,", ",3.0,"),
    "full width": PLAIN.replace(",3,", ",３,"),
    "spaces after commas": PLAIN.replace(',3,"', ', 3, "'),
    "xlsx": workbook(["Cards"], [], ["Name", "Count", "Card text"], *(list(row.values()) for row in ROWS)),
}


@pytest.mark.parametrize("form", SAVED)
def test_a_table_reads_the_same_however_it_was_saved(read, form):
    assert read(SAVED[form]) == ROWS


def test_a_title_is_skipped_even_when_no_column_is_declared(read):
    assert read("My cards\na;b\n1;2\n3;4\n", {}) == [{"a": "1", "b": "2"}, {"a": "3", "b": "4"}]


@pytest.mark.parametrize(
    ("content", "message"),
    [
        ("", "it is empty"),
        ("name,cuont\na,1", "row 1: there is no column 'count'. Did you mean 'cuont'"),
        ("name,count,Name\na,1,b", "two columns are called 'name'"),
        ("name,count\na,1\nb,2.5", "row 3, column count: '2.5' is not a whole number"),
        ("name,count\na,", "row 2, column count: the cell is empty"),
        ("name;count\na;1.000", "could have a decimal or a thousands separator"),
        ("count,name\n1,Burn, then draw", "row 2: it has 3 cells under 2 columns"),
        ('count,name\n1,"open\n2,b\n', "row 2: a quote is never closed"),
        (workbook(["name", "count"], ["a", "=1+1"]), "B2: this formula has no result"),
        (b"PK\x03\x04 damaged", "not a readable .xlsx"),
        (b"\xd0\xcf\x11\xe0", "Save it as .xlsx or CSV"),
    ],
    ids=lambda value: value if isinstance(value, str) else "workbook",
)
def test_a_table_that_cannot_be_trusted_is_refused(read, content, message):
    with pytest.raises(UserError, match=message):
        read(content)


@FUZZ
@given(st.lists(st.text('a火,;\t|" \n{}', max_size=8).map(str.strip), max_size=5), st.sampled_from(",;\t"))
def test_whatever_a_spreadsheet_writes_comes_back(read, names, delimiter):
    written = separated(delimiter, [["name", "count"], *([name, 1] for name in names)])
    assert [row["name"] for row in read(written)] == names


@FUZZ
@given(st.sampled_from(list(SAVED)), st.integers(0, 5000), st.binary(max_size=6), st.integers(0, 9))
def test_a_damaged_table_gives_rows_or_a_clear_error(read, form, at, inserted, removed):
    data = SAVED[form] if isinstance(SAVED[form], bytes) else SAVED[form].encode()
    at %= len(data)
    try:
        assert all(isinstance(row["count"], int) for row in read(data[:at] + inserted + data[at + removed :]))
    except UserError as error:
        assert "cards.csv" in str(error)


@pytest.mark.parametrize(
    ("row", "name"),
    [('"Big" axe,3', '"Big" axe'), ('5" nail,3', '5" nail'), (' "a, b" ,3', "a, b"), ("E\u0301,3E+00", "É")],
)
def test_cells_as_people_type_them(read, row, name):
    assert read(f"name,count\n{row}\n") == [{"name": name, "count": 3}]


def test_an_open_quote_does_not_swallow_rows_up_to_the_next(read):
    with pytest.raises(UserError, match="row 2: a quote is never closed"):
        read('name,count\n"Big axe,1\n5" nail,2\n')


def test_a_row_of_totals_is_not_a_card(read):
    with pytest.raises(UserError, match="row 4: this row adds up the others"):
        read("name,count\nA,1\nB,2\nTotal,3\n")
    assert len(read("name,count\nA,1\nB,2\nSum,1\n")) == 3


def test_the_worksheet_is_found_by_its_columns(read):
    book, data = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["notes", "=1+1", "more"])
    cards = book.create_sheet()
    cards.append(["name", "count"])
    cards.append(["A", 2])
    book.save(data)
    assert read(data.getvalue()) == [{"name": "A", "count": 2}]
