import json
import multiprocessing
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import numpy as np
import pandas as pd
import pytest

import blockjudge
from blockjudge import BlockjudgeError, reward
from blockjudge.builds.programs import Limits
from tests.studies import Counting

CODE = 'box(0, 0, 0, 2, 0, 0, "stone");'
BLOCKS = [{"x": x, "y": 0, "z": 0, "type": "stone"} for x in range(3)]
LIST = json.dumps({"blocks": BLOCKS})
HUT = 'box(0, 0, 0, 6, 4, 6, "oak_planks"); box(1, 0, 1, 5, 3, 5, "air"); box(3, 0, 0, 3, 1, 0, "air");'


class Listening:
    def score(self, task, exhibit):
        return len(task.instruction)


class Broken:
    def score(self, task, exhibit):
        raise RuntimeError("out of order")


@pytest.mark.parametrize(
    "completion",
    [
        CODE,
        f"Here it is:\n```js\n{CODE}\n```\nEnjoy!",
        f'<think>```js\nbox(0, 0, 0, 8, 0, 0, "dirt");\n```</think>\n```javascript\n{CODE}\n```',
        json.dumps({"tool": "voxel.exec", "input": {"code": CODE}}),
        LIST,
        json.dumps(BLOCKS, indent=2),
        f"Sure [as asked]: {LIST} That is all.",
        f'<think>{{"blocks": []}}</think>A draft:\n```json\n[]\n```\nThe build:\n```json\n{LIST}\n```',
        [{"role": "assistant", "content": CODE}],
        [{"role": "assistant", "content": [{"type": "text", "text": CODE}]}],
    ],
)
def test_a_build_is_found_in_a_raw_completion(completion):
    assert reward(["A row"], [completion], judge=Counting()) == [0.3]


@pytest.mark.parametrize(
    "completion",
    [
        "",
        "I am sorry, I cannot.",
        CODE[:-9],
        LIST[:-9],
        CODE + "throw 1;",
        CODE + "for (;;);",
        "[1, 2]",
        "\ud800\0",
        [],
    ],
)
def test_a_failed_completion_gets_the_lowest_reward(completion):
    assert reward(["A row"] * 2, [completion, CODE], judge=Counting(), limits=Limits(seconds=0.2)) == [0, 0.3]


def test_the_instruction_is_its_column_or_else_the_last_user_message():
    chat = [{"role": "system", "content": "Write code."}, {"role": "user", "content": "A row"}]
    trl = {"completion_ids": [[1, 2]], "trainer_state": object()}
    assert reward(prompts=[chat], completions=[CODE], judge=Listening(), **trl) == [0.5]
    assert reward(prompts=[chat], completions=[CODE], judge=Listening(), instruction=["A hut!"]) == [0.6]


def test_the_materials_column_limits_the_inventory():
    code = "await placeItem(bot, 'stone', new Vec3(1, 0, 0));"
    assert reward(["A row"] * 3, [code] * 3, judge=Counting(), materials=["dirt", ["stone"], None]) == [0, 0.1, 0.1]


def test_a_failure_of_the_judge_or_the_caller_is_no_reward():
    with pytest.raises(BlockjudgeError, match="out of order"):
        reward(["A row"], [CODE], judge=Broken())
    with pytest.raises(BlockjudgeError, match="same length"):
        reward(["A row"], [CODE, CODE])


def test_rewards_are_the_same_in_any_batch_thread_or_process():
    prompts, completions = ["A wooden hut"] * 3, [HUT, CODE, "No."]
    expected = reward(prompts, completions)
    assert expected[0] > expected[1] > expected[2] == 0
    pools = [ThreadPoolExecutor(3)]
    pools += [ProcessPoolExecutor(1, multiprocessing.get_context(start)) for start in ("fork", "spawn")]
    for pool in pools:
        with pool:
            singly = pool.map(reward, ([prompt] for prompt in prompts), ([one] for one in completions))
            assert [value for (value,) in singly] == expected


def test_columns_may_come_from_a_shuffled_dataframe_and_a_task_keeps_its_materials():
    wall, task = "safeFill(0, 0, 0, 6, 4, 4, 'oak_planks');", blockjudge.Task("hut", "A hut", ("stone",))
    rows = pd.DataFrame({"completion": [wall, "No."], "materials": [np.nan, np.array(["stone"])]}, index=[7, 0])
    free, nothing = reward(["A hut"] * 2, rows["completion"], materials=rows["materials"], judge="structure")
    assert free > reward(["A hut"], [wall], instruction=[task], judge="structure")[0]
    assert nothing == 0


@pytest.mark.parametrize("completion", [None, {"role": "assistant", "content": "A reply"}])
def test_a_completion_that_is_no_text_or_conversation_is_refused(completion):
    with pytest.raises(blockjudge.BlockjudgeError, match="list of chat messages"):
        reward(["A hut"], [completion], judge="structure")
