import json
import re
import subprocess
import sys
from dataclasses import fields
from functools import partial

import pytest

from tests.emulator.naive_mods import GO, NAIVE, PANELS, START, texts
from tests.emulator.saves import open_table, save
from tts_builder.base.errors import UserError
from tts_builder.base.resources import ROOT
from tts_builder.emulator.options import read_switch, write_switch
from tts_builder.testing import CannotDo, Options, ScriptFailure

SWITCHES = {each.name for each in fields(Options)} - {"seed", "count_instructions"}


def works(mod, options):
    try:
        return mod(partial(open_table, options=options))
    except (CannotDo, ScriptFailure):
        return False


@pytest.mark.parametrize("name", NAIVE)
def test_a_naive_mod_works_by_default_and_fails_under_its_switch(name):
    (switch, value), mod = NAIVE[name]
    assert works(mod, Options())
    assert not works(mod, Options(**{switch: value}))


def test_every_switch_has_a_naive_mod():
    assert {switch for (switch, _), _ in NAIVE.values()} == SWITCHES


def test_the_worst_case_and_the_mixes_leave_out_only_what_the_manual_says():
    unkind_by_default = {"empty_seat_messages_fail", "hotseat_credits_turn", "pieces_cover_buttons"}
    apart = {"screen_ui_works", "unix_paths_load"}
    assert Options.worst_case().changes().keys() == SWITCHES - unkind_by_default - apart
    mixes = [Options.mix(seed).changes() for seed in range(1, 20)]
    assert {name for mix in mixes for name in mix} == SWITCHES - apart | {"seed"}
    assert {name for name in SWITCHES if all(name in mix for mix in mixes)} == set()
    assert Options.mix(3) == Options.mix(3)


def test_time_keeps_its_pace_while_the_frame_rate_swings():
    lua = """frames, total, ticks, rings = 0, 0, 0, {}
    function onUpdate() frames, total = frames + 1, total + Time.delta_time end
    function onFixedUpdate() ticks = ticks + 1 end
    Wait.time(function() table.insert(rings, Time.time) end, 3, -1)"""
    table = open_table(lua, options=Options(frame_rates=(20, 144)), settle=False)
    table.wait(16)
    assert table.execute("return { frames, total, ticks }") == [8 * 20 + 8 * 144, pytest.approx(16), 16 * 90]
    assert table.execute("return rings") == pytest.approx([3, 6, 9, 12, 15])


def test_a_guest_keeps_a_stale_copy_until_the_new_one_arrives():
    table = open_table(xml=PANELS, options=Options(ui_copy_delay=5, visibility_frozen=True))
    guest = table.seat("Red")
    guest.change_color("Blue")
    table.execute("UI.setXml(UI.getXml())")
    table.wait(1)
    table.execute("UI.setValue('red', 'Ace')")
    assert texts(guest) == ["Ace"]
    table.settle()
    assert texts(guest) == []
    assert texts(table.join("Red")) == []


def test_set_xml_heals_a_missing_ui():
    lua = f"function onLoad() if not UI.getAttribute('start', 'id') then UI.setXml('{START}') end end {GO}"
    table = open_table(lua, xml=START, worst_case=True)
    table.seat("Red").click("Start")
    assert table.log == []
    table.settle()
    assert table.log == ["go Red"]


def test_only_the_first_exception_of_a_guarded_call_is_excused():
    table = open_table(options=Options(failing_calls=["lookAt", "setCameraMode"]), strict=False)
    for lua in (
        "pcall(Player.Red.lookAt, {})",
        "Player.Red.setCameraMode('TopDown')",
        "pcall(Player.Red.lookAt, {})",
    ):
        table.execute(lua)
    assert [message.text.split()[1] for message in table.messages] == ["lookAt"]
    assert [error.message.split()[0] for error in table.errors] == ["setCameraMode", "lookAt"]


@pytest.mark.parametrize(
    ("switch", "complaint"),
    [
        ({"frame_rates": 20}, r"such as \(20, 144\)"),
        ({"frame_rates": (0,)}, "from 1 to 1000"),
        ({"failing_calls": "lookAt"}, "names of functions"),
        ({"failing_calls": ("lookat",)}, "lookAt"),
        ({"lost_assets": 2}, "from 0 to 1"),
        ({"click_delay": -1}, "from 0"),
        ({"click_delay": float("nan")}, "from 0"),
    ],
)
def test_a_bad_setting_is_refused(switch, complaint):
    with pytest.raises(UserError, match=complaint):
        Options(**switch)


def test_a_switch_is_read_as_it_is_written():
    for options in (Options.worst_case(), Options(), *map(Options.mix, range(5))):
        written = (write_switch(name, getattr(options, name)) for name in ["seed", *SWITCHES])
        assert Options(**dict(map(read_switch, written))) == options


def test_run_takes_the_worst_case_and_single_switches(project):
    lua = "function onLoad() Player.White.lookAt({}) print('dealt') end"
    (project.root / "mod.json").write_text(json.dumps(save(lua, xml=START)), encoding="utf-8")
    assert project.run("run", "mod.json").exit_code == 0
    result = project.run("run", "mod.json", "--worst-case")
    assert (result.exit_code, "Ran 30 s" in result.output) == (1, True)
    assert "lookAt threw" in result.stderr and "XML UI was not built" in result.stderr
    result = project.run("run", "mod.json", "--worst-case", "--option", "failing_calls=", "--json")
    assert (result.exit_code, json.loads(result.stdout)["log"]) == (0, ["dealt"])
    for wrong, hint in [("clik_delay=1", "click_delay"), ("click_delay=soon", "click_delay=0.5")]:
        result = project.run("run", "mod.json", "--option", wrong)
        assert (result.exit_code, hint in result.stderr) == (2, True)


def test_pytest_opens_every_table_in_the_worst_case_on_request(tmp_path):
    test = f"def test_ui(tts):\n    assert tts({save(xml=START)!r}).seats[0].ui()\n"
    (tmp_path / "test_mod.py").write_text(test, encoding="utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "-p", "no:cacheprovider"]
    statuses = [
        subprocess.run([*command, *flags], cwd=tmp_path, capture_output=True, check=False).returncode
        for flags in (
            [],
            ["--tts-worst-case"],
            ["--tts-option", "ui_missing_on_load=true"],
            ["--tts-worst-case", "--tts-option=ui_missing_on_load=false", "--tts-option=ui_build_seconds=0"],
            ["--tts-option", "no_such_switch=1"],
        )
    ]
    assert statuses == [0, 1, 1, 0, pytest.ExitCode.USAGE_ERROR]


@pytest.mark.parametrize(
    ("switch", "value"),
    [("ui_missing_on_load", True), ("screen_ui_works", False), ("ui_build_seconds", 9), ("ui_copy_delay", 9)],
)
def test_a_click_that_finds_no_ui_names_the_switch(switch, value):
    table = open_table(xml='<Button id="go"/>', options=Options(**{switch: value}), settle=False)
    with pytest.raises(CannotDo, match=switch):
        table.seat("Red").click("go")


def test_failing_calls_can_be_none_as_the_manual_writes_it():
    assert read_switch("failing_calls=none") == ("failing_calls", ())


def test_the_manual_lists_each_switch_with_its_settings():
    def shown(value):
        text = ", ".join(map(str, value)) or "none" if isinstance(value, tuple) else str(value)
        return text.lower()

    page = (ROOT / "docs" / "worst-case.md").read_text(encoding="utf-8").replace("`", "").lower()
    rows = {
        name: tuple(settings)
        for name, *settings in re.findall(r"^\| (\w+_\w+) ?●? \| (.*?) \| (.*?) \|", page, re.M)
    }
    worst = Options.worst_case()
    assert rows == {name: (shown(getattr(Options, name)), shown(getattr(worst, name))) for name in SWITCHES}
