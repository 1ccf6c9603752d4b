"""The `blockjudge` command. Each command imports what it needs when it runs, so that `--help` is quick."""

import atexit
import errno
import gc
import io
import logging
import sys
from typing import Any

import click

from blockjudge.cli import agents, approving, builds, goals, judging, ratings, studies
from blockjudge.cli.output import OrderedGroup, StderrHandler, tell
from blockjudge.records import BlockjudgeError

GARBAGE_THRESHOLD = 50_000  # New objects between two collections. Python's own is a few hundred or thousand.
INTERRUPTED = 130  # As shells report Ctrl-C. Click's own 1 would tell a script that the command was done.
_REMEDIES = {
    **dict.fromkeys(
        (errno.ENOSPC, errno.EDQUOT, errno.EFBIG), "Make room, and run this again. What was finished is kept."
    ),
    **dict.fromkeys((errno.EACCES, errno.EROFS), "Check its permissions, or work on a copy that you may write to."),
}


class UserError(click.ClickException):
    """An error that stopped the command. Exit code 1 is kept for a run in which only some items failed."""

    exit_code = 2


class Commands(OrderedGroup):
    """The top-level group, which turns errors and interruptions into messages and exit codes."""

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BlockjudgeError as error:
            raise UserError(str(error)) from error
        except (KeyboardInterrupt, click.Abort):  # A prompt turns the one into the other.
            tell("Interrupted.")
            raise SystemExit(INTERRUPTED) from None
        except BrokenPipeError:
            raise  # The reader of our output has had enough; click ends quietly.
        except OSError as error:
            where = f"{error.filename}: " if error.filename else ""
            remedy = _REMEDIES.get(error.errno or 0, "Check the path, its permissions and the disk.")
            raise UserError(f"{where}{error.strerror or error}. {remedy}") from error


# In the order that a new user needs them.
COMMANDS = [
    judging.demo,
    judging.evaluate,
    judging.score,
    ratings.rank,
    ratings.agree,
    judging.audit,
    studies.logs,
    studies.survey,
    studies.dashboard,
    studies.import_ratings,
    studies.imports,
    studies.export,
    agents.build,
    studies.tasks,
    agents.train,
    goals.goals,
    builds.inspect,
    builds.capture,
    builds.convert,
    builds.install_mineflayer,
    approving.approve,
    studies.carry_over,
    studies.move_store,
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
    # Loading numba or pandas makes many objects that live to the end. Scanning them at every garbage
    # collection, and once more at exit, would be a fifth of a short command's time.
    gc.set_threshold(GARBAGE_THRESHOLD)
    atexit.register(gc.freeze)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # An agent's name may not fit the terminal's encoding.
    messages = logging.getLogger("blockjudge")
    messages.setLevel(logging.INFO)
    messages.handlers = [StderrHandler()]
