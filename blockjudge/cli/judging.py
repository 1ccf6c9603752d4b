"""The commands that run a judge: `evaluate`, `demo`, `audit` and `score`."""

import shlex
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from blockjudge.cli.options import JUDGES, cost_options, judging_options, material_option, study_argument
from blockjudge.cli.output import (
    describe_cost,
    finish,
    json_option,
    print_estimate,
    print_json,
    print_paragraph,
    print_table,
    tell,
)
from blockjudge.records import Task, plural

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
        _show_estimate(pipeline.dry_run(study, **options), as_json)
    else:
        _show_evaluation(study, pipeline.evaluate(study, **options), as_json)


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

    _show_evaluation(folder, run_demo(folder, judge, simulated_raters), as_json)


def _show_estimate(estimate: "Estimate", as_json: bool) -> None:
    unpaid = {"are free": estimate.free, "are stored already": estimate.reused, "wait in batches": estimate.pending}
    caveat = "A model's hidden reasoning is billed too, and is not in this estimate. --max-cost sets a cap."
    print_estimate(estimate, as_json, [f"{count:,} judgments {why}." for why, count in unpaid.items() if count], caveat)


def _tell_counts(judged: int, reused: int, failed: int, cost: float | None, doubtful: float) -> None:
    tell(f"{judged:,} judged, {reused:,} reused, {failed:,} failed.{describe_cost(cost, doubtful)}")


def _show_evaluation(study: Path, evaluation: "Evaluation", as_json: bool) -> None:
    if as_json:
        print_json(evaluation.to_json())
    else:
        headers = ["rank", "agent", "rating", "95% interval", *evaluation.criteria, "coverage"]
        print_table(headers, map(_agent_row, evaluation.agents), f"Judge: {evaluation.judge}", text_columns=2)
    tell("")
    for note in (*evaluation.about, *evaluation.notes):
        tell(note)
    if evaluation.first_wins is not None:
        tell(f"Position bias: the build shown first won {evaluation.first_wins:.0%} of verdicts (50% is none).")
    if len(evaluation.agents) == 1:
        tell("A ranking needs a second agent. Add a procedural one, then evaluate again:")
        tell(f"  blockjudge build {shlex.quote(str(study))} --agent architect")
    _tell_counts(evaluation.judged, evaluation.reused, evaluation.failed, evaluation.cost, evaluation.doubtful_cost)
    tell(f"Report: {evaluation.report}")
    finish(evaluation.problems)


def _agent_row(agent: "Standing") -> list[str]:
    name = agent.agent + "".join(f" ({tag})" for tag in ("procedural", "mock", "incomplete") if getattr(agent, tag))
    rated = [f"{agent.rating:.0f}", f"{agent.low:.0f} to {agent.high:.0f}"] if agent.rank else ["-", "-"]
    scores = ("-" if score is None else f"{score:.1f}" for score in agent.scores.values())
    return [str(agent.rank or "-"), name, *rated, *scores, agent.coverage]


@click.command()
@study_argument
@judging_options
@click.option("--builds", type=click.IntRange(1), default=20, help="How many of the study's builds to start from.")
@json_option
def audit(study: Path, dry_run: bool, as_json: bool, **options: Any) -> None:
    """Test a judge on pairs whose answer is known, made from a study's builds."""
    from blockjudge import auditing

    if dry_run:
        _show_estimate(auditing.dry_run(study, **options), as_json)
        return
    result = auditing.audit(study, **options)
    findings, stats = result.findings, result.stats
    if as_json:
        counts = {"judged": stats.judged, "reused": stats.reused, "failed": len(stats.failures), "cost": stats.cost}
        print_json(asdict(findings) | counts)
    else:
        tests, biases = (
            [(rate.name, rate.meaning, f"{rate.count:,}", *rate.shown) for rate in rates]
            for rates in (findings.tests, findings.habits)
        )
        title = f"Audit of {findings.judge}, from {plural(findings.builds, 'build')}"
        print_table(
            ["a real build against", "criterion", "pairs", "right", "95% interval"], tests, title, text_columns=2
        )
        click.echo()
        print_table(["bias", "what is counted", "cases", "rate", "95% interval"], biases, text_columns=2)
    tell("")
    _tell_counts(stats.judged, stats.reused, len(stats.failures), stats.cost, stats.doubtful)
    tell(
        f"Report: {result.report}" if result.report else "The report will show this once you evaluate with this judge."
    )
    finish(result.problems)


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
