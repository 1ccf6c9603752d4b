"""Measures the diffusion-bc agent on held-out buildings, and on the small real builds in ../shared.

    python -m benchmarks.bc [--weights PATH] [--run FOLDER] [--out FOLDER]

It writes two pictures, in which each input stands beside what the agent built from it. With the folder of the
training run, it also says how near the held-out shapes are to those that were trained on.
"""

import argparse
import json
import tempfile
from dataclasses import dataclass
from pathlib import Path
from random import Random

import numpy as np
import pandas as pd
import torch
from PIL import Image
from scipy import ndimage

from blockjudge import read_build, render
from blockjudge.agents.bc.blueprint import MATERIALS, blueprint_of, iou, main_material, placeable
from blockjudge.agents.bc.controller import SHIPPED, load_models, predict_blueprint
from blockjudge.agents.bc.dataset import BuildingSource, Example, load_examples, sample_building
from blockjudge.agents.bc.pictures import preprocess
from blockjudge.builds.programs import open_world

SHARED = Path(__file__).parents[2] / "shared" / "data" / "builds"
# Every file there that is one building and fits the plot. sponge-v3.schem is the green cottage again.
REAL = (
    *("9383.schematic", "dirt_house.mcstructure", "green-cottage.schem"),
    *("mansion.litematic", "smallhouse1.schem", "viking-house1.schematic"),
)
HELD_OUT, AVERAGED, BUILT = 300, 500, 12
SOLID_FORMS = ("pyramid", "volcano")
TILE = 256


@dataclass
class Case:
    name: str
    picture: Image.Image
    truth: np.ndarray
    drafted: np.ndarray
    group: bytes  # Cases of one shape or one build are not independent.


def held_out(models):
    """Each building in a picture as varied as those of training, and in a screenshot as `capture` takes it."""
    varied, screenshots = [], []
    for number in range(HELD_OUT):
        rng = Random(f"test {number}")
        building = sample_building(rng, "test")
        pictures = (
            Image.fromarray(Example.of(building, rng, 1).pixels(0)),
            render(building.build, TILE, 1, threads=1)[0],
        )
        for cases, picture in zip((varied, screenshots), pictures, strict=True):
            drafted = predict_blueprint(models, preprocess(picture))
            cases.append(
                Case(building.form, picture, building.blueprint, drafted, packed(building.blueprint).tobytes())
            )
    return varied, screenshots


def real(models):
    """Four screenshots of each. The blueprint is turned so that its front is the side that is shown."""
    builds = {name: read_build(SHARED / name) for name in REAL}
    return [
        Case(
            name,
            picture,
            np.rot90(blueprint_of(build), turns, (0, 2)),
            predict_blueprint(models, preprocess(picture)),
            name.encode(),
        )
        for name, build in builds.items()
        for turns, picture in enumerate(render(build, 2 * TILE, 4, threads=1))
    ]


def packed(blueprint):
    return np.packbits(blueprint > 0)


def surface(blueprint):
    """Without the blocks that have a block or the ground on all six sides."""
    grounded = np.pad(blueprint > 0, ((0, 0), (1, 0), (0, 0)), constant_values=True)
    return (blueprint > 0) & ~ndimage.binary_erosion(grounded)[:, 1:]


def interval(values, groups):
    """The mean, and its 95% interval by a bootstrap over the groups."""
    sums = pd.Series(values, dtype=float).groupby(pd.factorize(np.array(groups, object))[0]).agg(["sum", "size"])
    drawn = sums.to_numpy()[np.random.default_rng(0).integers(len(sums), size=(2000, len(sums)))].sum(axis=1)
    return "{:.3f} ({:.3f} to {:.3f})".format(np.mean(values), *np.quantile(drawn[:, 0] / drawn[:, 1], (0.025, 0.975)))


def report_blueprints(title, cases, average):
    truths, groups = [case.truth > 0 for case in cases], [case.group for case in cases]
    # The baseline gets the threshold that is best on these very cases.
    shapes = (average > threshold for threshold in np.arange(0.02, 0.7, 0.02))
    baseline = max(([iou(shape, truth) for truth in truths] for shape in shapes), key=np.mean)
    ours = np.array([iou(case.drafted > 0, case.truth > 0) for case in cases])
    hollow = np.array([case.name not in SOLID_FORMS for case in cases])
    print(f"\n{title}: {len(cases)} pictures of {len(set(groups))} shapes")
    for label, values in {
        "IoU": ours,
        "IoU of the average shape": baseline,
        "IoU without buried blocks": [iou(surface(case.drafted), surface(case.truth)) for case in cases],
        "main material right": [main_material(case.drafted) == main_material(case.truth) for case in cases],
    }.items():
        print(f"  {label:28}{interval(values, groups)}")
    print(f"  {'IoU without solid forms':28}{interval(ours[hollow], np.array(groups, object)[hollow])}")
    print(f"  {'times the average shape':28}{ours.mean() / np.mean(baseline):.2f}")
    by_name = pd.Series(ours).groupby([case.name for case in cases])
    print("  " + ", ".join(f"{name} {values.mean():.2f} ({len(values)})" for name, values in by_name))


def report_policy(title, blueprints, policy):
    """Shares are of what stands in the world afterwards. Returns the policy's builds."""
    shares, builds, rng = {"policy": [], "random order": []}, [], np.random.default_rng(0)
    for blueprint in blueprints:
        possible = np.count_nonzero(placeable(blueprint > 0))
        with open_world() as world:
            steps = policy.act(blueprint, MATERIALS, world).steps
            builds.append(world.build())
        with open_world() as world:
            world.place(
                (*cell, MATERIALS[blueprint[*cell]]) for cell in rng.permutation(np.argwhere(blueprint))[:steps]
            )
            shares["random order"].append(world.build().blocks / possible)
        shares["policy"].append(builds[-1].blocks / possible)
    print(f"\nPlaceable blocks placed, of {len(blueprints)} {title}")
    for label, values in shares.items():
        print(f"  {label:28}{interval(values, range(len(values)))}, least {min(values):.3f}")
    return builds


def report_nearness(cases, folder):
    recipe = json.loads((folder / "recipe.json").read_text())
    examples = load_examples(folder / "examples", BuildingSource(recipe["seed"]), range(recipe["buildings"]))
    known = np.unique([packed(example.blueprint).tobytes() for example in examples])
    known = known.view(np.uint8).reshape(len(known), -1)
    sizes, nearest = np.bitwise_count(known).sum(axis=1), []
    for case in cases:
        shared = [np.bitwise_count(known & packed(each)).sum(axis=1) for each in (case.truth, case.truth[::-1])]
        nearest.append((np.maximum(*shared) / (sizes + np.count_nonzero(case.truth) - np.maximum(*shared))).max())
    print(f"\nNearest of {len(known)} training shapes: median {np.median(nearest):.3f}, most {max(nearest):.4f}")
    for label, chosen in (("below 0.9", np.less(nearest, 0.9)), ("0.9 or more", np.greater_equal(nearest, 0.9))):
        some = [case for case, keep in zip(cases, chosen, strict=True) if keep]
        values = [iou(case.drafted > 0, case.truth > 0) for case in some]
        print(f"  IoU of the {len(some)} at {label}: {interval(values, [case.group for case in some])}")


def write_sheet(cases, builds, path, across=3):
    sheet = Image.new("RGB", (across * (2 * TILE + 8) - 8, -(-len(cases) // across) * (TILE + 8) - 8), "white")
    for place, (case, build) in enumerate(zip(cases, builds, strict=True)):
        left, top = place % across * (2 * TILE + 8), place // across * (TILE + 8)
        sheet.paste(case.picture.resize((TILE, TILE)), (left, top))
        sheet.paste(render(build, TILE, 1)[0], (left + TILE, top))
    sheet.save(path, quality=88)
    print(f"Wrote {path}")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--weights", type=Path, default=SHIPPED)
    parser.add_argument("--run", type=Path)
    parser.add_argument("--out", type=Path, default=Path(tempfile.gettempdir()))
    given = parser.parse_args()
    torch.set_num_threads(1)
    models = load_models(given.weights)
    average = np.mean([BuildingSource(0).building(number)[0].blueprint > 0 for number in range(AVERAGED)], axis=0)

    varied, screenshots = held_out(models)
    report_blueprints("Held-out buildings, varied pictures", varied, average)
    report_blueprints("Held-out buildings, screenshots", screenshots, average)
    if given.run:
        report_nearness(varied, given.run)
    shown = screenshots[:BUILT]
    builds = report_policy("drafted blueprints", [case.drafted for case in shown], models.policy)
    write_sheet(shown, builds, given.out / "diffusion-bc.jpg")
    report_policy("true blueprints", [case.truth for case in screenshots[BUILT : 2 * BUILT]], models.policy)

    if not SHARED.is_dir():
        print(f"\nThe real builds are left out, since there is no {SHARED}.")
        return
    cases = real(models)
    report_blueprints("Real builds, screenshots", cases, average)
    builds = report_policy("drafts of real builds", [case.drafted for case in cases[::4]], models.policy)
    write_sheet(cases[::4], builds, given.out / "diffusion-bc-real.jpg")
    report_policy("true blueprints of real builds", [case.truth for case in cases[::4]], models.policy)


if __name__ == "__main__":
    main()
