from pathlib import Path

import click

from tts_builder.unpack.packing import pack


@click.command("pack")
@click.argument("folder", metavar="DIR", type=Path)
@click.argument("out", metavar="OUT.json", type=Path)
def command(folder: Path, out: Path) -> None:
    """Turn DIR, written by `ttsbuild unpack`, back into a save."""
    done = pack(folder, out)
    for note in done.notes:
        click.echo(f"note: {note}")
    click.echo(f"{out}: {done.objects} objects")
