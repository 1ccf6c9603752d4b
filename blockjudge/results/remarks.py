"""What a reader of the results must know about the builds: botched files, programs that threw, uneven samples."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence

from blockjudge.records import listing, plural
from blockjudge.results.entries import Entry

_IF_SEEDS = 'If the numbers are seeds, number the samples from 1, or set missing = "skip".'

MAX_NAMED = 20  # Of one agent, in one sentence.


def remarks_on_builds(by_agent: Mapping[str, Sequence[Entry]]) -> tuple[str, ...]:
    """Write sentences that suit the terminal, the pages and a methods section alike."""
    agents = dict(sorted(by_agent.items()))
    return (*(remark for agent, own in agents.items() for remark in _on_agent(agent, own)), *_on_samples(agents))


def _on_agent(agent: str, own: Sequence[Entry]) -> Iterator[str]:
    if botched := [entry for entry in own if entry.botched]:
        yield (
            f"The agent {agent} forfeits {plural(len(botched), 'file')} with no usable build: {_names(botched)} "
            f"({botched[0].name}: {botched[0].botched})."
        )
    if gaps := [entry for entry in own if entry.gap]:
        skipped = plural(len(gaps), "sample")
        yield f"The agent {agent} forfeits {skipped} that its numbering skips: {_names(gaps)}. {_IF_SEEDS}"
    if threw := [entry for entry in own if entry.error]:
        programs = plural(sum(entry.program for entry in own), "program")
        yield (
            f"For the agent {agent}, {len(threw):,} of {programs} ended in an error, and what had been placed by then "
            f"counts as the build: {_names(threw)}."
        )


def _on_samples(by_agent: Mapping[str, Sequence[Entry]]) -> Iterator[str]:
    """State each agent's number of samples, if they differ on some task. A task that is only a forfeit has none."""
    of_task, of_agent = defaultdict(set), defaultdict(set)
    for agent, own in by_agent.items():
        begun = {entry.task for entry in own if not entry.forfeit}
        for task, number in Counter(entry.task for entry in own if entry.task in begun).items():
            of_task[task].add(number)
            of_agent[agent].add(number)
    if any(len(numbers) > 1 for numbers in of_task.values()):
        spans = (f"{agent}: {min(n)}" + f" to {max(n)}" * (len(n) > 1) for agent, n in of_agent.items())
        yield f"The agents have unequal numbers of samples of a task ({'; '.join(spans)}). Each task weighs the same."


def _names(entries: Sequence[Entry]) -> str:
    return listing([entry.name for entry in entries], MAX_NAMED)
