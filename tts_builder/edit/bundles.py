"""Takes a luabundle script apart, and puts it together with the loader and order that it had."""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache

from tts_builder.edit.script_recipe import Recipe
from tts_builder.edit.shared_sources import Reader, SharedSource, missing
from tts_builder.script import tokens
from tts_builder.script.literal import quote
from tts_builder.script.unbundle import PARAMETERS, ROOT_MODULE, read_bundle

LOADER = SharedSource("loader", "luabundle")
_MODULE_END = "\nend)\n"
_STRING = f"{tokens.LONG_STRING}|{tokens.SHORT_STRING}"
_TOKEN = re.compile(rf"""{tokens.COMMENT}|{_STRING}|require(?<![\w.:]require)\s*+\(?\s*+(?=["'\[])""")
_CONCATENATED = re.compile(r"\s*\.\.")


def required(text: str) -> tuple[str, ...]:
    """The literal names after `require`, outside comments and strings. The text need not compile."""
    return _scan(text) if "require" in text else ()


@lru_cache(maxsize=1024)
def _scan(text: str) -> tuple[str, ...]:
    names, argument_at, last = [], -1, text.rfind("require")
    for token in _TOKEN.finditer(text):
        start = token.start()
        if text[start] == "r":
            argument_at = token.end()
        elif start == argument_at and not _CONCATENATED.match(text, token.end()):
            with suppress(ValueError):
                names.append(tokens.string_value(token[0]))
        elif start > last:
            break
    return tuple(names)


def take_apart(script: str, recipe: Recipe) -> tuple[str, dict[SharedSource, str]]:
    """The root module, and the loader and other modules. A script that is no bundle is its own root."""
    modules = read_bundle(script)
    root = next((each for each in modules if each.is_root), None)
    if root is None or len({each.name for each in modules}) < len(modules):
        return script, {}
    recipe.root, recipe.modules = root.name, [each.name for each in modules]
    done = script.rfind("__bundle_register(", 0, script.rfind(", function(", 0, modules[0].start))
    found = {LOADER: script[:done]}
    for module in modules:
        if (opening := script[done : module.start]) != _opening(module.name):
            recipe.openings[module.name] = opening
        if module is not root:
            found[SharedSource("require", module.name)] = script[module.start : module.end]
        done = module.end + len(_MODULE_END)
    if script[done:] != _ending(root.name):
        recipe.ending = script[done:]
    return script[root.start : root.end], found


def put_together(root: str, recipe: Recipe, read: Reader, expand: Callable[[str], str]) -> str:
    """The recipe's modules that still have a file, then any that are newly required."""
    texts = {}
    for name in recipe.modules:
        if (text := root if name == recipe.root else read(SharedSource("require", name))) is not None:
            texts[name] = expand(text)
    if recipe.root not in texts:
        texts[recipe.root] = expand(root)
    waiting = list(texts.values())
    for text in waiting:
        for name in required(text):
            if name not in texts and name not in recipe.left:
                source = SharedSource("require", name)
                if (added := read(source)) is None:
                    raise missing(source, f"require({quote(name)})")
                texts[name] = expand(added)
                waiting.append(texts[name])
    if len(texts) == 1 and not recipe.modules:
        return texts[recipe.root]
    loader = read(LOADER) if recipe.modules else None
    modules = (recipe.openings.get(name, _opening(name)) + text + _MODULE_END for name, text in texts.items())
    return "".join([loader or _own_loader(), *modules, recipe.ending or _ending(recipe.root)])


def _opening(name: str) -> str:
    return f"__bundle_register({quote(name)}, function({PARAMETERS})\n"


def _ending(root: str) -> str:
    return f"return __bundle_require({quote(root)})"


def _own_loader() -> str:
    from tts_builder.script.bundle import bundle  # it loads a parser, which an untouched tree never needs

    return bundle("", [], {}).partition(_opening(ROOT_MODULE))[0]
