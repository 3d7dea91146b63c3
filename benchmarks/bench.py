"""Running commands in turn, and what a benchmark is given to work with."""

import os
import shutil
import statistics
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parent.parent
PROGRAMS = CHECKOUT / "benchmarks" / "programs"
PYTHON = Path(sys.executable)
TTSBUILD = Path(sysconfig.get_path("scripts"), "ttsbuild")


class CommandFailed(Exception):
    """Holds the last line that the command printed."""


class WrongOutput(Exception):
    """A command ended well but did not do the work, so its time means nothing."""


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise WrongOutput(complaint)


@dataclass
class Bench:
    scratch: Path
    repeats: int
    saves: Path | None
    rivals: Path
    variables: dict[str, str] = field(default_factory=dict)

    def folder(self, name: str) -> Path:
        """An empty folder."""
        folder = self.scratch / name
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir(parents=True)
        return folder

    def output(self, *command: str | Path, folder: Path | None = None) -> str:
        # Both sides keep their bytecode, as an installed program does.
        environment = os.environ | self.variables | {"PYTHONPYCACHEPREFIX": str(self.scratch / "bytecode")}
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        done = subprocess.run(
            command,
            cwd=folder or self.scratch,
            env=environment,
            capture_output=True,
            encoding="utf-8",
            errors="replace",
            check=False,
        )
        if done.returncode:
            raise CommandFailed(f"exit status {done.returncode}\n{done.stderr}".strip().splitlines()[-1])
        return done.stdout

    def seconds(self, *command: str | Path, folder: Path | None = None) -> float:
        """Wall time of the whole process."""
        start = time.perf_counter()
        self.output(*command, folder=folder)
        return time.perf_counter() - start

    def medians(self, *sides: Callable[[], float], rounds: int = 1, warm_up: bool = True) -> list[float]:
        """The sides take turns, so a busy moment falls on all alike. Short work asks for more `rounds`."""
        if warm_up:
            for side in sides:
                side()
        samples = [[side() for side in sides] for _ in range(self.repeats * rounds)]
        return [statistics.median(column) for column in zip(*samples, strict=True)]
