from collections.abc import Callable

import click

from tts_builder.cli import options, printing
from tts_builder.cli.building import build_with_progress
from tts_builder.cli.progress import progress_bar
from tts_builder.make.mod import Mod
from tts_builder.make.output import hosted_under
from tts_builder.project.games import Game, chosen_games
from tts_builder.publish.release import RELEASES, upload_steps, write_release
from tts_builder.publish.release_checks import fetch_assets, is_rehearsal, release_errors
from tts_builder.publish.steam_cloud import LOCK_FILE, Lock
from tts_builder.rule_tests.verify import report
from tts_builder.rule_tests.verify.run import not_verified, verify

_VERIFIED_GAMES = 10


@click.command("release")
@click.argument("game_id", metavar="[GAME]", required=False)
@options.asset_base_url(f"the addresses in {LOCK_FILE}")
@click.option("--check-urls", is_flag=True, help="Fetch each address and compare its bytes.")
def command(game_id: str | None, asset_base_url: str | None, check_urls: bool) -> None:
    """Verify and check GAME, or every game, and write it to dist/release/ with hosted addresses only.

    The exit status is 1 if a check fails.
    """
    address_of = None if asset_base_url is None else hosted_under(asset_base_url)
    passed = [_release(game, address_of, check_urls) for game in chosen_games(game_id)]
    printing.exit_if(not all(passed))


def _release(game: Game, address_of: Callable[[str], str] | None, check_urls: bool) -> bool:
    mod = build_with_progress(game)
    addresses = (
        {name: address_of(name) for name in mod.assets} if address_of else Lock(LOCK_FILE).addresses(mod)
    )
    if not (_passes_check(mod, addresses) and _rules_agree(game)):
        click.echo(f"{game.id} was not released.")
        return False
    folder = RELEASES / game.id
    write_release(mod, game.loaded, addresses, folder)
    click.echo(f"Wrote {folder}")
    if check_urls and not _addresses_work(mod, addresses):
        click.echo(f"Copy the files of {folder / 'assets'} to their web server, and run this again.")
        return False
    steps = upload_steps(game.id, folder)
    if address_of and not check_urls:
        steps.insert(
            0, f"Copy the files of {folder / 'assets'} to {address_of('')}; --check-urls tests them."
        )
    printing.lines(f"  {number}. {step}" for number, step in enumerate(steps, start=1))
    return True


def _passes_check(mod: Mod, addresses: dict[str, str]) -> bool:
    if is_rehearsal(addresses):
        printing.warning("only this computer can reach that base URL, so do not publish this.")
    errors = release_errors(mod, addresses)
    printing.lines(errors)
    return not errors


def _rules_agree(game: Game) -> bool:
    if not game.has_reference:
        if game.has_lua_rules:
            printing.warning(not_verified(game))
        return True
    with progress_bar(f"Verifying {game.id}") as progress:
        counterexample = verify(game, games=_VERIFIED_GAMES, progress=progress).tally.counterexample
    agreement = f"{game.id}: the Lua rules agree with the reference in {_VERIFIED_GAMES} games"
    click.echo(
        "\n".join(report.describe_finding(game, counterexample, "lua")) if counterexample else agreement
    )
    return not counterexample


def _addresses_work(mod: Mod, addresses: dict[str, str]) -> bool:
    hosted = fetch_assets(mod, addresses)
    faulty = [each for each in hosted if each.fault]
    printing.lines(faulty)
    click.echo(f"{len(hosted) - len(faulty)} of {len(hosted)} addresses give the right file.")
    return not faulty
