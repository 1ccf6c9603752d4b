"""From a SPEC, such as `local` or `openai:MODEL`, to the judge that it names."""

from collections.abc import Callable, Sequence
from typing import Protocol

from blockjudge.capture.exhibit import Exhibit
from blockjudge.judge.custom import CustomJudge
from blockjudge.judge.hosted import HostedJudge
from blockjudge.judge.local import LocalJudge
from blockjudge.judge.protocol import Judge
from blockjudge.judge.rubric import Rubric
from blockjudge.judge.structure import StructureJudge
from blockjudge.llm import MAX_TOKENS
from blockjudge.llm.model import PROVIDERS, SPECS, provider_of
from blockjudge.plugins import plug_in
from blockjudge.records import BlockjudgeError, Task, did_you_mean
from blockjudge.study import Settings


class Scorer(Protocol):
    """A user's own judge. docs/extending.md says what it returns, and what else it may have."""

    def score(self, task: Task, exhibit: Exhibit, /) -> object: ...


JudgeSpec = str | Scorer | type[Scorer] | Judge
FREE: dict[str, Callable[[], Judge]] = {"local": LocalJudge, "structure": StructureJudge}


def open_judges(
    specs: Sequence[JudgeSpec], settings: Settings, base_url: str | None = None, cluster: str | None = None
) -> tuple[Judge, ...]:
    """Open one judge, or a panel's members.

    A key must not reach a server that was not meant for it. So the address in study.toml, which may have come with
    somebody else's study, serves `compatible:` alone, and so does `base_url` in a panel that has such a member.
    """
    compatible = [spec for spec in specs if provider_of(spec) == "compatible"]
    addresses = [
        base_url or settings.base_url if spec in compatible else None if compatible else base_url for spec in specs
    ]
    judges = [_open(spec, settings, address, cluster) for spec, address in zip(specs, addresses, strict=True)]
    if not judges:
        raise BlockjudgeError("The list of judges is empty. Name one, such as local.")
    if not any(judge.model for judge in judges) and (settings.protocol != "views" or base_url):
        raise BlockjudgeError(
            "A protocol and a base URL are for openai:, anthropic: and compatible: judges. Name one with --judge."
        )
    return tuple({judge.annotator.method: judge for judge in judges}.values())


def _open(spec: JudgeSpec, settings: Settings, base_url: str | None, cluster: str | None) -> Judge:
    if isinstance(spec, Judge):
        return spec
    if not isinstance(spec, str):
        return CustomJudge(*plug_in(spec, "score"))
    kind, colon, file = spec.strip().partition(":")
    if kind.lower() == "local" and (file or not colon):
        return LocalJudge(cluster, file)
    if spec.strip().lower() == "structure":
        return StructureJudge()
    if provider_of(spec) in PROVIDERS:
        rubric = Rubric(settings.rubric, settings.criteria)
        return HostedJudge(
            spec,
            base_url=base_url,
            rubric=rubric,
            protocol=settings.protocol,
            max_tokens=settings.max_tokens or MAX_TOKENS,
        )
    hint = did_you_mean(provider_of(spec).lower(), [*FREE, *PROVIDERS])
    if ":" not in spec:
        known = ", ".join([*FREE, "local:FILE", SPECS])
        raise BlockjudgeError(f"There is no judge {spec!r}. Choose {known}, or module:object for your own.{hint}")
    try:
        return CustomJudge(*plug_in(spec, "score"))
    except BlockjudgeError as error:
        raise BlockjudgeError(f"{error}{hint}") from error
