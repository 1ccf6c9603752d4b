"""A build with its pictures and scores, ready to be shown."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import streamlit as st

from blockjudge.builds.source import UnreadableError
from blockjudge.dashboard.snapshot import Snapshot
from blockjudge.rating.scores import in_reading_order
from blockjudge.records import Score
from blockjudge.report.gallery import Card
from blockjudge.results import Entry, Verdicts, open_render_cache


@dataclass(frozen=True)
class Cards:
    """What the judge and people made of one entry."""

    entry: Entry
    judge: Card
    people: Card

    @property
    def pictured(self) -> bool:
        return _pictured(self.entry)


def cards_of(now: Snapshot, places: Sequence[int]) -> dict[int, Cards]:
    """By their place among the entries. Builds that no evaluation has drawn yet are drawn now."""
    entries = {place: now.entries[place] for place in places}
    if undrawn := [entry for entry in entries.values() if entry.exhibit and not _pictured(entry)]:
        with st.spinner("Drawing new builds"):
            render_cache = open_render_cache(now.study)
            for entry in undrawn:
                with suppress(UnreadableError):  # It has changed since it was read, and the next refresh says how.
                    render_cache.prepare(now.source_of(entry))
    judged, rated = (_scores(side, places) for side in (now.judged, now.people))
    return {
        place: Cards(entry, Card(entry, judged.get(place, ())), Card(entry, rated.get(place, ())))
        for place, entry in entries.items()
    }


def _pictured(entry: Entry) -> bool:
    return bool(entry.exhibit and all(view.path.exists() for view in entry.exhibit.views))


def _scores(side: Verdicts | None, places: Sequence[int]) -> dict[int, list[Score]]:
    """The mean on each criterion. A judge has one score and its reason, and people have many and none."""
    if side is None:
        return {}
    given = side.scores[side.scores["entry"].isin(places) & ~side.scores["forfeit"]]
    given = given.assign(reason=given["reason"].fillna("") if "reason" in given else "")
    means = given.groupby(["entry", "criterion"], as_index=False).agg({"score": "mean", "reason": "first"})
    found: dict[int, dict[str, Score]] = {}
    for place, *score in means.itertuples(index=False, name=None):
        found.setdefault(place, {})[score[0]] = Score(*score)
    return {place: [scores[name] for name in in_reading_order(tuple(scores))] for place, scores in found.items()}
