"""Reading the project's own modules, for the tests of its architecture."""

from tts_builder.base.resources import ROOT


def source(path):
    return path.read_text(encoding="utf-8")


def name_of(path, root=ROOT):
    return ".".join(path.relative_to(root).with_suffix("").parts)


def within(name, *packages):
    return any(f"{name}.".startswith(f"{package}.") for package in packages)
