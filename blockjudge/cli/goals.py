"""`blockjudge goals`."""

import shlex
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from blockjudge.cli.options import cluster_option, column_option, spending_options, study_argument, suggesting_columns
from blockjudge.cli.output import (
    OrderedGroup,
    describe_cost,
    finish,
    json_option,
    print_estimate,
    print_json,
    print_table,
    tell,
)
from blockjudge.records import plural

if TYPE_CHECKING:
    from blockjudge.goals.scoring import GoalReport


@click.group(cls=OrderedGroup)
def goals() -> None:
    """The goal track: success rate, time and steps on 67 tasks such as "craft an iron pickaxe"."""


@goals.command()
@click.argument("episodes", nargs=-1, required=True, type=click.Path(exists=True, path_type=Path))
@click.option("--published", is_flag=True, help="Add the results of Optimus-1's paper, for reference.")
@column_option("--column", "columns", "A table's own header for a column, such as seconds=time.")
@json_option
def report(episodes: tuple[Path, ...], published: bool, columns: dict[str, str], as_json: bool) -> None:
    """Print success rate, time and steps by agent and group, with intervals and tests of differences.

    EPISODES are tables (agent, task, success, steps, and optionally group, seconds, seed), Optimus-1's log folders,
    or studies that have either in their goals folder.
    """
    from blockjudge.goals.scoring import report_goals

    with suggesting_columns():
        scored = report_goals(*episodes, columns=columns)
    _show_report(scored, as_json, published)


@goals.command()
@click.argument("study", default=".", type=click.Path(file_okay=False, path_type=Path))
@click.option("--agent", metavar="MODULE:OBJECT", help="Your own agent, in place of the reference one.")
@click.option("--as", "name", metavar="NAME", help="The agent's name in the table.")
@click.option("--tasks", multiple=True, metavar="NAMES", help="Groups or items, such as wood,torch.  [default: all 67]")
@click.option("--seeds", default=5, help="Worlds for each task.")
@click.option("--memory", metavar="FILE", help="One that `goals learn` wrote, or `empty`.  [default: the built-in one]")
@click.option(
    "--no-graph", "graph", flag_value=False, default=True, show_default=False, help="Take the knowledge graph away."
)
@click.option(
    "--no-reflection", "reflection", flag_value=False, default=True, show_default=False, help="Take the reflector away."
)
@click.option("--model", metavar="SPEC", help="A vision model to plan and reflect, such as openai:MODEL.")
@spending_options
@cluster_option
@json_option
def run(study: Path, as_json: bool, **options: Any) -> None:
    """Play the tasks in the embedded survival world, into STUDY/goals/NAME.csv. A stopped run carries on.

    The world is not Minecraft, and its results are never ranked against the real game's.
    """
    from blockjudge.goals.run import run_goals
    from blockjudge.goals.scoring import report_goals
    from blockjudge.report.exported import withdraw_outdated_paper
    from blockjudge.study import open_study

    result = run_goals(study, **options)
    if result.estimate:
        print_estimate(result.estimate, as_json, [f"{result.reused:,} episodes are there already."])
    else:
        withdraw_outdated_paper(open_study(study, need_builds=False))
        counts = {
            "table": str(result.table),
            "played": result.played,
            "reused": result.reused,
            "pending": result.pending,
        }
        _show_report(report_goals(result.table), as_json, more=counts | {"cost": result.cost})
        cost = describe_cost(result.cost, result.doubtful)
        tell(f"{result.table}: {result.played:,} played, {result.reused:,} there already.{cost}")
        if not result.problems:
            words = [str(study), "TASK", "--agent", result.table.stem]
            tell(f"To see an episode: blockjudge goals watch {shlex.join(words)}")
        finish(result.problems)


@goals.command()
@click.argument("memory", type=click.Path(dir_okay=False, path_type=Path))
@click.option("--explorations", default=6, help="Worlds to explore freely.")
@click.option("--lessons", default=4, help="The most tries at each task with the teacher. 0 for no teacher.")
@click.option("--seed", default=0, help="Chooses the worlds, which are never those of `goals run`.")
@json_option
def learn(memory: Path, as_json: bool, **options: int) -> None:
    """Grow the reference agent's knowledge graph and experience pool from empty, into the file MEMORY."""
    from blockjudge.goals.learning import learn_goals
    from blockjudge.goals.tasks import TASKS

    learnt = learn_goals(memory, **options)
    ways, known = learnt.graph.ways.values(), sum(map(learnt.graph.knows, TASKS))
    taught, cases = sum(way.taught for way in ways), len(learnt.pool.cases)
    if as_json:
        print_json({"memory": str(memory), "items": len(ways), "taught": taught, "cases": cases, "tasks": known})
    else:
        click.echo(f"{memory}: {plural(len(ways), 'item')}, {taught} from the teacher, and {plural(cases, 'case')}.")
        click.echo(f"It holds the way to {known} of the {len(TASKS)} tasks.")


@goals.command()
@study_argument
@click.argument("task")
@click.option("--agent", metavar="NAME", help="Whose episode.  [default: the only agent, or reference]")
@click.option("--seed", type=int, help="Which episode.  [default: the first success]")
@click.option("--out", type=click.Path(dir_okay=False), help="A .webp or .gif.  [default: in STUDY/report/episodes]")
@click.option("--size", type=click.IntRange(64, 2048), default=384, help="In pixels.")
@click.option("--frames", type=click.IntRange(1, 2000), default=240, help="The most pictures.")
def watch(study: Path, task: str, **options: Any) -> None:
    """Write an episode that `goals run` recorded as an animation."""
    from blockjudge.goals.run import watch_goal

    click.echo(watch_goal(study, task, **options))


def _show_report(
    scored: "GoalReport", as_json: bool, published: bool = False, more: dict[str, Any] | None = None
) -> None:
    from blockjudge.goals.scoring import layout, published_rows

    reference = published_rows() if published else ()
    if as_json:
        print_json(scored.as_json() | {"published": [row.as_json() for row in reference]} | (more or {}))
    else:
        for board in layout.format_tables([*scored.rows, *reference], scored.differences):
            headers = [text for agent in board.agents for text in (agent, "95% interval")[: 1 + board.has_intervals]]
            rows = (
                [line.heading, line.measure, *(text for one in line.figures for text in one[: 1 + board.has_intervals])]
                for line in board.lines
            )
            print_table(["group", "", *headers], rows, board.title, text_columns=2)
            click.echo()
            if board.tests:
                print_table(layout.TEST_HEADERS, board.tests, "Differences in success rate", text_columns=3)
                click.echo()
        click.echo(layout.legend_for(scored.rows))
    for note in scored.notes:
        tell(note)
