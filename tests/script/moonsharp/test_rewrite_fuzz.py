"""The rewrite gives the right result or a clear error, never a traceback."""

import pytest
from hypothesis import given, seed, settings
from hypothesis import strategies as st
from lupa import lua52

from tests.script.moonsharp.running import failure, run
from tts_builder.check import check_save
from tts_builder.script.moonsharp import Interpreter, ScriptError

LUA, STOCK = Interpreter(), lua52.LuaRuntime()
GAPS = st.sampled_from([" ", " ", "\n", "\r\n", " --[[ | != ]] ", " -- |x| '\n", "\u00a0"])

# An expression that gives a number, as a pair: MoonSharp's spelling and the standard one.
ATOMS = st.sampled_from(
    [
        *(
            (text, text)
            for text in ("1", "x", "0x10", "1e1", "t.n", "#t", "#'a|!=b'", "#[=[|x| ]]]=]", "f(2)")
        ),
        *(("數", "4"), ("t.數", "t.n"), ("t:得()", "t.n"), ('#"\\u{68cb}\\[\\z  "', "2"), ("global", "4")),
    ]
)
FORMS = [
    ("A~+~B", "A + B"),
    ("A~*~B", "A * B"),
    ("(A~!=~B and 1or 2)", "(A ~= B and 1 or 2)"),
    ("(|x|~A~-~B)(3)", "(function(x) return A - B end)(3)"),
    ("call(|x,~y|~A,~B)", "call(function(x, y) return A end, B)"),
    ("(||~||~A)()()", "(A)"),
    ("({g = |...|~A,~B}).g()", "(A)"),
    ("(t[A]~==~nil and B or 0)", "(t[A] == nil and B or 0)"),
    ("(nil~!=~t[A] and #t~or B)", "(nil ~= t[A] and #t or B)"),
    ("(x~!=~nil and A~==~nil == false and B)", "(B)"),
    ("(function() return~f(A)~end)()", "f(A)"),
]
PRELUDE = "local x, t = 4, {7, 8, n = 5} local f, call = math.abs, function(g, v) return g(v) end "
NAMES = "t.數 = 5 function t:得() return self.數 end "


@st.composite
def expressions(draw, depth=3):
    if not depth or draw(st.integers(0, 4)) == 0:
        return draw(ATOMS)
    dialect, standard = draw(st.sampled_from(FORMS))
    dialect = "".join(draw(GAPS) if character == "~" else character for character in dialect)
    for hole in "AB":
        ours, theirs = draw(expressions(depth - 1))
        dialect, standard = dialect.replace(hole, ours), standard.replace(hole, theirs)
    return dialect, standard


@seed(4)
@settings(max_examples=150, deadline=None, database=None)
@given(expressions())
def test_dialect_means_what_the_standard_spelling_means_and_keeps_lines(pair):
    dialect, standard = pair
    standard_value = STOCK.execute(f"{PRELUDE} return {standard}")
    source = f"{PRELUDE}{NAMES} local 數 = 4 global = 4 local result = {dialect}\n"
    assert run(source + "return result", LUA) == (standard_value,)
    assert failure(source + "error('here')", LUA).where == f"Global:{source.count(chr(10)) + 1}"


TOKENS = """
    | || |x| != ~= == = nil # ... . .. : :: , ; ( ) [ ] { } ${ [[ ]] [=[ -- --[[ " ' \\ \\u{ \\z \\1
    1 1e 0x - ^ / // x global 棋 😀 f() f"s" local function end return if then else
    for in do while repeat until goto break and not self type gsub click_function getObjectFromGUID select
"""
STATEMENTS = [
    *(
        "local x",
        "x = f(x)",
        "for _ in pairs(x) do",
        "function f(x)",
        "if x then",
        "end",
        "return x",
        "goto x",
    ),
    *(
        "::x::",
        "x, x[x] = 1",
        "type(f())",
        "x:gsub(x, x)",
        "f{f(), x = f()}",
        "function 棋.棋:棋()",
        "(x).y.z()",
    ),
]


@seed(4)
@settings(max_examples=500, deadline=None, database=None)
@given(st.lists(st.sampled_from([*TOKENS.split(), *STATEMENTS * 6, *"\n\r\0\ud800\ufeff"]), max_size=8))
def test_any_text_compiles_or_is_a_syntax_error_that_the_lint_also_reports(pieces):
    source = " ".join(pieces)
    rules = [finding.rule for finding in check_save({"LuaScript": source, "ObjectStates": []})]
    try:
        LUA.compile(source, "Global", LUA.environment())
    except ScriptError:
        assert rules == ["syntax-error"]
    else:
        assert "syntax-error" not in rules


@pytest.mark.parametrize(
    "source",
    ["x = " + "|| " * 5000 + "1", "x = 1" + " + #a" * 5000, "x = |a| " + ") ( end if ] " * 5000],
    ids=["short functions", "operators", "nonsense"],
)
def test_absurd_source_is_refused(source):
    assert failure(source, LUA).where == "Global:1"
