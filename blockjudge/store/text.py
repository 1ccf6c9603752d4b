"""Column types for text, which SQLite and PostgreSQL both accept and sort alike."""

import re

import sqlalchemy as sa

from blockjudge.records import fingerprint

MAX_KEY_LENGTH = 400  # Characters, of up to four bytes each. An entry in one of PostgreSQL's indexes has 2,704 bytes.
# PostgreSQL rejects NUL, and both databases reject a lone surrogate. A model's JSON can hold both.
_UNSTORABLE = re.compile("[\0\ud800-\udfff]")

# For fingerprints and other identifiers of our own. PostgreSQL would otherwise sort by the server's language.
Code = sa.Text().with_variant(sa.Text(collation="C"), "postgresql")


def _storable(text: str) -> str:
    return _UNSTORABLE.sub("\N{REPLACEMENT CHARACTER}", text)


def as_key(text: str) -> str:
    """Make text storable and short enough to index. Distinct texts stay distinct, and a key maps to itself."""
    if len(text) <= MAX_KEY_LENGTH and not _UNSTORABLE.search(text):
        return text
    ending = fingerprint(text)
    return _storable(text[: MAX_KEY_LENGTH - len(ending)]) + ending


class Prose(sa.TypeDecorator[str]):
    """Any text from a model or a person."""

    impl, cache_ok, python_type = Code, True, str

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and _storable(value)


class Key(sa.TypeDecorator[str]):
    """Text from outside that is used to look up a row."""

    impl, cache_ok, python_type = Code, True, str

    def process_bind_param(self, value: str | None, dialect: sa.Dialect) -> str | None:
        return value and as_key(value)
