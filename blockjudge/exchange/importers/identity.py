"""Find the rater behind each response: by an id or a pseudonym, and without one by asking the user."""

import re
import unicodedata
from collections import Counter, defaultdict
from collections.abc import Sequence
from decimal import Decimal
from functools import cache

from blockjudge.exchange.importers.history import History, Opinion
from blockjudge.exchange.importers.ratings import ImportedRating, Respondent
from blockjudge.records import BlockjudgeError, fingerprint
from blockjudge.store import Rater

_NUMBER = re.compile(r"\d{1,40}(\.\d{1,40})?(e\+?\d{1,2})?", re.IGNORECASE)
_UNCLEAR = (
    "Nothing was imported: the study has answers to these questions already, and without ids on both sides it is not "
    "clear whether they are the same people's. If the table is from other people, give --group NAME. If it is an "
    "earlier table again, or a longer one, give --same-people. To replace an import, undo it first: see `blockjudge "
    "imports STUDY`."
)
_NOT_THE_SAME = (
    "Nothing was imported: the table lacks an earlier response that has no id, or has it changed or split up. Undo the "
    "earlier import first (see `blockjudge imports STUDY`), or give --group NAME if these are other people."
)


def identify(
    respondents: Sequence[Respondent],
    known: Sequence[Rater],
    secret: str,
    history: History,
    group: str,
    digest: str,
    same_people: bool,
) -> tuple[dict[str, list[ImportedRating]], list[Rater]]:
    """Return the answers by their rater's pseudonym, and the raters whom the study does not have.

    `digest` is the file's. A new rater gets the same pseudonym in every copy of the study.
    """
    stored = {rater.name: rater for rater in known}
    named, nameless = (f"{kind}-{fingerprint(group)}-" for kind in ("named", "nameless"))
    ours = {
        rater.outside_id: rater
        for rater in stored.values()
        if rater.source == "import" and rater.outside_id and rater.outside_id.startswith((named, nameless))
    }
    # An id is the group, the salt and the hash. Format 1 drew a salt for each group.
    salt = next((one.rpartition("-")[0] for one in ours if one.startswith(named)), named + fingerprint(secret, group))
    by_id = {rater.outside_id: rater for rater in known if (rater.outside_id or "").startswith("named-")}
    # An address is one person's whichever group they came in, unless this table is said to be another round.
    other_salts = () if group else sorted({str(one).rpartition("-")[0] for one in by_id})

    def rater_of(place: int, one: Respondent) -> Rater:
        outside_id = _hashed_id(salt, one.label) if one.label else nameless + fingerprint(secret, digest, place)
        if rater := stored.get(one.label) or ours.get(outside_id):
            return rater
        for other in other_salts if "@" in one.label else ():
            if rater := by_id.get(_hashed_id(other, one.label)):
                return rater
        return Rater(one.label, "import") if one.exported else Rater.derived(outside_id)

    raters = [rater_of(place, one) for place, one in enumerate(respondents)]
    strangers = {
        place: one for place, one in enumerate(respondents) if raters[place].name not in stored and not one.exported
    }
    claimed = {rater.name for rater in raters}
    absent = {rater.name: key.startswith(named) for key, rater in ours.items() if rater.name not in claimed}
    for place, name in _match_without_ids(strangers, absent, history, same_people).items():
        raters[place] = stored[name]
    answers: dict[str, list[ImportedRating]] = defaultdict(list)
    for rater, one in zip(raters, respondents, strict=True):
        answers[rater.name] += one.answers
    return answers, list({rater.name: rater for rater in raters if rater.name not in stored}.values())


def _match_without_ids(
    strangers: dict[int, Respondent], absent: dict[str, bool], history: History, same_people: bool
) -> dict[int, str]:
    """Pair responses with stored raters where either has no id, if the user says so. Raise if that is in doubt.

    `absent` tells whether each stored rater whom the table does not name has an id. Two ids are two people.
    """
    if all(absent.values()) and all(one.label for one in strangers.values()):
        return {}
    readings = cache(lambda shown, _names: history.readings(shown))
    given = {
        place: Counter(
            (shown, one.record) for one in response.answers for shown in readings(one.shown, one.shown.names)
        )
        for place, response in sorted(strangers.items(), key=lambda item: len(item[1].answers))
    }
    everyone, anonymous = Counter[Opinion](), Counter[Opinion]()
    for place, tally in given.items():
        everyone.update(tally)
        anonymous.update({} if strangers[place].label else tally)
    asked = {(shown, record.criterion) for shown, record in anonymous}
    earlier = {name: Counter(one.opinion for one in history.answers.get(name, ())) for name in absent}
    matches: dict[int, str] = {}
    for name, tally in sorted(earlier.items(), key=lambda item: -item[1].total()):
        has_id = absent[name]
        is_repeated = tally and _contains(anonymous if has_id else everyone, tally)
        if not is_repeated and (has_id or asked.isdisjoint((shown, record.criterion) for shown, record in tally)):
            continue
        if not same_people:
            raise BlockjudgeError(_UNCLEAR)
        free = (place for place in given if place not in matches and not (has_id and strangers[place].label))
        if (place := next((place for place in free if _contains(given[place], tally)), -1)) < 0:
            raise BlockjudgeError(_NOT_THE_SAME)
        matches[place] = name
    return matches


def _contains(whole: Counter[Opinion], part: Counter[Opinion]) -> bool:
    return all(whole[opinion] >= count for opinion, count in part.items())


def _hashed_id(salt: str, label: str) -> str:
    """Hash a label, which may be a name or an address. Numbers are normalised, as spreadsheets turn 007 into 7."""
    label = unicodedata.normalize("NFKC", label)
    if _NUMBER.fullmatch(label):
        label = str(Decimal(label).as_integer_ratio())
    return f"{salt}-{fingerprint(salt, label.casefold() if '@' in label else label)}"
