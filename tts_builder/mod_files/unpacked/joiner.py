"""The files of a tree back to a save."""

import posixpath
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any

from tts_builder.base.errors import Problem, UserError
from tts_builder.base.files.names import fold
from tts_builder.mod_files.bundling import script_files
from tts_builder.mod_files.bundling.script_recipe import Recipe
from tts_builder.mod_files.bundling.shared_sources import (
    NotSuppliedError,
    OnMissing,
    Reader,
    SharedSource,
    SourceError,
)
from tts_builder.mod_files.bundling.traced import Source, Traced
from tts_builder.mod_files.file_names import checksum, guid_part
from tts_builder.mod_files.object_files import LEAST_OBJECT, ObjectFiles
from tts_builder.mod_files.places import Places
from tts_builder.mod_files.unpacked import container_order, tree


@dataclass
class _Held:
    """A folder's objects: those still there by their place in the list, and new ones."""

    listed: list[Any] = field(default_factory=list)
    kept: dict[Any, Any] = field(default_factory=dict)
    added: list[dict[str, Any]] = field(default_factory=list)

    @property
    def changed(self) -> bool:
        return bool(self.added) or len(self.kept) < len(self.listed)


class Joiner:
    """`number` makes each number from its spelling. `elsewhere` has modules that the tree lacks."""

    def __init__(
        self, files: tree.Tree, number: Callable[[str], Any] | None = None, elsewhere: Reader = lambda _: None
    ) -> None:
        self.places = Places()
        self._number, self._elsewhere = number, elsewhere
        self.notes: list[str] = []
        self.objects = 0
        self._files = files
        self._sources: dict[tuple[str, str], Source] = {}
        self._checksums = tree.checksums(files.manifest)
        self._object_files = ObjectFiles(files.root)

    def save(self) -> dict[str, Any]:
        save = self.join(self._files.find(f"{tree.GLOBAL}.json") or f"{tree.GLOBAL}.json", ())
        if not isinstance(save.get("ObjectStates"), list):
            raise self.error(f"{tree.GLOBAL}.json", "", "it has no list of ObjectStates")
        return save

    def error(self, path: str, key: str, cause: str, fix: str = "") -> UserError:
        return UserError(Problem(self._files.root / path, cause, key, fix))

    def join(self, path: str, holders: tuple[str, ...]) -> dict[str, Any]:
        self._object_files.check_nesting(path, holders)
        written = self._document(path)
        stem = path[: -len(".json")] if holders else tree.GLOBAL
        folders = tree.held_folders(stem)
        state, marked = self._unmark(path, written, folders)
        if self._number is None:  # packing has no use for it
            self.places.put_object(state, self._files.root / path)
        for key, ending in tree.SCRIPT_ENDINGS.items():
            if (beside := self._files.find(stem + ending)) or key in marked:
                self._refuse_both(path, state, key, beside)
                unsupplied: list[NotSuppliedError] = []
                script = self._script(path, key, marked.get(key, ""), beside, unsupplied.append)
                self.places.put(state, key, script, unsupplied)
        for key, folder in folders.items():
            if self._files.objects_in(folder) or key in marked:
                self._refuse_both(path, state, key, folder)
                held = self._held((*holders, path), key, marked.get(key), folder)
                self._put(path, state, key, held)
        if "DeckIDs" in marked:
            state["DeckIDs"] = self._card_ids(path, state.get("ContainedObjects"))
        return state

    def _document(self, path: str) -> dict[str, Any]:
        text = self._files.text(path)
        self._object_files.spend(path, len(text))
        return self._object_files.parse(path, text, self._number)

    def _unmark(
        self, path: str, written: dict[str, Any], folders: dict[str, str]
    ) -> tuple[dict[str, Any], dict[str, Any]]:
        """The object with its own keys, and the values of those that were marked."""
        if f"\n{tree.MARK}" not in "\n".join(["", *written]):
            return written, {}  # as most objects are
        state, marked = {}, {}
        for key, value in written.items():
            if not key.startswith(tree.MARK) or (key := key[1:]).startswith(tree.MARK):
                state[key] = value
            elif key not in (*tree.SCRIPT_ENDINGS, *folders, "DeckIDs"):
                raise self.error(path, tree.MARK + key, "this key cannot be kept in another file")
            elif key in written:
                raise self.error(path, key, f"it also has {tree.MARK}{key}", "Remove one of the two.")
            else:
                state[key], marked[key] = None, value
        return state, marked

    def _refuse_both(self, path: str, state: dict[str, Any], key: str, other: str | None) -> None:
        if state.get(key):
            raise self.error(
                path, key, f"it has a value here, and another in {other}", "Remove one of the two."
            )

    def _script(self, path: str, key: str, written: Any, beside: str | None, on_missing: OnMissing) -> Traced:
        try:
            recipe = Recipe.from_json(written)
        except ValueError as error:
            raise self.error(path, tree.MARK + key, str(error)) from None
        file = beside or self._files.find(_locate(path, recipe.file))
        if file is None:
            fix = f'Put it back, or write "{key}": "" for this key.'
            raise self.error(path, tree.MARK + key, f"there is no {recipe.file} beside it", fix)

        def read(source: SharedSource) -> Source | None:
            wanted = recipe.versions.get(str(source)) or source.usual_path
            stem, ending = posixpath.splitext(wanted)
            other = {".lua": ".ttslua", ".ttslua": ".lua"}.get(ending, ending)
            found = self._files.find(wanted) or self._files.find(stem + other)
            return self._source(found, source.file) if found else self._elsewhere(source)

        try:
            script = script_files.join(self._source(file), tree.SCRIPT_ENDINGS[key], recipe, read, on_missing)
        except SourceError as error:
            raise error.for_user(self._files.root / file) from None
        self._object_files.spend(path, len(script.text))
        return script

    def _source(self, path: str, name: str = "") -> Source:
        if (path, name) not in self._sources:
            self._sources[path, name] = Source(self._files.text(path), self._files.root / path, name)
        return self._sources[path, name]

    def _held(self, holders: tuple[str, ...], key: str, written: Any, beside: str) -> _Held:
        named, order = self._listing(holders[-1], key, written)
        folder = beside if self._files.objects_in(beside) else named
        paths = {place: f"{folder}/{entry}" for place, entry in order.items() if type(entry) is str}
        found = {path: self._files.find(path) for path in paths.values()}
        gone = [path for path, file in found.items() if not file]
        new = sorted(set(self._files.objects_in(folder)) - set(filter(None, found.values())))
        renamed = self._renamed(gone, new)
        held = _Held(list(order))
        for place, entry in order.items():
            if place not in paths:
                held.kept[place] = entry["value"]
            elif path := found[paths[place]] or renamed.get(paths[place]):
                held.kept[place] = self._object(path, holders)
            else:
                self.notes.append(f"removed {paths[place]}")
        for path in new:
            if path not in renamed.values():
                self.notes.append(f"added {path}")
                held.added += self._new_objects(path, holders)
        return held

    def _listing(self, path: str, key: str, written: Any) -> tuple[str, dict[Any, Any]]:
        """The folder that `@key` names, and its entries by index or state number."""
        if written is None:
            return "", {}
        folder, order = (
            (written.get("folder"), written.get("order")) if isinstance(written, dict) else ("", 0)
        )
        if type(folder) is str and type(order) is (dict if key == "States" else list):
            places = order if isinstance(order, dict) else dict(enumerate(order))
            if all(type(each) is str or (type(each) is dict and "value" in each) for each in places.values()):
                located = _locate(path, folder)
                if located.split("/")[0] in (tree.OBJECTS, tree.NESTED):
                    return located, places
                raise self.error(path, tree.MARK + key, f"{folder} is not a folder of unpacked objects")
        example = '{"2": "Name.json"}' if key == "States" else '["Name.json"]'
        raise self.error(path, tree.MARK + key, f'it must be like {{"folder": "Name", "order": {example}}}')

    def _object(self, path: str, holders: tuple[str, ...]) -> dict[str, Any]:
        self.objects += 1
        self._object_files.spend(path, LEAST_OBJECT)
        return self.join(path, holders)

    def _new_objects(self, path: str, holders: tuple[str, ...]) -> list[dict[str, Any]]:
        """A Saved Object from TTS may be dropped in as it is."""
        state = self._object(path, holders)
        inner = state.get("ObjectStates")
        found = [each for each in inner if isinstance(each, dict)] if isinstance(inner, list) else [state]
        if not all("Name" in each for each in found):
            raise self.error(
                path, "", "this is not a TTS object: it has no Name", "Move it out of this folder."
            )
        return found

    def _renamed(self, gone: list[str], new: list[str]) -> dict[str, str]:
        return container_order.find_renamed(
            gone,
            new,
            (lambda old: str(self._checksums.get(fold(old))), lambda path: checksum(self._files.text(path))),
            (container_order.guid_in_name, lambda path: guid_part(self._document(path))),
        )

    def _put(self, path: str, state: dict[str, Any], key: str, held: _Held) -> None:
        if key == "States":
            state[key] = (
                container_order.number_states(held.listed, held.kept, held.added)
                if held.changed
                else held.kept
            )
            return
        state[key] = [*held.kept.values(), *held.added]
        if key == "ContainedObjects" and held.changed and "DeckIDs" in state:
            if isinstance(ids := state["DeckIDs"], list) and len(ids) == len(held.listed):
                state["DeckIDs"] = [ids[place] for place in held.kept] + self._card_ids(path, held.added)
            for sheet in container_order.adopt_sheets(state, held.added):
                self.notes.append(f"{path} has another sheet {sheet} than its new card, and keeps its own")
            if len(state[key]) < 2:
                self.notes.append(f"{path} is a deck of fewer than two cards, which TTS may not show")

    def _card_ids(self, path: str, cards: Any) -> list[Any]:
        ids = [container_order.card_id(card) for card in cards] if isinstance(cards, list) else [None]
        if None in ids:
            raise self.error(
                path, "DeckIDs", "something in this deck has no CardID", "A deck holds cards only."
            )
        return ids


def _locate(path: str, reference: str) -> str:
    """A name in the file `path` is beside that file, or from the top of the tree after a slash."""
    joined = posixpath.join(posixpath.dirname(path), reference.replace("\\", "/"))
    return posixpath.normpath(joined).lstrip("/")
