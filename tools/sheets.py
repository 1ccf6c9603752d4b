"""Draws blind contact sheets of builds, from which the labels in labelled/ are made.

    python -m tools.sheets BUILDS.csv FOLDER

BUILDS.csv has the columns task, kind and source. Each round gets FOLDER/ROUND/NNN-1.png and so on for each task, and
the instructions by number. FOLDER/key.csv, which no labeller sees, says which build has which letter.
"""

import string
import sys
from pathlib import Path

import pandas as pd
from PIL import Image, ImageDraw, ImageFont

from blockjudge import render
from blockjudge.builds.facts import measure
from blockjudge.workers import open_workers
from tools import labelled

TILE, BUILDS_A_SHEET = 280, 5
ROUNDS = {1: (0, 2, 1), 2: (1, 3, 0)}  # Two opposite outside views, and a third for a build that has no room.


def columns(row):
    """For each round, one build's three pictures, with its size written on the first."""
    build = labelled.make(*row)
    facts = measure(build)
    pictures = render(build, 3 * TILE // 2, [4, "cutaway"] if facts.rooms else 4, threads=1)
    pictures = [picture.resize((TILE, TILE), Image.Resampling.LANCZOS) for picture in pictures]
    size = " x ".join(map(str, facts.size))
    return {
        number: ([pictures[first], pictures[second], pictures[4 if facts.rooms else third]], size, bool(facts.rooms))
        for number, (first, second, third) in ROUNDS.items()
    }


def sheet(lettered):
    page = Image.new("RGB", (TILE * len(lettered), 3 * TILE))
    pen, large, small = ImageDraw.Draw(page), ImageFont.load_default(26), ImageFont.load_default(14)
    for place, (letter, (pictures, size, is_cut)) in enumerate(lettered):
        left = place * TILE
        for row, picture in enumerate(pictures):
            page.paste(picture, (left, row * TILE))
        pen.text((left + 6, 0), letter, "black", large, stroke_width=2, stroke_fill="white")
        pen.text((left + TILE - 6, 2), size, "black", small, "ra")
        pen.text((left + 6, 2 * TILE + 2), "cut open" * is_cut, "black", small)
        pen.line([(left, 0), (left, 3 * TILE)], "black", 3)
    return page


def main(builds, folder):
    table, key = pd.read_csv(builds, dtype=str).fillna(""), []
    with open_workers(processes=True) as workers:
        for number, (name, group) in enumerate(table.groupby("task", sort=False)):
            rows = list(group[labelled.BUILD].itertuples(index=False, name=None))
            drawn = dict(workers.map(columns, rows))
            for round_ in ROUNDS:
                order = pd.Series(rows).sample(frac=1, random_state=len(ROUNDS) * number + round_)
                lettered = dict(zip(string.ascii_uppercase, order, strict=False))
                (out := folder / str(round_)).mkdir(parents=True, exist_ok=True)
                for start in range(0, len(rows), BUILDS_A_SHEET):
                    some = list(lettered.items())[start : start + BUILDS_A_SHEET]
                    path = out / f"{number:03}-{start // BUILDS_A_SHEET + 1}.png"
                    sheet([(letter, drawn[row][round_]) for letter, row in some]).save(path, compress_level=1)
                with (out / "instructions.txt").open("a") as file:
                    print(f"{number:03} {labelled.task(name).instruction}", file=file)
                key += [(round_, number, letter, *row) for letter, row in lettered.items()]
    pd.DataFrame(key, columns=["round", "sheet", "letter", *labelled.BUILD]).to_csv(folder / "key.csv", index=False)


if __name__ == "__main__":
    main(Path(sys.argv[1]), Path(sys.argv[2]))
