"""Check that agents are connected: a ranking needs a path of votes between any two."""

from collections.abc import Sequence

import numpy as np

from blockjudge.rating.labels import BLANK, Ints, Mask, representatives
from blockjudge.rating.model import BradleyTerry
from blockjudge.rating.votes import Votes
from blockjudge.records import BlockjudgeError, listing


class DisconnectedError(BlockjudgeError):
    """Groups of agents that never met cannot be put on one scale."""

    def __init__(self, groups: Sequence[Sequence[str]]) -> None:
        self.groups = [list(group) for group in groups]
        super().__init__(
            f"These groups of agents never met, so one ranking cannot hold them all: "
            f"{listing([f'({listing(group)})' for group in groups])}. Compare an agent of each group with one of "
            "another, or rank the groups separately."
        )


def components(first: Ints, second: Ints, agents: int) -> Ints:
    """Label each agent with the lowest-numbered one it is connected to. On small graphs SciPy's is 10 times slower."""
    group = np.arange(agents)
    while (apart := group[first] != group[second]).any():
        ends = group[first[apart]], group[second[apart]]
        np.minimum.at(group, np.maximum(*ends), np.minimum(*ends))
        while (group != group[group]).any():
            group = group[group]
    return group


def require_connected(model: BradleyTerry, votes: Votes) -> None:
    """Raise DisconnectedError unless all agents are connected. One that built nothing is no link: all beat it."""
    rows, names = representatives(model.cell), np.array(votes.agents, object)
    for among in (np.ones(len(names), bool), votes.has_builds):
        group = _connect(model, rows[among[model.tally.a[rows]] & among[model.tally.b[rows]]])
        if len(roots := np.unique(group[among])) > 1:
            raise DisconnectedError([names[group == root].tolist() for root in roots])


def bridges(model: BradleyTerry, cluster: Ints) -> Mask:
    """Mark the rows that connect agents who would be disconnected without one cluster (a task or a rater)."""
    tally, example = model.tally, np.zeros(len(model.virtual), np.intp)
    rows = np.flatnonzero(tally.games > 0)
    example[model.cell[rows]] = rows
    # Cells that several clusters share survive the loss of any one. Mostly they connect everyone, and that settles it.
    shared = np.zeros(len(example), bool)
    shared[model.cell[rows[(cluster != cluster[example][model.cell])[rows] | (cluster[rows] == BLANK)]]] = True
    sure = example[shared]
    group = _connect(model, sure)
    rest = rows[group[tally.a[rows]] != group[tally.b[rows]]]
    suspects = set()
    while (joining := rest[group[tally.a[rest]] != group[tally.b[rest]]]).size:  # Only a spanning tree can hold one.
        suspects.add(int(cluster[joining[0]]))
        group[group == group[tally.a[joining[0]]]] = group[tally.b[joining[0]]]
    links = np.zeros(len(cluster), bool)
    for suspect in suspects:
        without = _connect(model, np.r_[sure, rest[cluster[rest] != suspect]])
        if without.any():
            links |= without[tally.a] != without[tally.b]
    return links


def _connect(model: BradleyTerry, rows: Ints) -> Ints:
    """Return the components that these rows form. Anchors start connected, since their differences are given."""
    pinned = np.count_nonzero(model.constraints, axis=1) == 1
    anchors = model.constraints[pinned].argmax(axis=1)
    first, second = np.r_[model.tally.a[rows], anchors[1:]], np.r_[model.tally.b[rows], anchors[:-1]]
    return components(first, second, model.agents)
