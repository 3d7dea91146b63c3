from collections.abc import Callable

import click

from tts_builder.build.mod import Mod
from tts_builder.build.output import hosted_under
from tts_builder.catalog import Game, chosen_games
from tts_builder.check import check_save
from tts_builder.commands.building import build_with_progress
from tts_builder.commands.progress import progress_bar
from tts_builder.publish.release import RELEASES, write_release
from tts_builder.publish.steam_cloud import LOCK_FILE, Lock
from tts_builder.saves.assets import is_hosted
from tts_builder.saves.hosting import check_addresses
from tts_builder.verify import report
from tts_builder.verify.run import verify

_VERIFIED_GAMES = 10


@click.command("release")
@click.argument("game", required=False)
@click.option(
    "--asset-base-url", metavar="URL", help=f"Where you will host the assets. Without it, {LOCK_FILE}."
)
@click.option("--check-urls", is_flag=True, help="Fetch each address and compare its bytes.")
def command(game: str | None, asset_base_url: str | None, check_urls: bool) -> None:
    """Verify and check GAME, or every game, and write it to dist/release/ with hosted addresses only."""
    address_of = None if asset_base_url is None else hosted_under(asset_base_url)
    passed = [_release(each, address_of, check_urls) for each in chosen_games(game)]
    if not all(passed):
        raise click.exceptions.Exit(1)


def _release(game: Game, address_of: Callable[[str], str] | None, check_urls: bool) -> bool:
    mod = build_with_progress(game)
    addresses = (
        {name: address_of(name) for name in mod.assets} if address_of else Lock(LOCK_FILE).addresses(mod)
    )
    if not (_passes_check(mod, addresses) and _rules_agree(game)):
        click.echo(f"{game.id} was not released.")
        return False
    folder = RELEASES / game.id
    write_release(mod, game.reading, addresses, folder)
    click.echo(f"Wrote {folder}")
    if check_urls and not _addresses_work(mod, addresses):
        click.echo(f"Copy the files of {folder / 'assets'} to their host, and run this again.")
        return False
    steps = [
        f"Run `ttsbuild install {game.id} --release`, and load {game.id}-release from Games > Save & Load.",
        "Touch nothing on the table: TTS uploads it as it stands. Open Upload > Workshop Upload.",
        f"Paste the title and description from {folder / 'workshop.*.txt'}, and tick its tags.",
        f"Choose {folder / f'{game.id}.png'} as the thumbnail, with Cloud as its host.",
        "Click Upload. The item starts hidden. For a later version, use the Update Workshop tab.",
    ]
    if address_of and not check_urls:
        steps.insert(
            0, f"Copy the files of {folder / 'assets'} to {address_of('')}; --check-urls tests them."
        )
    click.echo("".join(f"  {number}. {step}\n" for number, step in enumerate(steps, start=1)), nl=False)
    return True


def _passes_check(mod: Mod, addresses: dict[str, str]) -> bool:
    if not all(map(is_hosted, addresses.values())):
        # A base URL on this computer is a rehearsal, and was asked for. Any other local address is a fault.
        click.echo("warning: only this computer can reach that base URL, so do not publish this.", err=True)
        addresses = {name: f"https://example.com/{name}" for name in addresses}
    errors = [
        each
        for each in check_save(mod.addressed(addresses.__getitem__), release=True)
        if each.severity == "error"
    ]
    for finding in errors:
        click.echo(finding)
    return not errors


def _rules_agree(game: Game) -> bool:
    if not game.has_rules:
        return True
    with progress_bar(f"Verifying {game.id}") as progress:
        finding = verify(game, games=_VERIFIED_GAMES, progress=progress).tally.finding
    agreement = f"{game.id}: the Lua rules agree with the reference in {_VERIFIED_GAMES} games"
    click.echo("\n".join(report.describe_finding(game, finding, "lua")) if finding else agreement)
    return not finding


def _addresses_work(mod: Mod, addresses: dict[str, str]) -> bool:
    expected = {addresses[name]: data for name, data in mod.assets.items()}
    hosted = check_addresses(mod.addressed(addresses.__getitem__), expected)
    faulty = [each for each in hosted if each.fault]
    for each in faulty:
        click.echo(each)
    click.echo(f"{len(hosted) - len(faulty)} of {len(hosted)} addresses give the right file.")
    return not faulty
