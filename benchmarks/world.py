"""Times the survival world and the controller, in CPU time on one core.

    python -m benchmarks.world [--seeds 20]

The episodes follow the plans of the tests' player, who is told the rules: they are not the memory agent's results.
"""

import argparse
import itertools
import time

import numpy as np

from blockjudge.goals.world import BLOCKS, SurvivalEnv, actions
from blockjudge.goals.world.terrain import Terrain
from tests.survival import Player

STEPS = 4000  # In a shorter run, one garbage collection of the whole process can halve a figure.
# The actions that take the fewest ticks for the work that they make. Turning outdoors is the worst.
CHEAP = {
    "quarter turns": [actions.turn(facing) for facing in range(4)],
    "walking to and fro": [*[actions.MOVE] * 8, actions.turn(0), *[actions.MOVE] * 8, actions.turn(2)],
    "selecting": [actions.select(None)],
    "refused mining": [actions.mine((0, -1, 3))],
}
GOALS = {
    "wooden_pickaxe": 2400,
    "stone_pickaxe": 6000,
    "iron_pickaxe": 24_000,
    "diamond": 36_000,
    "diamond_chestplate": 36_000,
}


def ticks_a_second(steps, seed):
    env = SurvivalEnv(None, 10**6)
    env.reset(seed=seed)
    start = time.process_time()
    for action in itertools.islice(itertools.cycle(steps), STEPS):
        info = env.step(action)[-1]
    return info["ticks"] / (time.process_time() - start)


def episodes(goal, limit, seeds):
    solved, ticks, start = 0, 0, time.process_time()
    for seed in seeds:
        player = Player(goal, limit, seed)
        solved += player.play()
        ticks += player.info["ticks"]
    spent = time.process_time() - start
    return (
        f"{solved} of {len(seeds)} solved, {1000 * spent / len(seeds):.0f} ms each, {ticks / spent:,.0f} ticks a second"
    )


def picture_milliseconds(seed):
    env = SurvivalEnv(None, 1)
    env.reset(seed=seed)
    start = time.process_time()
    env.render()
    return 1000 * (time.process_time() - start)


def ores_in_a_chunk(seed):
    terrain = Terrain(seed)
    terrain.generate(256, 256, 127)
    return np.bincount(terrain.blocks[128:384, :, 128:384].ravel(), minlength=len(BLOCKS)) / 16**2


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    seeds = range(1000, 1000 + parser.parse_args().seeds)
    Player("iron_ingot", 24_000, 0).play()  # Loads the kernels.
    for name, steps in CHEAP.items():
        speeds = [ticks_a_second(steps, seed) for seed in seeds]
        print(f"{name}: median {np.median(speeds):,.0f} ticks a second, worst seed {min(speeds):,.0f}")
    for goal, limit in GOALS.items():
        print(f"{goal}: {episodes(goal, limit, seeds)}")
    print(f"a picture: median {np.median([picture_milliseconds(seed) for seed in seeds]):.0f} ms")
    amounts = zip(BLOCKS, np.mean([ores_in_a_chunk(seed) for seed in seeds], axis=0), strict=True)
    print("in a chunk:", ", ".join(f"{amount:.1f} {name}" for name, amount in amounts if name.endswith("_ore")))


if __name__ == "__main__":
    main()
