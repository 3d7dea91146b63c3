"""`ttsbuild all` on a copy of the bundled games: cold, unchanged, and after an edit to Lua."""

import shutil
from collections.abc import Iterator
from pathlib import Path
from uuid import uuid4

from benchmarks.bench import CHECKOUT, PROGRAMS, PYTHON, TTSBUILD, Bench, require
from benchmarks.first_release import FIRST_RELEASE, cold_build_seconds
from benchmarks.report import Goal, Row
from benchmarks.rivals import Absent

_SOURCES = ("art", "games", "lua", "rules_ref")
# Every game requires this file, so the edit leaves no game as it was.
_EDITED = Path("lua", "table", "app.lua")


def copy_of_games(bench: Bench) -> Path:
    project = bench.folder("project")
    for name in _SOURCES:
        shutil.copytree(CHECKOUT / name, project / name, ignore=shutil.ignore_patterns("__pycache__"))
    return project


def rows(bench: Bench) -> Iterator[Row]:
    project = copy_of_games(bench)

    def build() -> float:
        return bench.seconds(TTSBUILD, "all", folder=project)

    def cold() -> float:
        for name in (".ttsbuild", "dist"):
            shutil.rmtree(project / name, ignore_errors=True)
        seconds = build()
        require(_images(project), "the cold build drew nothing")
        return seconds

    def warm() -> float:
        before = _images(project)
        seconds = build()
        require(_images(project) == before, "a build drew an image again")
        return seconds

    def edited() -> float:
        line = f"local _ = '{uuid4()}'"
        source = project / _EDITED
        source.write_bytes(f"{line}\n".encode() + source.read_bytes())
        seconds = warm()
        saves = [path.read_text(encoding="utf-8") for path in project.glob("dist/*/*.json")]
        require(saves and all(line in save for save in saves), "a save lacks the edit")
        return seconds

    def encoding() -> float:
        return float(bench.output(PYTHON, PROGRAMS / "encode_images.py", project / "dist"))

    cold()  # fills the bytecode cache and the system's file cache
    first, again, after_edit, pillow = bench.medians(cold, warm, edited, encoding, warm_up=False)
    yield Goal("`all`, cold", "Pillow encoding its images", "cost", 4).measured(first, pillow)
    yield Goal("`all`, nothing changed", "the cold build", "cost", 0.05).measured(again, first)
    yield Goal("`all` after a Lua edit, no image drawn", "the cold build", "cost", 0.12).measured(
        after_edit, first
    )
    goal = Goal("`all`, cold", FIRST_RELEASE, "cost", 1)
    try:
        yield goal.measured(*bench.medians(cold, lambda: cold_build_seconds(bench)))
    except Absent as reason:
        yield goal.skipped(str(reason))


def _images(project: Path) -> dict[Path, int]:
    """When each image was written, in the cache and in the mods. All that is drawn goes to the cache."""
    files = [*project.glob(".ttsbuild/cache/*/*"), *project.glob("dist/*/assets/*")]
    return {path: path.stat().st_mtime_ns for path in files if _holds_image(path)}


def _holds_image(path: Path) -> bool:
    data = path.read_bytes()
    return b"\x89PNG\r\n" in data or b"\xff\xd8\xff\xe0" in data
