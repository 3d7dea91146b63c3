"""Images and meshes in the cache: all that each depends on, and whether that has changed."""

import json
from collections.abc import Iterable, Mapping, Sequence
from functools import cache, partial
from pathlib import Path
from typing import NamedTuple

from tts_builder.drawing.pictures import linked_files, split_element
from tts_builder.make.assets.jobs import Job
from tts_builder.make.cache.store import Cache, content_of, digest, digest_of_files, files_in, reference_files
from tts_builder.make.cache.string_reads import WHOLE
from tts_builder.project.definition.load import LoadedDefinition
from tts_builder.project.games import Game

# These are edited often, and only Python would open them.
_PLAIN_TEXT = (".lua", ".toml", ".ttslua", ".txt", ".xml")


class JobResult(NamedTuple):
    data: bytes
    opened: frozenset[Path]
    """The files that the game's own code had opened by then."""
    strings: frozenset[str]
    """The keys of the strings that it had read."""


def job_keys(jobs: Sequence[Job], game: Game, loaded: LoadedDefinition) -> dict[Job, str]:
    content = cache(content_of)
    art = any(job.runs_art_code for job in jobs) and _painters_key(game, loaded)

    @cache
    def with_links(file: Path) -> list[str | None]:
        return list(map(content, [split_element(file)[0], *linked_files(file, game.root)]))

    written, typography = loaded.definition, loaded.typography
    shared = digest(
        (written.fonts, written.icons, written.keywords, written.languages),
        list(map(content, typography.font_files())),
        [with_links(icon.file) for icon in typography.icons.values()],
    )
    return {
        job: digest(shared, job.runs_art_code and art, job.inputs(), *map(with_links, job.files(game)))
        for job in jobs
    }


def _painters_key(game: Game, loaded: LoadedDefinition) -> str:
    """No read is seen if a library in C opens the file, or if a painter only asks whether it exists."""
    own = [
        (path.relative_to(game.folder).as_posix(), path.suffix.lower() in _PLAIN_TEXT or content_of(path))
        for path in files_in(game.folder)
    ]
    return digest(
        digest_of_files([*files_in(game.art_folder), *reference_files(game)]), own, loaded.rule_data
    )


def kept(keys: Iterable[str], game: Game, loaded: LoadedDefinition, store: Cache) -> dict[str, bytes]:
    """An entry lists the files and strings used, and the key of the image. It holds while they do."""
    found, content, wording = {}, cache(content_of), cache(partial(_wording, loaded))
    for key in keys:
        if listing := store.get(key):
            files, strings, image = json.loads(listing)
            same_files = all(content(game.root / name) == was for name, was in files.items())
            same_strings = all(wording(name) == was for name, was in strings.items())
            if same_files and same_strings and (data := store.get(image)):
                found[key] = data
    return found


def keep(made: Mapping[str, JobResult], game: Game, loaded: LoadedDefinition, store: Cache) -> None:
    content, wording = cache(content_of), cache(partial(_wording, loaded))
    in_key = set(files_in(game.art_folder, game.rules_folder))
    for key, (data, opened, strings) in made.items():
        files = {_name(path, game): content(path) for path in opened - in_key}
        listing = json.dumps([files, {name: wording(name) for name in strings}, store.add(data)])
        store.put(key, listing.encode("ascii"))


def _wording(loaded: LoadedDefinition, key: str) -> str:
    return digest(loaded.catalogue if key == WHOLE else loaded.catalogue.get(key))


def _name(path: Path, game: Game) -> str:
    """Relative, so that a copy of the project looks at its own files."""
    return str(path.relative_to(game.root) if path.is_relative_to(game.root) else path)
