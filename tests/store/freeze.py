"""Makes the frozen study of a new format: `python -m tests.store.freeze FOLDER`.

A study that has been released is never made again, since its purpose is to stay as that version left it. Its judge
and its raters are scripts, and stand for no model or person.
"""

import json
import os
import shutil
import sys
from pathlib import Path

from click.testing import CliRunner
from PIL import Image

from blockjudge import evaluate, write_build
from blockjudge.cli import main
from blockjudge.exchange.importers import import_ratings
from blockjudge.judge.protocol import encode_key
from blockjudge.store import Batch, Check, open_store
from blockjudge.study import open_study
from tests.provider import KEYS, Provider, scores, winner
from tests.store.kit import PAIR, contents
from tests.studies import make_study, row
from tests.surveys.kit import arrive, finish, house, surveying

JUDGE = "openai:scripted-test-judge"
SETTINGS = '[survey]\ncomparisons = 4\nscores = 2\nchecks = 0\nid_parameter = "id"\nconsent = "This is a test."\n'
AGREEMENT = ("pairs", "agreement", "agreement_without_ties", "kappa", "human_alpha", "kendall", "spearman")
VOTES = "rater,task,agent_a,agent_b,winner\ntest-table,hut,ash,birch,b\ntest-table,mill,ash,cedar,both_bad\n"


def by_size(call):
    """Goes by the size of each picture as a JPEG."""
    if not call.comparing:
        return scores(call, len(call.pictures[0].tobytes("jpeg", "RGB")) % 11)
    first, second = (len(picture.tobytes("jpeg", "RGB")) for picture in call.pictures)
    return winner(call, "A" if first > second else "B", quality="A")


def larger(turn):
    sizes = [exhibit.blocks or 0 for exhibit in turn.exhibits]
    return min(sizes[0], 10) if len(sizes) == 1 else "a" if sizes[0] > sizes[1] else "b"


def results(study):
    """The figures that the commands print."""

    def printed(command, *options):
        result = CliRunner().invoke(main, [command, str(study), *options, "--json"])
        assert result.exit_code == 0, result.output
        return json.loads(result.stdout)

    agreement = printed("agree")
    return {
        "judge": printed("rank")["agents"],
        "structure": printed("rank", "--judge=structure")["agents"],
        "people": printed("rank", "--people")["agents"],
        "agreement": {name: agreement[name] for name in AGREEMENT},
    }


def stored(study):
    return json.loads(json.dumps(contents(open_study(study).store), default=str))


def make(study):
    builds = {"ash": {"hut": house(7), "mill": 3, "pier": 9}, "birch": {"hut": 5, "pier": 0}, "cedar": {"mill": 12}}
    make_study(study, builds, SETTINGS)
    write_build(house(9, "sandstone"), study / "builds/birch/mill.schem")
    write_build(row(4, "oak_stairs[facing=east]"), study / "builds/cedar/hut.schem")
    write_build(row(2, "glass"), study / "builds/cedar/hut.2.json")
    Image.linear_gradient("L").resize((48, 48)).save(study / "builds/cedar/pier.png")
    evaluate(study, "structure")
    refusals = iter(["I will not."])
    with Provider(lambda call: next(refusals, None) or by_size(call)) as provider:
        for _ in range(2):
            evaluate(study, JUDGE, base_url=provider.url("openai"), price=(1, 10), max_cost=10)
    with surveying(study) as survey:
        for number, choose in enumerate([larger, larger, lambda turn: "tie" if len(turn.exhibits) == 2 else 2] * 2):
            finish(survey, survey.store.assignments.rater(arrive(survey, id=f"test-script-{number}")[1]), choose)
        survey.store.raters.exclude(survey.store.raters.all()[2].name, "A test of exclusion")
        arrive(survey, id="test-script-that-left")
    (study / "votes.csv").write_text(VOTES)
    import_ratings(study, study / "votes.csv")
    with open_store(open_study(study).store) as store:
        store.raters.add_all("import", [], [Check("test-check", 0, "holes", True, 2.5)])
        store.keep_batch(Batch("test-batch", "test-owner", (encode_key(PAIR),), 0.25, "test-remote"))


def freeze(folder):
    os.environ.update(KEYS)
    make(study := folder / "study")
    for name, content in (("results", results(study)), ("tables", stored(study))):
        (folder / f"{name}.json").write_text(json.dumps(content, indent=0) + "\n")
    for remade in ("report", ".blockjudge/views", ".blockjudge/summaries"):
        shutil.rmtree(study / remade, ignore_errors=True)
    for lock in study.rglob("*.lock"):
        lock.unlink()


if __name__ == "__main__":
    freeze(Path(sys.argv[1]))
