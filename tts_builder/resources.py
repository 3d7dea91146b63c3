"""The only code that knows where the bundled games, Lua, art and templates are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent

# A wheel carries the data folders inside the package; a checkout has them beside it.
ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent
LUA = ROOT / "lua"
TEMPLATES = ROOT / "templates"
