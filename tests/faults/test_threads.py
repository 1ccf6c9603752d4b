"""Studies that one program works on from several threads."""

import subprocess
import sys

from blockjudge import evaluate
from tests.exchange.kit import small_study

# In a process of its own, so that the threads also meet in every first import.
PROGRAM = """
import sys, blockjudge
from concurrent.futures import ThreadPoolExecutor

def winner(study):
    return blockjudge.evaluate(study, "structure").agents[0].agent

sys.setswitchinterval(1e-4)
with ThreadPoolExecutor(4) as threads:
    print(*threads.map(winner, sys.argv[1:]))
"""


def test_new_studies_that_are_evaluated_at_once_end_as_one_alone_does(tmp_path):
    alone, *studies = (small_study(tmp_path / name) for name in "abcde")
    expected = evaluate(alone, "structure")
    done = subprocess.run([sys.executable, "-c", PROGRAM, *studies], capture_output=True, text=True, timeout=300)
    assert done.stdout.split() == [expected.agents[0].agent] * len(studies), done.stderr
    assert {(study / "report/index.html").read_text() for study in studies} == {expected.report.read_text()}
