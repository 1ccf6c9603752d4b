"""Arguments and options that several commands share."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, fields
from functools import wraps
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from blockjudge.records import BlockjudgeError
from blockjudge.serving import LOOPBACK
from blockjudge.tables import MissingColumnError

if TYPE_CHECKING:
    from blockjudge.builds import Build
    from blockjudge.capture.live import Server


Command = Callable[..., None]
Option = Callable[[Command], Command]

JUDGES = "local, local:FILE, structure, openai:MODEL, anthropic:MODEL, compatible:MODEL, mock: or module:object."


class Numbers(click.ParamType[tuple[float, ...]]):
    """A fixed count of comma-separated numbers."""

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


def combine(*options: Option) -> Option:
    """Combine options into one decorator. The help lists them in this order."""

    def decorate(command: Command) -> Command:
        for option in reversed(options):
            command = option(command)
        return command

    return decorate


def address_options(port: int) -> Option:
    return combine(
        click.option("--host", default=LOOPBACK, help="Where to listen. 0.0.0.0 lets other machines in."),
        click.option("--port", type=click.IntRange(1, 65535), default=port),
    )


study_argument = click.argument("study", type=click.Path(path_type=Path))
optional_study_argument = click.argument(
    "study", required=False, type=click.Path(exists=True, file_okay=False, path_type=Path)
)
balance_option = click.option(
    "--balance", is_flag=True, help="Weigh each task and pair the same, as is always done in a study."
)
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
# For every command that pays for a model.
cost_options = combine(
    click.option("--base-url", metavar="URL", help="The address of a compatible: server."),
    click.option(
        "--max-cost", type=float, metavar="USD", help="Start no call that could take this run's cost past this."
    ),
    click.option("--price", type=Numbers(float, 2), metavar="IN,OUT", help="US dollars for a million tokens."),
    click.option(
        "--yes",
        "-y",
        "confirm",
        is_flag=True,
        callback=lambda _context, _option, yes: (
            (lambda _estimate: True) if yes else _confirm_cost if sys.stdin.isatty() else None
        ),
        help="Agree to the estimated cost without being asked.",
    ),
)
spending_options = combine(
    click.option("--dry-run", is_flag=True, help="Give the calls, tokens and price, and ask no model."),
    cost_options,
    click.option("--concurrency", type=int, help="The most calls in flight.  [default: 64]"),
    click.option("--max-tokens", type=int, help="The most tokens in a reply, reasoning included."),
)
# The options of `pipeline.load_job`, and --dry-run.
judging_options = combine(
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
    click.option("--weights", metavar="NAME", help="Which weights your own server has, where it does not say."),
    click.option("--repeats", type=int, help="Ask each question this many times, and average."),
    spending_options,
    click.option("--batch", is_flag=True, help="Use the provider's batch API: half the price, within 24 hours."),
    cluster_option,
)


def _confirm_cost(estimate: object) -> bool:
    return click.confirm(f"This run will make {estimate}. Go on?", err=True)


TABLE = click.Path(exists=True, dir_okay=False, path_type=Path)


def column_option(flag: str, name: str, about: str) -> Option:
    def parse(_context: click.Context, _option: click.Parameter, words: tuple[str, ...]) -> dict[str, str]:
        if any("=" not in word for word in words):
            raise click.BadParameter("write our name for the column, then yours: task=question_id")
        return {ours.strip(): theirs for ours, _, theirs in (word.partition("=") for word in words)}

    return click.option(flag, name, metavar="NAME=HEADER", multiple=True, callback=parse, help=about)


@contextmanager
def suggesting_columns() -> Iterator[None]:
    try:
        yield
    except MissingColumnError as error:
        raise BlockjudgeError(f"{error} Or give --column {error.name}=HEADER.") from error


_JOIN_OPTIONS = combine(
    click.option("--server", metavar="HOST:PORT", help="A Java Edition server in offline mode, for a bot to join."),
    click.option("--username", metavar="NAME", help="The bot's name on the server.  [default: blockjudge]"),
    click.option(
        "--server-timeout", type=float, metavar="SECONDS", help="The longest wait for the server.  [default: 30]"
    ),
)
_PLACE_OPTIONS = combine(
    _JOIN_OPTIONS,
    click.option(
        "--at",
        type=Numbers(int, 3),
        metavar="X,Y,Z",
        help="With --server: where the first plot starts, just above the ground. Plots run east.",
    ),
    click.option("--by-hand", is_flag=True, default=None, help="Place blocks by clicking, not by commands."),
    click.option("--rate", type=int, help="The most commands a second.  [default: 400]"),
)


@dataclass(frozen=True)
class ServerOptions:
    """The options for a live server. One that was left out is None."""

    server: str | None = None
    username: str | None = None
    server_timeout: float | None = None
    at: tuple[int, ...] | None = None
    by_hand: bool | None = None
    rate: int | None = None

    def scan(self, box: tuple[int, ...] | None) -> "Build":
        from blockjudge.capture.live import join, scan

        if box is None:
            raise click.UsageError("--server needs --box X1,Y1,Z1,X2,Y2,Z2, the part of the world to capture.")
        with join(self._server()) as bot:
            return scan(bot, box)

    @contextmanager
    def realiser(self, study: Path) -> Iterator["Callable[[Build], Build] | None"]:
        """Yield a function that places a build on the server and returns what stands, or None without --server."""
        if self.server is None:
            yield None
            return
        from blockjudge.capture.live import Plots, join
        from blockjudge.study import open_study

        if self.at is None:
            raise click.UsageError("--server needs --at X,Y,Z, a place just above flat, open ground.")
        plots_file = open_study(study, need_builds=False).private / "plots.json"
        with join(self._server()) as bot:
            yield Plots(bot, self.at, plots_file, bool(self.by_hand)).realise

    def _server(self) -> "Server":
        from blockjudge.capture.live import Server

        given: dict[str, Any] = {"username": self.username, "timeout": self.server_timeout, "rate": self.rate}
        return Server(self.server or "", **{name: value for name, value in given.items() if value is not None})


def server_options(*, placing: bool = False) -> Option:
    """Add the options for a live server, which the command receives as one argument, `live`."""

    def decorate(command: Command) -> Command:
        @wraps(command)
        def collect(**options: Any) -> None:
            given = {field.name: options.pop(field.name, None) for field in fields(ServerOptions)}
            named = [name for name, value in given.items() if value is not None]
            if named and "server" not in named:
                raise click.UsageError(f"--{named[0].replace('_', '-')} needs --server HOST:PORT.")
            command(live=ServerOptions(**given), **options)

        return (_PLACE_OPTIONS if placing else _JOIN_OPTIONS)(collect)

    return decorate
