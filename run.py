"""Run a tool of this checkout, setting up its virtual environment first if need be.

python run.py ttsbuild all
python run.py pytest -n auto
"""

import hashlib
import os
import re
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
STAMP = ENVIRONMENT / "installed-for"
EXTRAS = {
    "ttsbuild": "",
    "pytest": "[test]",
    "python": "[test]",
    "ruff": "[test,lint]",
    "mypy": "[test,lint]",
}


def has_lost_its_python() -> bool:
    """The environment cannot run once the Python that made it is uninstalled."""
    settings = ENVIRONMENT / "pyvenv.cfg"
    text = settings.read_text(encoding="utf-8", errors="replace") if settings.exists() else ""
    made_by = re.search(r"^executable = (.+)$", text, re.MULTILINE)
    return made_by is not None and not Path(made_by[1]).exists()


def install(extras: str) -> None:
    """Install the project, unless this very pyproject.toml was installed with these extras before."""
    project = hashlib.sha256(os.fsencode(ROOT) + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    is_broken = has_lost_its_python()
    stamps = STAMP.read_text(encoding="utf-8").split() if STAMP.exists() and not is_broken else []
    if project + extras in stamps:
        return
    print(f"Setting up {ENVIRONMENT} ...", file=sys.stderr)
    if not stamps:
        venv.create(ENVIRONMENT, with_pip=True, clear=is_broken)
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if subprocess.run([*pip, "--editable", f".{extras}"], cwd=ROOT, check=False).returncode:
        sys.exit("pip could not install the project; its message is above.")
    current = [stamp for stamp in stamps if stamp.startswith(project)]
    STAMP.write_text("\n".join([*current, project + extras]), encoding="utf-8")


def main(arguments: list[str]) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - this file is what an older Python meets first
        sys.exit("ttsbuild needs Python 3.11 or later.")
    if not arguments or arguments[0] not in EXTRAS:
        sys.exit(f"usage: python run.py {{{','.join(EXTRAS)}}} [ARGUMENTS]")
    install(EXTRAS[arguments[0]])
    # The tool gets Ctrl+C too, and may need time to end: `play` saves the game.
    signal.signal(signal.SIGINT, lambda *_: None)
    status = subprocess.run([str(PROGRAMS / arguments[0]), *arguments[1:]], check=False).returncode
    return 128 - status if status < 0 else status


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
