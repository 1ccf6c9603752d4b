"""Questions about plain-coloured pictures, and a bench on which to put them to a hosted judge."""

from dataclasses import dataclass, replace
from itertools import permutations
from pathlib import Path

import pytest
from PIL import Image

from blockjudge.capture.exhibit import Exhibit, View
from blockjudge.judge.hosted import HostedJudge
from blockjudge.judge.protocol import Question
from blockjudge.judge.run import run_judges
from blockjudge.llm import Spending
from blockjudge.records import Task
from blockjudge.store import Store, open_store
from tests.provider import KEYS, PROVIDERS, QUICK, Provider

TASK = Task("hut", "Build a hut.")
SPENDING = Spending(price=(1, 10), retry_policy=QUICK, confirm=lambda estimate: True)
every_provider = pytest.mark.parametrize("name", PROVIDERS)


def exhibit(folder, shade, views=1, size=(32, 32)):
    """Its pictures are this shade of grey, by which a scripted judge can know it."""
    paths = [folder / f"{shade}-{number}.jpg" for number in range(views)]
    for path in paths:
        if not path.exists():
            Image.new("L", size, shade).convert("RGB").save(path)
    shown = tuple(View(f"view-{number}", f"Side {number}", True, path) for number, path in enumerate(paths))
    return Exhibit(f"build-{shade}", f"shown-{shade}", shown, None, lambda: None)


def singles(folder, count):
    return [Question(TASK, (exhibit(folder, shade),)) for shade in range(count)]


def pairs(folder, builds, views=1):
    return [
        Question(TASK, pair) for pair in permutations([exhibit(folder, shade, views) for shade in range(builds)], 2)
    ]


def shade(call):
    return call.pictures[0].getpixel((0, 0))[0]


@dataclass
class Bench:
    provider: Provider
    store: Store
    folder: Path

    def judge(self, name, model="some-model", **options):
        return HostedJudge(f"{name}:{model}", base_url=self.provider.url(name), **options)

    def ask(self, name, questions, **spending):
        questions = singles(self.folder, questions) if isinstance(questions, int) else questions
        return run_judges([(self.judge(name), questions)], self.store, replace(SPENDING, **spending))

    def scores(self, name):
        return self.store.scores([self.judge(name).annotator])

    def comparisons(self, name):
        return self.store.comparisons([self.judge(name).annotator])


@pytest.fixture
def bench(tmp_path, monkeypatch):
    for variable, key in KEYS.items():
        monkeypatch.setenv(variable, key)
    with Provider() as provider, open_store(tmp_path / "store.db") as store:
        yield Bench(provider, store, tmp_path)
