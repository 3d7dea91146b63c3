"""Finds the modules of a luabundle script, and the expanded `#include`s of any script.

Nothing here needs the script to compile, so a syntax error can be traced to its module too.
"""

import re
from dataclasses import dataclass

from tts_builder.script import tokens

ROOT_MODULE = "__root"
PARAMETERS = "require, _LOADED, __bundle_register, __bundle_modules"
FILE_NOTE = "-- from "  # before a module whose file is not the usual one

_TEXT = f"{tokens.COMMENT}|{tokens.LONG_STRING}|{tokens.SHORT_STRING}"
_NAME = r"""(?:"(?:[^"\\\n]|\\.)*+"|'(?:[^'\\\n]|\\.)*+')"""
_BUNDLERS_LINE = (
    rf"^(?:(?P<loader>local __bundle_require, __bundle_loaded\b)"
    rf"|__bundle_register\((?P<module>{_NAME}), function\({PARAMETERS}\)\r?\n"
    rf"|return __bundle_require\((?P<root>{_NAME})\))"
)
_LANDMARK = re.compile(f"{_BUNDLERS_LINE}|{_TEXT}", re.MULTILINE)
_ANY_LANDMARK = re.compile(_BUNDLERS_LINE, re.MULTILINE)
_MODULE_END = re.compile(rf"\r?\nend\)\s*(?:{FILE_NOTE}(?P<file>.+?)\r?\n)?\Z")
_INCLUDE_MARKER = re.compile(r"^[ \t]*----[ \t]*#include[ \t]+(?P<name>\S.*?)[ \t]*\r?$", re.MULTILINE)
_ENCLOSED = re.compile(r"do(\r?\n)(?P<body>.*)\1end", re.DOTALL)


@dataclass(frozen=True)
class Module:
    """`script[start:end]` is the module's source."""

    name: str
    file: str
    start: int
    end: int
    is_root: bool


@dataclass(frozen=True)
class Include:
    """`script[start:end]` is the included file; `outer_start:outer_end` stands for the `#include` line."""

    name: str
    file: str
    start: int
    end: int
    outer_start: int
    outer_end: int


def usual_file(module_name: str) -> str:
    return module_name.replace(".", "/") + ".lua"


def read_bundle(script: str, *, by_lines: bool = False) -> list[Module]:
    """The modules in their order, or none if `script` is not a whole bundle.

    A module that is itself a bundle counts as one module. `by_lines` pays no heed to comments and strings,
    for a script that may leave one open.
    """
    if "__bundle_register(" not in script:
        return []
    landmarks: list[re.Match[str]] = []
    depth = 0
    for found in (_ANY_LANDMARK if by_lines else _LANDMARK).finditer(script):
        if found["loader"]:
            depth += 1
        elif depth == 1 and (found["module"] or found["root"]):
            landmarks.append(found)
            if found["root"]:
                return _modules(script, landmarks)
        elif found["root"] and depth:
            depth -= 1
    return []


def _modules(script: str, landmarks: list[re.Match[str]]) -> list[Module]:
    try:
        *names, root = (tokens.string_value(each["module"] or each["root"]) for each in landmarks)
    except ValueError:
        return []
    modules: list[Module] = []
    noted_file = None
    for name, head, following in zip(names, landmarks, landmarks[1:], strict=False):
        last_end = script.rfind("\nend)", head.end() - 1, following.start())
        tail = _MODULE_END.search(script, last_end - 1, following.start()) if last_end >= 0 else None
        if tail is None:
            return []
        # A bundler that writes line feeds leaves a final carriage return to the module.
        end = tail.start() if head[0].endswith("\r\n") else last_end
        file = noted_file or usual_file(name)
        modules.append(Module(name, file, head.end(), max(end, head.end()), name == root))
        noted_file = tail["file"]
    return modules


def read_includes(script: str) -> list[Include]:
    """Each pair of `----#include name` lines, outer ones before those nested in them."""
    if "#include" not in script:
        return []
    includes: list[Include] = []
    opened: dict[str, re.Match[str]] = {}
    for marker in _INCLUDE_MARKER.finditer(script):
        name = marker["name"]
        if name not in opened:
            opened[name] = marker
            continue
        while (last := opened.popitem())[0] != name:
            pass  # a marker without a partner is only a comment
        opening = last[1]
        start = opening.end() + 1
        end = max(start, marker.start() - (2 if opening[0].endswith("\r") else 1))
        if name.startswith("<") and (enclosed := _ENCLOSED.fullmatch(script, start, end)):
            start, end = enclosed.span("body")
        file = name.strip('<>"').replace("\\", "/")
        file += "" if file.endswith((".lua", ".ttslua")) else ".ttslua"
        includes.append(Include(name, file, start, end, opening.start(), marker.end("name")))
    return sorted(includes, key=lambda include: include.outer_start)
