"""The `tts` fixture, and a project's own `rules_ref`. pytest loads this everywhere, so it imports little."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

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
    help = "write how often each line of the mods' Lua ran to FILE, in the LCOV format"
    parser.addoption("--tts-coverage", type=Path, metavar="FILE", help=help)


def pytest_configure(config: pytest.Config) -> None:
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
    from tts_builder.testing import Table

    return partial(Table, worst_case=True) if request.config.getoption("--tts-worst-case") else Table
