"""Finding games, and loading each one's rules and painters by its id."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import TYPE_CHECKING, Any

import rules_ref
from rules_ref.core import BadData, Rules
from tts_builder.base import resources
from tts_builder.base.errors import Problem, UserError, suggest
from tts_builder.project import user_code

if TYPE_CHECKING:
    from tts_builder.project.definition.game import Definition
    from tts_builder.project.definition.load import LoadedDefinition


@dataclass(frozen=True)
class Game:
    """A game of a project. Its files are read once, when first needed."""

    id: str
    root: Path

    def __reduce__(self) -> tuple[type["Game"], tuple[str, Path]]:
        return Game, (self.id, self.root)

    @property
    def folder(self) -> Path:
        return self.root / "games" / self.id

    @property
    def art_folder(self) -> Path:
        return self.root / "art" / self.id

    @property
    def lua_folder(self) -> Path:
        return self.root / "lua" / "games" / self.id

    @property
    def rules_folder(self) -> Path:
        packages = resources.RULES if self.root == resources.ROOT else self.root / "rules_ref"
        return packages / self.id.replace("-", "_")

    @property
    def lua_paths(self) -> list[Path]:
        return list(dict.fromkeys([self.root / "lua", resources.LUA]))

    @property
    def has_reference(self) -> bool:
        return (self.rules_folder / "__init__.py").is_file()

    @property
    def has_lua_rules(self) -> bool:
        return (self.lua_folder / "rules.lua").is_file()

    @property
    def has_presenter(self) -> bool:
        return (self.lua_folder / "present.lua").is_file()

    @property
    def has_bot(self) -> bool:
        return (self.lua_folder / "bot.lua").is_file()

    def load(self) -> "LoadedDefinition":
        """Read its definition afresh, collecting problems instead of raising them."""
        from tts_builder.project.definition.load import (
            load_definition,  # a build with nothing to do needs no pydantic
        )

        return load_definition(self.folder / "game.toml")

    @cached_property
    def loaded(self) -> "LoadedDefinition":
        loaded = self.load()
        loaded.sources.raise_problems()
        return loaded

    @property
    def definition(self) -> "Definition":
        return self.loaded.definition

    @property
    def rule_data(self) -> dict[str, Any]:
        return self.loaded.rule_data

    @property
    def _rules_package(self) -> str:
        return f"rules_ref.{self.rules_folder.name.replace('.', '_')}"

    def python_module(self, submodule: str = "") -> ModuleType:
        """The game's Python rules, or a module of them (ModuleNotFoundError if that is absent)."""
        if not self.has_reference:
            raise UserError(Problem(self.rules_folder / "__init__.py", f"{self.id} has no Python rules"))
        if str(self.rules_folder.parent) not in rules_ref.__path__:
            rules_ref.__path__.append(str(self.rules_folder.parent))  # for modules that its games share
        return user_code.import_from(self.rules_folder, self._rules_package, submodule)

    def hook(self, name: str) -> Any:
        """Its `steering` or `tabletop` module, or None."""
        exists = (self.rules_folder / f"{name}.py").is_file() or (self.rules_folder / name).is_dir()
        return user_code.RequiredMembers(self.python_module(name)) if exists and self.has_reference else None

    def forget_code(self) -> None:
        """Have the next use import the project's rules and painters again, as they may have been edited."""
        user_code.forget(self.art_folder)
        if self.root != resources.ROOT:
            user_code.forget(self.rules_folder.parent)

    def painters(self) -> ModuleType:
        if self.has_reference:
            self.python_module()  # A painter may import the rules by name, and a worker has not loaded them.
        return user_code.import_from(self.art_folder, user_code.ART_PACKAGE, "paint")

    def rules(self, loaded: "LoadedDefinition | None" = None) -> Rules[Any]:
        loaded = loaded or self.loaded
        try:
            rules: Rules[Any] = self.python_module().create(loaded.rule_data)
        except BadData as error:
            raise UserError(_data_problem(error, loaded)) from None
        return rules


def find_games(project: Path | None = None) -> list[Game]:
    """The games of the project in that folder (the current one), or the bundled games if it has none."""
    folder = (project or Path.cwd()).resolve()
    if games := _games_in(folder):
        return games
    fix = "A project has games/<id>/game.toml. Run ttsbuild in the folder that holds games/."
    if (folder / "game.toml").is_file():
        raise UserError(Problem(folder / "game.toml", "this is a game's folder, not a project's", fix=fix))
    if folder.name == "games" and _games_in(folder.parent):
        raise UserError(Problem(folder, "this is inside a project", fix=fix))
    return _games_in(resources.ROOT)


def find_game(game_id: str, project: Path | None = None) -> Game:
    games = {game.id: game for game in [*_games_in(resources.ROOT), *find_games(project)]}
    for known, game in games.items():
        if known.casefold() == game_id.strip().casefold():
            return game
    fix = _way_to(game_id.strip(), project or Path.cwd(), games) or suggest(game_id, games)
    raise UserError(Problem("", f"there is no game {game_id!r}", fix=fix))


def _way_to(name: str, folder: Path, games: dict[str, Game]) -> str:
    """For someone who is still outside the project, or who takes its folder's name for the id."""
    folder, name = folder.resolve(), name.casefold()
    if name == folder.name.casefold() and (
        own := [each.id for each in games.values() if each.root == folder]
    ):
        return f"That is the project's folder. Write the game's id: {', '.join(own)}."
    for path in sorted(folder.glob("*/games/*/game.toml")):
        project, game = path.parents[2].name, path.parent.name
        if name in (project.casefold(), game.casefold()):
            other_id = "" if name == game.casefold() else f" The game's id is {game!r}."
            return f'Enter its project\'s folder first: cd "{project}".{other_id}'
    return ""


def chosen_games(game_id: str | None) -> list[Game]:
    """For a command whose GAME is optional."""
    return [find_game(game_id)] if game_id else find_games()


def _games_in(root: Path) -> list[Game]:
    return [Game(name, root) for name in sorted(path.parent.name for path in root.glob("games/*/game.toml"))]


def _data_problem(error: BadData, loaded: "LoadedDefinition") -> Problem:
    """The rules count a table's rows from 1; the user sees a file with a header."""
    [(name, row, rest)] = re.findall(r"\A([^,]*)(?:, row (\d+))?(.*)", error.key, re.DOTALL)
    if name not in loaded.tables:
        return loaded.sources.problem(("data", *name.split(".")), error.cause)
    numbers = list(loaded.tables[name])
    place = f"row {numbers[int(row) - 1]}" if row and 0 < int(row) <= len(numbers) else ""
    return Problem(loaded.path(loaded.definition.tables[name].file), error.cause, (place + rest).lstrip(", "))
