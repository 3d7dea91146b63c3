"""How every command reports: results on standard output, errors and warnings on standard error."""

from collections.abc import Iterable, Sequence

import click

FAILED = 1
UNUSABLE_INPUT = 2

_MOST_ERRORS = 50


def lines(texts: Iterable[object]) -> None:
    for text in texts:
        click.echo(text)


def warning(text: object) -> None:
    click.echo(f"warning: {text}", err=True)


def error(text: object) -> None:
    click.echo(f"error: {text}", err=True)


def errors(texts: Sequence[object]) -> None:
    for text in texts[:_MOST_ERRORS]:
        error(text)
    if len(texts) > _MOST_ERRORS:
        click.echo(f"... and {len(texts) - _MOST_ERRORS:,} more.", err=True)


def exit_if(failed: object) -> None:
    """End with the status of a check that failed."""
    if failed:
        raise click.exceptions.Exit(FAILED)
