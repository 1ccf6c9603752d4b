"""Judges with one name and other weights share no judgments, and the same weights are not asked twice."""

from pathlib import Path
from types import SimpleNamespace

import numpy as np
import pytest

from blockjudge import BlockjudgeError, dry_run, evaluate
from blockjudge.judge.hosted import HostedJudge
from blockjudge.judge.specs import CustomJudge
from tests.provider import Provider
from tests.studies import Counting, make_study, standing


def models(**card):
    return {"/v1/models": {"data": [{"id": "m:latest", **card}]}}


SERVERS = {
    "vllm": lambda weights: models(owned_by="vllm", root=f"/runs/{weights}"),
    "llama.cpp": lambda weights: (
        models(owned_by="llamacpp", meta={"size": 9}) | {"/props": {"model_path": f"{weights}.gguf"}}
    ),
    "ollama": lambda weights: (
        models(owned_by="library")
        | {"/api/tags": {"models": [{"name": "other", "digest": "0"}, {"name": "m:latest", "digest": weights}]}}
    ),
}
VAGUE = {
    "silent": {},
    "container": models(owned_by="vllm", root="/model"),
    "lm studio": models(owned_by="organization_owner") | {"/api/v0/models": {"data": [{"quantization": "4bit"}]}},
}


@pytest.fixture
def study(tmp_path):
    return make_study(tmp_path / "study", {"a": {"hut": 2}})


def judged(study, server, pages, **options):
    server.pages = pages
    return evaluate(study, "compatible:m", base_url=server.url("compatible"), **options).judged


@pytest.mark.parametrize("kind", SERVERS)
def test_a_server_is_known_by_its_weights_and_not_its_address(study, kind):
    with Provider() as one, Provider() as two:
        steps = [(one, "old"), (two, "new"), (two, "old"), (one, "new"), (one, "newer")]
        assert [judged(study, server, SERVERS[kind](weights)) for server, weights in steps] == [1, 1, 0, 0, 1]
    assert dry_run(study, "compatible:m", base_url=one.url("compatible")).calls == 0


@pytest.mark.parametrize("pages", VAGUE.values(), ids=VAGUE)
def test_the_user_says_once_which_weights_a_vague_server_at_a_new_address_has(study, pages, run):
    with Provider() as first, Provider() as moved, Provider() as other:
        assert [judged(study, first, pages) for _ in range(2)] == [1, 0]
        with pytest.raises(BlockjudgeError, match=r"--weights 1 if it has those of 127.*--weights 2 if it has others"):
            judged(study, moved, pages)
        address = moved.url("compatible")
        assert run("evaluate", study, "--judge", "compatible:m", "--base-url", address, "--weights", 1).exit_code == 0
        assert [judged(study, moved, pages), judged(study, other, pages, weights="2")] == [0, 1]
        assert (judged(study, other, pages), moved.calls) == (0, [])


def test_two_servers_with_one_model_name_are_two_members_of_a_panel(study):
    with Provider() as one, Provider() as two:
        two.pages = SERVERS["vllm"]("tuned")
        panel = [HostedJudge("compatible:m", base_url=each.url("compatible")) for each in (one, two)]
        assert evaluate(study, panel).judged == 2


class Holding:
    def __init__(self, mark):
        self._model = SimpleNamespace(layers=[{"weight": np.zeros(5000)}])
        self._model.layers[0]["weight"][2500] = mark

    def score(self, task, exhibit):
        return self._model.layers[0]["weight"].sum()


class Loading:
    def __init__(self, path):
        self._path, self._loaded = str(path), None

    def score(self, task, exhibit):
        self._loaded = np.load(self._path)
        return self._loaded.sum()


class Reading:
    def score(self, task, exhibit):
        return float(Path("mark.txt").read_text())


def scored(study, judge):
    result = evaluate(study, judge)
    return standing(result, "a").scores["overall"], result.judged


def test_a_judge_is_asked_again_when_an_array_that_it_holds_changes(study):
    assert [scored(study, Holding(mark)) for mark in (3, 3, 4, 3)] == [(3, 1), (3, 0), (4, 1), (3, 0)]


def test_a_judge_is_asked_again_when_a_tensor_changes(study):
    torch = pytest.importorskip("torch")
    judge = Holding(1)
    judge._net = torch.nn.Linear(2, 2).to(torch.bfloat16)
    assert [scored(study, judge)[1] for _ in range(2)] == [1, 0]
    judge._net.weight.data += 1
    assert scored(study, judge)[1] == 1


def test_a_judge_is_asked_again_when_its_file_changes_and_not_because_it_loaded_it(study, tmp_path):
    np.save(file := tmp_path / "weights.npy", [3.0])
    judge = Loading(file)
    assert [scored(study, each) for each in (judge, judge, Loading(file))] == [(3, 1), (3, 0), (3, 0)]
    np.save(file, [4.0])
    assert scored(study, Loading(file)) == (4, 1)


def test_a_file_that_only_the_judges_code_names_counts_too(study, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for mark in (3, 4):
        Path("mark.txt").write_text(str(mark))
        assert scored(study, Reading()) == (mark, 1)


def test_judgments_from_before_weights_were_recorded_are_kept(study, monkeypatch):
    with monkeypatch.context() as earlier:
        earlier.setattr(CustomJudge, "held_now", lambda judge: {})
        scored(study, Holding(3))
    (study / ".blockjudge" / "weights.json").unlink()
    assert [scored(study, Holding(mark)) for mark in (3, 4)] == [(3, 0), (4, 1)]


def test_a_server_that_once_said_nothing_cannot_change_its_weights_unnoticed(study):
    with Provider() as server:
        steps = [{}, SERVERS["vllm"]("old"), SERVERS["vllm"]("new")]
        assert [judged(study, server, pages) for pages in steps] == [1, 0, 1]
        with pytest.raises(BlockjudgeError, match="--weights"):
            judged(study, server, SERVERS["ollama"]("other"))


def test_a_judge_that_gets_its_first_weights_is_asked_again(study):
    judge = Counting()
    scored(study, judge)
    judge._weights = np.ones(3)
    assert scored(study, judge)[1] == 1
