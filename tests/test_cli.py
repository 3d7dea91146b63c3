"""What all commands have in common."""

import click
import pytest

from tts_builder.cli import main

COMMANDS = {name: main.get_command(None, name) for name in main.list_commands(None)}


@pytest.mark.parametrize("name", COMMANDS)
def test_every_option_is_explained_and_its_value_is_named(name):
    command = COMMANDS[name]
    assert command.name == name
    assert command.help.strip().endswith(".")
    for option in command.params:
        if isinstance(option, click.Option):
            assert option.help.endswith("."), option.name
            assert option.is_flag or option.metavar or isinstance(option.type, click.Choice), option.name


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["chek"], "Did you mean 'check'?"),
        (["--colour"], "--colour"),
        (["build"], "GAME"),
        (["build", "no-such-game"], "there is no game"),
        (["new", "demo", "--cards", "My", "cards.xlsx"], "put quotes round it"),
        (["check", "absent.json"], "absent.json"),
        (["run", "absent.json", "--seats", "red,gren"], "Did you mean 'Green'?"),
        (["verify", "--games", "none"], "--games"),
        *(([name, "--no-such-option"], "--no-such-option") for name in COMMANDS),
    ],
)
def test_unusable_input_gives_an_error_line_and_status_2(project, arguments, words):
    result = project.run(*arguments)
    first = result.stderr.splitlines()[0]
    assert (result.exit_code, result.stdout, first[:7]) == (2, "", "error: ")
    assert words in first
