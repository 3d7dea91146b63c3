"""Runs every rule over a save."""

from pathlib import Path
from typing import Any

from tts_builder.check import asset_files
from tts_builder.check.cards import check_cards
from tts_builder.check.finding import Finding
from tts_builder.tts.save_objects import walk


def check_save(save: dict[str, Any], *, release: bool = False, folder: Path | None = None) -> list[Finding]:
    """Everything that looks wrong in a save. Nothing is run, and the network is not touched.

    `release` also refuses local addresses. `folder` is where to look for files that have a bare name.
    """
    objects, findings = list(walk(save)), list[Finding]()
    if any(
        each.get("LuaScript") or each.get("XmlUI") for each in [save, *(found.state for found in objects)]
    ):
        from tts_builder.check.script_rules import check_scripts  # slow to import, and a plain deck has none

        findings += check_scripts(save)
    for found in objects:
        findings += check_cards(found)
    findings += asset_files.check_files(save, folder)
    if release:
        findings += asset_files.check_release(save)
    return list(dict.fromkeys(findings))
