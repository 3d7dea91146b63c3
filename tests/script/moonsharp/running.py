"""Runs a snippet and tells what happened in the words of measured.txt."""

import pytest

from tts_builder.script.moonsharp import Interpreter, ScriptError

_PRINT = """
local write = ...
return function(...)
  local texts = table.pack(...)
  for index = 1, texts.n do texts[index] = moonsharp.tostring(texts[index]) end
  write(table.concat(texts, " "))
end
"""


def run(source, lua=None, **names):
    lua = lua or Interpreter()
    environment = lua.environment()
    for name, value in names.items():
        environment[name] = value
    return lua.call(lua.compile(source, "Global", environment))


def failure(source, lua=None, **names):
    with pytest.raises(ScriptError) as caught:
        run(source, lua, **names)
    return caught.value


def printed(source, lua):
    lines = []
    environment = lua.environment()
    environment.print = lua.trusted(_PRINT, "print", lines.append)
    try:
        script = lua.compile(source, "Global", environment)
    except ScriptError:
        return "SYNTAX"
    try:
        lua.call(script)
    except ScriptError as error:
        lines.append("CRASH" if "crashes" in error.message or "overflow" in error.message else "ERROR")
    return " / ".join(lines).replace("\n", "\\n")
