"""`blockjudge train`."""

import json
import math
import shlex
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import click

from blockjudge.cli.options import study_argument
from blockjudge.cli.output import json_option, print_json, print_table, tell
from blockjudge.extras import require

ENDS = 0.1  # The share of the steps, at the start and at the end, whose mean loss is shown.


@click.group()
def train() -> None:
    """Train a reference agent's models, or refit the local judge."""


@train.command()
@study_argument
@click.option(
    "--out",
    default="judge.safetensors",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The file for the weights, to be used as --judge local:FILE.",
)
@json_option
def judge(study: Path, out: Path, as_json: bool) -> None:
    """Refit the local judge to a study's human votes and scores.

    It starts from the shipped weights, and reports agreement before and after, cross-validated by task.
    """
    from blockjudge.refitting import train_judge

    refit = train_judge(study, out)
    if as_json:
        criteria = json.loads(refit.criteria.to_json(orient="index"))
        print_json({"file": str(refit.file), "raters": refit.raters, "tasks": refit.tasks, "criteria": criteria})
    else:
        rows = ([str(name), *map(_figure, row.index, row)] for name, row in refit.criteria.iterrows())
        headers = ["criterion", *refit.criteria.columns.str.replace("_", " ")]
        print_table(headers, rows, f"Against {refit.raters}, cross-validated on {refit.tasks} tasks")
    tell(f"Next: blockjudge evaluate {shlex.quote(str(study))} --judge {shlex.quote(f'local:{out}')}")


@train.command()
@click.option("--out", default="bc-run", type=click.Path(file_okay=False, path_type=Path), help="The run's folder.")
@click.option(
    "--buildings",
    default=8000,
    type=click.IntRange(1, 100_000),
    help="For the network. The magnifier gets four times as many.",
)
@click.option("--steps", default=3000, type=click.IntRange(1), help="Batches of 32 pictures.")
@click.option("--seed", default=0, type=click.IntRange(0, 2**32 - 1), help="Decides the examples and the training.")
@click.option(
    "--builds",
    type=click.Path(exists=True, file_okay=False, path_type=Path),
    help="A folder of your own builds to learn from.",
)
@click.option(
    "--share",
    default=0.5,
    type=click.FloatRange(0, 1, min_open=True),
    help="The share of the buildings that come from --builds.",
)
@click.option(
    "--image-folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Train nothing, and write a captioned picture of each building here, to fine-tune an imaginator.",
)
@json_option
def bc(out: Path, image_folder: Path | None, as_json: bool, **settings: Any) -> None:
    """Train the diffusion-bc agent. The defaults made the shipped weights. Run it again to resume."""
    from blockjudge.agents.bc.dataset import TrainingConfig, write_image_folder

    config = TrainingConfig(**settings)
    if image_folder:
        write_image_folder(image_folder, config.source(), config.buildings)
        if as_json:
            print_json({"folder": str(image_folder), "pictures": config.buildings})
        else:
            click.echo(f"{image_folder}: {config.buildings:,} pictures with captions")
        return
    require("torch", extra="bc")
    from blockjudge.agents.bc import training

    trained = training.train(out, config)
    losses = {model: _ends(each) for model, each in trained.losses.items()}
    if as_json:
        print_json({"weights": str(trained.weights), "losses": losses})
    else:
        for model, (first, last) in losses.items():
            click.echo(f"The {model}'s loss went from {first:.2f} to {last:.2f}.")
        click.echo(trained.weights)
    tell(f"Next: blockjudge build STUDY --agent diffusion-bc --weights {shlex.quote(str(trained.weights))}")


def _figure(column: str, value: float) -> str:
    style = {"agreement": ".0%", "error": ".2f"}.get(column.partition("_")[0], ",.0f")
    return "-" if math.isnan(value) else format(value, style)


def _ends(losses: Sequence[float]) -> tuple[float, float]:
    count = max(round(ENDS * len(losses)), 1)
    return fmean(losses[:count]), fmean(losses[-count:])
