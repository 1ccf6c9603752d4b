"""What counts against an agent, what is left out, and how both are named."""

import gzip
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import blockjudge
from blockjudge.exchange.exporters.paper_data import collect_paper_data, methods_paragraphs
from blockjudge.results import load_results
from blockjudge.study import open_study
from tests.agents.kit import column, site, task_of  # noqa: F401
from tests.studies import Counting, make_study, standing

BOTCHED = {
    "a.schem": b"",
    "b.json": b'{"blocks": [{"x": 0, "y": 0,',
    "c.json": b"I'm sorry, I can't build that.",
    "d.schem": gzip.compress(bytes(range(256)))[:-20],
    "e.png": b"I'm sorry",
    "f.json": b'[[0, 0, 0, "stone"], [90000, 0, 0, "stone"]]',
    "g.mcfunction": b"I'm sorry",
    "h.json": b'{"error": "rate limit"}',
}
NOT_READ = {
    "a.obj": b"v 0 0 0",
    "a.schem": b"version https://git-lfs.github.com/spec/v1",
    "a.png": b"GIF89a",
    "a.nbt": b"\x0a\x00\x00\x01\x00\x01a\x01\x00",
    "a.mcfunction": b"setblock 0 0 0 stone\nclone 0 0 0 1 1 1 2 2 2",
    "a.json": b'[{"x": 0, "y": 0, "z": 0, "type": "stone", "hollow": true}]',
}
RELEASED = Path(__file__).parents[1] / "store" / "format-1-agents" / "study"


def ratings(study):
    return {line.agent: line.rating for line in blockjudge.evaluate(study, Counting()).agents}


def methods(study):
    return " ".join(methods_paragraphs(collect_paper_data(load_results(study))))


def test_botched_files_count_as_missing_ones_and_are_named(tmp_path):
    make_study(tmp_path, {"lazy": {"i": 9, "j": 9}, "steady": dict.fromkeys("abcdefghij", 3)})
    without = ratings(tmp_path)
    for name, content in BOTCHED.items():
        (tmp_path / "builds/lazy" / name).write_bytes(content)
    result = blockjudge.evaluate(tmp_path, Counting())
    assert ratings(tmp_path) == without and not result.problems
    assert not any(line.incomplete for line in result.agents)
    assert list(standing(result, "lazy").botched) == list("abcdefgh")
    for text in (" ".join(result.notes), methods(tmp_path), result.report.read_text()):
        assert "a, b, c, d, e, f, g, h" in text and "no bytes" in text and str(tmp_path) not in text


@pytest.mark.parametrize("name", [*NOT_READ, "unopened.json"])
def test_what_we_do_not_read_is_left_out(tmp_path, name):
    make_study(tmp_path, {"odd": {"b": 9}, "steady": {"a": 3, "b": 3}})
    if name in NOT_READ:
        (tmp_path / "builds/odd" / name).write_bytes(NOT_READ[name])
    else:
        (tmp_path / "builds/odd/a.json").symlink_to("nowhere")
    result = blockjudge.evaluate(tmp_path, Counting())
    assert (standing(result, "odd").forfeits, standing(result, "odd").incomplete, result.failed) == (0, True, 1)


def test_gaps_in_the_numbering_forfeit_and_unequal_numbers_are_stated(tmp_path):
    make_study(tmp_path, {"picky": {"hut.4": 9}, "whole": {f"hut.{number}": 3 for number in range(1, 6)}})
    result = blockjudge.evaluate(tmp_path, Counting())
    assert [(line.agent, line.forfeits) for line in result.agents] == [("whole", 0), ("picky", 3)]
    for text in (" ".join(result.notes), methods(tmp_path)):
        assert "picky: 4; whole: 5" in text and "hut, hut.2, hut.3" in text


def test_programs_that_threw_are_named(tmp_path, run):
    make_study(tmp_path, {"coder": {}, "plain": {"barn": 2, "hut": 2, "mill": 2}})
    for task, then in {"barn": "oops();", "hut": "", "mill": "oops();"}.items():
        (tmp_path / f"builds/coder/{task}.js").write_text(column(3, then=then))
    result = run("evaluate", tmp_path, "--judge=structure", "--json")
    errors = {line["agent"]: line["program_errors"] for line in json.loads(result.stdout)["agents"]}
    assert errors == {"coder": 2, "plain": None}
    for text in (result.stderr, result.stdout, methods(tmp_path)):
        assert "2 of 3 programs" in text and "barn, mill" in text


def test_a_program_that_threw_in_build_is_named_too(site):  # noqa: F811
    site.provider.decide = lambda call: column(3, then="oops();" * (task_of(call) == "hut"))
    site.build()
    assert standing(blockjudge.evaluate(site.study, Counting()), "vanilla").program_errors == 1


def test_a_renamed_agent_keeps_its_labels_its_unattempted_tasks_and_its_replies(site):  # noqa: F811
    site.only("barn", "hut").build()
    make_study(site.study, {"rival": {"barn": 2, "hut": 2, "mill": 2}})
    before, origin = ratings(site.study), open_study(site.study).origin("vanilla")
    (site.study / "builds/vanilla").rename(site.study / "builds/ours")
    assert ratings(site.study) == {"ours": before["vanilla"], "rival": before["rival"]}
    assert open_study(site.study).origin("ours") == origin
    site.provider.decide = lambda call: column(5)
    site.build()  # A new agent under the old name shares nothing with it.
    assert site.blocks()["hut"] == 5 and site.transcript("ours", "hut")
    (site.study / "builds/ours/hut.schem").unlink()
    site.build(name="ours")
    assert site.blocks("ours") == {"barn": 3, "hut": 3, "mill": 5}


def test_a_released_studys_records_move_into_the_agents_folders(tmp_path):
    study = shutil.copytree(RELEASED, tmp_path / "study")
    origin = open_study(study).origin("cot")
    blockjudge.evaluate(study, Counting())
    (study / "builds/cot").rename(study / "builds/ours")
    opened = open_study(study)
    assert origin and opened.origin("ours") == origin and not opened.origin("cot")
    assert (opened.records("ours") / "attempts/hut.1/transcript.json").exists()


def test_a_folder_with_no_build_is_no_agent(tmp_path):
    before = ratings(make_study(tmp_path, {"a": {"hut": 2}, "b": {"hut": 3}}))
    make_study(tmp_path, {"logs": {}, "empty": {}}, tasks=["hut"])
    for name in ("run.log", "hut.err", "run.json"):
        (tmp_path / "builds/logs" / name).write_text("{}")
    assert ratings(tmp_path) == before


READ_IN_A_CHILD = """
import re, sys, blockjudge
try:
    blockjudge.read_build(sys.argv[1])
except blockjudge.BlockjudgeError as error:
    print(re.search(r"VmHWM:\\s*(\\d+)", open("/proc/self/status").read())[1], error)
"""


@pytest.mark.skipif(sys.platform != "linux", reason="It reads the peak of memory from /proc.")
@pytest.mark.parametrize("entry", [b'[0,0,0,"stone"],', b'{"x":0,"y":0,"z":0,"type":"stone"},'])
def test_a_huge_json_of_short_entries_is_refused_in_bounded_memory(tmp_path, entry):
    path = tmp_path / "hut.json.gz"
    path.write_bytes(gzip.compress(b'{"blocks":[' + entry * (250_000_000 // len(entry)) + entry[:-1] + b"]}", 1))
    printed = subprocess.run([sys.executable, "-c", READ_IN_A_CHILD, path], capture_output=True, text=True).stdout
    assert "limit" in printed and int(printed.split()[0]) < 2**20  # Kilobytes.
