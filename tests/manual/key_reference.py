"""Makes docs/keys.md from the definition's docstrings. Run `python -m tests.manual.key_reference`."""

import json
from pathlib import Path

from tts_builder.project.definition.game import Definition
from tts_builder.project.definition.kinds.component import ComponentSpec
from tts_builder.project.definition.schema import definition_schema

PAGE = Path(__file__).parents[2] / "docs" / "keys.md"
INTRODUCTION = """\
# Every key

Use this page to look up a key of `game.toml` or of a file that it includes.
[Defining a game](definitions.md) has examples, and explains *seat*, *slot*, *layout* and *design*.

- A key in bold is required. Lengths are millimetres. You can write any `colour` as `color`.
- A *string* is anything in quotes. "Two numbers" are written like `[63, 88]`.
- A *text* is a string, or [a string for each language](definitions.md#text-and-languages), or
  `{ key = "..." }`.
- "By name" means that you choose a name for each entry, such as `card` in `[components.card]`.

<!-- Made from tts_builder/project/definition/ by `python -m tests.manual.key_reference`. -->
"""
TITLES = {"UiImageSpec": "UI image", "BuiltInSpec": "Built-in", "PdfSpec": "PDF", "DieFaceSpec": "Die face"}
WORDS = {"boolean": "true or false", "integer": "whole number"}
TEXT = [{"type": "string"}, {"additionalProperties": {"type": "string"}, "type": "object"}]


def page():

    schema = definition_schema()
    schema["required"] = [name for name, field in Definition.model_fields.items() if field.is_required()]
    models, waiting = schema["definitions"], []

    def link(title):
        return f"[{title}](#{title.lower().replace(' ', '-')})"

    def form(node):
        if "$ref" in node:
            name = node["$ref"].rpartition("/")[2]
            if "properties" not in models[name]:
                return "any value"
            waiting.append(name)
            return link(TITLES.get(name, name.removesuffix("Spec")))
        if node.get("anyOf") == TEXT:
            return "*text*"
        if options := node.get("anyOf") or node.get("oneOf"):
            return " or ".join(map(form, options))
        if values := node.get("enum") or ("const" in node and [node["const"]]):
            return ", ".join(f"`{value}`" for value in values)
        if node["type"] == "array":
            items = node["items"]
            if isinstance(items, list):
                return f"two {form(items[0])}s" if len(items) == 2 else "four lengths"
            return "list of values" if "anyOf" in items else f"list of {form(items)}"
        if node["type"] == "object":
            values = node["additionalProperties"]
            is_row = len(values.get("anyOf", ())) > 2
            return "rows" if is_row else f"by name: {form(values)}"
        return WORDS.get(node["type"], node["type"])

    def section(title, description, model, names):
        rows = ["| Key | Value | Default | Meaning |", "| --- | --- | --- | --- |"]
        required = [name for each in [model, *model.get("anyOf", ())] for name in each.get("required", ())]
        for name in (name for name in names if "color" not in name):
            node = model["properties"][name]
            key = f"**`{name}`**" if name in required else f"`{name}`"
            default = "" if node.get("default") in (None, "", []) else f"`{json.dumps(node['default'])}`"
            rows.append(f"| {key} | {form(node)} | {default} | {node.get('description', '')} |")
        return f"\n## {title}\n\n{description}\n\n" + "\n".join(rows) + "\n"

    common = {
        name: models["TileSpec"]["properties"][name] for name in ComponentSpec.model_fields if name != "kind"
    }
    text = INTRODUCTION + section(
        "Game",
        "Write these keys above the first `[heading]`, or as headings of their own.",
        schema,
        schema["properties"],
    )
    text += section("Every component", ComponentSpec.__doc__, models["TileSpec"], common)
    done = set()
    for name in waiting:
        if name not in done:
            done.add(name)
            model, description = models[name], models[name]["description"]
            names = list(model["properties"])
            if common.keys() <= set(names):
                own = (key for key in names if model["properties"][key] != common.get(key))
                names = sorted(own, key=lambda key: key != "kind")
                description += f" It also has the keys of {link('every component')}."
            text += section(TITLES.get(name, name.removesuffix("Spec")), description, model, names)
    return text


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8", newline="\n")
