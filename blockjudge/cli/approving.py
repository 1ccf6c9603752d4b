"""The `approve` command."""

from pathlib import Path

import click

import blockjudge
from blockjudge.cli.options import study_argument
from blockjudge.cli.output import tell


@click.command()
@study_argument
@click.option("--revoke", is_flag=True, help="Take back all that the study was allowed.")
def approve(study: Path, revoke: bool) -> None:
    """Let a study use the files, code and server that it names outside its folder."""
    from blockjudge.study.approvals import printable

    needs = blockjudge.approve(study, revoke=revoke)
    for need in needs:
        tell(f"It may {printable(need)}")
    if not needs:
        tell("It may use nothing outside its folder.")
