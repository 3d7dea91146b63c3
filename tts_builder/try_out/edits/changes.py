"""What an edit has changed, to tell its author. It is the same whatever the game's position."""

import re
from collections import Counter

from tts_builder.try_out.edits.builds import Build, BuildPair, is_spare, is_spare_bag
from tts_builder.try_out.edits.merging import without
from tts_builder.try_out.edits.save_tree import SavedPiece
from tts_builder.tts.addresses import asset_uses
from tts_builder.tts.object_data import Data

Changes = dict[str, list[str]]
"""By a key of the page's words, the names of the pieces."""

_ORDER = (
    "added",
    "removed",
    "raised",
    "lowered",
    "renamed",
    "reordered",
    "changed",
    "redrawn",
    "moved",
    "scripts",
    "settings",
    "setUp",
)
_SCRIPTS = ("LuaScript", "XmlUI")
_ART = ("CardID", "CustomDeck", "CustomImage", "CustomMesh", "CustomPDF", "CustomAssetbundle")
_BUTTONS = "ttsbuild-buttons"
_ZONES = {
    "HandTrigger": "Hand Zone",
    "FogOfWarTrigger": "Hidden Zone",
    "ScriptingTrigger": "Scripting Zone",
    "RandomizeTrigger": "Randomize Zone",
}


def changes(pair: BuildPair) -> Changes:
    old, new = pair.old, pair.new
    found: Changes = {kind: [] for kind in _ORDER}
    before, after = _counts(old), _counts(new)
    known = set(pair.pieces.values())
    has_spares = all(any(map(is_spare_bag, build.tree.pieces())) for build in (old, new))
    touched = set()  # components whose sheets were bound to change
    for kind, build, counts, kept in (("removed", old, before, pair.pieces), ("added", new, after, known)):
        ids = set(pair.designs if build is old else pair.designs.values())
        for piece in build.tree.pieces():
            design = build.design_of(piece)
            if is_spare_bag(piece) or (is_spare(piece) and not has_spares):
                continue  # They come and go with the script, while their designs stay.
            if design not in ids if design else piece not in kept:
                found[kind].append(_name(piece) + (f" ×{counts[design]}" if counts[design] > 1 else ""))
                touched.add(_component(piece))
    components = {row.group for row in new.designs.values()}
    for one_id, other_id in pair.designs.items():
        if (component := old.designs[one_id].group) not in components:
            found["renamed"].append(f"{component} → {new.designs[other_id].group}")
    latest: dict[str, int] = {}
    for row in sorted((old.designs[each] for each in pair.designs), key=lambda row: row.number):
        successor = new.designs[pair.designs[row.id]]
        found["reordered"] += [successor.group] * (successor.number < latest.get(successor.group, 0))
        latest[successor.group] = successor.number
    redrawn = []
    for was, now in pair.pieces.items():
        if is_spare_bag(now):
            continue
        design, next_design = old.design_of(was), new.design_of(now)
        is_counted = bool(design) and before[design] != after[next_design]
        if is_counted:
            found["raised" if after[next_design] > before[design] else "lowered"].append(
                f"{_name(now)} {before[design]} → {after[next_design]}"
            )
        if design and next_design:
            one, other = old.designs[design], new.designs[next_design]
            numbers = {str(before[design]), str(after[next_design])} if is_counted else None
            cells = [{one.cells[key], other.cells[key]} for key in one.cells.keys() & other.cells.keys()]
            is_edited = bool(one.number) and any(len(cell) > 1 and cell != numbers for cell in cells)
            is_edited |= one.id == other.id and _own(was) != _own(now)
            touched |= {other.group} if is_edited or one.number != other.number else set()
        else:
            is_edited = _own(was) != _own(now)
        if was.data.get("Nickname", "") != now.data.get("Nickname", ""):
            found["renamed"].append(f"{_name(was)} → {_name(now)}")
        elif is_edited or (was.data.get("Description") or "") != (now.data.get("Description") or ""):
            found["changed"].append(_name(now))
        elif _art(was) != _art(now):
            redrawn.append(now)
        if was.heap.is_on_table and was.heap.position.flat_distance(now.heap.position) > 0.01:
            found["moved"].append(_component(now) if now.heap.shell and next_design else _name(now))
    found["redrawn"] = [
        _component(piece) if new.design_of(piece) else _name(piece)
        for piece in redrawn
        if not new.design_of(piece) or _component(piece) not in touched
    ]
    _add_scripts_and_settings(pair, found)
    return {kind: list(filter(None, dict.fromkeys(names))) for kind, names in found.items() if names}


def _add_scripts_and_settings(pair: BuildPair, found: Changes) -> None:
    """A built script repeats the designs, so it changes with them."""
    is_explained = bool(pair.new.designs) and any(found.values())
    if _buttons(pair.old) != _buttons(pair.new):
        found["setUp"] += [""] * (not is_explained or bool(found["added"] or found["raised"]))
    for was, now in pair.states.items():
        if _scripts(was.data) == _scripts(now.data):
            continue
        if now.piece and not is_spare_bag(now.piece):
            found["scripts"].append(_name(now.piece))
        elif not now.piece and not is_explained:
            found["scripts"].append("Global")
    settings = [without(build.tree.data, *_SCRIPTS, "ComponentTags") for build in (pair.old, pair.new)]
    found["settings"] += [""] * (_short(settings[0]) != _short(settings[1]))


def _scripts(data: Data) -> list[str]:
    """Without the line by which the build marks Global, even when its author wrote no script there."""
    return [re.sub(r"\n-- ttsbuild game .*\n\Z", "", data.get(key) or "") for key in _SCRIPTS]


def _buttons(build: Build) -> list[str]:
    pieces = (piece for piece in build.tree.pieces() if _BUTTONS in (piece.data.get("Tags") or ()))
    return [piece.data.get("LuaScript") or "" for piece in pieces]


def counts_differ(pair: BuildPair) -> bool:
    before = _counts(pair.old)
    return Counter({pair.designs.get(design or ""): count for design, count in before.items()}) != _counts(
        pair.new
    )


def _counts(build: Build) -> Counter[str | None]:
    pieces = (piece for piece in build.tree.pieces() if not is_spare(piece))
    return Counter(filter(None, map(build.design_of, pieces)))


def _component(piece: SavedPiece) -> str:
    return str(piece.data.get("Memo") or "").partition(".")[0]


def _name(piece: SavedPiece) -> str:
    data = piece.data
    kind = f"{_ZONES.get(data['Name'], data['Name'])} {data.get('FogColor', '')}"
    return str(data.get("Nickname") or data.get("Memo") or kind.strip())


def _own(piece: SavedPiece) -> list[Data]:
    def scale(data: Data) -> Data:
        return {key: value for key, value in (data.get("Transform") or {}).items() if "scale" in key}

    skipped = ("GUID", "Transform", "Name", "MaterialIndex", "MeshIndex", *_ART, *_SCRIPTS)
    return [without(state.data, *skipped) | scale(state.data) for state in piece.states.values()]


def _art(piece: SavedPiece) -> list[str]:
    return [_file(use.address) for state in piece.states.values() for use in asset_uses(state.data)]


def _file(address: str) -> str:
    """A project may have moved, and a save has its own copies."""
    return re.split(r"[/\\]", address)[-1] if address.startswith("file:") else address


def _short(settings: Data) -> str:
    return re.sub(r"file:[^']*/", "", repr(sorted(settings.items())))
