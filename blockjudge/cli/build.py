"""`blockjudge build` and `blockjudge tasks`."""

import shlex
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from blockjudge.cli.live import Live, server_options
from blockjudge.cli.options import Numbers, spending_options, study_argument
from blockjudge.cli.output import finish, json_option, print_json, print_table, tell, words_for_cost

if TYPE_CHECKING:
    from blockjudge.agents.run import Built
    from blockjudge.llm import Estimate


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
def build(study: Path, dry_run: bool, as_json: bool, live: Live, **options: Any) -> None:
    """Run an agent on a study's tasks, into builds/NAME/. Builds that are there already are kept."""
    from blockjudge.agents import run

    if dry_run:
        _show_estimate(run.dry_run(study, live=live.server is not None, **options), as_json)
    else:
        with live.realiser(study) as realise:
            built = run.build(study, realise=realise, **options)
        _show(study, built, as_json)


def _show_estimate(estimate: "Estimate", as_json: bool) -> None:
    if as_json:
        print_json(asdict(estimate))
        return
    click.echo(f"{estimate}." if estimate.calls else "No paid calls.")
    click.echo(f"{estimate.reused:,} builds are there already.")
    if estimate.calls:
        tell("Repairs and a model's hidden reasoning are billed too, and are not in this estimate. --max-cost is firm.")


def _show(study: Path, built: "Built", as_json: bool) -> None:
    counts = {"kept": built.kept, "forfeits": built.forfeits, "pending": len(built.pending)}
    if as_json:
        written = list(map(str, built.written))
        print_json({"folder": str(built.folder), "written": written, **counts, "cost": built.cost})
    else:
        failed = {"forfeited": built.forfeits, "not attempted": len(built.pending)}
        more = "".join(f", {count:,} {word}" for word, count in failed.items() if count)
        click.echo(f"{built.folder}: {len(built.written) - built.forfeits:,} built, {built.kept:,} there already{more}")
    if cost := words_for_cost(built.cost, built.doubtful):
        tell(cost.strip())
    if built.pending:
        tell("Run the same command again for those not attempted. Until then they are left out of the ratings.")
    elif built.written or built.kept:
        tell(f"Next: blockjudge evaluate {shlex.quote(str(study))}")
    finish(built.problems)


@click.command()
@click.argument("study", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path))
@json_option
def tasks(study: Path | None, as_json: bool) -> None:
    """List a study's tasks, or the 20 built-in ones. A build's file is named after its task's id."""
    from blockjudge.study import built_in_tasks, open_study

    listed = open_study(study, need_builds=False).tasks if study else built_in_tasks()
    if as_json:
        print_json([asdict(task) for task in listed])
    else:
        print_table(["id", "instruction"], [(task.id, task.instruction) for task in listed], text_columns=2)
