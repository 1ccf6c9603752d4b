"""Arguments and options that several commands share."""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from blockjudge.serving import LOOPBACK

Command = Callable[..., None]
Option = Callable[[Command], Command]

JUDGES = "local, local:FILE, structure, openai:MODEL, anthropic:MODEL, compatible:MODEL, mock: or module:object."


class Numbers(click.ParamType[tuple[float, ...]]):
    """So many numbers with commas between them."""

    name = "numbers"

    def __init__(self, kind: type[int] | type[float], count: int) -> None:
        self._kind, self._count = kind, count

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> tuple[float, ...]:
        try:
            numbers = tuple(map(self._kind, value.replace(",", " ").split()))
        except ValueError:
            numbers = ()
        if len(numbers) != self._count:
            self.fail(f"give {self._count} numbers with commas between them.", param, ctx)
        return numbers


def together(*options: Option) -> Option:
    """Several options as one decorator. The help lists them in this order."""

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def address_options(port: int) -> Option:
    return together(
        click.option("--host", default=LOOPBACK, help="Where to listen. 0.0.0.0 lets other machines in."),
        click.option("--port", type=click.IntRange(1, 65535), default=port),
    )


study_argument = click.argument("study", type=click.Path(path_type=Path))
box_option = click.option(
    "--box",
    type=Numbers(int, 6),
    metavar="X1,Y1,Z1,X2,Y2,Z2",
    help="The part of a world or region file to cut out, by two opposite corners.",
)
pack_option = click.option(
    "--pack",
    "packs",
    multiple=True,
    type=click.Path(path_type=Path),
    help="A client jar or resource pack to draw with. Repeat it to stack packs; later ones win.",
)
cluster_option = click.option(
    "--cluster", metavar="ADDRESS", help="A Dask scheduler, whose workers then do the heavy work."
)
material_option = click.option(
    "--material", "materials", multiple=True, help="Run a program as a task that lists this does. Repeatable."
)
# Those of any command that pays for a model.
cost_options = together(
    click.option("--base-url", metavar="URL", help="The address of a compatible: server."),
    click.option("--max-cost", type=float, metavar="USD", help="A cap on this run's cost, which is never exceeded."),
    click.option("--price", type=Numbers(float, 2), metavar="IN,OUT", help="US dollars for a million tokens."),
    click.option(
        "--yes",
        "-y",
        "confirm",
        is_flag=True,
        callback=lambda _context, _option, yes: (
            (lambda _estimate: True) if yes else _ask if sys.stdin.isatty() else None
        ),
        help="Agree to the estimated cost without being asked.",
    ),
)
spending_options = together(
    click.option("--dry-run", is_flag=True, help="Give the calls, tokens and price, and ask no model."),
    cost_options,
    click.option("--concurrency", type=int, help="The most calls in flight.  [default: 64]"),
    click.option("--max-tokens", type=int, help="The most tokens in a reply, reasoning included."),
)
# Those of `pipeline.load_job`, and --dry-run.
judging_options = together(
    click.option(
        "--judge",
        multiple=True,
        metavar="SPEC",
        callback=lambda _context, _option, specs: specs or None,
        help=f"{JUDGES} The default is local. Repeat it for a panel.",
    ),
    click.option(
        "--protocol",
        type=click.Choice(["views", "paper"]),
        help="What a hosted judge sees: every view (the default), or one screenshot a build, side by side.",
    ),
    click.option("--repeats", type=int, help="Ask each question this many times, and average."),
    spending_options,
    click.option("--batch", is_flag=True, help="Use the provider's batch API: half the price, within 24 hours."),
    cluster_option,
)


def _ask(estimate: object) -> bool:
    return click.confirm(f"This run will make {estimate}. Go on?", err=True)
