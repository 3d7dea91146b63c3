"""The first release, taken from this repository's history."""

import shutil
from pathlib import Path

from benchmarks.bench import CHECKOUT, PYTHON, Bench, CommandFailed
from benchmarks.rivals import Absent

FIRST_RELEASE = "83bc744"


def unpacked(bench: Bench) -> Path:
    """A fresh copy, with no cache."""
    archive = bench.scratch / "release.zip"
    try:
        if not archive.exists():
            bench.output("git", "archive", "--output", archive, FIRST_RELEASE, folder=CHECKOUT)
    except (CommandFailed, OSError):
        archive.unlink(missing_ok=True)
        raise Absent("git does not have that commit") from None
    shutil.unpack_archive(archive, folder := bench.folder("release"))
    return folder


def cold_build_seconds(bench: Bench) -> float:
    return bench.seconds(PYTHON, "-m", "tts_builder", "all", folder=unpacked(bench))
