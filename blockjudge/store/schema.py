"""The tables as they are today. Each change to them comes with a migration, and a test compares the two."""

from typing import Any

import sqlalchemy as sa

from blockjudge.store.text import Code, Key, Prose

metadata = sa.MetaData()


def _asked() -> list[sa.Column[Any]]:
    """The columns of a `JudgmentKey`, and the time."""
    return [
        sa.Column("task", Code, nullable=False),
        sa.Column("build_a", Code, nullable=False),
        sa.Column("build_b", Code, nullable=False),
        sa.Column("shown_a", Code, nullable=False),
        sa.Column("shown_b", Code, nullable=False),
        sa.Column("repeat", sa.BigInteger, nullable=False),
        sa.Column("created", sa.DateTime, nullable=False),
    ]


authors = sa.Table(
    "authors",
    metadata,
    sa.Column("method", Code, primary_key=True),
    sa.Column("name", Prose, nullable=False),
    sa.Column("compares", sa.Boolean, nullable=False),
    sa.Column("kind", Code, nullable=False),
)

# One row for each answer of a judge or a rater. For a single build, the columns of the second hold "".
judgments = sa.Table(
    "judgments",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("method", Code, sa.ForeignKey("authors.method"), nullable=False),
    *_asked(),
    sa.Column("seconds", sa.Double),  # How long a person took.
    sa.UniqueConstraint("method", "task", "shown_a", "shown_b", "repeat", name="one_answer_a_question"),
)

scores = sa.Table(
    "scores",
    metadata,
    sa.Column("judgment", sa.Integer, sa.ForeignKey("judgments.id"), primary_key=True),
    sa.Column("criterion", Key, primary_key=True),
    sa.Column("value", sa.Double, nullable=False),
    sa.Column("reason", Prose, nullable=False),
)

comparisons = sa.Table(
    "comparisons",
    metadata,
    sa.Column("judgment", sa.Integer, sa.ForeignKey("judgments.id"), primary_key=True),
    sa.Column("criterion", Key, primary_key=True),
    sa.Column("outcome", sa.Double, nullable=False),
    sa.Column("reason", Prose, nullable=False),
    sa.Column("both_bad", sa.Boolean, nullable=False),
)

# The judges of each evaluation, as JSON, so that `rank` and `agree` know whose verdicts are meant.
runs = sa.Table(
    "runs",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("created", sa.DateTime, nullable=False),
    sa.Column("methods", sa.JSON, nullable=False),
    sa.Column("repeats", sa.Integer, nullable=False),
    sa.Column("max_pairs", sa.BigInteger),
)

# One row for each attempt that brought no answer.
failures = sa.Table(
    "failures",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("method", Code, sa.ForeignKey("authors.method"), nullable=False),
    *_asked(),
    sa.Column("cause", Prose, nullable=False),
)

# One row for each call to a model, by any judge or agent. `LoggedCall` describes the columns.
calls = sa.Table(
    "calls",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    *(sa.Column(name, Key, nullable=False) for name in ("owner", "key")),
    *(sa.Column(name, Prose, nullable=False) for name in ("title", "model")),
    *(sa.Column(name, Prose) for name in ("request", "reply", "problem", "version", "logprobs")),
    *(sa.Column(name, sa.BigInteger) for name in ("input_tokens", "output_tokens")),
    sa.Column("cost", sa.Double),
    sa.Column("picture", sa.LargeBinary),
    sa.Column("batch_call", Code, unique=True),
    sa.Column("created", sa.DateTime, nullable=False),
    sa.Index("calls_by_key", "owner", "key"),
)

# The digests by which format 1 knew builds, which depended on a file's format. `digest` is today's, once it is known.
earlier_digests = sa.Table(
    "earlier_digests",
    metadata,
    sa.Column("earlier", Code, primary_key=True),
    sa.Column("digest", Code),
)

# Batches at a provider whose results are still to be fetched, or whose files are still to be deleted.
batches = sa.Table(
    "batches",
    metadata,
    sa.Column("id", Code, primary_key=True),
    sa.Column("owner", Code, nullable=False),
    sa.Column("keys", sa.JSON, nullable=False),
    sa.Column("reserved", sa.Double, nullable=False),
    sa.Column("remote_id", Prose),
    sa.Column("state", Code, nullable=False),
    sa.Column("created", sa.DateTime, nullable=False),
)

# People. Their answers are judgments like a judge's, whose `shown` columns repeat the builds.
raters = sa.Table(
    "raters",
    metadata,
    sa.Column("name", Code, sa.ForeignKey("authors.method"), primary_key=True),
    sa.Column("source", Code, nullable=False),
    sa.Column("outside_id", Key),
    sa.Column("link", Code, unique=True),
    sa.Column("consent", Code),
    sa.Column("excluded", Prose),
    sa.Column("created", sa.DateTime, nullable=False),
    sa.UniqueConstraint("source", "outside_id", name="one_rater_an_outside_id"),
)

# One row: the random text that salts imported raters' ids, and so gives them one pseudonym in all copies of a study.
secret = sa.Table("secret", metadata, sa.Column("id", Code, primary_key=True))

# One row for each import that added something. `Import` describes the columns.
imports = sa.Table(
    "imports",
    metadata,
    sa.Column("id", sa.Integer, primary_key=True),
    sa.Column("file", Prose, nullable=False),
    sa.Column("digest", Code, nullable=False),
    sa.Column("builds", sa.JSON),
    sa.Column("created", sa.DateTime, nullable=False),
)

# The votes and scores that each import's table holds, with their sampling weights if it has any.
imported = sa.Table(
    "imported",
    metadata,
    sa.Column("judgment", sa.Integer, sa.ForeignKey("judgments.id"), primary_key=True),
    sa.Column("criterion", Key, primary_key=True),
    sa.Column("import_id", sa.Integer, sa.ForeignKey("imports.id"), primary_key=True),
    sa.Column("weight", sa.Double),
)

# Each wording that a rater has agreed to.
consents = sa.Table(
    "consents",
    metadata,
    sa.Column("rater", Code, sa.ForeignKey("raters.name"), primary_key=True),
    sa.Column("version", Code, primary_key=True),
    sa.Column("wording", Prose, nullable=False),
    sa.Column("created", sa.DateTime, nullable=False),
)

# A hash of each wording under which the survey has asked a criterion, numbered in the order of first use.
wordings = sa.Table(
    "wordings",
    metadata,
    sa.Column("criterion", Key, primary_key=True),
    sa.Column("wording", Code, primary_key=True),
    sa.Column("number", sa.Integer, nullable=False),
    sa.Column("latest", sa.Boolean, nullable=False),
)

# How raters did on pairs whose answer is known. These are no judgments, so no rating can take them in.
checks = sa.Table(
    "checks",
    metadata,
    sa.Column("rater", Code, sa.ForeignKey("raters.name"), primary_key=True),
    sa.Column("place", sa.Integer, primary_key=True),
    sa.Column("test", Code, nullable=False),
    sa.Column("passed", sa.Boolean, nullable=False),
    sa.Column("seconds", sa.Double),
)

# What the survey has put to each rater. The two constraints hold however many tabs and servers ask at once.
assignments = sa.Table(
    "assignments",
    metadata,
    sa.Column("number", sa.Integer, primary_key=True),  # In the order given, by whichever server.
    sa.Column("ticket", Code, nullable=False, unique=True),
    sa.Column("rater", Code, sa.ForeignKey("raters.name"), nullable=False),
    sa.Column("place", sa.Integer, nullable=False),
    sa.Column("item", Code, nullable=False),
    sa.Column("task", Code, nullable=False),
    sa.Column("build_a", Code, nullable=False),
    sa.Column("build_b", Code, nullable=False),
    sa.Column("test", Code, nullable=False),
    sa.Column("intact", Code, nullable=False),
    sa.Column("created", sa.DateTime, nullable=False),
    sa.Column("answered", sa.Boolean, nullable=False),
    sa.UniqueConstraint("rater", "place", name="one_assignment_at_a_time"),
    sa.UniqueConstraint("rater", "item", name="nothing_twice"),
)

# In PostgreSQL, one row that says whose store this is. It is read before the format is known, so it must not change.
tenancy = sa.Table(
    "tenancy",
    metadata,
    sa.Column("deed", Code, primary_key=True),
    sa.Column("folder", Prose),  # The study's, where it was last used.
    sa.Column("vacated", sa.Boolean, nullable=False),  # The store has been moved elsewhere.
)
