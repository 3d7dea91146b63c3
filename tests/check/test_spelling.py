import difflib

from hypothesis import given
from hypothesis import strategies as st

from tts_builder.check import check_save
from tts_builder.check.misspellings import closest

NAMES = st.text("abc", min_size=6, max_size=7)


@given(NAMES, st.frozensets(NAMES))
def test_the_short_cut_finds_what_difflib_does(name, known):
    assert [closest(name, known)] == (difflib.get_close_matches(name, known, 1, 0.8) or [None])


def test_every_unknown_name_is_reported_and_the_first_get_advice():
    script = "\n".join(f"function helper{n}() helpr{n}() end" for n in range(100))
    findings = check_save({"LuaScript": script, "ObjectStates": []})
    assert len(findings) == 100
    assert findings[0].message.endswith("Did you mean `helper0`?")
    assert findings[-1].message == "this script never defines `helpr99`."
