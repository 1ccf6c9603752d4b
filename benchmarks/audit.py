"""Audits the free judges on real builds in ../shared that played no part in tuning them.

    python -m benchmarks.audit [FOLDER]

The instructions of the seven builds that came without one are model-written. FOLDER keeps the study for a rerun.
"""

import csv
import shutil
import sys
import tempfile
from pathlib import Path

import blockjudge

SHARED = Path(__file__).parents[2] / "shared" / "data"
TUNED_ON = {"airliner", "bridge", "court", "modern-home", "orchard", "pyramids"}
OTHERS = {
    "builds/green-cottage.schem": "A green cottage",
    "builds/mansion.litematic": "A mansion",
    "builds/9383.schematic": "A building",
    "builds/dirt_house.mcstructure": "A dirt house",
    "builds/interieur-exterieur-chunk-project.schem": "A house",
    "agent-formats/mindcraft/large_house.json": "A large house",
    "agent-formats/mindcraft/church_one_agent.json": "A church",
}


def held_out(study):
    with (SHARED / "llm-study" / "tasks.csv").open() as file:
        instructions = {row["id"]: row["instruction"] for row in csv.DictReader(file)}
    by_models = sorted((SHARED / "llm-study" / "builds" / "first-try").glob("[!.]*"))
    builds = {path: instructions[path.stem] for path in by_models if path.stem not in TUNED_ON}
    builds |= {SHARED / name: instruction for name, instruction in OTHERS.items()}
    (study / "builds" / "real").mkdir(parents=True, exist_ok=True)
    for path in builds:
        shutil.copyfile(path, study / "builds" / "real" / path.name)
    with (study / "tasks.csv").open("w", newline="") as file:
        csv.writer(file).writerows([("id", "instruction"), *((path.stem, text) for path, text in builds.items())])
    (study / "study.toml").write_text("views = 4  # The free judges look at no others.\n")
    return study


def main():
    with tempfile.TemporaryDirectory() as folder:
        study = held_out(Path(sys.argv[1] if sys.argv[1:] else folder))
        for judge in ("structure", "local"):
            findings = blockjudge.audit(study, judge).findings
            print(f"\n{judge}, {findings.builds} builds")
            for rate in (*findings.tests, *findings.habits):
                print(f"{rate.name:40}{rate.count:4}  {'  '.join(rate.shown)}", flush=True)


if __name__ == "__main__":
    main()
