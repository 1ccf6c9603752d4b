"""The agreement statistics that `agree`, the report and a paper list, and their labels."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from operator import attrgetter
from typing import TYPE_CHECKING

from blockjudge.records import SIMULATED

if TYPE_CHECKING:
    from blockjudge.rating import Measurement

_NO_EVIDENCE = "The raters are simulated. These figures are no evidence of what people think."
_PEOPLE = re.compile(r"(?<![\w-])([Pp])eople('s)?(?![\w-])")


@dataclass(frozen=True)
class Statistic:
    label: str  # It calls the raters "people": see `name_raters`.
    path: str  # The attribute path of the estimate in a criterion's result.
    form: str = ".2f"
    minor: bool = False  # Only `agree` has room for it.

    @property
    def heading(self) -> str:
        """The label for a table whose caption already says who the raters are."""
        label = name_raters("raters", self.label)
        return label[0].upper() + label[1:]

    def of(self, result: object) -> "Measurement":
        estimate: Measurement = attrgetter(self.path)(result)
        return estimate

    def shown(self, estimate: "Measurement") -> tuple[str, str]:
        """Format the value and its interval."""
        form = f"z{self.form}"
        value = "–" if estimate.value is None else format(estimate.value, form)
        return value, "" if estimate.low is None else f"{estimate.low:{form}} to {estimate.high:{form}}"


# People's agreement with each other is the baseline, and is listed under the judge's.
ON_PAIRS = (
    Statistic("judge with people", "agreement", ".1%"),
    Statistic("people with each other", "human_agreement", ".1%"),
    Statistic("judge with people, no ties", "agreement_without_ties", ".1%"),
    Statistic("people with each other, no ties", "human_agreement_without_ties", ".1%"),
    Statistic("Cohen's kappa, judge", "kappa"),
    Statistic("Cohen's kappa, whichever side each build was on", "kappa_either_side", minor=True),
    Statistic("Krippendorff's alpha, people", "human_alpha"),
    Statistic("Fleiss' kappa, people", "human_fleiss", minor=True),
    Statistic("Kendall's tau, leaderboards", "kendall"),
    Statistic("Spearman's rho, leaderboards", "spearman"),
)
ON_SCORES = (
    Statistic("Pearson's r, judge with people", "pearson"),
    Statistic("Pearson's r, one with the others", "human_pearson"),
    Statistic("Spearman's rho, judge with people", "spearman"),
    Statistic("Kendall's tau, judge with people", "kendall", minor=True),
    Statistic("Krippendorff's alpha, people", "among_people.alpha_interval"),
    Statistic("ICC(1,1), people", "among_people.icc_1", minor=True),
    Statistic("mean absolute error", "mean_error"),
    Statistic("bias, judge less people", "bias"),
    Statistic("Kendall's tau, agents' means", "agents_kendall", minor=True),
    Statistic("Spearman's rho, agents' means", "agents_spearman", minor=True),
)


def name_raters(raters: str, text: str) -> str:
    """Replace "people" in a text from `rating` with the raters' real name, which may be "simulated raters"."""

    def renamed(found: re.Match[str]) -> str:
        name = raters.capitalize() if found[1] == "P" else raters
        return name + ("" if not found[2] else "'" if raters.endswith("s") else "'s")

    return _PEOPLE.sub(renamed, text)


def rater_notes(raters: str, notes: Iterable[str]) -> tuple[str, ...]:
    """Return the notes with the raters' real name, and a warning if they are simulated, for a command's output."""
    return (*(name_raters(raters, note) for note in notes), *[_NO_EVIDENCE] * (raters == SIMULATED))
