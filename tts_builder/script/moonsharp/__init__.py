"""A sandboxed Lua interpreter that behaves as MoonSharp, the one in TTS. See docs/moonsharp.md."""

from tts_builder.script.moonsharp.errors import LimitReached, LuaError, ScriptError, Uncatchable
from tts_builder.script.moonsharp.interpreter import Coroutine, Interpreter

__all__ = ["Coroutine", "Interpreter", "LimitReached", "LuaError", "ScriptError", "Uncatchable"]
