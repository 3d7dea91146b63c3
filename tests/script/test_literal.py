import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from lupa import lua52

from tests.script.moonsharp.running import run
from tts_builder.script.literal import to_lua
from tts_builder.script.moonsharp import Interpreter

LUA, STOCK = Interpreter(), lua52.LuaRuntime()


def test_spelling():
    value = {"name": "棋", "end": [1, 2.5, -0.0, True], "a-b": {}, 3: '"\\\n\x001'}
    assert to_lua(value) == r'{name = "棋", ["end"] = {1, 2.5, 0, true}, ["a-b"] = {}, [3] = "\"\\\n\0001"}'


@seed(2)
@settings(max_examples=100, deadline=None, database=None)
@given(st.text() | st.text("]\"'\\\r\n\0-1棋😀") | st.floats(allow_nan=False, allow_infinity=False))
def test_a_value_is_the_same_on_both_interpreters(value):
    source = f"return ({to_lua({'key': [value] * 30})}).key[30]"
    assert STOCK.execute(source) == value
    assert run(source, LUA) == (STOCK.execute(source),)


@pytest.mark.parametrize("value", [float("nan"), [1, None, 3], {(1, 2): 3}, b"bytes", {1, 2}])
def test_what_lua_cannot_hold_is_refused(value):
    with pytest.raises((TypeError, ValueError)):
        to_lua(value)
