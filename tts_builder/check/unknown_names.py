"""Uses of names that neither TTS, MoonSharp nor the script has."""

import functools
import re
from collections import defaultdict
from collections.abc import Iterator

from tree_sitter import Node

from tts_builder.check.finding import LineFinding
from tts_builder.check.misspellings import advice, closest
from tts_builder.check.save_index import SaveIndex
from tts_builder.check.script_index import ScriptIndex, finding_at, is_nil_test, unwrap
from tts_builder.script.moonsharp import Interpreter
from tts_builder.script.scopes import parent_of
from tts_builder.script.syntax import ancestors, line_of
from tts_builder.tts import api_names

_STOCK_ONLY = {
    "load",
    "loadstring",
    "loadfile",
    "dofile",
    "setfenv",
    "getfenv",
    "module",
    "io",
    "debug",
    "utf8",
}
_OF_OTHER_LUAS = ("table.getn", "table.maxn", "table.move", "math.mod", "math.log10", "math.tointeger")
_GIVES_OBJECT = ("getObjectFromGUID", "spawnObject", "spawnObjectData", "spawnObjectJSON")
_EVERY_MEMBER = frozenset().union(*api_names.CLASSES.values())
_closest = functools.lru_cache(maxsize=4096)(closest)
_LUA_CLASSES = ("Vector", "Color", "JSON")  # written in Lua, with helpers that the manual does not list


@functools.cache
def _library() -> dict[str, frozenset[str]]:
    """MoonSharp's globals, with the members of those that are libraries."""
    is_library = ("string", "table", "math", "bit32", "coroutine", "os", "json", "dynamic")
    environment = Interpreter().environment()
    return {name: frozenset(value if name in is_library else ()) for name, value in environment.items()}


@functools.cache
def _builtin_names() -> frozenset[str]:
    return frozenset({*api_names.GLOBALS, *_library()})


def check_names(script: ScriptIndex, save_index: SaveIndex) -> Iterator[LineFinding]:
    for name, calls in script.calls.items():
        for call in calls:
            callee = call.children[0]
            found = (_member if callee.child_count else _global)(script, save_index, callee, name)
            if found and not _is_tested(script, callee):
                yield found._replace(name=name)
    yield from _undefined_tables(script, save_index)


def _undefined_tables(script: ScriptIndex, save_index: SaveIndex) -> Iterator[LineFinding]:
    """Such as `zones.clear()`, where nothing sets `zones`."""
    uses: dict[str, list[Node]] = defaultdict(list)
    for node in script.nodes["indexed"]:
        name = script.text(node)
        if name not in _builtin_names() and name not in _STOCK_ONLY and not script.scopes.resolve(node):
            uses[name].append(node)
    for name, nodes in uses.items():
        if save_index.defines(script, name) or any(
            is_nil_test(script, each) and not script.scopes.resolve(each) for each in script.mentions(name)
        ):
            continue
        close = _closest(name, api_names.STATIC_CLASSES, 0.9) or ""
        if script.text(parent_of(nodes[0]).children[2]) in api_names.CLASSES.get(close, ()):
            message = f"this script never defines `{name}`. Did you mean `{close}`?"
        elif save_index.lacks_parts(script):
            continue
        else:
            message = _undefined(script, name)
        for each in nodes:
            if not save_index.may_supply(script, name, line_of(each)):
                yield finding_at(each, "unknown-name", message)._replace(name=name)


def _misspelt(name: str, known: frozenset[str], lacks_parts: bool) -> str | None:
    """A file that is not here may define any name, so then only a slip in a long one is worth a word."""
    if not lacks_parts:
        return _closest(name, known, 0.8)
    close = _closest(name, known, 0.9) if len(name) >= 8 else None
    return None if close is None or name.startswith(close) or name.endswith(close) else close


def _is_tested(script: ScriptIndex, callee: Node) -> bool:
    """Whether the call sits under `if name then` or after `name and`, as code for several hosts does."""
    path = script.text(callee)
    head = path.partition(".")[0]
    mention = rf"(?<![\w.])({re.escape(path)}|{re.escape(head)})\b(?!\s*[.(:])"
    for outer in ancestors(callee):
        if outer.type == "binary_expression":
            test = outer.children[0] if outer.children[1].type in ("and", "or") else None
        else:
            test = outer.child_by_field_name("condition")
        text = script.text(test) if test and test.end_byte <= callee.start_byte else ""
        if head in text and re.search(mention, text):  # a pattern for every name would be slow to compile
            return True
    return False


def _is_own(script: ScriptIndex, save_index: SaveIndex, name: Node) -> bool:
    return script.scopes.resolve(name) is not None or save_index.defines(script, script.text(name))


def _undefined(script: ScriptIndex, name: str) -> str:
    if name in script.local_names:
        return (
            f"`{name}` is not defined here: the script has only a local of that name, which is out of reach."
        )
    return f"this script never defines `{name}`.{script.advice(name)}"


def _global(script: ScriptIndex, save_index: SaveIndex, callee: Node, name: str) -> LineFinding | None:
    if name in _library() or name in api_names.GLOBALS or _is_own(script, save_index, callee):
        return None
    if name != "require" and save_index.may_supply(script, name, line_of(callee)):
        return None
    if name == "require":
        if save_index.lacks_parts(script):
            return None
        message = "TTS has no `require`. Bundle the script before it goes into a save."
    elif name in _STOCK_ONLY:
        message = f"TTS has no `{name}`."
    elif close := _misspelt(name, _builtin_names(), save_index.lacks_parts(script)):
        message = f"TTS has no `{name}`. Did you mean `{close}`?"
    elif save_index.lacks_parts(script):
        return None
    else:
        return finding_at(callee, "unknown-name", _undefined(script, name))
    return finding_at(callee, "unknown-name", message, "error")


def _member(script: ScriptIndex, save_index: SaveIndex, callee: Node, name: str) -> LineFinding | None:
    holder = unwrap(callee.children[0])
    owner = script.text(holder)
    is_builtin = owner in _library() or owner in api_names.STATIC_CLASSES or owner in _STOCK_ONLY
    if is_builtin:
        members = _library().get(owner) or api_names.CLASSES.get(owner, frozenset())
        if name in members:
            return None
        is_table = owner not in api_names.STATIC_CLASSES or owner in _LUA_CLASSES  # and so takes new members
        is_added = save_index.may_add_field(script, name) if is_table else f"{owner}.{name}" in script.values
        is_replaced = (
            _is_own(script, save_index, holder)
            if not members
            else script.name_of(holder) != owner or owner in script.values
        )
        if is_added or is_replaced:
            return None
        is_open = save_index.lacks_parts(script) and is_table and members
        if is_open and f"{owner}.{name}" not in _OF_OTHER_LUAS and not _misspelt(name, members, True):
            return None  # many mods add to these in a file of their own
        if owner in _library() and members:
            message = f"MoonSharp has no `{owner}.{name}`.{advice(name, members)}"
            return finding_at(callee, "unknown-name", message, "error")
        if owner in _STOCK_ONLY:
            return finding_at(callee, "unknown-name", f"TTS has no `{owner}` library.", "error")
        return _unknown_member(callee, name, owner) if members else None
    if name in api_names.CLASSES["Object"] or callee.type == "method_index_expression":
        return None
    if class_name := _class_of(script, save_index, holder):
        return _unknown_member(callee, name, class_name)
    # Of any other value, only a near miss of a long name is worth a word.
    if name in _EVERY_MEMBER or len(name) < 8 or save_index.may_add_field(script, name):
        return None
    if not save_index.lacks_parts(script) and (close := _near_miss(name)):
        return finding_at(callee, "unknown-name", f"no script defines `{name}`. Did you mean `{close}`?")
    return None


@functools.lru_cache(maxsize=4096)
def _near_miss(name: str) -> str | None:
    return None if _is_spelling_of(name, _EVERY_MEMBER) else closest(name, _EVERY_MEMBER, 0.9)


def _is_spelling_of(name: str, members: frozenset[str]) -> bool:
    """MoonSharp also finds a .NET member under a capital first letter or in snake_case."""
    camel = re.sub(r"_+(.)", lambda found: found[1].upper(), name)
    return not members.isdisjoint((name, camel, camel[0].lower() + camel[1:]))


def _unknown_member(callee: Node, name: str, class_name: str) -> LineFinding | None:
    members = api_names.CLASSES[class_name]
    if name in members or (class_name not in _LUA_CLASSES and _is_spelling_of(name, members)):
        return None
    message = f"TTS's {class_name.removesuffix('Instance')} has no `{name}`"
    if fix := advice(name, members):
        return finding_at(callee, "unknown-name", f"{message}.{fix}", "error")
    return finding_at(callee, "unknown-name", f"{message} in its manual.")


def _class_of(script: ScriptIndex, save_index: SaveIndex, value: Node, hops: int = 1) -> str | None:
    """The TTS class of a value, where the source leaves no doubt."""
    text = script.text(value)
    match value.type:
        case "function_call":
            return "Object" if script.callee(value) in _GIVES_OBJECT else None
        case "identifier" if text in ("self", "Global") and not _is_own(script, save_index, value):
            names_of = (each.child_by_field_name("name") for each in ancestors(value))
            in_method = text == "self" and any(n and n.type == "method_index_expression" for n in names_of)
            return None if in_method else "Object"
        case "identifier":
            origin = script.only_value(value) if hops else None
            return _class_of(script, save_index, origin, hops - 1) if origin else None
        case "dot_index_expression" | "bracket_index_expression":
            holder, key = value.children[0], script.text(value.children[2])
            if script.name_of(holder) == "Player" and key != "Action" and "Player" not in script.values:
                return "PlayerInstance"
            if key == "UI" and value.type == "dot_index_expression" and hops:
                return "UI" if _class_of(script, save_index, holder, hops - 1) == "Object" else None
    return None
