"""The folders in which a mod's modules and includes are looked for."""

import posixpath
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from tts_builder.base.errors import did_you_mean
from tts_builder.mod_files.bundling.shared_sources import NotSuppliedError, SharedSource
from tts_builder.mod_files.bundling.traced import Source, shown
from tts_builder.mod_files.source_files import SourceFiles, files_under, spellings

_SHORTEST_NAME = 3


def plain(name: str) -> str:
    """For comparing names that went through a file system."""
    return re.sub(r"[\W_]", "", name).casefold()


class SearchPath:
    """Lua is looked for in `lua`, and XML in `xml`, in their order.

    Authors keep a checkout inside the editor's own folder, and write `mods/Brass/lib/Board` for its
    `lib/Board`. A name may therefore begin with anything that ends in the name of one of `checkouts`.
    """

    def __init__(
        self, files: SourceFiles, lua: Sequence[Path], xml: Sequence[Path], checkouts: Sequence[Path] = ()
    ) -> None:
        self._files, self.lua, self.xml = files, lua, xml
        self._checkouts = {each: plain(each.resolve().name) for each in checkouts}
        self._sources: dict[tuple[Path, str], Source] = {}
        self._found: dict[SharedSource, Source | None] = {}
        self._advice: dict[str, str] = {}

    def source(self, path: Path, name: str = "") -> Source:
        if (path, name) not in self._sources:
            self._sources[path, name] = Source(self._files.text(path), path, name)
        return self._sources[path, name]

    def read(self, wanted: SharedSource) -> Source | None:
        if wanted not in self._found:
            path = next(
                filter(None, (self._files.find(at, *names) for at, names in self._tries(wanted))), None
            )
            self._found[wanted] = self.source(path, wanted.file) if path else None
        return self._found[wanted]

    def beside(self, neighbour: Path, file: str, name: str) -> Source | None:
        path = self._files.find([neighbour.parent], *spellings(file))
        return self.source(path, name) if path else None

    def missing(self, statement: str, file: str) -> NotSuppliedError:
        if file not in self._advice:
            self._advice[file] = self._advise(file)
        return NotSuppliedError(f"nothing supplies {statement}", self._advice[file])

    def _advise(self, file: str) -> str:
        stem, endings = posixpath.splitext(file)[0], [posixpath.splitext(each)[1] for each in spellings(file)]
        every = self._folders(file)
        folders = [each for each in every if each.is_dir() and each.parent not in every] or every[:1]
        known = [
            path.relative_to(folder).with_suffix("").as_posix()
            for folder in folders
            for path in files_under(folder)
            if path.suffix in endings
        ]
        fix = did_you_mean(stem, known) or "Add it, or name its folder with --sources."
        names = ["the current folder" if name == "." else name for name in map(shown, folders)]
        looked = f"Looked for {stem}{' or '.join(endings)} in {', '.join(names)}."
        return f"{looked} {fix}"

    def _folders(self, file: str) -> Sequence[Path]:
        return self.xml if file.lower().endswith(".xml") else self.lua

    def _tries(self, wanted: SharedSource) -> Iterator[tuple[Sequence[Path], list[str]]]:
        files = [wanted.name]
        if wanted.kind == "require":
            name = wanted.name.replace("\\", "/").removeprefix("!/")
            stems = (name.replace(".", "/"), re.sub(r"\.(tts)?lua$", "", name))
            files = [stem + ".ttslua" for stem in dict.fromkeys(stems)]
        yield self._folders(files[0]), [each for file in files for each in spellings(file)]
        if wanted.name.startswith("~/"):
            yield [Path("~").expanduser()], spellings(files[0][2:])
        parts = files[0].split("/")
        if Path(files[0]).is_absolute():
            yield [Path(parts[0] + "/")], spellings("/".join(parts[1:]))
        for count, part in enumerate(map(plain, parts[:-1]), 1):
            named = [
                at for at, name in self._checkouts.items() if len(part) >= _SHORTEST_NAME and part in name
            ]
            yield named, spellings("/".join(parts[count:]))
