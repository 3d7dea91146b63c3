"""What the commands that use TTS's data folder share."""

from pathlib import Path

import click

from tts_builder.publish.install import Installed

tts_dir = click.option(
    "--tts-dir",
    type=Path,
    metavar="DIR",
    help="TTS's data folder, which holds Saves and Mods. Usually found.",
)


def report(installed: Installed) -> None:
    for path in installed.left_alone:
        click.echo(f"Left {path} alone: ttsbuild did not write it, or it has been saved over.")
    click.echo(f"Installed {installed.save}")
