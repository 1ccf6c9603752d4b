import threading
import time

from blockjudge import evaluate
from blockjudge.capture import cache, threads
from tests.studies import Counting, make_study, standing


def test_large_builds_are_measured_one_at_a_time(tmp_path, monkeypatch):
    measure, busy, alone = cache.measure, threading.Lock(), []

    def watched(build):
        alone.append(busy.acquire(blocking=False))
        time.sleep(0.1)
        if alone[-1]:
            busy.release()
        return measure(build)

    monkeypatch.setattr(cache, "measure", watched)
    monkeypatch.setattr(threads, "LARGE_BUILD", 1)
    evaluate(make_study(tmp_path, {"a": {"hut": 2, "barn": 3, "mill": 4}}), Counting())
    assert alone == [True] * 3


def test_an_emptied_file_is_not_taken_for_a_program_with_the_same_bytes(tmp_path):
    study = make_study(tmp_path, {"a": {"hut": 2}, "b": {}, "c": {}})
    (study / "builds/b/hut.js").touch()
    evaluate(study, Counting())
    (study / "builds/c/hut.schem").touch()
    result = evaluate(study, Counting())
    assert [list(standing(result, agent).botched) for agent in "bc"] == [[], ["hut"]]
    assert [standing(result, agent).forfeits for agent in "bc"] == [1, 1]
