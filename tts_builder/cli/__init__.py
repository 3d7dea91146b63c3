"""The `ttsbuild` command. A subcommand's module is imported only when it runs, so help is instant."""

import atexit
import gc
import importlib
from typing import Any, NoReturn

import click

from tts_builder.cli import encodings

SECTIONS = {
    "Make a mod": {
        "new": "Start a project with a small card game.",
        "all": "Build every game of the project.",
        "build": "Build one game.",
        "print": "Write a print-and-play PDF, and cards for a print shop.",
        "schema": "Print the JSON Schema of game.toml.",
    },
    "Try it without TTS": {
        "play": "Play a mod in the browser.",
        "picture": "Draw the table as a seat sees it.",
        "run": "Run a save's scripts on the headless table.",
        "explore": "Press every button, and write a test for each error.",
        "check": "Find faults in a save and its scripts.",
    },
    "Test the rules": {
        "replay": "Play game records and show the final position.",
        "verify": "Test the Lua rules, against the Python reference if any.",
        "match": "Play the computer players against each other.",
    },
    "Take it to TTS and the Workshop": {
        "install": "Copy built mods into TTS's data folder.",
        "uninstall": "Remove what install copied.",
        "dev": "Rebuild on each edit and push to a running TTS.",
        "release": "Write what the Steam Workshop needs.",
        "adopt": "Record the Steam Cloud addresses of an uploaded save.",
    },
    "Edit an existing mod": {
        "unpack": "Turn a save into a folder of editable files.",
        "pack": "Turn such a folder back into a save.",
    },
}


class _Commands(click.Group):
    def __call__(self, *args: Any, **settings: Any) -> Any:
        if not args and "args" not in settings:  # It is the program, not a call from another.
            encodings.restart_unless_utf8()
        return super().__call__(*args, **settings)

    def list_commands(self, ctx: click.Context) -> list[str]:
        return [name for section in SECTIONS.values() for name in section]

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in self.list_commands(ctx):
            return None
        command: click.Command = importlib.import_module(f"tts_builder.cli.commands.{cmd_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        for title, section in SECTIONS.items():
            with formatter.section(title):
                formatter.write_dl([(name.ljust(9), summary) for name, summary in section.items()])

    def resolve_command(self, ctx: click.Context, args: list[str]) -> Any:
        from tts_builder.base.errors import suggest

        if args[0] not in (known := self.list_commands(ctx)) and not ctx.resilient_parsing:
            ctx.fail(f"there is no command {args[0]!r}. {suggest(args[0], known)}")
        return super().resolve_command(ctx, args)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.NoSuchOption as error:
            _refuse_usage(error)

    def invoke(self, ctx: click.Context) -> Any:
        from tts_builder.base.errors import UserError, problems_of
        from tts_builder.cli import printing

        encodings.never_fail_to_print()
        _collect_garbage_seldom()
        try:
            return super().invoke(ctx)
        except click.UsageError as error:
            _refuse_usage(error)
        except BrokenPipeError:
            raise  # click ends quietly
        except (UserError, OSError) as error:
            printing.errors(problems_of(error))
        raise click.exceptions.Exit(printing.UNUSABLE_INPUT)


def _refuse_usage(error: click.UsageError) -> NoReturn:
    """In the form of every other error."""
    from tts_builder.cli import printing

    message = error.format_message()
    if message.startswith("Got unexpected extra argument"):
        message += '. If a name has a space, put quotes round it: "My cards.xlsx".'
    printing.error(message)
    if error.ctx:
        printing.line(f"{error.ctx.get_usage()}\nFor more, run `{error.ctx.command_path} --help`.", err=True)
    raise click.exceptions.Exit(printing.UNUSABLE_INPUT)


def _collect_garbage_seldom() -> None:
    """Commands make many objects that last. Python would search them for cycles every 700, and at exit."""
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="ttsbuild")
def main() -> None:
    """Build, test and publish Tabletop Simulator (TTS) mods.

    Exit status: 0 done, 1 a check or test failed, 2 the input cannot be used.
    """
