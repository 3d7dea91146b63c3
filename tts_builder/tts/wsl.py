"""Windows as a program inside WSL sees it: its drives, and its users' folders."""

import glob
import os
import re
from pathlib import Path, PureWindowsPath

MOUNTS = Path("/proc/mounts")

_MOUNT = re.compile(r"^(\S+) (\S+) (drvfs|9p|virtiofs) (.*)", re.MULTILINE)
# OneDrive gives Documents a name in the user's language.
_DOCUMENTS = ("Users/*/Documents", "Users/*/OneDrive*/*")


def mounted_drives() -> list[tuple[PureWindowsPath, Path]]:
    """Each mounted drive, or folder of one, and where it is mounted. Outside WSL there is none."""
    try:
        table = os.fsdecode(MOUNTS.read_bytes())
    except OSError:
        return []
    drives = []
    for source, folder, kind, options in _MOUNT.findall(table):
        name = _windows_name(source, kind, options)
        if re.match("[A-Za-z]:", name):
            drives.append((PureWindowsPath(f"{name[0].upper()}:/", name[2:]), Path(_unescaped(folder))))
    return drives


def in_documents(name: str) -> list[Path]:
    """The folder of that name in each Windows user's Documents, where it exists."""
    found = (
        root / match
        for _, root in mounted_drives()
        for documents in _DOCUMENTS
        # Unlike Path.glob, this passes over other users' closed folders.
        for match in sorted(glob.glob(f"{documents}/{glob.escape(name)}/", root_dir=root))  # noqa: PTH207
    )
    return list(dict.fromkeys(folder.resolve() for folder in found))


def _windows_name(source: str, kind: str, options: str) -> str:
    """WSL 1 has the drive as the source. WSL 2 has it among the options, or in a tag such as `drvfsC0`."""
    if option := re.search("aname=drvfs;path=([^;,]*)", options):
        return option[1]
    if tag := re.fullmatch(r"drvfsa?([A-Z])\d+", source):
        return f"{tag[1]}:"
    return _unescaped(source) if kind == "drvfs" else ""


def _unescaped(field: str) -> str:
    return re.sub(r"\\([0-7]{3})", lambda code: chr(int(code[1], 8)), field)
