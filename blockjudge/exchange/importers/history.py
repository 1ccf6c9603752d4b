"""What earlier imports stored, and which builds their names meant at the time."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from blockjudge.exchange.importers.ratings import ImportedRating, ShownBuilds
from blockjudge.files import read_record
from blockjudge.records import Comparison, Score
from blockjudge.results import Entry
from blockjudge.store import Import, Meanings, Store
from blockjudge.study import Study

Opinion = tuple[ShownBuilds, Score | Comparison]
_Versions = dict[str, list[tuple[str, str]]]  # All that each name may have stood for.
_REMEDY = "Restore it from a copy. If you delete it, do not import an old table again once its builds have changed."


@dataclass(frozen=True)
class StoredAnswer:
    opinion: Opinion
    judgment: int
    repeat: int
    imports: Sequence[int]  # The numbers of those that hold it. None does if it was given in the survey.


@dataclass(frozen=True)
class Overlap:
    """An earlier import that has some of a table's answers."""

    number: int
    meanings: Meanings
    shared: int
    partial: bool  # The table lacks some of that import's answers, so it may be no later version of the same file.


class History:
    def __init__(self, study: Study, entries: Sequence[Entry], store: Store) -> None:
        self.today = {
            str(entry): (entry.task.key, entry.exhibit.digest if entry.exhibit else "")
            for entry in entries
            if entry.exhibit or entry.forfeit
        }
        self.imports, self.answers = store.imports.all(), _stored_answers(store)
        self._held: dict[int, dict[str, Counter[Opinion]]] = defaultdict(lambda: defaultdict(Counter))
        for rater, answers in self.answers.items():
            for answer in answers:
                for number in answer.imports:
                    self._held[number][rater][answer.opinion] += 1
        self._versions = {one.number: self._versions_of(one, study) for one in self.imports}

    def readings(self, shown: ShownBuilds) -> set[ShownBuilds]:
        """Return all that a row's names stand for today, or stood for in any import."""
        return {shown}.union(*(_readings(shown, versions) for versions in self._versions.values()))

    def overlaps(self, table: Mapping[str, Sequence[ImportedRating]]) -> list[Overlap]:
        """Return the imports that have answers of this table, by the same raters. The one with the most is first."""
        found = []
        for earlier in self.imports:
            versions, held = self._versions[earlier.number], self._held[earlier.number]
            matches, shared = defaultdict[str, Counter[tuple[str, str]]](Counter), 0
            for rater in table.keys() & held.keys():
                rows = [(one, shown) for one in table[rater] for shown in _readings(one.shown, versions)]
                rows = [(one, shown) for one, shown in rows if (shown, one.record) in held[rater]]
                shared += (Counter((shown, one.record) for one, shown in rows) & held[rater]).total()
                for one, shown in rows:
                    for name, build in zip(one.shown.names, shown.builds, strict=True):
                        matches[name][shown.task, build] += 1
            if shared:
                # Format 1 did not record which of a name's builds a table meant, so its matching rows must tell.
                recorded = {name: each[0] for name, each in versions.items() if earlier.builds}
                meanings = self.today | recorded | {name: each.most_common(1)[0][0] for name, each in matches.items()}
                found.append(Overlap(earlier.number, meanings, shared, bool(recorded) and shared < earlier.answers))
        return sorted(found, key=lambda one: (-one.shared, one.partial, -one.number))

    def _versions_of(self, earlier: Import, study: Study) -> _Versions:
        """Return what an import's names stood for, under the keys that their tasks have after any `carry-over`."""
        if earlier.builds is None:
            versions = read_record(study.private / "keys" / "imported.json", _Versions, _REMEDY) or {}
        else:
            versions = {name: [version] for name, version in earlier.builds.items()}
        held = {shown for tally in self._held[earlier.number].values() for shown, _ in tally}
        in_use, recorded = {shown.task for shown in held}, {task for each in versions.values() for task, _ in each}
        moved = {build: shown.task for shown in held if shown.task not in recorded for build in shown.builds}
        carried: dict[str, str] = {}
        for name, each in versions.items():
            today = self.today.get(name, ("", ""))[0]
            for task, build in each:
                if task not in in_use and (target := today if today in in_use else moved.get(build)):
                    carried[task] = target
        return {name: [(carried.get(task, task), build) for task, build in each] for name, each in versions.items()}


def read_with(shown: ShownBuilds, meanings: Meanings) -> ShownBuilds:
    """Return the builds that a row's names have in `meanings`. A row that gives digests has no names."""
    if not shown.names:
        return shown
    return ShownBuilds(meanings[shown.names[0]][0], tuple(meanings[name][1] for name in shown.names))


def _readings(shown: ShownBuilds, versions: _Versions) -> Iterator[ShownBuilds]:
    for choice in product(*(versions.get(name, ()) for name in shown.names)):
        if len({task for task, _ in choice}) == 1:
            yield ShownBuilds(choice[0][0], tuple(build for _, build in choice))


def _stored_answers(store: Store) -> dict[str, list[StoredAnswer]]:
    """Return every stored vote and score, by the rater's pseudonym."""
    answers, holders = store.raters.answers(), defaultdict(list)
    for judgment, criterion, number in store.imports.held().itertuples(index=False):
        holders[judgment, criterion].append(number)
    by_rater = defaultdict(list)
    for records in (store.raters.scores(), store.raters.comparisons()):
        for row in answers.merge(records).to_dict("records"):
            name, shown = row["criterion"], ShownBuilds(row["task"], (row["build_a"], row["build_b"]))
            opinion: Opinion = (
                (ShownBuilds(shown.task, shown.builds[:1]), Score(name, row["value"]))
                if "value" in row
                else (shown, Comparison(name, row["outcome"], both_bad=row["both_bad"]))
            )
            stored = StoredAnswer(opinion, row["judgment"], row["repeat"], holders[row["judgment"], name])
            by_rater[row["rater"]].append(stored)
    return dict(by_rater)
