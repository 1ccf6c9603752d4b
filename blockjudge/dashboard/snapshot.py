"""A study's results at one moment, with a cache of what the pages compute from them."""

import shlex
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from functools import cached_property, wraps
from typing import Any, TypeVar, TypeVarTuple, cast

from markupsafe import Markup
from matplotlib.figure import Figure

from blockjudge.builds.source import BuildSource
from blockjudge.dashboard.panels import advise
from blockjudge.records import Task
from blockjudge.report import charts
from blockjudge.results import SIMULATED, Entry, Results
from blockjudge.results.entries import source_of
from blockjudge.study import BuildFile

Arguments = TypeVarTuple("Arguments")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Snapshot(Results):
    cache: dict[Hashable, Any] = field(default_factory=dict)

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

    def build_file(self, entry: Entry) -> BuildFile | None:
        wanted = entry.agent, entry.task, entry.sample
        return next((file for file in self.study.listing.files if (file.agent, file.task, file.sample) == wanted), None)

    def source_of(self, entry: Entry) -> BuildSource:
        file = self.build_file(entry)
        assert file, "Only an entry with an exhibit has a source."
        return source_of(self.study, file)

    def command(self, verb: str, *options: str) -> str:
        """Return a command line for this study, to be copied into a terminal."""
        return shlex.join(["blockjudge", verb, str(self.study.root), *options])

    def judge_command(self, verb: str) -> str:
        """Return a command line with the judge that is shown, since it may not be the study's default."""
        specs = [word for judge in self.run.judges for word in ("--judge", judge.name)] if self.run else []
        return self.command(verb, *specs)

    def advise_evaluating(self, title: str) -> None:
        text = "Evaluate the study, and this page fills in when that is done."
        advise(title, text, self.command("evaluate"))

    def advise_surveying(self, title: str) -> None:
        text = "Start the survey and send its link, or import ratings from elsewhere. Votes show here as they arrive."
        advise(title, text, self.command("survey"), self.command("import", "TABLE"))


def cached(compute: Callable[[Snapshot, *Arguments], Result]) -> Callable[[Snapshot, *Arguments], Result]:
    """Cache a function's results in the snapshot that is its first argument, so that they cannot go stale."""

    @wraps(compute)
    def lookup(snapshot: Snapshot, *arguments: *Arguments) -> Result:
        if (key := (compute, arguments)) not in snapshot.cache:
            snapshot.cache[key] = compute(snapshot, *arguments)
        return cast(Result, snapshot.cache[key])

    return lookup


def svg_of(figure: Figure | None) -> Markup:
    return Markup(charts.as_svg(figure) if figure else "")
