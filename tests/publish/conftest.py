import functools
import http.server
import threading

import pytest

from tests.publish.support import GAME


@pytest.fixture
def game(project):
    project.define(GAME)
    project.write("wedge.obj", "v 0 0 0\nv 9 0 0\nv 0 9 9\nf 1 2 3\n")
    return project


@pytest.fixture
def tts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("文件") / "Tabletop Simulator"
    (folder / "Saves").mkdir(parents=True)
    return folder


@pytest.fixture
def host(tmp_path_factory, monkeypatch):
    """A static host on loopback, with `.folder`, `.url` and the `.requests` that it has had."""

    class Handler(http.server.SimpleHTTPRequestHandler):
        def log_request(self, *arguments):
            server.requests.append(self.path)

        def log_message(self, *arguments):
            pass

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    folder = tmp_path_factory.mktemp("host")
    with http.server.ThreadingHTTPServer(
        ("127.0.0.1", 0), functools.partial(Handler, directory=folder)
    ) as server:
        server.folder, server.url, server.requests = folder, f"http://127.0.0.1:{server.server_port}", []
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()
