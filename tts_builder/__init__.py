"""Build, test and publish Tabletop Simulator mods. The names here are the public API for rules."""

# Every command imports this file, so it imports nothing until it is used.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from tts_builder.project.public_rules import *  # noqa: F403
else:

    def __getattr__(name: str) -> object:
        from importlib import import_module

        rules = import_module("tts_builder.project.public_rules")
        if name != "__all__" and name not in rules.__all__:
            raise AttributeError(f"module 'tts_builder' has no attribute {name!r}")
        return getattr(rules, name)
