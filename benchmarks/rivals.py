"""The other tools. They live in an environment of their own, so that ttsbuild never depends on them."""

import os
import sys
import venv
from pathlib import Path

from benchmarks.bench import CHECKOUT, Bench, CommandFailed

_REQUIREMENTS = (CHECKOUT / "benchmarks" / "rivals.txt").read_text(encoding="utf-8").split()


class Absent(Exception):
    """Holds the reason why a rival cannot run here."""


def rival(bench: Bench, package: str, module: str, program: str = "python") -> Path:
    """A program of the rivals' environment, once `package` is installed there and `module` imports."""
    programs = bench.rivals / ("Scripts" if os.name == "nt" else "bin")
    [requirement] = [each for each in _REQUIREMENTS if each.startswith(package)]
    try:
        if not (bench.rivals / "pyvenv.cfg").is_file():
            print(f"Setting up {bench.rivals} ...", file=sys.stderr)
            venv.create(bench.rivals, with_pip=True)
        bench.output(programs / "python", "-m", "pip", "install", "--disable-pip-version-check", requirement)
        bench.output(programs / "python", "-c", f"import {module}")
    except (CommandFailed, OSError) as error:
        raise Absent(f"{package} cannot run here ({str(error)[:120]})") from None
    return programs / program
