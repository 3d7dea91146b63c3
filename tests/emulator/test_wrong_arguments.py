"""The public API names an argument of the wrong kind."""

import json
from inspect import Parameter, getmembers, isfunction, signature
from pathlib import Path

import pytest

from tests.emulator.saves import open_table, save, thing
from tts_builder.testing import CannotDo, Driver, Reply, Seat, SourceMap, Table, check_save


@pytest.fixture
def table():
    return open_table("", thing("a", Nickname="Pawn"), thing("123456", at=(5, 1.46, -3), Nickname="Goal"))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda t: check_save(t), "check_save: save must be a dict or a path"),
        (lambda t: check_save(json.dumps(t.save())), "not JSON text"),
        (lambda t: Table(json.dumps(t.save())), "not JSON text"),
        (lambda t: t.load(json.dumps(t.save())), "not JSON text"),
        (lambda t: Table(None), "Table: save must be a path or a string or a dict, not None"),
        (lambda t: Table(save(), seats=2), "seats must be a list of strings"),
        (lambda t: Table(save(), web={"url": "text"}), "web must be a function"),
        (lambda t: Reply({"a": 1}), "json.dumps"),
        (lambda t: SourceMap(t.save()), "must be Lua text"),
        (lambda t: Driver("mod.json"), "Driver.open takes a save"),
        (lambda t: t.execute(Path("a.lua")), "lua must be a string"),
        (lambda t: t.wait("3"), "seconds must be a number"),
        (lambda t: t.wait_until(True), "condition must be a function"),
        (lambda t: t.seats[0].flip(t.objects), r"Put \* before a list"),
        (lambda t: t.seats[0].select(t.objects), r"Put \* before a list"),
        (lambda t: t.seats[0].drag("a", {"x": 1, "y": 1, "z": 1}), "a list of numbers"),
        (lambda t: t.seats[0].drag("a", (1,)), r"\(x, z\) or \(x, y, z\)"),
    ],
)
def test_a_likely_mistake_is_named(table, call, message):
    with pytest.raises(TypeError, match=message):
        call(table)


@pytest.mark.parametrize(
    ("owner", "name"),
    [(owner, name) for owner in (Table, Seat) for name, _ in getmembers(owner, isfunction) if name[0] != "_"],
)
def test_no_method_fails_in_pythons_own_words(table, owner, name):
    method = getattr(table if owner is Table else table.seats[1], name)
    parameters = signature(method).parameters.values()
    nonsense = [object() for each in parameters if each.kind is not Parameter.KEYWORD_ONLY]
    try:
        method(*nonsense)
    except CannotDo:
        pass
    except TypeError as error:
        assert " must be " in str(error)


def test_an_error_in_the_tests_own_function_is_left_alone(table):
    with pytest.raises(KeyError):
        table.wait_until(lambda: {}["key"])


def test_a_guid_is_a_place(table):
    table.seats[0].drag("a", "123456")
    table.settle()
    assert table.piece("a").position[::2] == (5, -3)


def test_a_name_in_place_of_a_guid_gets_a_hint(table):
    with pytest.raises(CannotDo, match=r"use table\.find\('Pawn'\)"):
        table.seats[0].click("Go", on="Pawn")


def test_a_misspelt_colour_gets_a_hint(table):
    with pytest.raises(CannotDo, match="Did you mean 'Blue'"):
        table.seats[0].change_color("blue")


def test_check_save_takes_a_file_or_a_folder(tmp_path):
    (tmp_path / "mod.json").write_text(json.dumps(save("x = = 1")), encoding="utf-8")
    (tmp_path / "Global.-1.lua").write_text("brodcastToAll('a')", encoding="utf-8")
    assert [each.rule for each in check_save(str(tmp_path / "mod.json"))] == ["syntax-error"]
    assert [each.rule for each in check_save(tmp_path)] == ["unknown-name"]
