import json
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

import pytest
from PIL import Image


class Folder:
    """Where a user works."""

    def __init__(self, path):
        self.path = path

    def __truediv__(self, name):
        return self.path / name

    def thaw(self, name):
        source = Path(__file__).parent / name
        for file in source.rglob("*.frozen"):
            target = self.path / file.relative_to(source).with_suffix("")
            target.parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, target)

    def read(self, name):
        return json.loads((self / name).read_bytes())

    def write(self, name, value):
        (self / name).write_text(value if isinstance(value, str) else json.dumps(value), encoding="utf-8")

    def edit(self, name, old, new):
        self.write(name, (self / name).read_text(encoding="utf-8").replace(old, new))

    def start(self, *command):
        env = os.environ | {"PYTHONUTF8": "1", "PYTHONUNBUFFERED": "1", "no_proxy": "127.0.0.1"}
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
        return subprocess.Popen(command, cwd=self.path, env=env, encoding="utf-8", **pipes)

    def run(self, *command, status=0, stdin=""):
        with self.start(*command) as process:
            try:
                output, errors = process.communicate(stdin, timeout=300)
            finally:
                process.kill()
        assert process.returncode == status, output + errors
        assert "Traceback" not in errors
        return errors if status == 2 else output

    def python(self, line, **expected):
        return self.run(sys.executable, *line.split(), **expected)

    def ttsbuild(self, line, **expected):
        program = shutil.which("ttsbuild", path=sysconfig.get_path("scripts"))
        return self.run(program, *line.split(), **expected)


@pytest.fixture
def here(tmp_path):
    return Folder(tmp_path)


@pytest.fixture(scope="session")
def demo(tmp_path_factory):
    """The project that `ttsbuild new demo` wrote, built. Tests that write use `copy`."""
    folder = Folder(tmp_path_factory.mktemp("demo"))
    folder.thaw("new-project")
    (folder / "games/demo/pictures").mkdir()
    for name in ("comet", "meteors", "moon", "planet", "star", "sun"):
        Image.new("RGB", (55, 38), "navy").save(folder / f"games/demo/pictures/{name}.jpg")
    folder.ttsbuild("all")
    return folder


@pytest.fixture
def copy(demo, here):
    shutil.copytree(demo.path, here.path, dirs_exist_ok=True)
    return here
