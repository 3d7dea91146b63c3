"""Keeping the game in a running TTS in step with each new build."""

import json
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any

from tts_builder.base.errors import Problem, UserError, problems_of
from tts_builder.base.files.text import unix_lines
from tts_builder.make.mod import Mod
from tts_builder.make.save.objects import SPARES
from tts_builder.make.scripts.user_scripts import game_mark
from tts_builder.publish.editor_link import Inbox, Message, send
from tts_builder.script.source_map import SourceMap
from tts_builder.tts.object_data import GLOBAL_GUID

# TTS's numbers for the messages that it takes, and for those that it sends.
_GET_SCRIPTS, _SAVE_AND_PLAY = 0, 1
_LOADED, _PRINT, _ERROR, _CUSTOM = 1, 2, 3, 4
_RETRY_SECONDS = 2

Scripts = dict[str, Message]


class LiveGame:
    """Pushes only in answer to TTS's own list of scripts, because a push overwrites the loaded save."""

    def __init__(self, mod: Mod, port: int, say: Callable[[str], None]) -> None:
        self._mod, self._port, self._say = mod, port, say
        self._running: Scripts = {}
        self._pushed: Scripts | None = None
        self._needs_reload = False
        self._status = ""
        self.connected = False

    def ask(self) -> None:
        """Have TTS send its scripts. `receive` then pushes ours if they differ."""
        self.connected = send({"messageID": _GET_SCRIPTS}, self._port)
        if not self.connected:
            self._report(f"TTS is not running, or has no game open (port {self._port}). Waiting for it.")

    def rebuilt(self, mod: Mod) -> None:
        if _without_scripts(mod.save) != _without_scripts(self._mod.save):
            self._needs_reload = True
            self._say("Pieces, art or layout changed, which a push cannot carry. Load the save again in TTS.")
        self._mod, self._pushed, self._status = mod, None, ""
        if not self._needs_reload:
            self.ask()
        elif self._running:
            self._report("Scripts are held back until the save is loaded again.")

    def receive(self, message: Message) -> None:
        self.connected = True
        kind = message.get("messageID")
        if kind == _LOADED and isinstance(states := message.get("scriptStates"), list):
            self._loaded({str(each.get("guid")): each for each in states if isinstance(each, dict)})
        elif kind == _PRINT:
            self._say(str(message.get("message", "")))
        elif kind == _ERROR:
            state = self._running.get(str(message.get("guid")), {})
            places = SourceMap(str(state.get("script", "")), str(state.get("name", "script")))
            self._say(
                f"{message.get('errorMessagePrefix', 'Error: ')}{places.translate(str(message.get('error')))}"
            )
        elif kind == _CUSTOM:
            self._say(json.dumps(message.get("customMessage"), ensure_ascii=False))

    def _loaded(self, running: Scripts) -> None:
        self._running, self._needs_reload = running, False
        ours = dict(_scripts(self._mod.save))
        if not ours:
            self._report(f"{self._mod.id} has no script to push.")
        elif game_mark(self._mod.id) not in _lua_and_xml(running.get(GLOBAL_GUID, {}))[0].splitlines():
            self._report(f"TTS has another game open. Load {self._mod.id}; nothing is pushed until then.")
        elif self._pushed is not None or all(
            _lua_and_xml(running.get(guid, {})) == _lua_and_xml(ours[guid]) for guid in ours
        ):
            # After a push, TTS may report less than was sent. Pushing again would never end.
            self._pushed = None
            self._report(f"TTS has loaded {self._mod.id}.")
        elif send({"messageID": _SAVE_AND_PLAY, "scriptStates": list(ours.values())}, self._port):
            self._pushed = self._running = ours
            self._report(f"Pushed {len(ours)} script{'s' * (len(ours) > 1)}.")

    def _report(self, status: str) -> None:
        if status != self._status:
            self._status = status
            self._say(status)


def follow(
    live: LiveGame,
    inbox: Inbox,
    edits: Iterable[bool],
    build: Callable[[], Mod],
    on_failure: Callable[[Sequence[Problem]], object],
) -> None:
    """Pass on TTS's messages and each new build, and keep asking for a TTS that does not answer."""
    next_try = time.monotonic()
    for edited in edits:
        while message := inbox.take():
            live.receive(message)
        if edited:
            try:
                live.rebuilt(build())
            except (UserError, OSError) as error:
                on_failure(problems_of(error))
        elif not live.connected and time.monotonic() >= next_try:
            live.ask()
            next_try = time.monotonic() + _RETRY_SECONDS


def _scripts(save: dict[str, Any]) -> Iterator[tuple[str, Message]]:
    """Always with both texts, since TTS erases the one that a push leaves out."""
    for state in [{**save, "GUID": GLOBAL_GUID, "Name": "Global"}, *save["ObjectStates"]]:
        if state["LuaScript"] or state["XmlUI"]:
            name, guid = state.get("Nickname") or state["Name"], state["GUID"]
            yield guid, {"name": name, "guid": guid, "script": state["LuaScript"], "ui": state["XmlUI"]}


def _lua_and_xml(state: Message) -> tuple[str, str]:
    return unix_lines(str(state.get("script") or "")).strip(), unix_lines(str(state.get("ui") or "")).strip()


def _without_scripts(save: dict[str, Any]) -> dict[str, Any]:
    """What a push cannot change. That includes the script of an object in a bag, and having one at all."""

    def bare(state: dict[str, Any]) -> dict[str, Any]:
        if state.get("Memo") == SPARES:  # copies of pieces that are compared where they lie
            return state | {"ContainedObjects": [bare(spare) for spare in state["ContainedObjects"]]}
        return state | {"LuaScript": bool(state["LuaScript"] or state["XmlUI"]), "XmlUI": ""}

    return bare(save) | {"ObjectStates": [bare(state) for state in save["ObjectStates"]]}
