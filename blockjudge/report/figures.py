"""The charts that set people beside the judge, by name."""

from matplotlib.figure import Figure

from blockjudge.report import charts
from blockjudge.report.people import HumanResults
from blockjudge.results import Verdicts
from blockjudge.results.leaderboard import Standing


def people_figures(judge: Verdicts, agents: tuple[Standing, ...], reception: HumanResults) -> dict[str, Figure]:
    """Those that the ratings allow. Confusion and scatter are for the last criterion, which is the overall one."""
    people, agreement, figures = reception.verdicts, reception.agreement, {}
    if reception.rated:
        figures["side-by-side"] = charts.side_by_side_chart(
            {judge.name: agents, people.name: reception.standings.agents}
        )
    if agreement and (on_pairs := agreement.votes or agreement.implied):
        figures["agreement"] = charts.agreement_chart(on_pairs, judge.name, people.name)
        figures["confusion"] = charts.confusion_chart([*on_pairs.values()][-1], judge.name, people.name)
    if agreement and agreement.scores:
        figures["score-scatter"] = charts.score_scatter(judge, people, [*agreement.scores][-1])
    return {name: figure for name, figure in figures.items() if figure}
