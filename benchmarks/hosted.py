"""CPU time per call to a hosted judge, beside a bare AsyncOpenAI loop and inspect_ai, and memory as a run grows.

    python benchmarks/hosted.py [--inspect-python PATH]

Each contender runs in a process of its own against one loopback server, which answers after 200 ms. A call holds
the same rubric, schema and two 768 px pictures for all of them, and 64 are in flight. Imports and a warm-up are not
counted; for blockjudge, the estimate, reading the replies and committing each one are. Linux and macOS only.
"""

import argparse
import asyncio
import json
import os
import resource
import subprocess
import sys
import tempfile
import time
from base64 import b64encode
from collections.abc import Callable
from itertools import permutations
from pathlib import Path
from statistics import median

LATENCY = 0.2
IN_FLIGHT = 64
AGENTS = 8
PAIRS = list(permutations(range(AGENTS), 2))
MODEL = "gpt-4o-mini"  # Any that genai-prices knows, so that pricing is timed too.
KEY = "none"  # What the server accepts.
INSTRUCTION = "Build a house."
PEER_CALLS = 4 * IN_FLIGHT  # inspect_ai would take minutes over a thousand.

Calls = list[tuple[Path, Path]]


def pictures(folder: Path, count: int) -> Calls:
    """As in a study: every ordered pair of each task's builds."""
    tasks = [[folder / f"{task}-{agent}.jpg" for agent in range(AGENTS)] for task in range(count // len(PAIRS) + 1)]
    return [(builds[first], builds[second]) for builds in tasks for first, second in PAIRS][:count]


def with_blockjudge(provider: str, url: str, folder: Path, calls: Calls) -> None:
    from blockjudge.capture.exhibit import Exhibit, View
    from blockjudge.judge.hosted import HostedJudge
    from blockjudge.judge.protocol import Question
    from blockjudge.judge.run import run_judges
    from blockjudge.llm import Spending
    from blockjudge.records import Task
    from blockjudge.store import open_store

    exhibits = {
        path: Exhibit(path.stem, path.stem, (View("view", "From the southeast", True, path),), None, lambda: None)
        for pair in calls
        for path in pair
    }
    tasks = {path: Task("task", f"{INSTRUCTION} {path.stem.partition('-')[0]}") for path in exhibits}
    questions = [Question(tasks[first], (exhibits[first], exhibits[second])) for first, second in calls]
    with open_store(Path(tempfile.mkdtemp(dir=folder)) / "store.db") as store:
        judge = HostedJudge(f"{provider}:{MODEL}", base_url=url)
        asked = run_judges([(judge, questions)], store, Spending(concurrency=IN_FLIGHT, confirm=lambda estimate: True))
    assert asked.judged == len(calls), asked.failures[0]


def bare(provider: str, url: str, folder: Path, calls: Calls) -> None:
    """Nothing is checked or kept, and each picture is encoded once."""
    from openai import AsyncOpenAI

    system, schema = json.loads((folder / "prompt.json").read_text())
    paths = {path for pair in calls for path in pair}
    urls = {path: f"data:image/jpeg;base64,{b64encode(path.read_bytes()).decode()}" for path in paths}
    form = {"name": "reply", "schema": schema, "strict": True}

    async def chat(client: AsyncOpenAI, pair: tuple[Path, Path]) -> None:
        shown = [{"type": "image_url", "image_url": {"url": urls[path]}} for path in pair]
        user = {"role": "user", "content": [{"type": "text", "text": INSTRUCTION}, *shown]}
        await client.chat.completions.create(
            model=MODEL,
            messages=[{"role": "system", "content": system}, user],
            response_format={"type": "json_schema", "json_schema": form},
        )

    async def respond(client: AsyncOpenAI, pair: tuple[Path, Path]) -> None:
        shown = [{"type": "input_image", "image_url": urls[path], "detail": "high"} for path in pair]
        user = {"role": "user", "content": [{"type": "input_text", "text": INSTRUCTION}, *shown]}
        text = {"format": {"type": "json_schema", **form}}
        await client.responses.create(model=MODEL, instructions=system, input=[user], text=text)

    async def run() -> None:
        left = iter(calls)

        async def work() -> None:
            for pair in left:
                await (respond if provider == "openai" else chat)(client, pair)

        async with AsyncOpenAI(api_key=KEY, base_url=url) as client:
            await asyncio.gather(*(work() for _ in range(IN_FLIGHT)))

    asyncio.run(run())


def with_inspect(provider: str, url: str, folder: Path, calls: Calls) -> None:
    """With no scorer, no display and no pictures in its log, all of which would cost it more."""
    from inspect_ai import Task, eval
    from inspect_ai.dataset import Sample
    from inspect_ai.model import ChatMessageSystem, ChatMessageUser, ContentImage, ContentText, ResponseSchema

    system, schema = json.loads((folder / "prompt.json").read_text())

    def sample(pair: tuple[Path, Path]) -> Sample:
        content = [ContentText(text=INSTRUCTION), *(ContentImage(image=str(path)) for path in pair)]
        return Sample([ChatMessageSystem(content=system), ChatMessageUser(content=content)])

    (log,) = eval(
        Task(dataset=[sample(pair) for pair in calls]),
        model=f"openai/{MODEL}",
        model_base_url=url,
        model_args={"api_key": KEY, "responses_api": provider == "openai"},
        response_schema=ResponseSchema(name="reply", json_schema=schema, strict=True),
        max_connections=IN_FLIGHT,
        display="none",
        log_images=False,
        log_dir=str(folder / "logs"),
    )
    assert log.status == "success", log.error


CONTENDERS: dict[str, Callable[[str, str, Path, Calls], None]] = {
    "blockjudge": with_blockjudge,
    "bare": bare,
    "inspect_ai": with_inspect,
}


def contend(name: str, provider: str, url: str, folder: str, count: str) -> None:
    """In the child process: prints milliseconds of CPU a call, and the peak memory in MB."""
    calls = pictures(Path(folder), int(count))
    CONTENDERS[name](provider, url, Path(folder), calls[:2])
    started = time.process_time()
    CONTENDERS[name](provider, url, Path(folder), calls)
    spent = time.process_time() - started
    print(json.dumps([1000 * spent / len(calls), peak_megabytes()]))


def peak_megabytes() -> float:
    if sys.platform == "linux":  # There `ru_maxrss` starts from the parent's peak.
        return int(Path("/proc/self/status").read_text().partition("VmHWM:")[2].split()[0]) / 1024
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024**2


def prepare(folder: Path, count: int) -> None:
    import numpy as np
    from PIL import Image

    from blockjudge.judge.hosted import Rubric
    from blockjudge.judge.replies import reply_schema

    # Blocks of random colour, which come to about the 100 kB of a real view.
    colours = np.random.default_rng(0).integers(0, 256, (64, 64, 3), dtype=np.uint8)
    Image.fromarray(colours).resize((768, 768), Image.Resampling.NEAREST).save(folder / "view.jpg", quality=65)
    for path in {path for pair in pictures(folder, count) for path in pair}:
        path.hardlink_to(folder / "view.jpg")
    prompt = [Rubric().prompt(comparing=True), reply_schema(Rubric().names(comparing=True), comparing=True)]
    (folder / "prompt.json").write_text(json.dumps(prompt))
    print(f"Each picture is {(folder / 'view.jpg').stat().st_size / 1000:.0f} kB.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--inspect-python", help="an interpreter that has inspect_ai and openai")
    parser.add_argument("--calls", type=int, default=1000)
    parser.add_argument("--rounds", type=int, default=1, help="the median of so many is given")
    options = parser.parse_args()
    sys.path.insert(0, str(Path(__file__).parents[1]))
    from blockjudge.judge.hosted import Rubric
    from tests.provider import Provider, Say

    verdict = {
        "reason": "The first has a pitched roof, a porch and glazed windows; the second is a box.",
        "winner": "A",
    }
    reply = json.dumps({"pictures_seen": True, **dict.fromkeys(Rubric().names(comparing=True), verdict)})

    def decide(call: object) -> Say:
        time.sleep(LATENCY)
        return Say(reply, input_tokens=2500)

    environment = {name: value for name, value in os.environ.items() if not name.startswith("OPENAI_")}
    environment |= {"OPENAI_API_KEY": KEY, "COMPATIBLE_API_KEY": KEY}
    with tempfile.TemporaryDirectory() as folder, Provider(decide, checked=False) as server:

        def measure(name: str, provider: str, calls: int, python: str = sys.executable) -> list[float]:
            command = [python, __file__, "contend", name, provider, server.url(provider), folder, str(calls)]
            return json.loads(subprocess.check_output(command, env=environment).splitlines()[-1])

        prepare(Path(folder), 10 * options.calls)
        for provider, api in (("compatible", "Chat Completions"), ("openai", "Responses")):
            rounds = [
                [measure(name, provider, options.calls)[0] for name in ("blockjudge", "bare")]
                for _ in range(options.rounds)
            ]
            ours, loop = map(median, zip(*rounds, strict=True))
            print(f"{api}: blockjudge {ours:.2f} ms of CPU a call; bare loop {loop:.2f} ms ({ours / loop:.2f}×)")
            if options.inspect_python:
                peer, _ = measure("inspect_ai", provider, PEER_CALLS, options.inspect_python)
                print(f"{api}: inspect_ai {peer:.1f} ms over {PEER_CALLS} calls ({ours / peer:.2f}×)")
        for calls in (options.calls, 10 * options.calls):
            print(f"Peak memory for {calls:,} calls: {measure('blockjudge', 'compatible', calls)[1]:.0f} MB")
    if not options.inspect_python:
        print("inspect_ai was skipped. To include it: python -m venv peer && peer/bin/pip install inspect_ai openai,")
        print("and then give --inspect-python peer/bin/python")


if __name__ == "__main__":
    contend(*sys.argv[2:]) if sys.argv[1:2] == ["contend"] else main()
