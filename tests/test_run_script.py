"""run.py, without its installing anything."""

import os
import runpy
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]

WITH_THIS_PYTHON = """
import pathlib, signal, sys, run
signal.signal(signal.SIGINT, signal.default_int_handler)
python = pathlib.Path(sys.executable)
run.install, run.PROGRAMS, run.EXTRAS = lambda extras: None, python.parent, {python.name: ""}
sys.exit(run.main([python.name, "-c", sys.argv[1]]))
"""
SLOW_TO_END = """
import time
try:
    print("ready", flush=True)
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(1)
    print("saved")
"""


@pytest.mark.skipif(os.name == "nt", reason="Ctrl+C would reach pytest too")
def test_a_tool_has_time_to_end_after_ctrl_c():
    command = [sys.executable, "-c", WITH_THIS_PYTHON, SLOW_TO_END]
    with subprocess.Popen(command, cwd=ROOT, stdout=subprocess.PIPE, start_new_session=True) as process:
        assert process.stdout.readline() == b"ready\n"
        os.killpg(process.pid, signal.SIGINT)
        assert (process.stdout.read(), process.wait()) == (b"saved\n", 0)


def test_the_environment_is_made_again_only_if_its_python_has_gone(tmp_path, monkeypatch):
    for name in ("run.py", "pyproject.toml"):
        shutil.copy(ROOT / name, tmp_path)
    install, made = runpy.run_path(str(tmp_path / "run.py"))["install"], []
    python = tmp_path / "舊的 python"
    python.touch()
    (tmp_path / ".venv").mkdir()
    (tmp_path / ".venv" / "pyvenv.cfg").write_text(f"executable = {python}\n", encoding="utf-8")
    monkeypatch.setattr(venv, "create", lambda folder, with_pip, clear: made.append(clear))
    monkeypatch.setattr(subprocess, "run", lambda command, **_: subprocess.CompletedProcess(command, 0))
    install("")
    install("")
    assert made == [False]
    python.unlink()
    install("")
    assert made == [False, True]
