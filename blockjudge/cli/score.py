"""`blockjudge score`."""

from pathlib import Path
from typing import Any

import click

from blockjudge.cli.options import JUDGES, cost_options, material_option
from blockjudge.cli.output import json_option, print_json, print_paragraph
from blockjudge.records import Task


@click.command()
@click.argument("file", type=click.Path(path_type=Path))
@click.argument("instruction")
@click.option("--judge", default="local", metavar="SPEC", help=JUDGES)
@material_option
@cost_options
@json_option
def score(file: Path, instruction: str, materials: tuple[str, ...], as_json: bool, **options: Any) -> None:
    """Score one build against an instruction, with reasons. It needs no study.

    FILE is a build in any format, a screenshot, or a folder of screenshots.
    """
    from blockjudge import scoring

    row = scoring.score(file, Task("task", instruction, materials), reasons=True, **options).iloc[0].dropna()
    scores = {name: value for name, value in row.items() if f"{name}_reason" in row}
    reasons = {name: row[f"{name}_reason"] for name in scores}
    if as_json:
        print_json({"judge": options["judge"], "scores": scores, "reasons": reasons})
    else:
        click.echo(f"Judge: {options['judge']}")
        for name, value in scores.items():
            print_paragraph(f"{name:<14} {value:4.1f}  ", reasons[name])
