import json

import numpy as np
import pandas as pd
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy import stats

from blockjudge import BlockjudgeError
from blockjudge.goals.scoring import published_rows, report_goals
from blockjudge.goals.tasks import GROUPS, TASKS, choose_tasks, parse_item
from tests.goals.kit import episodes, log


def rate(table):
    return report_goals(table).rows[0].cells["wood"].rate


def measured(agent, group):
    return [agent["groups"][group][key] for key in ("sr", "at", "as")]


def difference(*tables, group="wood"):
    return next(one for one in report_goals(*tables).differences if one.group == group)


def test_episodes_with_the_published_rates_reproduce_the_published_overall(run, tmp_path):
    rows = []
    for row in published_rows():
        for group, items in GROUPS.items():
            each = -(-10_000 // len(items))
            wins = round(row.cells[group].rate.value / 100 * each * len(items))
            rows += [(row.agent, items[n % len(items)], n < wins, 100) for n in range(each * len(items))]
    scored = report_goals(pd.DataFrame(rows, columns=["agent", "task", "success", "steps"]))
    found = {row.agent: row.cells["overall"].rate.value for row in scored.rows}
    assert found == pytest.approx({row.agent: row.cells["overall"].rate.value for row in published_rows()}, abs=0.01)
    assert list(found)[:2] == ["Human", "Optimus-1"]


def test_a_task_weighs_the_same_however_often_it_was_played_and_times_are_of_successes(run, tmp_path):
    (path := tmp_path / "e.csv").write_text(
        "agent,task,success,steps,seconds\n"
        + "a,stick,true,100,7\na,stick,true,300,9\na,stick,true,200,8\na,bowl,false,2400,120\na,torch,false,6000,300\n"
    )
    (agent,) = json.loads(run("goals", "report", path, "--json").stdout)["agents"]
    assert measured(agent, "wood") == [50, 8, 200]
    assert measured(agent, "stone") == [0, None, None]
    assert agent["overall"] is None
    assert "∞" in run("goals", "report", path).stdout


def test_part_of_a_group_is_marked_ranked_last_and_not_tested_against_the_whole(run, tmp_path):
    whole, picky = episodes("whole", lambda item, seed: seed < 2), episodes("picky", lambda item, seed: True)
    pd.concat([whole, picky[picky["task"] != "hopper"]]).to_csv(path := tmp_path / "e.csv", index=False)
    result = run("goals", "report", path, "--json")
    scored = json.loads(result.stdout)
    assert [(agent["agent"], agent["complete"]) for agent in scored["agents"]] == [("whole", True), ("picky", False)]
    assert {one["group"] for one in scored["differences"]} == GROUPS.keys() - {"iron"}
    assert "iron (15 of 16), and has no episode of hopper." in result.stderr
    assert run("goals", "report", path).stdout.count("100.00*") == 2


def test_a_script_is_told_which_figures_are_from_only_some_tasks():
    table = episodes("a", lambda item, seed: seed < 1)
    scored = report_goals(table[table["task"] != "hopper"])
    (agent,) = scored.as_json()["agents"]
    assert (agent["overall"], agent["complete"], measured(agent, "iron")) == (25, False, [25, 30, 500])
    assert scored.table.query("not complete")["group"].tolist() == ["iron", "overall"]


@pytest.mark.parametrize("wins", [0, 1, 7, 20])
def test_the_interval_of_independent_episodes_is_clopper_and_pearsons(wins):
    found = rate(episodes("a", lambda item, seed: seed < wins, 20, ["stick"]))
    exact = stats.binomtest(wins, 20).proportion_ci()
    assert (found.low, found.high) == pytest.approx((100 * exact.low, 100 * exact.high))


@pytest.mark.parametrize(("wins", "has_interval"), [(2, False), (3, True)])
def test_time_and_steps_have_an_interval_from_three_successful_worlds(wins, has_interval):
    wood = report_goals(episodes("a", lambda item, seed: seed < wins)).rows[0].cells["wood"]
    assert wood.steps.value == 500 + 20 * (wins - 1)
    assert (wood.seconds.low is not None) == (wood.steps.high is not None) == has_interval


def test_tasks_that_share_five_worlds_are_five_draws_and_not_fifty():
    table = episodes("a", lambda item, seed: True, 5, GROUPS["wood"])
    assert rate(table).low == pytest.approx(100 * 0.025 ** (1 / 5))
    assert rate(table.drop(columns="seed")).low == pytest.approx(100 * 0.025 ** (1 / 50))


@given(st.lists(st.tuples(st.sampled_from(GROUPS["wood"][:3]), st.booleans(), st.integers(0, 4)), min_size=1))
def test_an_interval_holds_its_estimate_is_never_a_point_and_ignores_the_order_of_rows(rows):
    table = pd.DataFrame(rows, columns=["task", "success", "seed"]).assign(agent="a", steps=5)
    found, backwards = (report_goals(one).as_json()["agents"][0]["groups"]["wood"] for one in (table, table[::-1]))
    assert 0 <= found["sr_low"] <= found["sr"] <= found["sr_high"] <= 100
    assert found["sr_low"] < found["sr_high"]
    assert backwards == pytest.approx(found)


def test_shared_seeds_give_mcnemars_test_which_sees_what_the_unpaired_one_cannot():
    first, second = (episodes(name, lambda _, seed, n=n: seed < n, 60, ["stick"]) for name, n in (("a", 38), ("b", 30)))
    paired = difference(first, second)
    assert (paired.better, paired.paired, paired.significant) == ("a", True, True)
    assert paired.p == pytest.approx(stats.chi2.sf((8 - 1) ** 2 / 8, 1))
    apart = difference(first, second.assign(seed=second["seed"] + 100))
    assert not apart.paired
    assert apart.p == pytest.approx(stats.chi2_contingency([[38, 22], [30, 30]]).pvalue, rel=0.02)


def test_a_difference_has_newcombes_interval_which_shared_luck_narrows():
    first, second = (episodes(name, lambda _, seed, n=n: seed < n, 60, ["stick"]) for name, n in (("a", 38), ("b", 30)))
    one, other = (np.array(stats.binomtest(wins, 60).proportion_ci()) * 100 - wins / 0.6 for wins in (38, 30))
    apart, paired = difference(first, second.drop(columns="seed")), difference(first, second)
    assert (apart.low, apart.high) == pytest.approx(8 / 0.6 + np.hypot(one, other[::-1]) * (-1, 1))
    assert apart.low < 0 < paired.low < paired.difference < paired.high < apart.high


@pytest.mark.parametrize("wins", [0, 10, 20])
def test_agents_that_agreed_in_twenty_worlds_may_still_differ_in_one_of_six(wins):
    found = difference(*(episodes(name, lambda _, seed: seed < wins, 20, ["stick"]) for name in "ab"))
    assert found.difference == 0 and found.high == pytest.approx(-found.low) and 100 / 6 < found.high < 20


def test_four_worlds_prove_no_difference_however_many_tasks_they_decide():
    tables = (episodes(name, lambda *_, won=won: won, 4, GROUPS["wood"]) for name, won in (("a", True), ("b", False)))
    assert difference(*tables).p == 0.125


def test_p_values_are_adjusted_over_all_pairs_and_groups():
    luck = np.random.default_rng(0)
    tests = report_goals(*(episodes(name, lambda *_: luck.random() < 0.5, 12) for name in "abcd")).differences
    assert len(tests) == 6 * 8
    assert min(one.p for one in tests) < 0.05 < min(one.p_adjusted for one in tests)


def test_the_embedded_world_is_never_ranked_or_tested_against_the_game(run, tmp_path):
    episodes("ours", lambda *_: True).assign(played_in="embedded").to_csv(tmp_path / "ours.csv", index=False)
    episodes("ours", lambda *_: False).to_csv(tmp_path / "real.csv", index=False)
    scored = json.loads(run("goals", "report", tmp_path, "--json").stdout)
    assert [(one["played_in"], one["overall"]) for one in scored["agents"]] == [("game", 0), ("embedded", 100)]
    assert scored["differences"] == []
    shown = run("goals", "report", tmp_path, "--published").stdout
    assert shown.count("Overall ") == 4 and "embedded world, not comparable" in shown and "22.26" in shown


def test_a_table_as_people_type_it_gives_the_same_result(run, tmp_path):
    (tmp_path / "clean.csv").write_text("agent,task,success,steps,seconds\nNA,iron_axe,1,900,45.5\nNA,chain,0,,\n")
    typed = "My runs\n\nMethod;Item;Status;Ticks;Time\nNA;Craft a iron axe;Success;900;45,5\n"
    typed += "NA;minecraft:iron_chain;no;inf;∞\n"
    (tmp_path / "typed.csv").write_text(typed, "utf-16")
    clean = run("goals", "report", tmp_path / "clean.csv", tmp_path / "clean.csv", "--json")
    assert run("goals", "report", tmp_path / "typed.csv", "--json", "--column", "seconds=Time").stdout == clean.stdout


def test_steps_are_the_ticks_of_a_table_that_also_counts_actions():
    table = episodes("a", lambda *_: True, 1, ["stick"]).assign(steps=31, Ticks=260)
    assert report_goals(table).table["as"].tolist() == [260]
    assert report_goals(table, columns={"steps": "steps"}).table["as"].tolist() == [31]


def test_a_task_that_is_in_one_world_twice_is_pointed_out():
    table = pd.concat([episodes(name, lambda _, seed: seed < 2) for name in "ab"])
    assert not report_goals(table, table.assign(played_in="embedded")).notes
    assert not report_goals(table.drop(columns="seed")).notes
    (note,) = report_goals(pd.concat([table, table[-2:].assign(success=True)])).notes
    assert note.startswith("b has 2 episodes with the task and seed of another, such as golden_chestplate with seed 2.")


def test_a_copy_of_a_table_without_seeds_is_left_out_and_named(tmp_path):
    table = episodes("a", lambda _, seed: seed < 2).drop(columns="seed")
    table.to_csv(tmp_path / "runs.csv", index=False)
    for trial in "12":  # Failures are alike without being copies.
        table[~table["success"]].to_csv(tmp_path / f"trial {trial}.csv", index=False)
    assert not (alone := report_goals(tmp_path)).notes
    table[:40].to_excel(tmp_path / "earlier.xlsx", index=False)
    (note,) = report_goals(tmp_path).notes
    assert note.startswith(f"Every episode in {tmp_path / 'earlier.xlsx'} is also in {tmp_path / 'runs.csv'}")
    table.to_excel(tmp_path / "earlier.xlsx", index=False)
    assert len(report_goals(tmp_path).notes) == 1
    assert report_goals(tmp_path).table.equals(alone.table)


@pytest.mark.parametrize(
    ("row", "message"),
    [
        ("a,iron_pikaxe,true,5,", "row 3: task is 'iron_pikaxe'.*Did you mean iron_pickaxe"),
        ("a,stick,0.5,5,", "row 3: success is '0.5'"),
        ("a,stick,,5,", "row 3: success is empty"),
        ("a,stick,true,-1,", "row 3: steps is '-1'"),
        ("a,stick,true,1.250,", "row 3: steps is '1.250'"),
        ("a,shield,true,5,iron", "row 3: group is 'iron'. The benchmark has shield in armor"),
    ],
)
def test_a_row_that_cannot_be_understood_is_named(tmp_path, row, message):
    (path := tmp_path / "e.csv").write_text(f"agent,task,success,steps,group\na,stick,true,5,Wooden\n{row}\n")
    with pytest.raises(BlockjudgeError, match=message):
        report_goals(path)


def test_optimus_logs_are_read_by_what_was_asked_and_give_no_time(run, tmp_path):
    plans = tmp_path / "src/optimus1/memories/v1/plan"
    log(plans / "success/Craft_a_wooden_axe.json", ("Bf2a6x6tCUqCxq5ykHhz86", 959), ("one", 800), ("two", 1000))
    log(plans / "failed/Craft_a_wooden_axe.json", ("three", 2400), ("four", 2400.0))
    log(plans / "failed/Smelt_and_craft_a_gold_ingot.json", ("five", 36000))
    log(plans / "success/dig_down_to_mine_iron_ore.json", ("six", 3000))
    for folder in (tmp_path, plans.parent, plans):
        result = run("goals", "report", folder, "--json")
        (agent,) = json.loads(result.stdout)["agents"]
        assert (agent["agent"], list(agent["groups"])) == ("v1", ["wood", "gold"])
        assert measured(agent, "wood") == [50, None, 900]
        assert "1 of the example successes" in result.stderr and "iron_ore" in result.stderr


def test_logs_at_the_top_of_a_studys_goals_folder_hide_nothing_beside_them(tmp_path):
    log(tmp_path / "goals/plan/success/Craft_a_bowl.json", ("one", 800))
    log(tmp_path / "goals/v2/plan/success/Craft_a_bowl.json", ("two", 900))
    episodes("ours", lambda *_: True).to_csv(tmp_path / "goals/ours.csv", index=False)
    assert {row.agent for row in report_goals(tmp_path).rows} == {"goals", "v2", "ours"}


def test_a_logged_success_whose_plan_was_for_another_item_is_pointed_out(tmp_path):
    planning = [{"task": "chop a tree", "goal": ["logs", 3]}, {"goal": "?"}, {"goal": ["wooden axe", 1]}]
    for item in ("wooden_axe", "wooden_hoe"):
        log(tmp_path / f"plan/success/Craft_a_{item}.json", (item, 800), planning=planning)
    log(tmp_path / "plan/failed/Craft_a_bowl.json", ("bowl", 2400), planning=planning)
    assert "counted as logged: 1, in wooden_hoe." in report_goals(tmp_path).notes[0]


def test_episodes_that_one_agent_inherited_from_another_are_refused(tmp_path):
    log(tmp_path / "v1/plan/success/Craft_a_bowl.json", ("one", 800))
    log(tmp_path / "v2/plan/success/Craft_a_bowl.json", ("one", 800), ("two", 900))
    with pytest.raises(BlockjudgeError, match="share 1 episode, such as one"):
        report_goals(tmp_path)


def test_a_cut_off_log_and_an_empty_folder_are_refused(run, tmp_path):
    assert "no episodes" in run("goals", "report", tmp_path).stderr
    log(path := tmp_path / "plan/failed/Craft_a_bowl.json", ("one", 5))
    path.write_text(path.read_text()[:-9])
    result = run("goals", "report", tmp_path)
    assert result.exit_code == 2 and "Craft_a_bowl.json is not a whole log" in result.stderr


def test_tasks_are_known_by_their_instructions_and_chosen_by_group_or_item():
    assert all(parse_item(f"Craft an {item.replace('_', ' ')} ") == item for item in TASKS)
    assert parse_item("Dig_down_and_mine_a_diamond") == parse_item("item:diamond") == "diamond"
    assert [len(choose_tasks(names)) for names in ([], ["diamond"], ["item:diamond"], ["wood, torch"])] == [
        67,
        7,
        1,
        11,
    ]
