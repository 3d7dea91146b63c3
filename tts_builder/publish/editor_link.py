"""TTS's External Editor API: one JSON message a connection, on two loopback ports."""

import json
import queue
import socket
import socketserver
import sys
import threading
from typing import Any, Self

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files import limits

TTS_PORT, EDITOR_PORT = 39999, 39998

Message = dict[str, Any]

_LOOPBACK = "127.0.0.1"
_SECONDS = 10


def send(message: Message, port: int) -> bool:
    """False if nothing listens there."""
    try:
        with socket.create_connection((_LOOPBACK, port), _SECONDS) as connection:
            # TTS decodes each packet by itself, so only ASCII survives being split.
            connection.sendall(json.dumps(message).encode("ascii"))
    except OSError:
        return False
    return True


class _Handler(socketserver.StreamRequestHandler):
    timeout = _SECONDS
    server: "Inbox"

    def handle(self) -> None:
        try:
            # Decoded only when whole: a packet may end inside a character.
            message = json.loads(
                self.rfile.read(limits.FILE_BYTES).decode("utf-8-sig", "replace"), strict=False
            )
        except (OSError, ValueError, RecursionError):
            return  # not from TTS
        if isinstance(message, dict):
            self.server.messages.put(message)


class Inbox(socketserver.TCPServer):
    """The messages that arrive at a port, in order, while it is open as a context manager."""

    # On Windows this option would take the port from an editor that is using it.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 128

    def __init__(self, port: int) -> None:
        self.messages: queue.Queue[Message] = queue.Queue()
        try:
            super().__init__((_LOOPBACK, port), _Handler)
        except OSError as error:
            cause = (
                f"cannot listen for TTS on port {port} ({error.strerror}); another editor probably holds it"
            )
            fix = "Close the TTS plugin of VS Code or Atom, or another `ttsbuild dev`."
            raise UserError(Problem("", cause, fix=fix)) from None
        self.port: int = self.socket.getsockname()[1]

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()
        return self

    def __exit__(self, *exception: object) -> None:
        self.shutdown()
        self.server_close()

    def take(self, seconds: float = 0) -> Message | None:
        try:
            return self.messages.get(timeout=seconds)
        except queue.Empty:
            return None
