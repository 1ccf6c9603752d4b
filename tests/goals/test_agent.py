import ast
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import blockjudge
from blockjudge.goals import agent
from blockjudge.goals.agent.memory import MAX_FRAMES, AgentMemory, ExperiencePool, KnowledgeGraph, SubGoalAttempt
from blockjudge.goals.agent.player import CaseReflector, GraphPlanner, ReferenceAgent, ReflectionVerdict, planner_for
from blockjudge.goals.episode import FIRST_TEST_SEED, episode_seed, play
from blockjudge.goals.learning import guided_episode
from blockjudge.goals.tasks import TASKS
from blockjudge.goals.world import SurvivalEnv, rules

MEMORY = AgentMemory.load()
SEED = 7


def episode(item, memory=MEMORY, reflector=None, planner=None):
    player = ReferenceAgent(planner or planner_for(item, memory), reflector)
    played = play(lambda _: player, TASKS[item], SEED)
    player.finish(played.last)
    return played, player.cases


def start():
    return SurvivalEnv(None, 100).reset(seed=SEED)[0]


def test_a_subgraph_is_in_working_order_with_quantities():
    assert list(map(str, MEMORY.graph.subgraph({"stone_pickaxe": 1}, {}))) == [
        "mine 3 log",
        "craft 9 planks",
        "craft 1 crafting_table",
        "craft 4 stick",
        "craft 1 wooden_pickaxe",
        "mine 3 cobblestone",
        "craft 1 stone_pickaxe",
    ]


def test_what_is_in_the_inventory_is_not_got_again_and_a_better_tool_will_do():
    steps = MEMORY.graph.subgraph({"furnace": 1}, {"iron_pickaxe": 1, "crafting_table": 1, "cobblestone": 5})
    assert [(str(step), step.tool) for step in steps] == [
        ("mine 8 cobblestone", "iron_pickaxe"),
        ("craft 1 furnace", None),
    ]


@settings(max_examples=15)
@given(
    st.dictionaries(
        st.sampled_from(["log", "planks", "stick", "iron_ingot", "furnace", "stone_pickaxe"]), st.integers(1, 5)
    )
)
def test_the_built_in_memory_gives_a_plan_that_the_games_rules_allow(inventory):
    for goal in TASKS:
        check_plan(goal, inventory)


def check_plan(goal, inventory):
    held = Counter(inventory)
    for step in MEMORY.graph.subgraph({goal: 1}, inventory):
        short = step.count - held[step.item]
        assert short > 0 and all(held[item] for item in (step.station, step.tool) if item)
        if step.verb == "mine":
            assert all(rules.MINING[block].drop == step.item for block in step.sources)
            assert rules.MINING[step.sources[0]].drops_with(step.tool)
        elif step.verb == "smelt":
            ((raw, _),) = step.ingredients
            assert rules.SMELTING[raw] == step.item
            held.subtract({raw: short, step.fuel: rules.fuel_needed(step.fuel, short)})
        else:
            (recipe,) = [
                one for one in rules.RECIPES if (one.item, one.ingredients) == (step.item, dict(step.ingredients))
            ]
            times = -(-short // recipe.count)
            held.subtract({item: each * times for item, each in recipe.ingredients.items()})
            short = times * recipe.count
            assert recipe.station in (None, step.station)
        assert min(held.values(), default=0) >= 0
        held[step.item] += short
    assert held[goal]


def test_the_agent_and_the_explorer_take_nothing_but_names_from_the_worlds_rules():
    paths = Path(agent.__file__).parent.glob("*.py")
    imports = [
        node for path in paths for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.ImportFrom)
    ]
    assert {name.name for node in imports if node.module.endswith(".rules") for name in node.names} <= {
        "ITEMS",
        "NOTHING",
        "TABLE",
    }
    assert not {"rules", "learning", "advice_for"} & {name.name for node in imports for name in node.names}


def test_the_agent_follows_its_memory_even_where_that_is_wrong():
    assert episode("stick")[0].success
    assert not episode("stick", AgentMemory())[0].success
    misled = MEMORY.graph.adding([replace(MEMORY.graph.ways["log"], sources=("grass_block",))])
    played, cases = episode("stick", replace(MEMORY, graph=misled))
    assert not played.success and played.last.holds("dirt") and "no drop" in cases[0].text


def test_without_the_graph_the_agent_finds_its_way_by_trial_and_takes_longer():
    guided, unguided = (
        episode("stone_pickaxe", memory)[0] for memory in (MEMORY, replace(MEMORY, graph=KnowledgeGraph()))
    )
    assert guided.success and unguided.success
    assert guided.last.tick < unguided.last.tick


def test_experience_of_long_searches_makes_the_planner_take_spare_pickaxes():
    def pickaxes(memory):
        return next(
            step.count for step in GraphPlanner(memory).plan("diamond", start()) if step.item == "stone_pickaxe"
        )

    assert pickaxes(AgentMemory(MEMORY.graph)) == 1 < pickaxes(MEMORY)


def test_an_attempt_is_summarised_to_a_few_frames_and_found_again_by_them(tmp_path):
    _, cases = episode("iron_pickaxe")
    search = next(case for case in cases if case.subgoal.item == "iron_ore")
    assert 1 < len(set(search.frames)) == len(search.frames) <= MAX_FRAMES
    AgentMemory(pool=MEMORY.pool.adding(cases)).save(tmp_path / "memory.jsonl")
    pool = AgentMemory.load(tmp_path / "memory.jsonl").pool
    assert all(pool.nearest("iron_ore", frame, 1) == [search] for frame in search.frames)


def test_the_nearest_cases_decide():
    outdoors = start()
    below = outdoors._replace(underground=1, position=(0, 12, 0), tick=9000)
    attempt = SubGoalAttempt(MEMORY.graph.ways["diamond"].subgoal(1, {}), outdoors)
    reflector = CaseReflector(
        ExperiencePool((attempt.ended(outdoors, None),) * 3 + (attempt.ended(below, "died"),) * 3)
    )
    assert [reflector.reflect(attempt, now) for now in (outdoors, below)] == [
        ReflectionVerdict.CONTINUE,
        ReflectionVerdict.REPLAN,
    ]
    assert (
        reflector.reflect(replace(attempt, subgoal=replace(attempt.subgoal, count=0)), below)
        is ReflectionVerdict.COMPLETE
    )


@pytest.mark.parametrize("verdict", ReflectionVerdict)
def test_the_reflector_is_asked_each_minute_and_obeyed(verdict):
    class Saying:
        ticks = ()

        def reflect(self, attempt, observation):
            self.ticks += (observation.tick,)
            self.first = getattr(self, "first", (attempt.subgoal, observation.tick - attempt.start.tick))
            return verdict if len(self.ticks) == 1 else ReflectionVerdict.CONTINUE

    played, cases = episode("iron_pickaxe", reflector=(reflector := Saying()))
    assert played.success and len(reflector.ticks) >= 2
    assert all(tick >= 1200 * minute for minute, tick in enumerate(reflector.ticks, 1))
    assert any("planned again" in case.text for case in cases) == (verdict is ReflectionVerdict.REPLAN)
    ended = "{}: done after {} ticks".format(*reflector.first)
    assert any(case.text.startswith(ended) for case in cases) or verdict is not ReflectionVerdict.COMPLETE


def test_exploration_alone_finds_true_recipes_in_worlds_that_no_test_uses(run, tmp_path, monkeypatch):
    seeds, reset = [], SurvivalEnv.reset
    monkeypatch.setattr(SurvivalEnv, "reset", lambda env, seed: seeds.append(seed) or reset(env, seed=seed))
    result = run("goals", "learn", tmp_path / "m.jsonl", "--explorations", 2, "--lessons", 0, "--seed", 99)
    graph = AgentMemory.load(tmp_path / "m.jsonl").graph
    assert " 0 from the teacher" in result.stdout and graph.knows("wooden_pickaxe") and not graph.knows("bucket")
    recipes = [(one.item, one.count, one.ingredients) for one in rules.RECIPES]
    assert all(
        (way.item, way.count, dict(way.ingredients)) in recipes for way in graph.ways.values() if way.ingredients
    )
    assert max(seeds) < FIRST_TEST_SEED <= min(episode_seed(task, 0) for task in TASKS.values())
    assert run("goals", "learn", tmp_path / "m.jsonl", "--seed", 100).exit_code == 2


def test_the_teachers_advice_is_kept_only_as_far_as_it_was_seen_to_work():
    hurried = guided_episode(AgentMemory(), replace(TASKS["diamond"], max_steps=1800), SEED)
    assert hurried.graph.knows("wooden_pickaxe") and "diamond" not in hurried.graph.ways
    assert not hurried.pool.cases[-1].success
    assert guided_episode(hurried, TASKS["charcoal"], SEED).graph.knows("charcoal")


@pytest.mark.parametrize(
    "text",
    [
        "agent,task\n",
        '{"ways": []}\n',
        '{"way": {"verb": "craft", "item": "stick", "ingredients": [["stick", 1]]}}\n',
        '{"way": {"verb": "craft", "item": "stick", "count": 0}}\n',
    ],
)
def test_a_file_that_is_no_memory_is_refused(tmp_path, text):
    (tmp_path / "m.jsonl").write_text(text)
    with pytest.raises(blockjudge.BlockjudgeError, match=r"m\.jsonl .*goals learn"):
        AgentMemory.load(tmp_path / "m.jsonl")
