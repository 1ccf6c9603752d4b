import csv
import json
import random
import re
import shutil
import subprocess
from itertools import permutations

import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockjudge import BlockjudgeError, agree, audit, evaluate, export, import_ratings
from blockjudge.rating import summarise_scores
from blockjudge.records import CRITERIA
from blockjudge.results import load_results
from blockjudge.store import open_store
from blockjudge.study import Origin, open_study
from blockjudge.surveys.simulated import simulate_raters
from blockjudge.tables import as_csv, read_table
from tests.absent import absent
from tests.exchange.kit import lines, small_study, write
from tests.judge.hosted_kit import KEYS
from tests.provider import Provider
from tests.studies import Comparing, Counting, make_study

AGENTS = ["-x", "=a", "007", "[b]_50%&\\input{x}", "建筑é"]
REASON = "=HYPERLINK(1) \\stop"


def methods(study):
    return (export(study, questionnaires=0).folder / "methods.txt").read_text("utf-8")


@pytest.fixture(scope="module")
def study(tmp_path_factory):
    """Ragged on every side: samples, a forfeit, unequal numbers of made-up votes, and an excluded rater."""
    root, chance = tmp_path_factory.mktemp("export"), random.Random(1)
    builds = {agent: {f"t{n}": 1 + (3 * place + 2 * n) % 11 for n in range(4)} for place, agent in enumerate(AGENTS)}
    builds["-x"] |= {"t0.2": 12}
    del builds["007"]["t3"]
    study = make_study(root / "study", builds)
    evaluate(study, Comparing(), repeats=2)
    audit(study, Comparing(), repeats=2, builds=1)
    votes = [
        [a, b, chance.choice(["left", "left", "right", "tie"]), f"t{n}", f"worker{chance.randrange(6)}", 1, 1]
        for a, b in permutations(AGENTS, 2)
        for n in range(3)
        for _ in range(chance.randrange(4))
    ]
    import_ratings(
        study, write(root / "v.csv", [["a", "b", "winner", "task", "rater", "sample_a", "sample_b"], *votes])
    )
    scores = [
        [a, f"t{n}", "quality", chance.randrange(11), f"worker{w}", 1] for a in AGENTS for n in range(3) for w in (0, 1)
    ]
    import_ratings(study, write(root / "s.csv", [["agent", "task", "criterion", "score", "rater", "sample"], *scores]))
    with open_store(study / ".blockjudge/store.sqlite") as store:
        answers = store.raters.answers()
        only_voted = set(answers["rater"]) - set(answers["rater"][answers["build_b"] == ""])
        store.raters.exclude(min(only_voted), REASON)
    export(study, questionnaires=0)
    return study


@pytest.mark.parametrize(("side", "options"), [("judge", []), ("people", ["--people"])])
def test_the_raw_votes_and_the_tables_give_the_studys_own_ratings(study, run, side, options):
    own = pd.DataFrame(json.loads(run("rank", study, *options, "--json").stdout)["agents"])
    again = json.loads(run("rank", study / f"report/paper/data/{side}-votes.csv", "--balance", "--json").stdout)
    pd.testing.assert_frame_equal(pd.DataFrame(again["agents"]), own)
    table = read_table(study / f"report/paper/tables/{side}-leaderboard.csv")[own.columns].reset_index(drop=True)
    pd.testing.assert_frame_equal(table.astype(own.dtypes), own)
    assert sorted(own["agent"]) == sorted(AGENTS)


def test_the_raw_data_give_the_studys_own_agreement(study, run):
    own = json.loads(run("agree", study, "--json").stdout)
    for kind in ("votes", "scores"):
        people, judge = (study / f"report/paper/data/{side}-{kind}.csv" for side in ("people", "judge"))
        again = json.loads(run("agree", "--human", people, "--judge", judge, "--balance", "--json").stdout)[kind]
        pd.testing.assert_frame_equal(pd.json_normalize(again), pd.json_normalize(own[kind]))
    table = read_table(study / "report/paper/tables/people-agreement-votes.csv").set_index("statistic")
    assert float(table["value"]["kappa"]) == own["kappa"]


def test_the_studys_own_raw_data_add_nothing_to_it(study):
    assert import_ratings(study, study / "report/paper/data/people-votes.csv", dry_run=True).added == 0


@pytest.mark.parametrize("kind", ["votes", "scores"])
def test_the_judges_raw_data_cannot_be_imported_as_a_persons(study, kind):
    with pytest.raises(BlockjudgeError, match="a judge's verdicts"):
        import_ratings(study, study / f"report/paper/data/judge-{kind}.csv", dry_run=True)


@pytest.mark.filterwarnings("error:Glyph")
def test_one_message_names_the_agents_that_a_pdf_cannot_spell(study, run):
    said = run("export", study, "--questionnaires", 0).stderr
    assert said.count("cannot spell 建筑é. Use the SVG") == 1


def test_no_cell_is_a_formula_and_no_raters_own_id_is_exported(study):
    paths = list((study / "report/paper").rglob("*.csv"))
    cells = {cell for path in paths for row in csv.reader(path.read_text("utf-8-sig").splitlines()) for cell in row}
    assert {"'=a", "'-x"} <= cells
    assert all(float(cell) <= 0 for cell in cells if cell.startswith(tuple("=+-@")))
    assert not any("worker" in cell or "named-" in cell for cell in cells)


@given(st.lists(st.text("'=-+@a0,;\"\n ", min_size=1).filter(lambda text: text == text.strip()), min_size=1))
def test_any_text_survives_a_table(tmp_path_factory, names):
    path = tmp_path_factory.getbasetemp() / "names.csv"
    path.write_bytes(as_csv(pd.DataFrame({"agent": names, "rating": -1.5})))
    assert read_table(path).to_numpy().tolist() == [[name, "-1.5"] for name in names]


def test_the_latex_compiles(study, tmp_path):
    if not shutil.which("pdflatex"):
        absent("pdflatex is not installed")
    command = ["pdflatex", "-halt-on-error", "-interaction=nonstopmode", f"-output-directory={tmp_path}", "paper.tex"]
    done = subprocess.run(command, cwd=study / "report/paper", capture_output=True, timeout=120)
    assert done.returncode == 0, done.stdout[-2000:]


def test_names_stay_text_in_latex_and_each_figure_comes_in_both_forms(study):
    paper = study / "report/paper"
    assert r"{[}b]\_50\%\&\textbackslash{}input\{x\} &" in (paper / "tables/judge-leaderboard.tex").read_text("utf-8")
    figures = [{path.stem for path in paper.glob(f"figures/*.{form}")} for form in ("pdf", "svg")]
    assert figures[0] == figures[1] >= {"judge-ratings", "people-side-by-side", "people-confusion"}
    assert (paper / "tables/judge-audit.tex").exists()


def test_the_methods_state_what_was_run(study):
    text = (study / "report/paper/methods.txt").read_text("utf-8")
    said = ["5 agents on 4 building tasks (20 builds)", "was 1 forfeit", "both orders", "2 times", "5 human raters"]
    assert all(
        words in text for words in [*said, "1 further rater [describe", "jackknife over tasks", "Cohen's kappa"]
    ), text
    assert not any(words in text for words in ("CAUTION", "proxy", "simulated", "gave consent"))


def test_the_methods_give_the_model_and_protocol_that_were_used_whatever_the_settings_say(tmp_path, monkeypatch):
    study = make_study(tmp_path, {"big": {"hut": 3}, "wee": {"hut": 2}})
    monkeypatch.setenv("OPENAI_API_KEY", KEYS["OPENAI_API_KEY"])
    with Provider() as provider:
        evaluate(study, "openai:some-model", base_url=provider.url("openai"), protocol="paper", price=(1, 1))
    open_study(study).save_origin("big", Origin("cot", model="anthropic:a", live=True))
    open_study(study).save_origin("wee", Origin("wee", model="openai:b", image_model="openai:c"))
    text = methods(study)
    assert "big (cot) used the language model anthropic:a. " in text and "builds of big were placed in a live" in text
    assert "wee used the language model openai:b and the image model openai:c. " in text
    said = ("answered as some-model-2027-01-01", "one outside screenshot", "first won 100%", "there is a single task")
    assert all(words in text for words in said) and "jackknife" not in text, text
    assert "exacting juror" in (study / "report/paper/prompts.txt").read_text()


def test_a_proxy_is_called_one_and_what_is_incomplete_is_flagged(tmp_path, run):
    study = small_study(tmp_path)
    (study / "builds/wee/hut.json").write_text("version https://git-lfs")
    evaluate(study, "structure")
    assert "Caution: Judgments are lacking" in run("export", study, "--questionnaires", 0).stderr
    text, table = methods(study), (study / "report/paper/tables/judge-leaderboard.tex").read_text()
    assert all(words in text for words in ("rule-based proxy", "could not be read", "not checked against people"))
    assert "rendered" not in text and "both orders" not in text
    assert "proxy judge structure" in table and r"wee$^\ddagger$" in table


def test_simulated_raters_are_called_so_and_leave_once_people_have_rated(tmp_path):
    study = small_study(tmp_path)
    simulate_raters(open_study(study), raters=3)
    assert "No person took part" in evaluate(study, Counting()).report.read_text()
    text, paper = methods(study), study / "report/paper"
    assert "simulated raters (a program, not people)" in text and "human" not in text
    assert not list(paper.rglob("people-*"))
    with pytest.raises(BlockjudgeError, match="simulated"):
        import_ratings(study, paper / "data/simulated-votes.csv")
    own = lines(paper / "tables/mine.tex", "%")
    import_ratings(study, lines(tmp_path / "v.csv", "a,b,winner,task", "big,mid,a,hut"))
    assert "simulated" not in methods(study) and not list(paper.rglob("simulated-*")) and own.exists()


def test_a_study_that_only_people_have_scored_gets_no_leaderboard_from_its_forfeits(tmp_path, run):
    study = make_study(tmp_path, {"big": {"hut": 3, "barn": 4}, "wee": {"hut": 2}})
    assert "no results for a paper yet" in run("export", study, "--questionnaires", 0).stderr
    import_ratings(study, lines(tmp_path / "s.txt", "agent,task,score", "big,hut,9", "wee,hut,2"), scale=(0, 10))
    files = json.loads(run("export", study, "--questionnaires", 0, "--json").stdout)["files"]
    assert any(name.endswith("people-scores.tex") for name in files)
    assert not any(name.endswith("leaderboard.tex") for name in files)
    text = (study / "report/paper/methods.txt").read_text("utf-8")
    assert "No automatic judge" in text and "1 human rater gave" in text and "Bradley-Terry" not in text
    assert "no comparisons by people" in run("rank", study, "--people").stderr


def test_the_methods_own_up_to_a_criterion_that_some_builds_were_not_scored_on(tmp_path):
    study = make_study(tmp_path, {"big": {"hut": 3, "volcano": 4}, "wee": {"hut": 2, "volcano": 1}})
    lines(study / "tasks.csv", "id,instruction", "hut,Build a hut", "volcano,Shape a volcano")
    evaluate(study, "structure")
    assert "Functionality was not scored for 2 builds." in methods(study)


def test_an_agent_keeps_its_colour_where_people_rank_otherwise(tmp_path):
    evaluate(study := small_study(tmp_path), Counting())
    liking = {"wee": 9, "mid": 5, "big": 1}
    rows = [f"{agent},hut,{name},{score}" for agent, score in liking.items() for name in CRITERIA]
    import_ratings(study, lines(tmp_path / "scores.csv", "agent,task,criterion,score", *rows), scale=(0, 10))
    votes = [f"wee,{other},a,{task}" for other in ("mid", "big") for task in ("barn", "hut")]
    import_ratings(study, lines(tmp_path / "votes.csv", "agent_a,agent_b,winner,task", *votes))
    figures = export(study, questionnaires=0).folder / "figures"
    legends = [
        re.findall(">(big|mid|wee)<", (figures / f"{side}-radar.svg").read_text()) for side in ("judge", "people")
    ]
    assert legends == [["big", "mid", "wee"]] * 2


def test_a_single_agent_has_scores_and_nothing_to_compare(tmp_path):
    study = make_study(tmp_path, {"big": {"hut": 3}})
    evaluate(study, Counting())
    exported = export(study)
    assert [path.name for path in exported.files if path.parent.name == "tables"] == [
        "judge-scores.csv",
        "judge-scores.tex",
    ]
    assert [(one.comparisons, one.scores) for one in exported.questionnaires] == [(0, 1)]


def test_the_methods_count_a_score_once_however_many_agents_have_the_build(tmp_path):
    study = make_study(tmp_path, {"big": {"hut": 9}, "copy": {"hut": 9}, "wee": {"hut": 1}})
    import_ratings(study, lines(tmp_path / "s.txt", "agent,task,score", "big,hut,9", "wee,hut,2"), scale=(0, 10))
    text = methods(study)
    assert "and 2 scores" in text and "identical builds of a task tie" in text


def test_advice_to_the_author_stands_in_brackets_in_the_methods(tmp_path):
    builds = {"big": {"hut": 9, "barn": 8, "mill": 7}, "wee": {"hut": 1, "barn": 2}}
    evaluate(study := make_study(tmp_path, builds, 'missing = "skip"'), Counting())
    assert re.search(r"\[NOTE [^]]*only their ratings are comparable\.\]", methods(study))


def test_thinned_forfeits_are_in_the_methods_and_their_weights_in_the_raw_data(tmp_path):
    study = make_study(tmp_path, {"big": {"hut": 9, "barn": 8, "mill": 0}, "wee": {"hut": 1, "barn": 2, "mill": 3}})
    import_ratings(study, lines(tmp_path / "s.txt", "agent,task,score", "big,hut,9", "wee,hut,2"), scale=(0, 10))
    assert "Since not everything was rated by people, what these rules decide was weighted down" in methods(study)
    means = summarise_scores(read_table(study / "report/paper/data/people-scores.csv")).set_index("agent")
    assert means.query("criterion == 'overall'")["mean"]["big"] == pytest.approx(9 * 2 / 3)


def test_forfeits_that_were_thinned_to_nothing_are_in_the_methods(tmp_path):
    study = make_study(tmp_path, {"big": {"hut": 9, "barn": 8}, "wee": {"hut": 1, "barn": 2}, "unseen": {"hut": 5}})
    import_ratings(study, lines(tmp_path / "v.txt", "task,agent_a,agent_b,winner", "hut,big,wee,a"))
    assert "weighted down" in methods(study)


def test_people_who_compared_everything_and_scored_nothing_thin_no_forfeit(tmp_path):
    study = make_study(tmp_path, {"big": {"hut": 9, "barn": 8}, "wee": {"hut": 1}})
    import_ratings(study, lines(tmp_path / "v.txt", "task,agent_a,agent_b,winner", "hut,big,wee,a"))
    assert "weighted down" not in methods(study)


def test_the_raw_data_agree_as_the_study_does_where_a_sample_forfeits(tmp_path):
    study = make_study(tmp_path, {"a": {"hut": 8, "hut.2": 0, "barn": 6}, "b": {"hut": 4, "hut.2": 3, "barn": 5}})
    evaluate(study, Counting())
    header = "task,agent_a,agent_b,sample_a,sample_b,winner"
    import_ratings(study, lines(tmp_path / "v.txt", header, "hut,a,b,1,1,a", "barn,a,b,1,1,b"))
    export(study)
    tables = (read_table(study / f"report/paper/data/{by}-votes.csv") for by in ("people", "judge"))
    found, own = agree(*tables, balance=True), load_results(study).agreement()
    assert (found.votes, found.notes) == (own.votes, own.notes)
