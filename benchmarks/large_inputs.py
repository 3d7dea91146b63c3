"""Work that must not grow with the square of its input: a crowded picture, and two refusals."""

import json
import shutil
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.bench import TTSBUILD, Bench, CommandFailed, WrongOutput, require
from benchmarks.report import Goal, Row

_HEAD = 'title = "Large"\nseats = [{ colour = "White" }]\n[components.piece]\n'
_GRID = 300  # 90,000 vertices
_PYRAMID = "v -1 0 -1\nv 1 0 -1\nv 1 0 1\nv -1 0 1\nv 0 1 0\nf 1 2 3 4\nf 2 1 5\nf 3 2 5\nf 4 3 5\nf 1 4 5\n"


def pictures(bench: Bench) -> Iterator[Row]:
    folder = bench.folder("pictures")
    (folder / "pyramid.obj").write_text(_PYRAMID, encoding="utf-8")
    sides = (partial(_picture_seconds, bench, _crowded_save(folder, count)) for count in (10_000, 1_000))
    yield Goal("`picture` of 10,000 objects", "1,000 objects", "cost", 12).measured(*bench.medians(*sides))


def _crowded_save(folder: Path, count: int) -> Path:
    """Custom models, which may hold other things, and stock pieces, in rows of 125."""
    model = {"Name": "Custom_Model", "CustomMesh": {"MeshURL": f"file:///{folder.as_posix()}/pyramid.obj"}}
    kinds = model, {"Name": "BlockSquare"}, model, {"Name": "Checker_red"}
    objects = [
        kinds[number % len(kinds)]
        | {
            "GUID": f"{number:06x}",
            "Locked": True,
            "Transform": {"posX": number % 125 * 0.6 - 37, "posY": 1.2, "posZ": number // 125 * 0.6 - 24}
            | dict.fromkeys(("scaleX", "scaleY", "scaleZ"), 0.25),
        }
        for number in range(count)
    ]
    save = folder / f"{count}.json"
    save.write_text(json.dumps({"SaveName": "Crowd", "ObjectStates": objects}), encoding="utf-8")
    return save


def _picture_seconds(bench: Bench, save: Path) -> float:
    (picture := save.with_suffix(".png")).unlink(missing_ok=True)
    seconds = bench.seconds(TTSBUILD, "picture", save, picture)
    require(picture.exists(), "no picture was written")
    return seconds


def refusals(bench: Bench) -> Iterator[Row]:
    mesh = _project(bench, "mesh", 'kind = "model"\nmesh = "large.obj"\nsize = 20\n')
    (mesh / "games" / "large" / "large.obj").write_text(_large_mesh(), encoding="utf-8")
    crowd = _project(bench, "crowd", 'kind = "model"\nmesh = "cube"\ncount = 2000\n')
    for work, folder, reason in [
        ("Refusing an OBJ of 90,000 vertices", mesh, "90,000 vertices"),
        ("Refusing 2,000 pieces with no room", crowd, "no free spot"),
    ]:
        [seconds] = bench.medians(partial(_refusal_seconds, bench, folder, reason))
        yield Goal(work, "a limit", "cost", 1).measured(seconds, 1)


def _project(bench: Bench, name: str, component: str) -> Path:
    game = bench.folder(name) / "games" / "large"
    game.mkdir(parents=True)
    (game / "game.toml").write_text(_HEAD + component, encoding="utf-8")
    return game.parents[1]


def _large_mesh() -> str:
    vertices = (f"v {x} {(x * z) % 7} {z}" for z in range(_GRID) for x in range(_GRID))
    firsts = (z * _GRID + x + 1 for z in range(_GRID - 1) for x in range(_GRID - 1))
    return "\n".join([*vertices, *(f"f {at} {at + 1} {at + _GRID + 1} {at + _GRID}" for at in firsts)])


def _refusal_seconds(bench: Bench, folder: Path, reason: str) -> float:
    shutil.rmtree(folder / ".ttsbuild", ignore_errors=True)
    start = time.perf_counter()
    try:
        bench.output(TTSBUILD, "all", folder=folder)
    except CommandFailed as refusal:
        require(reason in str(refusal), f"it was refused for another reason: {refusal}")
        return time.perf_counter() - start
    raise WrongOutput("it was not refused")
