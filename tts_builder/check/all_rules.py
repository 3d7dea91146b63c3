"""Runs every rule over a save."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from tts_builder.base.wrong_arguments import names_wrong_argument
from tts_builder.check import asset_files
from tts_builder.check.cards import check_cards
from tts_builder.check.finding import Finding, Sighting, causes_of, without_repeats
from tts_builder.check.source_notes import check_notes
from tts_builder.mod_files.opening import open_incomplete, refuse_json_text
from tts_builder.mod_files.places import Places
from tts_builder.tts.save_objects import walk


@names_wrong_argument
def check_save(
    save: dict[str, Any] | Path | str, *, release: bool = False, folder: Path | str | None = None
) -> list[Finding]:
    """Everything that looks wrong in a save, its file or a mod's folder. Nothing is run or fetched.

    `release` also refuses local addresses. `folder` is where to look for files that have a bare name.
    """
    refuse_json_text(save)
    mod = open_incomplete(save, (), None)
    assets = Path(folder) if folder else mod.path and mod.folder
    sightings = [*check_notes(mod.notes), *sightings_in(mod.save, mod.places, release, assets)]
    causes = without_repeats(causes_of(sightings))
    return list(dict.fromkeys(each.finding for each in causes))


def sightings_in(
    save: dict[str, Any], places: Places, release: bool, folder: Path | None
) -> Iterator[Sighting]:
    objects = list(walk(save))
    if any(
        each.get("LuaScript") or each.get("XmlUI") for each in [save, *(found.state for found in objects)]
    ):
        from tts_builder.check.script_rules import check_scripts  # slow to import, and a plain deck has none

        yield from check_scripts(save, places)
    yield from check_cards(objects, places)
    yield from asset_files.check_files(save, folder)
    if release:
        yield from asset_files.check_release(save, places)
