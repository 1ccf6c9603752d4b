"""A study, a loopback provider, and scripted replies for the agents that ask a model."""

import re
from dataclasses import dataclass
from pathlib import Path

import pytest
from PIL import Image

import blockjudge
from blockjudge.agents.attempt import folder_of, read_transcript
from blockjudge.study import open_study
from tests.provider import KEYS, QUICK, Provider
from tests.studies import make_study

TASKS = ["barn", "hut", "mill"]
DESIGN = "1. A scripted design."


def column(height, block="stone", then=""):
    """A reply whose program stacks so many blocks."""
    return f"""Here it is.
```javascript
async function build(bot) {{
  for (let y = 0; y < {height}; y++) await placeItem(bot, "{block}", bot.entity.position.offset(1, y, 0));
  {then}
}}
```
I hope that helps."""


def designing(call):
    return "architect who designs" in call.system


def reviewing(call):
    return "stern critic" in call.text


def task_of(call):
    return re.search(r"Instruction: Build a (\w+)", str(call.turns[0]))[1]


def obliging(call):
    return DESIGN if designing(call) else "It is fine." if reviewing(call) else column(3)


def in_turn(*replies):
    """For a study of one task. The designer's calls are not counted."""
    left = iter(replies)
    return lambda call: DESIGN if designing(call) else next(left)


@dataclass
class Site:
    provider: Provider
    study: Path

    def only(self, *tasks):
        make_study(self.study, {}, tasks=tasks)
        return self

    def options(self, api="compatible", model="some-model"):
        return {"model": f"{api}:{model}", "base_url": self.provider.url(api), "price": (1, 10), "retry_policy": QUICK}

    def words(self, agent="vanilla", api="compatible", model="some-model"):
        return [
            "build",
            self.study,
            "--agent",
            agent,
            "--model",
            f"{api}:{model}",
            "--base-url",
            self.provider.url(api),
        ]

    def build(self, agent="vanilla", api="compatible", **options):
        return blockjudge.build(self.study, agent, **self.options(api) | options)

    def blocks(self, agent="vanilla"):
        return {path.stem: blockjudge.read_build(path).blocks for path in (self.study / "builds" / agent).glob("[!.]*")}

    def pending(self, agent="vanilla"):
        return open_study(self.study, need_builds=False).pending(agent)

    def transcript(self, agent, task, sample=1):
        study = open_study(self.study, need_builds=False)
        found = next(each for each in study.tasks if each.id == task)
        file = study.builds / agent / f"{task}.schem"
        return read_transcript(folder_of(study.records(agent), found, sample), file if file.exists() else None)

    def pictures(self, folder="pictures", **colours):
        """Files of one colour each, by their names, where _ stands for the dot."""
        (self.study / folder).mkdir(exist_ok=True)
        for name, colour in colours.items():
            Image.new("RGB", (40, 30), colour).save(self.study / folder / name.replace("_", "."))
        return self.study / folder


@pytest.fixture
def site(tmp_path, monkeypatch):
    for variable, key in KEYS.items():
        monkeypatch.setenv(variable, key)
    monkeypatch.delenv("COMPATIBLE_BASE_URL", raising=False)
    with Provider(obliging) as provider:
        yield Site(provider, make_study(tmp_path, {}, tasks=TASKS))
