"""Results go to standard output, messages to standard error, and the exit code says how it went."""

import json
import logging
import shutil
import sys
from collections.abc import Iterable, Sequence
from contextlib import redirect_stdout
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING

import click

if TYPE_CHECKING:
    from blockjudge.llm import Estimate

_RESULTS = "blockjudge.stdout"  # In the context's `meta`.


def _reserve_stdout(ctx: click.Context, _: click.Parameter, as_json: bool) -> bool:
    """With --json, redirect stdout to stderr, so that what a user's judge or agent prints stays out of the JSON."""
    if as_json:
        ctx.meta[_RESULTS] = sys.stdout
        ctx.with_resource(redirect_stdout(sys.stderr))
    return as_json


json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_reserve_stdout, help="Print the result as JSON."
)


class OrderedGroup(click.Group):
    """A group that lists its commands in the order added, each with its whole first sentence."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, each.get_short_help_str(sys.maxsize)) for name, each in self.commands.items()])


def print_json(result: object) -> None:
    """Print to the real stdout. Missing values must already be None, since NaN is not JSON."""
    click.echo(json.dumps(result, indent=2, allow_nan=False), click.get_current_context().meta[_RESULTS])


def print_table(headers: Sequence[str], rows: Iterable[Sequence[str]], title: str = "", text_columns: int = 1) -> None:
    """Print a table, with the first `text_columns` aligned left. Cells are never read as markup, and never cut."""
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
    for place, header in enumerate(headers):
        table.add_column(Text(header), justify="left" if place < text_columns else "right", no_wrap=True)
    for row in rows:
        table.add_row(*(Text(_printable(cell)) for cell in row))
    console = Console(width=10_000, highlight=False)
    if title:
        console.print(Text(_printable(title), style="bold"))
    with console.capture() as drawn:
        console.print(table)
    for line in drawn.get().splitlines():
        click.echo(line.rstrip())  # Padding would wrap into empty lines in a narrow terminal.


def print_estimate(estimate: "Estimate", as_json: bool, unpaid: Sequence[str], caveat: str = "") -> None:
    """Print a dry run's estimate, the lines about `unpaid` work, and the `caveat` if any call is paid for."""
    if as_json:
        print_json(asdict(estimate))
        return
    click.echo("\n".join([f"{estimate}." if estimate.calls else "No paid calls.", *unpaid]))
    if estimate.calls and caveat:
        tell(caveat)


def print_paragraph(label: str, text: str) -> None:
    """Print text beside a label, wrapped to the terminal's width."""
    indents = {"initial_indent": _printable(label), "subsequent_indent": " " * len(label)}
    click.echo(
        click.wrap_text(
            _printable(text) or "-", shutil.get_terminal_size().columns, **indents, preserve_paragraphs=False
        )
    )


def print_text(text: str) -> None:
    """Print lines that a model or a user wrote."""
    click.echo("\n".join(map(_printable, text.split("\n"))))


def tell(message: str) -> None:
    """Print a message to stderr."""
    click.echo(_printable(message), err=True)


class StderrHandler(logging.Handler):
    """Print the package's log to stderr. A warning is shown once, however often its file is read."""

    def __init__(self) -> None:
        super().__init__()
        self._warned: set[str] = set()

    def emit(self, record: logging.LogRecord) -> None:
        if (message := record.getMessage()) not in self._warned:
            for line in message.split("\n"):
                tell(line)
        if record.levelno >= logging.WARNING:
            self._warned.add(message)


def tell_program_error(path: Path, error: str | None) -> None:
    if error:
        tell(f"{path}: The program ended early, and keeps what it had placed. {error}")


def describe_cost(cost: float | None, doubtful: float) -> str:
    """Return sentences about the cost, to append to a message, or "" if it was free."""
    price = " The cost is unknown: --price gives it." if cost is None else f" It cost ${cost:,.4f}." if cost else ""
    more = f" Calls that were cut off may add up to ${doubtful:,.4f}." if doubtful else ""
    return price + more


def finish(problems: Sequence[str]) -> None:
    """Name each item that failed, and exit with 1 if any did."""
    for problem in problems:
        tell(f"Failed: {problem}")
    if problems:
        raise SystemExit(1)


def _printable(text: str) -> str:
    """Replace control characters with spaces: names come from users' files, and must not control the terminal."""
    return "".join(letter if letter.isprintable() else " " for letter in text)
