"""`blockjudge logs`."""

from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING

import click

from blockjudge.cli.options import study_argument
from blockjudge.cli.output import json_option, print_json, print_table, print_text, tell
from blockjudge.records import BlockjudgeError, plural

if TYPE_CHECKING:
    from blockjudge.store import LoggedCall

SHOWN = ("title", "model", "version", "request", "reply", "problem", "input_tokens", "output_tokens", "cost")


@click.command()
@study_argument
@click.option("--match", default="", metavar="TEXT", help="Only calls with this in their title, model or problem.")
@click.option("--last", type=click.IntRange(1), metavar="N", help="Only the last N calls.")
@click.option("--full", is_flag=True, help="Print each request and reply.")
@json_option
def logs(study: Path, match: str, last: int | None, full: bool, as_json: bool) -> None:
    """List every model call that a study's judges and agents have made, with its tokens and cost."""
    from blockjudge.store import open_store
    from blockjudge.study import open_study

    if not (opened := open_study(study, need_builds=False)).root.is_dir():
        raise BlockjudgeError(f"{study} is not a folder, so it is not a study.")
    calls: deque[LoggedCall] = deque(maxlen=last)
    if opened.private.exists():
        with open_store(opened.store) as store:
            calls += (
                one
                for one in store.calls.all()
                if match.lower() in f"{one.title} {one.model} {one.problem or ''}".lower()
            )
    headers = ["time (UTC)", "call", "model", "problem", "tokens in", "out", "cost"]
    if as_json:
        print_json(
            [{"time": f"{one.created.isoformat()}Z"} | {name: getattr(one, name) for name in SHOWN} for one in calls]
        )
    elif full:
        for one in calls:
            print_table(headers, [_line(one)], text_columns=4)
            print_text(f"\n{one.request or '(The request is not on record.)'}\n\n[reply]\n{one.reply or one.problem}\n")
    elif calls:
        print_table(headers, map(_line, calls), text_columns=4)
    unpriced = sum(one.cost is None and one.reply is not None for one in calls)
    total = f"{plural(len(calls), 'call')}, ${sum(one.cost or 0 for one in calls):,.4f}"
    tell(f"{total}, not counting {unpriced:,} whose price is unknown." if unpriced else f"{total}.")


def _line(call: "LoggedCall") -> list[str]:
    numbers = ((call.input_tokens, "{:,}"), (call.output_tokens, "{:,}"), (call.cost, "${:.4f}"))
    figures = ("-" if number is None else form.format(number) for number, form in numbers)
    return [f"{call.created:%Y-%m-%d %H:%M:%S}", call.title, call.model, (call.problem or "")[:40], *figures]
