"""`blockjudge evaluate` and `blockjudge demo`."""

import shlex
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from blockjudge.cli.options import judging_options, study_argument
from blockjudge.cli.output import finish, json_option, print_json, print_table, tell, words_for_cost

if TYPE_CHECKING:
    from blockjudge.llm import Estimate
    from blockjudge.results.evaluation import Evaluation
    from blockjudge.results.leaderboard import Standing


@click.command()
@study_argument
@judging_options
@click.option("--max-pairs", type=int, help="Compare at most this many pairs in all, the most informative first.")
@json_option
def evaluate(study: Path, dry_run: bool, as_json: bool, **options: Any) -> None:
    """Capture, judge and rate a study's builds, and write its report.

    STUDY is a folder with builds/<agent>/<task>.schem, in any build format or as screenshots.
    """
    from blockjudge import pipeline

    if dry_run:
        show_estimate(pipeline.dry_run(study, **options), as_json)
    else:
        _show(study, pipeline.evaluate(study, **options), as_json)


@click.command()
@click.argument("folder", metavar="[DIR]", default="demo-study", type=click.Path(path_type=Path, file_okay=False))
@click.option(
    "--judge", type=click.Choice(["local", "structure"]), default="local", help="structure needs no download."
)
@click.option("--simulated-raters", is_flag=True, help="Add made-up votes, to see the pages on agreement filled.")
@json_option
def demo(folder: Path, judge: str, simulated_raters: bool, as_json: bool) -> None:
    """Make a study with the procedural agents in DIR (demo-study), and evaluate it."""
    from blockjudge.demo import run_demo

    _show(folder, run_demo(folder, judge, simulated_raters), as_json)


def show_estimate(estimate: "Estimate", as_json: bool) -> None:
    if as_json:
        print_json(asdict(estimate))
        return
    click.echo(f"{estimate}." if estimate.calls else "No paid calls.")
    unpaid = {"are free": estimate.free, "are stored already": estimate.reused, "wait in batches": estimate.pending}
    for why, count in unpaid.items():
        if count:
            click.echo(f"{count:,} judgments {why}.")
    if estimate.calls:
        tell("A model's hidden reasoning is billed too, and is not in this estimate. --max-cost sets a firm cap.")


def tell_work(judged: int, reused: int, failed: int, cost: float | None, doubtful: float) -> None:
    tell(f"{judged:,} judged, {reused:,} reused, {failed:,} failed.{words_for_cost(cost, doubtful)}")


def _show(study: Path, evaluation: "Evaluation", as_json: bool) -> None:
    if as_json:
        print_json(evaluation.to_json())
    else:
        headers = ["rank", "agent", "rating", "95% interval", *evaluation.criteria, "coverage"]
        print_table(headers, map(_line, evaluation.agents), f"Judge: {evaluation.judge}", text_columns=2)
    tell("")
    for note in (*evaluation.about, *evaluation.notes):
        tell(note)
    if evaluation.first_wins is not None:
        tell(f"Position bias: the build shown first won {evaluation.first_wins:.0%} of verdicts (50% is none).")
    if len(evaluation.agents) == 1:
        tell("A ranking needs a second agent. Add a procedural one, then evaluate again:")
        tell(f"  blockjudge build {shlex.quote(str(study))} --agent architect")
    tell_work(evaluation.judged, evaluation.reused, evaluation.failed, evaluation.cost, evaluation.doubtful_cost)
    tell(f"Report: {evaluation.report}")
    finish(evaluation.problems)


def _line(agent: "Standing") -> list[str]:
    name = agent.agent + " (procedural)" * agent.procedural + " (incomplete)" * agent.incomplete
    rated = [f"{agent.rating:.0f}", f"{agent.low:.0f} to {agent.high:.0f}"] if agent.rank else ["-", "-"]
    scores = ("-" if score is None else f"{score:.1f}" for score in agent.scores.values())
    return [str(agent.rank or "-"), name, *rated, *scores, agent.coverage]
