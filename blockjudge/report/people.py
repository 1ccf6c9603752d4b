"""Summarise people's ratings and the judge's agreement with them, for the report and for a paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from blockjudge.rating import Agreement, Measurement
from blockjudge.records import OVERALL, BlockjudgeError
from blockjudge.report.statistics import ON_PAIRS, ON_SCORES, Statistic, name_raters
from blockjudge.results import SIMULATED, Results, Verdicts
from blockjudge.results.leaderboard import Leaderboard, compute_leaderboard


@dataclass(frozen=True)
class AgreementTable:
    """Agreement statistics, with a column for each criterion."""

    basis: str
    title: str
    unit: str
    counts: Mapping[str, int]
    rows: Mapping[Statistic, Sequence[Measurement]]

    @property
    def reasons(self) -> list[str]:
        """The reasons why some values are undefined."""
        estimates = (one for row in self.rows.values() for one in row)
        return list(dict.fromkeys(one.reason for one in estimates if one.value is None and one.reason))


@dataclass(frozen=True)
class HumanResults:
    verdicts: Verdicts
    leaderboard: Leaderboard
    agreement: Agreement | None
    agreement_error: str = ""  # Why agreement could not be measured.

    @property
    def simulated(self) -> bool:
        return self.verdicts.name == SIMULATED

    @property
    def raters(self) -> set[str]:
        return {rater for table in (self.verdicts.votes, self.verdicts.scores) for rater in table["rater"].dropna()}

    @property
    def votes(self) -> int:
        """The number of votes, counting one for each criterion."""
        return len(self.verdicts.opinions)

    @property
    def scores(self) -> int:
        """The number of scores, counting one for each criterion, however many agents have the build."""
        given = self.verdicts.scores[~self.verdicts.scores["forfeit"]]
        return len(given.drop_duplicates(["judgment", "criterion"]))

    @property
    def rated(self) -> bool:
        """Whether people's votes give a leaderboard. One made of forfeits alone does not count."""
        return self.leaderboard.differences is not None and count_compared(self.verdicts) > 0

    @property
    def notes(self) -> list[str]:
        """Notes on the leaderboard, and on agreement or why there is none."""
        on_agreement = self.agreement.notes if self.agreement else [self.agreement_error]
        named = [name_raters(self.verdicts.name, note) for note in on_agreement]
        return [*self.leaderboard.problems, *self.leaderboard.notes, *named]

    @property
    def tables(self) -> list[AgreementTable]:
        if not self.agreement:
            return []
        votes, implied, scores = self.agreement.votes, self.agreement.implied, self.agreement.scores
        tables = (
            _table("votes", "one-on-one verdicts", "Votes", votes, "pairs", ON_PAIRS),
            _table("order", "the order implied by scores", "Pairs", {} if votes else implied, "pairs", ON_PAIRS),
            _table("scores", "scores from 0 to 10", "Builds", scores, "builds", ON_SCORES),
        )
        return [table for table in tables if table.counts]


def summarise_people(results: Results) -> HumanResults | None:
    if not results.people:
        return None
    leaderboard = compute_leaderboard(results.study, results.entries, results.people)
    try:
        return HumanResults(results.people, leaderboard, results.agreement())
    except BlockjudgeError as error:
        return HumanResults(results.people, leaderboard, None, str(error))


def count_compared(verdicts: Verdicts) -> int:
    """Count the overall verdicts on pairs of builds."""
    return int((verdicts.opinions["criterion"] == OVERALL).sum())


def _table(
    basis: str, title: str, unit: str, results: Mapping[str, object], count: str, statistics: Sequence[Statistic]
) -> AgreementTable:
    counts = {criterion: getattr(result, count) for criterion, result in results.items()}
    rows = {one: list(map(one.of, results.values())) for one in statistics if not one.minor}
    return AgreementTable(basis, title, unit, counts, rows)
