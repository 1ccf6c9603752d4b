"""Parse a winner column, which may hold a side, an agent's name, or a tie."""

import numpy as np
import pandas as pd

from blockjudge.rating.labels import Floats, Labels, Mask
from blockjudge.records import TIE, BlockjudgeError
from blockjudge.tables import locate, plain

_THINGS = ("", "agent", "model", "system", "build", "option", "response", "answer", "image", "player")
_SIDES = {
    **{thing + side: 1.0 for thing in _THINGS for side in ("a", "left")},
    **{thing + side: 0.0 for thing in _THINGS for side in ("b", "right")},
    "first": 1.0,
    "second": 0.0,
    "aisbetter": 1.0,
    "bisbetter": 0.0,
    "leftvote": 1.0,
    "rightvote": 0.0,
}
_BOTH_BAD = {"bothbad", "tiebothbad", "botharebad", "bothbadvote", "neither"}
_TIES = {"tie", "tied", "draw", "equal", "same", "both", "bothgood", "tievote", *_BOTH_BAD}


def read_winners(cells: pd.Series, a: Labels, b: Labels, headers: tuple[str, str]) -> tuple[Floats, Mask]:
    """Return each row's outcome, and whether both builds were called bad. `headers` are the agent columns'."""
    winner = Labels.read(cells, len(cells), blanks=False)
    words = [_word(name) for name in winner.names]
    ties = np.array([TIE if word in _TIES else np.nan for word in words])[winner.codes]
    sides = _sides(headers, words)
    by_side = _or_else(np.array([sides.get(word, np.nan) for word in words])[winner.codes], ties)
    named = winner.among(a.names).codes
    by_name = np.select([named == a.codes, named == b.codes], [1.0, 0.0], ties)

    # Agents may be called A and B. A reading that explains every row beats one that does not.
    whole = [reading for reading in (by_side, by_name) if not np.isnan(reading).any()]
    outcome = whole[0] if whole else _or_else(by_side, by_name)
    if len(whole) != 1 and (unclear := np.abs(by_side - by_name) > 0).any():
        raise BlockjudgeError(
            f"{locate(cells, unclear)}: the winner {winner.names[winner.codes[unclear.argmax()]]!r} could be a side "
            "or an agent's name. Write left, right or tie."
        )
    if (unknown := np.isnan(outcome)).any():
        raise BlockjudgeError(
            f"{locate(cells, unknown)}: the winner {winner.names[winner.codes[unknown.argmax()]]!r} is not known. "
            "Write a, b, tie, both_bad or the name of one of the row's two agents. Numbers from 0 (b won) to "
            "1 (a won) belong in a column named outcome."
        )
    return outcome, np.array([word in _BOTH_BAD for word in words])[winner.codes] & (outcome == TIE)


def _word(label: str) -> str:
    """Normalise a label, unless its punctuation carries meaning, as in -1, 0.1, A>B and A<B."""
    return plain(label) if label[0].isalpha() and not set(label) & set("<>=?") else label


def _sides(headers: tuple[str, str], words: list[str]) -> dict[str, float]:
    """Map side labels to outcomes. A bare number counts only if unambiguous: 1 is first to some, second to others."""
    first, second = map(plain, headers)
    sides = {**_SIDES, first: 1.0, second: 0.0}
    if (first[-1:], second[-1:]) == ("1", "2") and "2" in words:
        return sides | {"1": 1.0, "2": 0.0, "0": TIE}
    if "2" in words and "0" not in words:
        return sides | {"1": 1.0, "2": 0.0}
    return sides | {"1": 1.0} if first.endswith("1") and second.endswith("2") else sides


def _or_else(reading: Floats, other: Floats) -> Floats:
    return np.where(np.isnan(reading), other, reading)
