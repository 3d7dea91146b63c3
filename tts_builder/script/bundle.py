"""Joins a script and the modules that it requires into one text in the luabundle format."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tts_builder.base.errors import Problem, UserError, suggest
from tts_builder.base.files import reads
from tts_builder.base.files.text import read_text
from tts_builder.script.literal import quote
from tts_builder.script.unbundle import FILE_NOTE, PARAMETERS, ROOT_MODULE, usual_file

EXTENSIONS = (".lua", ".ttslua")

_HEADER = """\
-- Bundled by luabundle {"version":"1.7.0"}
local __bundle_require, __bundle_loaded, __bundle_register, __bundle_modules = (function()
  local bodies, results = {}, {}
  local function register(name, body)
    bodies[name] = bodies[name] or body
  end
  local function import(name)
    if results[name] == nil then
      if bodies[name] == nil then
        error("module '" .. tostring(name) .. "' is not in this bundle")
      end
      local result = bodies[name](import, results, register, bodies)
      if result == nil then
        result = true
      end
      results[name] = result
    end
    return results[name]
  end
  return import, results, register, bodies
end)(nil)
"""

Scan = tuple[list[tuple[int, str]], list[tuple[int, str, str]]]


@dataclass(frozen=True)
class _Module:
    name: str
    file: Path | str
    source: str


def scan(source: str) -> Scan:
    from tts_builder.script import requires  # here, so that a build with no edit loads no parser

    return requires.scan(source)


def bundle(
    entry: str, search_paths: Sequence[Path], generated: Mapping[str, str], scan: Callable[[str], Scan] = scan
) -> str:
    """One script from the source `entry` and every module that it requires, directly or not.

    `require("a.b")` takes `generated["a.b"]`, or else a/b.lua or a/b.ttslua from the first of
    `search_paths` that has one. Raises UserError with every missing module, cycle and syntax error.
    A build gives a `scan` that remembers, so that only edited modules are parsed.
    """
    modules = {ROOT_MODULE: _Module(ROOT_MODULE, "the entry script", _tidy(entry))}
    problems: list[Problem] = []
    chain = {ROOT_MODULE: _requires(modules[ROOT_MODULE], scan, problems)}  # the modules being followed
    while chain:
        current = modules[next(reversed(chain))]
        name, line = next(chain[current.name], (None, ""))
        if name is None:
            chain.popitem()
        elif name in chain:
            circle = " -> ".join([*list(chain)[list(chain).index(name) :], name])
            fix = "Move what they share into a module of its own."
            problems.append(Problem(current.file, f"circular require: {circle}", line, fix))
        elif name not in modules:
            try:
                module = _find(name, search_paths, generated)
            except UserError as error:
                problems += [each for each in error.problems if each not in problems]
                continue
            if module is None:
                fix = _advice(name, search_paths, generated)
                problems.append(Problem(current.file, f"no module {name!r}", line, fix))
            else:
                modules[name] = module
                chain[name] = _requires(module, scan, problems)
    if problems:
        raise UserError(*problems)
    registered = "".join(map(_register, modules.values()))
    return f"{_HEADER}{registered}return __bundle_require({quote(ROOT_MODULE)})"


def _tidy(source: str) -> str:
    source = source.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    return "-- " + source if source.startswith("#!") else source


def _requires(
    module: _Module, scan: Callable[[str], Scan], problems: list[Problem]
) -> Iterator[tuple[str, str]]:
    """Each required name, with its line."""
    names, faults = scan(module.source)
    problems += (Problem(module.file, cause, f"line {line}", fix) for line, cause, fix in faults)
    return ((name, f"line {line}") for line, name in names)


def _find(name: str, search_paths: Sequence[Path], generated: Mapping[str, str]) -> _Module | None:
    if name in generated:
        return _Module(name, f"{usual_file(name)} (generated)", _tidy(generated[name]))
    *folders, stem = parts = name.replace(".", "/").split("/")
    if all(part.isprintable() and 0 < len(part) < 200 and not set(part) & set("\\:") for part in parts):
        for root in search_paths:
            for extension in EXTENSIONS:
                if (path := reads.note(root.joinpath(*folders, stem + extension))).is_file():
                    return _Module(name, path, _tidy(read_text(path)))
    return None


def _advice(name: str, search_paths: Sequence[Path], generated: Mapping[str, str]) -> str:
    known = {
        ".".join(path.relative_to(root).with_suffix("").parts)
        for root in search_paths
        for extension in EXTENSIONS
        for path in root.rglob(f"*{extension}")
    }
    folders = ("the current folder" if each == Path() else str(each) for each in search_paths)
    looked = f"Looked for {usual_file(name)} in {', '.join(folders) or 'no folder'}."
    return f"{looked} {suggest(name, sorted(known | set(generated)))}"


def _register(module: _Module) -> str:
    note = ""
    if isinstance(module.file, Path) and module.file.suffix != ".lua":
        note = f"{FILE_NOTE}{usual_file(module.name).removesuffix('.lua')}{module.file.suffix}\n"
    return f"{note}__bundle_register({quote(module.name)}, function({PARAMETERS})\n{module.source}\nend)\n"
