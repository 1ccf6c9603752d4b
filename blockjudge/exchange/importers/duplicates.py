"""Separate a table's new ratings from those that an earlier import stored.

A rater is recognised by their id, or without one by their answers. Timestamps and row numbers are no help, because
spreadsheets rewrite the first and sorting changes the second.
"""

import json
import re
import secrets
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from functools import cache
from itertools import count, product

from blockjudge.exchange.importers.ratings import IDENTICAL_BUILDS, ImportedRating, ImportLog, Respondent, ShownBuilds
from blockjudge.files import read_record, write_atomically
from blockjudge.records import Answer, BlockjudgeError, Comparison, Score, fingerprint
from blockjudge.results import Entry
from blockjudge.store import Response, Store
from blockjudge.study import Study

_Version = tuple[str, str]  # A task's key and a build's digest.
_REMEDY = "Restore it from a copy. If you delete it, do not import an old table again once its builds have changed."
MIN_SHARED_ANSWERS = 0.9  # Two anonymous responses are one person's if they share this much of the shorter one.
MIN_IDENTICAL_ANSWERS = 20  # So many answers are not identical by chance.
SALT_BYTES = 16
_NUMBER = re.compile(r"\d{1,40}(\.\d{1,40})?(e\+?\d{1,2})?", re.IGNORECASE)
_Answer = tuple[ShownBuilds, Score | Comparison]


class BuildHistory:
    """The builds that each name stood for in earlier imports, so that a row is recognised after its build changes."""

    def __init__(self, study: Study, entries: Sequence[Entry]) -> None:
        self._path = study.private / "keys" / "imported.json"
        past = read_record(self._path, dict[str, list[_Version]], _REMEDY) or {}
        now = {str(entry): (entry.task.key, entry.exhibit.digest) for entry in entries if entry.exhibit}
        self._versions = past | {name: list(dict.fromkeys([*past.get(name, ()), one])) for name, one in now.items()}
        self._current = set(now.values())
        self._families: dict[_Version, frozenset[_Version]] = {}
        for versions in self._versions.values():
            family = frozenset(versions).union(*(self._families.get(version, ()) for version in versions))
            self._families |= dict.fromkeys(family, family)

    def canonical(self, shown: ShownBuilds) -> ShownBuilds:
        """Return one representative for all builds that are linked by a name. A build may have had several names."""
        versions = [min(self._families.get((shown.task, build), [(shown.task, build)])) for build in shown.builds]
        return ShownBuilds(versions[0][0], tuple(build for _, build in versions))

    def former_builds(self, shown: ShownBuilds) -> list[ShownBuilds]:
        """Return the other builds that these names may have stood for in an earlier import."""
        choices = product(*(self._versions[name] for name in shown.names))
        of_one_task = (versions for versions in choices if len({task for task, _ in versions}) == 1)
        meanings = (ShownBuilds(versions[0][0], tuple(build for _, build in versions)) for versions in of_one_task)
        return [meaning for meaning in meanings if meaning != shown]

    def is_current(self, response: Response) -> bool:
        return all((response.task, build) in self._current for build in response.builds)

    def save(self) -> None:
        write_atomically(self._path, json.dumps(self._versions).encode())


class Deduplicator:
    """Match a table against the imported raters of one `group`. A `pinned` table identifies builds by digest."""

    def __init__(self, store: Store, group: str, history: BuildHistory, pinned: bool) -> None:
        prefixes = tuple(f"{kind}-{fingerprint(group)}-" for kind in ("named", "nameless"))
        named_prefix, self._anonymous_prefix = prefixes
        self._canonical = (lambda shown: shown) if pinned else cache(history.canonical)
        self._history, raters = history, store.raters.all()
        self._pseudonyms = {rater.name for rater in raters}
        self._raters = {
            rater.outside_id: rater
            for rater in raters
            if rater.source == "import" and rater.outside_id and rater.outside_id.startswith(prefixes)
        }
        # An id is the group, the salt and the hash. The salt is part of each id so that it cannot be lost separately.
        salts = (rater.rpartition("-")[0] for rater in self._raters if rater.startswith(named_prefix))
        self._salt = next(salts, named_prefix + secrets.token_hex(SALT_BYTES))
        by_pseudonym = _stored_answers(store) if self._raters else {}
        self._stored = {outside_id: by_pseudonym.get(rater.name, []) for outside_id, rater in self._raters.items()}
        # What the table's tasks and names stood for in those of its rows that were imported before.
        self._former_tasks: dict[str, str] = {}
        self._former_builds: dict[str, Counter[str]] = defaultdict(Counter)

    def split(self, respondents: Sequence[Respondent], log: ImportLog) -> tuple[list[Response], int]:
        """Return the responses that are new, and the number of answers that are already stored."""
        # The table may be this study's own exported data, in which raters have their pseudonyms.
        outsiders = [one for one in respondents if one.label not in self._pseudonyms]
        new = {rater: self._new_answers(rater, own, log) for rater, own in self._identify(outsiders).items()}
        responses = [response for rater, answers in new.items() for response in self._responses(rater, answers)]
        distinct = [response for response in responses if len(set(response.builds)) == len(response.builds)]
        log.skipped[IDENTICAL_BUILDS] += len(responses) - len(distinct)  # Their builds were the same at the time.
        return distinct, sum(len(one.answers) for one in respondents) - len(responses)

    def _identify(self, respondents: Sequence[Respondent]) -> dict[str, list[ImportedRating]]:
        """Group the answers by the outside id that their rater has in the store, or will get."""
        ids = [_hashed_id(self._salt, one.label) if one.label else "" for one in respondents]
        tallies = [self._tally([(rating.shown, rating.record) for rating in one.answers]) for one in respondents]
        claimed = set(ids)
        unmatched = {rater: self._tally(stored) for rater, stored in self._stored.items() if rater not in claimed}
        by_answers = defaultdict(list)
        for rater, tally in unmatched.items():
            by_answers[frozenset(tally.items())].append(rater)
        for place, tally in enumerate(tallies):
            identical = by_answers[frozenset(tally.items())] if ids[place] not in self._raters else []
            # Two ids are two people, however alike their answers.
            candidates = (one for one in identical if not ids[place] or one.startswith(self._anonymous_prefix))
            if match := next(candidates, None):
                ids[place] = match
                identical.remove(match)
                del unmatched[match]
        new = [tally for rater, tally in zip(ids, tallies, strict=True) if rater not in self._raters]
        self._reject_renamed_raters(new, unmatched)
        unmatched = {rater: tally for rater, tally in unmatched.items() if rater.startswith(self._anonymous_prefix)}
        unused = (rater for number in count(1) if (rater := f"{self._anonymous_prefix}{number}") not in self._raters)
        answers: dict[str, list[ImportedRating]] = defaultdict(list)
        for rater, tally, one in zip(ids, tallies, respondents, strict=True):
            answers[rater or _pop_most_similar(tally, unmatched) or next(unused)] += one.answers
        return answers

    def _reject_renamed_raters(self, new: Sequence[Counter[_Answer]], unmatched: dict[str, Counter[_Answer]]) -> None:
        """Raise if the answers are already stored under other raters, as when a table's ids were changed or added."""
        if (pooled := _pooled(new)).total() < MIN_IDENTICAL_ANSWERS:
            return
        counted = {rater: tally for rater, tally in unmatched.items() if not self._raters[rater].excluded}
        for earlier in (counted, *({rater: tally} for rater, tally in counted.items())):
            if len(new) + len(earlier) > 2 and pooled == _pooled(earlier.values()):
                raise BlockjudgeError(
                    "Nothing was imported: these answers are there already, under other raters. To replace those, "
                    f"exclude them in the dashboard ({', '.join(self._raters[one].name for one in earlier)})."
                )

    def _new_answers(self, rater: str, answers: Sequence[ImportedRating], log: ImportLog) -> list[ImportedRating]:
        """Return the answers that are not stored yet. A rater may repeat an answer, so each stored one covers a row."""
        if not (stored := Counter(self._stored.get(rater, []))):
            return list(answers)
        matched, matched_formerly, unknown = Counter[_Answer](), Counter[_Answer](), []
        for rating in answers:
            former = [shown for shown in self._history.former_builds(rating.shown) if stored[shown, rating.record]]
            for shown in (rating.shown, *former):
                if stored[shown, rating.record]:
                    self._note_match(rating.shown, shown)
            if former:  # Another name may have had these builds too, so stored answers cannot be paired with rows.
                matched_formerly.update((shown, rating.record) for shown in former)
            elif matched[rating.shown, rating.record] < stored[rating.shown, rating.record]:
                matched[rating.shown, rating.record] += 1
            else:
                unknown.append(rating)
        given = [(rating.shown, rating.record) for rating in answers]
        if rater.startswith(self._anonymous_prefix) and self._tally(given) == self._tally(self._stored.get(rater, [])):
            return []  # Recognised only by these answers, so possibly matched to a rater with near-identical ones.
        answered_otherwise = {(shown, record.criterion) for shown, record in stored - matched - matched_formerly}
        for rating in unknown:
            meanings = rating.shown, *self._history.former_builds(rating.shown)
            if any((shown, rating.record.criterion) in answered_otherwise for shown in meanings):
                log.add_error(
                    rating.row,
                    "an earlier import has another answer by this person to this question, which is kept. Remove "
                    "the row, or give --group NAME if the table is from other people than the earlier ones.",
                )
        return unknown

    def _responses(self, rater: str, answers: Sequence[ImportedRating]) -> Iterator[Response]:
        repeats = Counter((shown, record.criterion) for shown, record in self._stored.get(rater, []))
        for rating in answers:
            shown, record = self._as_first_imported(rating.shown), rating.record
            answer = Answer(scores=(record,)) if isinstance(record, Score) else Answer(comparisons=(record,))
            yield Response(rater, shown.task, shown.builds, answer, repeat=repeats[shown, record.criterion])
            repeats[shown, record.criterion] += 1

    def _note_match(self, read: ShownBuilds, stored: ShownBuilds) -> None:
        self._former_tasks.setdefault(read.task, stored.task)
        for name, build in zip(read.names, stored.builds, strict=False):
            self._former_builds[name][build] += 1

    def _as_first_imported(self, shown: ShownBuilds) -> ShownBuilds:
        """If some rows were imported before a build changed, the table's other rows are about the old build too."""
        if not shown.names:
            return shown
        # A row may match another's answer by chance, so a name stands for the build that most of its rows match.
        builds = tuple(
            self._former_builds[name].most_common(1)[0][0] if name in self._former_builds else build
            for name, build in zip(shown.names, shown.builds, strict=True)
        )
        return ShownBuilds(self._former_tasks.get(shown.task, shown.task), builds)

    def _tally(self, answers: Sequence[_Answer]) -> Counter[_Answer]:
        return Counter((self._canonical(shown), record) for shown, record in answers)


def _stored_answers(store: Store) -> dict[str, list[_Answer]]:
    """Return every stored vote and score, by the rater's pseudonym."""
    answers = store.raters.answers()
    by_rater: dict[str, list[_Answer]] = defaultdict(list)
    for row in answers.merge(store.raters.scores()).to_dict("records"):
        shown = ShownBuilds(row["task"], (row["build_a"],))
        by_rater[row["rater"]].append((shown, Score(row["criterion"], row["value"])))
    for row in answers.merge(store.raters.comparisons()).to_dict("records"):
        shown = ShownBuilds(row["task"], (row["build_a"], row["build_b"]))
        by_rater[row["rater"]].append((shown, Comparison(row["criterion"], row["outcome"], both_bad=row["both_bad"])))
    return by_rater


def _hashed_id(salt: str, label: str) -> str:
    """Hash a label, which may be a name or an address. Numbers are normalised, as spreadsheets turn 007 into 7."""
    label = unicodedata.normalize("NFKC", label)
    if _NUMBER.fullmatch(label):
        label = str(Decimal(label).as_integer_ratio())
    return f"{salt}-{fingerprint(salt, label.casefold() if '@' in label else label)}"


def _pop_most_similar(tally: Counter[_Answer], unmatched: dict[str, Counter[_Answer]]) -> str | None:
    similarity = {
        rater: (shared, -other.total())
        for rater, other in unmatched.items()
        if (shared := (tally & other).total()) >= MIN_SHARED_ANSWERS * min(tally.total(), other.total())
    }
    if closest := max(similarity, key=similarity.__getitem__, default=None):
        del unmatched[closest]
    return closest


def _pooled(tallies: Iterable[Counter[_Answer]]) -> Counter[_Answer]:
    return Counter(answer for tally in tallies for answer in tally.elements())
