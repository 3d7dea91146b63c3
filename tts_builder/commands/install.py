from pathlib import Path

import click

from tts_builder.catalog import chosen_games
from tts_builder.commands import installing
from tts_builder.commands.building import build_with_progress
from tts_builder.errors import Problem, UserError
from tts_builder.files.text import read_bytes
from tts_builder.publish.install import install, install_release
from tts_builder.publish.release import RELEASES
from tts_builder.publish.tts_folder import find_tts_folder


@click.command("install")
@click.argument("game", required=False)
@installing.tts_dir
@click.option("--release", is_flag=True, help="Install the save that `ttsbuild release` wrote, to upload it.")
def command(game: str | None, tts_dir: Path | None, release: bool) -> None:
    """Build GAME, or every game, and copy it into TTS's data folder."""
    tts = find_tts_folder(tts_dir)
    for each in chosen_games(game):
        if release:
            save = RELEASES / each.id / f"{each.id}.json"
            if not save.is_file():
                raise UserError(
                    Problem(save, "there is no such file", fix=f"Run `ttsbuild release {each.id}`.")
                )
            installing.report(
                install_release(each.id, read_bytes(save), read_bytes(save.with_suffix(".png")), tts)
            )
        else:
            installing.report(install(build_with_progress(each), tts))
    click.echo("In TTS, load it from Games > Save & Load.")
    if not release:
        click.echo("Its images are local files, so it suits hotseat. To play online, see `ttsbuild release`.")
