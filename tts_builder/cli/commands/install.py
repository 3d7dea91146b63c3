from pathlib import Path

import click

from tts_builder.cli import options, printing
from tts_builder.cli.building import build_with_progress
from tts_builder.project.games import chosen_games
from tts_builder.publish.install import Installed, install, install_release
from tts_builder.publish.release import read_release
from tts_builder.tts.data_folder import find_tts_folder, is_data_folder


@click.command("install")
@click.argument("game_id", metavar="[GAME]", required=False)
@options.tts_dir
@click.option("--release", is_flag=True, help="Install the save that `ttsbuild release` wrote, to upload it.")
def command(game_id: str | None, tts_dir: Path | None, release: bool) -> None:
    """Build GAME, or every game, and copy it into TTS's data folder."""
    tts = find_tts_folder(tts_dir)
    games = chosen_games(game_id)
    if tts_dir and not is_data_folder(tts):
        printing.warning(
            f"{tts} has no Saves or Mods. If it is not TTS's data folder, TTS will not see the mod."
        )
    for game in games:
        if release:
            _report(install_release(game.id, *read_release(game.id), tts))
        else:
            _report(install(build_with_progress(game), tts))
    printing.line("In TTS, load it from Games > Save & Load.")
    if not release:
        printing.line(
            "Its images are local files, so it suits hotseat. To play online, see `ttsbuild release`."
        )


def _report(installed: Installed) -> None:
    for path in installed.left_alone:
        printing.line(f"Left {path} alone: ttsbuild did not write it, or it has been saved over.")
    printing.line(f"Installed {installed.save}")
