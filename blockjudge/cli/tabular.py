"""What `rank` and `agree` share: the options and errors of users' tables."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from blockjudge.cli.options import Option
from blockjudge.records import BlockjudgeError
from blockjudge.tables import MissingColumnError

TABLE = click.Path(exists=True, dir_okay=False, path_type=Path)


def column_option(flag: str, name: str, about: str) -> Option:
    def parse(_context: click.Context, _option: click.Parameter, words: tuple[str, ...]) -> dict[str, str]:
        if any("=" not in word for word in words):
            raise click.BadParameter("write our name for the column, then yours: task=question_id")
        return {ours.strip(): theirs for ours, _, theirs in (word.partition("=") for word in words)}

    return click.option(flag, name, metavar="NAME=HEADER", multiple=True, callback=parse, help=about)


@contextmanager
def suggesting_columns() -> Iterator[None]:
    try:
        yield
    except MissingColumnError as error:
        raise BlockjudgeError(f"{error} Or give --column {error.name}=HEADER.") from error
