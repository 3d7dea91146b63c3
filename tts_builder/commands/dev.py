import time
from contextlib import suppress
from pathlib import Path

import click

from tts_builder.build.mod import Mod
from tts_builder.build.output import DIST, write_mod
from tts_builder.build.watching import edits
from tts_builder.catalog import Game, find_game
from tts_builder.commands import installing
from tts_builder.commands.building import build_with_progress
from tts_builder.errors import UserError
from tts_builder.publish.editor_link import EDITOR_PORT, TTS_PORT, Inbox
from tts_builder.publish.install import install
from tts_builder.publish.live import LiveGame
from tts_builder.publish.tts_folder import find_tts_folder

_RETRY_SECONDS = 2


@click.command("dev")
@click.argument("game")
@installing.tts_dir
@click.option(
    "--tts-port",
    type=click.IntRange(1, 65535),
    default=TTS_PORT,
    show_default=True,
    help="Where TTS listens.",
)
@click.option(
    "--port", type=click.IntRange(1, 65535), default=EDITOR_PORT, show_default=True, help="Where TTS replies."
)
def command(game: str, tts_dir: Path | None, tts_port: int, port: int) -> None:
    """Rebuild GAME on each edit, push its scripts to a running TTS, and show what it prints. Ctrl+C ends."""
    chosen = find_game(game)
    tts = _tts_folder(tts_dir)
    with Inbox(port) as inbox, suppress(KeyboardInterrupt):
        watch = edits(chosen)
        next(watch)  # so that an edit during the first build is seen
        live = LiveGame(_build(chosen, tts), tts_port, click.echo)
        asked = -float(_RETRY_SECONDS)
        for edited in watch:
            while message := inbox.take():
                live.receive(message)
            if edited:
                try:
                    live.rebuilt(_build(chosen, tts))
                except UserError as error:
                    click.echo(
                        "".join(f"error: {each}\n" for each in error.problems)
                        + "TTS keeps the last good build."
                    )
            elif not live.connected and time.monotonic() - asked > _RETRY_SECONDS:
                live.ask()
                asked = time.monotonic()


def _tts_folder(given: Path | None) -> Path | None:
    try:
        return find_tts_folder(given)
    except UserError:
        if given:
            raise
        click.echo("TTS's data folder was not found, so builds go to dist/ only. Name it with --tts-dir.")
        return None


def _build(game: Game, tts: Path | None) -> Mod:
    mod = build_with_progress(game)
    save = write_mod(mod, DIST / game.id)
    click.echo(f"Built {install(mod, tts).save if tts else save}")
    return mod
