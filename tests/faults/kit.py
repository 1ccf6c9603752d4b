"""A tiny study, each long command as it is run on it, and all that a run leaves behind."""

import hashlib
import json
import re
import zlib
from collections import Counter
from itertools import product

from blockjudge.records import StoreAddress
from blockjudge.store.location import read_marker
from tests.agents.kit import obliging
from tests.provider import scores, winner
from tests.store.kit import contents
from tests.studies import make_study

TASKS = ("barn", "hut", "mill")
IN_FLIGHT = 2
_SIZES = {"a": (2, 5, 8), "b": (3, 4, 9), "c": (1, 6, 7)}
_PAYING = f"compatible:scripted --base-url {{url}} --price 1,10 --yes --concurrency {IN_FLIGHT}"
COMMANDS = {
    "demo": "demo {study} --judge structure --simulated-raters",
    "evaluate": "evaluate {study} --judge structure",
    "evaluate, hosted": f"evaluate {{study}} --judge {_PAYING}",
    "audit": "audit {study} --judge structure --builds 2",
    "audit, hosted": f"audit {{study}} --builds 1 --judge {_PAYING}",
    "build": "build {study} --agent architect --samples 2",
    "build, model": f"build {{study}} --agent cot --model {_PAYING}",
    "capture": "capture {builds} --out {study}/shots --size 48 --views 2",
    "import": "import {study} {study}/votes.csv",
    "export": "export {study}",
    "move-store": "move-store {study} {database}",
    "move-store, back": "move-store {study} sqlite",
    "goals run": "goals run {study} --tasks stick,crafting_table,wooden_pickaxe --seeds 2",
    "train bc": "train bc --out {study}/run --buildings 2 --steps 2",
}
# What only saves time or takes turns, and the store, which is compared by its rows.
_INCIDENTAL = re.compile(r"\.blockjudge/(summaries/.*|store\..*|.*lock)")
_STAMPS = ("id", "created", "judgment")  # They depend on when, and in which order, the answers came.


def tiny_study(root):
    make_study(root, {agent: dict(zip(TASKS, sizes, strict=True)) for agent, sizes in _SIZES.items()})
    votes = product(("ann", "bo", "cy"), TASKS, ("b", "c"))
    rows = (f"{rater},{task},a,{other},{'ab'[number % 3 > 0]}\n" for number, (rater, task, other) in enumerate(votes))
    (root / "votes.csv").write_text("rater,task,agent_a,agent_b,winner\n" + "".join(rows))
    return root


def words_of(name, study, provider=None, database=None):
    given = {"study": study, "url": provider and provider.url("compatible"), "database": database}
    builds = sorted(map(str, study.glob("builds/*/*.json")))
    return [
        part for word in COMMANDS[name].split() for part in (builds if word == "{builds}" else [word.format(**given)])
    ]


def scripted(call):
    """A judge and a builder, whose reply follows from the request alone."""
    if not call.criteria:
        return obliging(call)
    lot = zlib.crc32(json.dumps(call.parts).encode())
    return winner(call, "AB"[lot % 2]) if call.comparing else scores(call, lot % 11)


def files_of(study):
    paths = {path.relative_to(study).as_posix(): path for path in study.rglob("*") if path.is_file()}
    return {
        name: hashlib.sha256(path.read_bytes()).hexdigest()
        for name, path in paths.items()
        if not _INCIDENTAL.fullmatch(name)
    }


def rows_of(study):
    """Each table's, in the database that holds the store, whatever study.toml says."""
    address = StoreAddress(study / ".blockjudge" / "store.sqlite")
    deed = read_marker(address.deed)
    return contents(StoreAddress(address.file, deed and deed.url)) if address.exists() else {}


def outcome(study):
    """Equal for two runs that came to the same end."""
    rows = rows_of(study)
    pseudonyms = {rater[name] for rater in rows.get("raters", ()) for name in ("name", "outside_id")}  # Random.

    def unstamped(row):
        return tuple(str(value) for name, value in row.items() if name not in _STAMPS and str(value) not in pseudonyms)

    asked = {row["id"]: unstamped(row) for row in rows.get("judgments", ())}
    stored = {name: Counter((asked.get(row.get("judgment")), unstamped(row)) for row in rows[name]) for name in rows}
    stored["runs"] = set(stored.get("runs", ()))  # Each rerun adds one.
    return files_of(study) | {f"the table {name}": rows for name, rows in stored.items() if rows}


def differences(one, other):
    return sorted(name for name in one.keys() | other.keys() if one.get(name) != other.get(name))
