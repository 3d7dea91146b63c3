"""`pairs` and `next` follow the order of insertion."""

import pytest

from tests.script.moonsharp.running import run
from tts_builder.script.moonsharp import Interpreter

LUA = Interpreter()


@pytest.mark.parametrize("loop", ["pairs(t)", "next, t"])
@pytest.mark.parametrize(
    ("making", "keys"),
    [
        ("t = {} t.z = 1 t.a = 1 t[3] = 1 t[1] = 1", "za31"),
        ("u = {a = 1, z = 1} t = {z = 1, a = 1}", "za"),
        ("t = {7, 7} t.b = 1 table.insert(t, 7) t.a = 1", "12b3a"),
        ("t = {z = 1, a = 1} t.z = nil t.z = 1", "za"),
        ("t = {z = 1, a = 1} t.z = nil t.b = 1 t.z = 1", "abz"),
        ("t = setmetatable({z = 1, a = 1}, {})", "za"),
        ("t = {} for i = 900, 1, -1 do t[i] = 1 t[i + 3] = nil end", "321"),
        ("t = {} for i = 99, 1, -1 do t[i] = 1 end for i = 4, 99 do t[i] = nil end", "321"),
    ],
)
def test_order(making, keys, loop):
    assert run(f"{making} local s = '' for k in {loop} do s = s .. k end return s", LUA) == (keys,)


def test_a_walk_survives_clearing_keys_and_asking_for_the_first():
    source = """
        local t, s = {d = 1, c = 1, b = 1, a = 1}, ''
        for k in next, t do t[k] = nil s = s .. k .. (next(t) or '.') end
        return s"""
    assert run(source, LUA) == ("dccbbaa.",)


def test_a_large_table_can_be_emptied_through_next():
    source = """
        local t, sum = {}, 0
        for i = 1, 1000 do t["k" .. i] = i end
        for _, value in next, t do sum = sum + value end
        while next(t) do t[next(t)] = nil end
        return sum"""
    assert run(source, LUA) == (500500,)


def test_the_record_of_keys_cannot_be_seen():
    assert run("local t = {a = 1} t.b = 1 return getmetatable(t), getmetatable({})", LUA) == (None, None)


def test_a_statement_in_parentheses_may_follow_a_constructor():
    assert run("t = {} -- new\n(function() t.a = 1 end)() return t.a", LUA) == (1,)
