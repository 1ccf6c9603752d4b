"""The rankings by a judge and by people, and their agreement, for the report, the dashboard and a paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from blockjudge.rating import Agreement, Measurement
from blockjudge.records import OVERALL, BlockjudgeError
from blockjudge.report.statistics import ON_PAIRS, ON_SCORES, Statistic, name_raters
from blockjudge.results import SIMULATED, Results, Verdicts
from blockjudge.results.leaderboard import Leaderboard, Standing, compute_leaderboard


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


@dataclass(frozen=True, eq=False)
class Ranking:
    """The leaderboard by one source of verdicts: the judge or the raters."""

    kind: str  # "judge", "people" or "simulated". It starts the names of exported files.
    by: str  # How captions refer to it.
    verdicts: Verdicts
    leaderboard: Leaderboard

    @property
    def people(self) -> bool:
        return self.kind != "judge"

    @property
    def rated(self) -> bool:
        """Whether the votes give ratings. Forfeits alone do not count as people's."""
        return self.leaderboard.differences is not None and (not self.people or count_compared(self.verdicts) > 0)

    @property
    def scored(self) -> bool:
        return not self.verdicts.scores["forfeit"].all()

    def standing(self, agent: str) -> Standing:
        return next(line for line in self.leaderboard.agents if line.agent == agent)

    def difference(self, a: str, b: str) -> dict[Any, Any] | None:
        """Return the test of these two agents, as `rank --pairs` gives it."""
        if (pairs := self.leaderboard.differences) is None:
            return None
        return next(iter(pairs[pairs["better"].isin([a, b]) & pairs["worse"].isin([a, b])].to_dict("records")), None)


@dataclass(frozen=True, eq=False)
class HumanResults(Ranking):
    """The raters' ranking, and the judge's agreement with them."""

    agreement: Agreement | None
    agreement_error: str = ""  # Why agreement could not be measured.

    @property
    def simulated(self) -> bool:
        return self.kind == "simulated"

    @property
    def raters(self) -> set[str]:
        return raters_of(self.verdicts)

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


def rank_by(results: Results, verdicts: Verdicts, *, people: bool, by: str = "") -> Ranking:
    kind = "judge" if not people else "simulated" if verdicts.name == SIMULATED else "people"
    return Ranking(kind, by or verdicts.name, verdicts, compute_leaderboard(results.study, results.entries, verdicts))


def summarise_people(results: Results) -> HumanResults | None:
    if not results.people:
        return None
    ranking = rank_by(results, results.people, people=True)
    try:
        return HumanResults(**vars(ranking), agreement=results.agreement())
    except BlockjudgeError as error:
        return HumanResults(**vars(ranking), agreement=None, agreement_error=str(error))


def raters_of(people: Verdicts) -> set[str]:
    return {*people.votes["rater"].dropna().unique(), *people.scores["rater"].dropna().unique()}


def count_compared(verdicts: Verdicts) -> int:
    """Count the overall verdicts on pairs of builds."""
    return int((verdicts.opinions["criterion"] == OVERALL).sum())


def _table(
    basis: str, title: str, unit: str, results: Mapping[str, object], count: str, statistics: Sequence[Statistic]
) -> AgreementTable:
    counts = {criterion: getattr(result, count) for criterion, result in results.items()}
    rows = {one: list(map(one.of, results.values())) for one in statistics if not one.minor}
    return AgreementTable(basis, title, unit, counts, rows)
