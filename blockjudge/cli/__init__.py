"""The `blockjudge` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import atexit
import errno
import gc
import io
import logging
import sys
from typing import Any

import click

from blockjudge.cli import (
    agree,
    audit,
    build,
    capture,
    convert,
    dashboard,
    evaluate,
    exchange,
    goals,
    inspect,
    live,
    logs,
    rank,
    score,
    survey,
    train,
)
from blockjudge.cli.move_store import move_store
from blockjudge.cli.output import Menu, Messages, Refusal, tell
from blockjudge.records import BlockjudgeError

GARBAGE_THRESHOLD = 50_000  # New objects between two searches. Python's own is a few hundred or thousand.
INTERRUPTED = 130  # As shells report Ctrl-C. Click's own 1 would tell a script that the command was done.
_REMEDIES = {
    **dict.fromkeys(
        (errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "Make room, and run this again. What was finished is kept."
    ),
    **dict.fromkeys((errno.EACCES, errno.EROFS), "Check its permissions, or work on a copy that you may write to."),
}


class Commands(Menu):
    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BlockjudgeError as error:
            raise Refusal(str(error)) from error
        except (KeyboardInterrupt, click.Abort):  # A prompt turns the one into the other.
            tell("Interrupted.")
            raise SystemExit(INTERRUPTED) from None
        except BrokenPipeError:
            raise  # The reader of our output has had enough; click ends quietly.
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            remedy = _REMEDIES.get(error.errno or 0, "Check the path, its permissions and the disk.")
            raise Refusal(f"{where}{error.strerror or error}. {remedy}") from error


# In the order that a new user needs them.
COMMANDS = [
    evaluate.demo,
    evaluate.evaluate,
    score.score,
    rank.rank,
    agree.agree,
    audit.audit,
    logs.logs,
    survey.survey,
    dashboard.dashboard,
    exchange.import_ratings,
    exchange.export,
    build.build,
    build.tasks,
    train.train,
    goals.goals,
    inspect.inspect,
    capture.capture,
    convert.convert,
    live.install_mineflayer,
    move_store,
]


@click.group(
    cls=Commands,
    commands=COMMANDS,
    context_settings={"help_option_names": ["-h", "--help"], "show_default": True, "max_content_width": 120},
)
@click.version_option(package_name="blockjudge")
def main() -> None:
    """Evaluate Minecraft building agents: screenshots, judgments and an Elo leaderboard.

    Start with `blockjudge demo`.
    """
    # Loading numba or pandas makes many objects that live to the end. Searching them for garbage, again and
    # again and once more at exit, would be a fifth of a short command's time.
    gc.set_threshold(GARBAGE_THRESHOLD)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # An agent's name may not fit the terminal's encoding.
    messages = logging.getLogger("blockjudge")
    messages.setLevel(logging.INFO)
    messages.handlers = [Messages()]
