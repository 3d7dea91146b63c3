"""One file for playtesters. It fills TTS's cache, so its addresses need no server."""

from pathlib import Path

from tts_builder.base import resources
from tts_builder.base.files import atomic
from tts_builder.make.mod import Mod
from tts_builder.publish.archive import archive
from tts_builder.tts.addresses import OFFLINE_HOST, asset_uses
from tts_builder.tts.save_file import encode_save


def offline_addresses(mod: Mod) -> dict[str, str]:
    return {name: f"https://{OFFLINE_HOST}/{name}" for name in mod.assets}


def left_online(mod: Mod) -> list[str]:
    """The addresses that the definition itself names, whose files the build does not have."""
    return sorted({use.address for use in asset_uses(mod.save)} - mod.assets.keys())


def write_offline(mod: Mod, folder: Path) -> tuple[Path, str]:
    """Returns the file, and the note that is in it."""
    # Not the game's id alone, which would replace the save of a designer who tries the file.
    stem, addresses = f"{mod.id}-offline", offline_addresses(mod)
    path = folder / f"{stem}.ttsmod"
    # TTS lists saves by title, and the host has usually installed the mod with local images too.
    title = mod.save["SaveName"]
    listed = f"{title} ({stem})"
    template = (resources.TEMPLATES / "offline_note.txt").read_text(encoding="utf-8")
    note = template.format(title=title, archive=path.name, save=listed, host=OFFLINE_HOST)
    # An old Notepad needs the byte order mark and these line ends.
    notes = {f"{stem}-README.txt": note.replace("\n", "\r\n").encode("utf-8-sig")}
    save = encode_save(mod.addressed(addresses.__getitem__) | {"SaveName": listed})
    atomic.write_if_changed(path, archive(mod, stem, save, addresses, notes))
    return path, note
