"""The study at one moment, with all that pages have worked out from it."""

import shlex
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from markupsafe import Markup
from matplotlib.figure import Figure

from blockjudge.builds.source import BuildSource
from blockjudge.dashboard.panels import advise
from blockjudge.records import Task
from blockjudge.report import charts
from blockjudge.results import SIMULATED, Entry, Results
from blockjudge.results.entries import source_of
from blockjudge.study import BuildFile

Arguments = ParamSpec("Arguments")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Snapshot(Results):
    memory: dict[Hashable, Any] = field(default_factory=dict)

    @property
    def simulated(self) -> bool:
        return bool(self.people and self.people.name == SIMULATED)

    @cached_property
    def tasks(self) -> list[Task]:
        return list(dict.fromkeys(entry.task for entry in self.entries))

    @cached_property
    def raters_counted(self) -> int:
        tables = (self.people.votes, self.people.scores) if self.people else ()
        return len({rater for table in tables for rater in table["rater"].dropna().unique()})

    def filed(self, entry: Entry) -> BuildFile | None:
        place = entry.agent, entry.task, entry.sample
        return next((file for file in self.study.listing.files if (file.agent, file.task, file.sample) == place), None)

    def source_of(self, entry: Entry) -> BuildSource:
        filed = self.filed(entry)
        assert filed, "Only an entry with an exhibit has an original."
        return source_of(self.study, filed)

    def command(self, verb: str, *options: str) -> str:
        """To be copied into a terminal."""
        return shlex.join(["blockjudge", verb, str(self.study.root), *options])

    def judging(self, verb: str) -> str:
        """The command with the judge that is shown, since it may not be the study's default."""
        specs = [word for judge in self.run.judges for word in ("--judge", judge.name)] if self.run else []
        return self.command(verb, *specs)

    def advise_evaluating(self, title: str) -> None:
        text = "Evaluate the study, and this page fills in when that is done."
        advise(title, text, self.command("evaluate"))

    def advise_surveying(self, title: str) -> None:
        text = "Start the survey and send its link, or import ratings from elsewhere. Votes show here as they arrive."
        advise(title, text, self.command("survey"), self.command("import", "TABLE"))


def remembered(
    work: Callable[Concatenate[Snapshot, Arguments], Result],
) -> Callable[Concatenate[Snapshot, Arguments], Result]:
    """The result lives as long as the snapshot, so it cannot go stale."""

    @wraps(work)
    def recall(now: Snapshot, /, *arguments: Arguments.args, **named: Arguments.kwargs) -> Result:
        if (key := (work, arguments, tuple(named.items()))) not in now.memory:
            now.memory[key] = work(now, *arguments, **named)
        result: Result = now.memory[key]
        return result

    return recall


def drawn(figure: Figure | None) -> Markup:
    return Markup(charts.as_svg(figure) if figure else "")
