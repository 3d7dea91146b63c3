"""The only code that knows where the bundled games, Lua, art and templates are."""

from pathlib import Path

PACKAGE = Path(__file__).resolve().parents[1]

# A wheel carries the data folders inside the package; a checkout has them beside it.
ROOT = PACKAGE / "_data" if (PACKAGE / "_data").is_dir() else PACKAGE.parent
LUA = ROOT / "lua"
TEMPLATES = ROOT / "templates"
# It is a package of its own, so a wheel has it beside this one too.
RULES = PACKAGE.parent / "rules_ref"
