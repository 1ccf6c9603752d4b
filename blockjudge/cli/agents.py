"""The commands that run agents and train models: `build` and `train`."""

import json
import math
import shlex
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean
from typing import TYPE_CHECKING, Any

import click

from blockjudge.cli.options import Numbers, ServerOptions, server_options, spending_options, study_argument
from blockjudge.cli.output import describe_cost, finish, json_option, print_estimate, print_json, print_table, tell
from blockjudge.extras import require

if TYPE_CHECKING:
    from blockjudge.agents.run import Built

LOSS_WINDOW = 0.1  # The share of the steps, at the start and at the end, whose mean loss is shown.


@click.command()
@study_argument
@click.option(
    "--agent",
    metavar="NAME",
    help="vanilla, cot, diffusion-vlm, diffusion-bc or reflect; "
    "the procedural architect, box or random; or module:object.",
)
@click.option("--model", metavar="SPEC", help="openai:MODEL, anthropic:MODEL, compatible:MODEL, or mock: for a trial.")
@click.option("--as", "name", metavar="NAME", help="The folder under builds/, if not the agent's name.")
@click.option("--samples", default=1, help="Builds of each task.")
@click.option(
    "--imaginator", metavar="NAME", help="In place of the agent's: none, questions, picture or module:object."
)
@click.option(
    "--controller", metavar="NAME", help="In place of the agent's: code, vision, bc, reflect or module:object."
)
@click.option("--pictures", metavar="DIR", type=click.Path(path_type=Path), help="A folder with each <task>.png.")
@click.option("--image-model", metavar="SPEC", help="What draws: openai:MODEL, compatible:MODEL or diffusers:PIPELINE.")
@click.option("--image-price", type=Numbers(float, 2), metavar="IN,OUT", help="As --price, for the image model.")
@click.option("--lora", metavar="PATH", help="LoRA weights for a diffusers pipeline.")
@click.option("--weights", metavar="PATH", help="For diffusion-bc: those that `train bc` wrote, not the shipped ones.")
@click.option("--repairs", type=int, help="Further tries at a program that goes wrong.  [default: 3]")
@click.option("--rounds", type=int, help="Times that reflect looks at its build and revises it.  [default: 2]")
@spending_options
@server_options(placing=True)
@json_option
def build(study: Path, dry_run: bool, as_json: bool, live: ServerOptions, **options: Any) -> None:
    """Run an agent on a study's tasks, into builds/NAME/. Builds that are there already are kept."""
    from blockjudge.agents import run

    if dry_run:
        estimate = run.dry_run(study, live=live.server is not None, **options)
        caveat = "Repairs and a model's hidden reasoning are billed too, and are not in this estimate."
        print_estimate(
            estimate, as_json, [f"{estimate.reused:,} builds are there already."], f"{caveat} --max-cost is firm."
        )
    else:
        with live.realiser(study) as realise:
            built = run.build(study, realise=realise, **options)
        _show_build(study, built, as_json)


def _show_build(study: Path, built: "Built", as_json: bool) -> None:
    counts = {"kept": built.kept, "forfeits": built.forfeits, "pending": len(built.pending)}
    if as_json:
        written = list(map(str, built.written))
        print_json({"folder": str(built.folder), "written": written, **counts, "cost": built.cost})
    else:
        failed = {"forfeited": built.forfeits, "not attempted": len(built.pending)}
        more = "".join(f", {count:,} {word}" for word, count in failed.items() if count)
        click.echo(f"{built.folder}: {len(built.written) - built.forfeits:,} built, {built.kept:,} there already{more}")
    if cost := describe_cost(built.cost, built.doubtful):
        tell(cost.strip())
    if built.pending:
        tell("Run the same command again for those not attempted. Until then they are left out of the ratings.")
    elif built.written or built.kept:
        tell(f"Next: blockjudge evaluate {shlex.quote(str(study))}")
    finish(built.problems)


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
        rows = ([str(name), *map(_format_cell, row.index, row)] for name, row in refit.criteria.iterrows())
        headers = ["criterion", *refit.criteria.columns.str.replace("_", " ")]
        print_table(headers, rows, f"Against {refit.raters}, cross-validated on {refit.tasks} tasks")
    tell(f"Next: blockjudge evaluate {shlex.quote(str(study))} --judge {shlex.quote(f'local:{out}')}")


@train.command()
@click.option("--out", default="bc-run", type=click.Path(file_okay=False, path_type=Path), help="The run's folder.")
@click.option(
    "--buildings",
    default=8000,
    type=click.IntRange(1, 100_000),
    help="For the network. The patch classifier gets four times as many.",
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
    losses = {model: _first_and_last_loss(each) for model, each in trained.losses.items()}
    if as_json:
        print_json({"weights": str(trained.weights), "losses": losses})
    else:
        for model, (first, last) in losses.items():
            click.echo(f"The {model}'s loss went from {first:.2f} to {last:.2f}.")
        click.echo(trained.weights)
    tell(f"Next: blockjudge build STUDY --agent diffusion-bc --weights {shlex.quote(str(trained.weights))}")


def _format_cell(column: str, value: float) -> str:
    style = {"agreement": ".0%", "error": ".2f"}.get(column.partition("_")[0], ",.0f")
    return "-" if math.isnan(value) else format(value, style)


def _first_and_last_loss(losses: Sequence[float]) -> tuple[float, float]:
    count = max(round(LOSS_WINDOW * len(losses)), 1)
    return fmean(losses[:count]), fmean(losses[-count:])
