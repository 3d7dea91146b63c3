"""The `tts` fixture, and a project's own `rules_ref`. pytest loads this everywhere, so it imports little."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from tts_builder.testing import Table


@pytest.hookimpl(tryfirst=True)
def pytest_load_initial_conftests(early_config: pytest.Config) -> None:
    """A project's games come before the bundled ones, as they do for every command."""
    starts = early_config.rootpath, early_config.invocation_params.dir
    folders = (folder / "rules_ref" for start in starts for folder in (start, *start.parents))
    own = next((folder for folder in folders if folder.is_dir()), None)
    if own and not (own / "core.py").exists():  # That would be a checkout of ttsbuild.
        import rules_ref
        import tts_builder.project.public_rules  # noqa: F401 (first, since a game may be called "core")

        rules_ref.__path__[:] = dict.fromkeys([str(own), *rules_ref.__path__])


def pytest_addoption(parser: pytest.Parser) -> None:
    help = "the tts fixture adds trouble that Tabletop Simulator may cause, such as late clicks"
    parser.addoption("--tts-worst-case", action="store_true", help=help)
    help = "set one switch of every table that the tts fixture opens, as in ui_missing_on_load=false"
    parser.addoption("--tts-option", action="append", default=[], metavar="NAME=VALUE", help=help)
    help = "write how often each line of the mods' Lua ran to FILE, in the LCOV format"
    parser.addoption("--tts-coverage", type=Path, metavar="FILE", help=help)


def _switches(config: pytest.Config) -> dict[str, Any]:
    from tts_builder.base.errors import UserError
    from tts_builder.emulator.options import Options, read_switch

    try:
        switches = dict(map(read_switch, config.getoption("--tts-option")))
        Options(**switches)
    except UserError as error:
        raise pytest.UsageError(str(error).replace("--option", "--tts-option")) from None
    return switches


def pytest_configure(config: pytest.Config) -> None:
    if config.getoption("--tts-option"):
        _switches(config)  # so that a bad one is refused before any test
    if lcov_file := config.getoption("--tts-coverage"):
        from tts_builder.pytest_coverage import CoveragePlugin

        config.pluginmanager.register(CoveragePlugin(config, lcov_file))


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item, call: "pytest.CallInfo[None]") -> None:
    """When the mod or the test is at fault, the table's own Python is noise."""
    failure = call.excinfo
    if not failure or failure.type.__module__ != "tts_builder.emulator.faults":
        return
    if failure.errisinstance(AssertionError) and not item.config.getoption("fulltrace", False):
        last_of_the_test = call_made = failure.tb
        while call_made.tb_next:
            call_made = call_made.tb_next
            if not call_made.tb_frame.f_globals.get("__name__", "").startswith(
                ("tts_builder.", "contextlib")
            ):
                last_of_the_test = call_made
        last_of_the_test.tb_next = None


@pytest.fixture
def tts(request: pytest.FixtureRequest) -> "Callable[..., Table]":
    """Opens a save on the headless table: `tts("mod.json", seats=["White", "Red"])`."""
    from tts_builder.testing import Options, Table

    always_worst, switches = request.config.getoption("--tts-worst-case"), _switches(request.config)
    if not switches:
        return partial(Table, worst_case=True) if always_worst else Table

    def open_table(
        *arguments: Any, options: Options | None = None, worst_case: bool = always_worst, **keywords: Any
    ) -> Table:
        make = Options.worst_case if worst_case else Options
        return Table(*arguments, options=make(**(options or Options()).changes() | switches), **keywords)

    return open_table
