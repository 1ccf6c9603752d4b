"""A study of the procedural agents, which needs no key."""

import logging
from pathlib import Path

from blockjudge.agents import PROCEDURAL
from blockjudge.agents.run import build
from blockjudge.judge.siglip import ModelUnavailable
from blockjudge.pipeline import evaluate
from blockjudge.records import BlockjudgeError
from blockjudge.results.evaluation import Evaluation
from blockjudge.study import open_study
from blockjudge.surveys.simulated import simulate_raters

log = logging.getLogger(__name__)


def run_demo(folder: Path, judge: str = "local", simulated_raters: bool = False) -> Evaluation:
    """Build with the procedural agents and evaluate them. An earlier demo is resumed; any other study is refused."""
    study = open_study(folder, need_builds=False)
    folders = {*study.listing.agents, *(stray.agent for stray in study.listing.unmatched if stray.agent)}
    if not all(study.origin(agent) or agent in PROCEDURAL for agent in folders):
        raise BlockjudgeError(f"{folder} holds other agents' builds. Give the demo a new folder, or use `evaluate`.")
    for agent in PROCEDURAL:
        build(folder, agent)
    if simulated_raters:
        simulate_raters(open_study(folder))
        log.warning("The raters are simulated. Their votes are no evidence that a judge agrees with people.")
    try:
        return evaluate(folder, judge)
    except ModelUnavailable as error:
        log.warning("%s\nThe demo goes on with the structure judge.", error)
        return evaluate(folder, "structure")
