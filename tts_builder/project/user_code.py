"""Importing a project's rules and painters, and reporting their exceptions as the user's mistakes."""

import hashlib
import importlib
import importlib.util
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec
from pathlib import Path
from types import ModuleType
from typing import Any

import rules_ref
from tts_builder.base import resources
from tts_builder.base.errors import Problem, UserError

ART_PACKAGE = "tts_builder_art"


@contextmanager
def users_code(folder: Path, doing: str) -> Iterator[None]:
    """Report an exception from the Python in `folder` as a mistake at its line."""
    try:
        yield
    except SyntaxError as error:
        raise UserError(Problem(Path(error.filename or folder), error.msg, f"line {error.lineno}")) from None
    except UserError:
        raise
    except Exception as error:
        frames = traceback.extract_tb(error.__traceback__)
        own = [frame for frame in frames if Path(frame.filename).is_relative_to(folder)]
        if not own:
            raise
        cause = f"{doing}: {type(error).__name__}: {error}"
        raise UserError(Problem(Path(own[-1].filename), cause, f"line {own[-1].lineno}")) from None


def import_from(folder: Path, name: str, submodule: str) -> ModuleType:
    """Import a folder as the package `name`, or under a name of its own if another folder has that one."""
    name = _name_for(folder, name)
    # Python trusts old bytecode when an edit keeps the file's size and second, so write none.
    wrote_none = sys.dont_write_bytecode
    sys.dont_write_bytecode |= folder.parent != resources.RULES
    try:
        with users_code(folder, "importing it"):
            if name not in sys.modules:
                _load_package(name, folder)
            return importlib.import_module(f"{name}.{submodule}".rstrip("."))
    finally:
        sys.dont_write_bytecode = wrote_none


def forget(folder: Path) -> None:
    """Have the next import of anything in that folder read it again."""
    for name, module in list(sys.modules.items()):
        spec = getattr(module, "__spec__", None) if name.startswith((ART_PACKAGE, "rules_ref.")) else None
        if spec and Path(spec.origin or spec.submodule_search_locations[0]).is_relative_to(folder):
            del sys.modules[name]
            vars(rules_ref).pop(name.removeprefix("rules_ref."), None)
    importlib.invalidate_caches()


def _name_for(folder: Path, name: str) -> str:
    unique = f"{name}_{hashlib.sha256(os.fsencode(folder)).hexdigest()[:12]}"
    found = importlib.util.find_spec(name)
    is_ours = not found or folder.resolve() in [
        Path(each).resolve() for each in found.submodule_search_locations or ()
    ]
    return name if is_ours and unique not in sys.modules else unique


def _load_package(name: str, folder: Path) -> None:
    start = folder / "__init__.py"
    spec = importlib.util.spec_from_file_location(name, start) if start.is_file() else None
    spec = spec or ModuleSpec(name, None, is_package=True)
    spec.submodule_search_locations = [str(folder)]
    sys.modules[name] = module = importlib.util.module_from_spec(spec)
    try:
        if start.is_file() and spec.loader:
            spec.loader.exec_module(module)
    except BaseException:
        del sys.modules[name]
        raise
    parent, _, child = name.rpartition(".")
    if parent:
        setattr(sys.modules[parent], child, module)


class RequiredMembers:
    """A user's module, in which a missing member is the user's mistake."""

    def __init__(self, module: ModuleType) -> None:
        self._module = module

    def __getattr__(self, name: str) -> Any:
        if not hasattr(self._module, name):
            raise UserError(Problem(Path(self._module.__file__ or ""), f"it must define {name}"))
        return getattr(self._module, name)
