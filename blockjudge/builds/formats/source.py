"""An input file, decoded on demand as bytes, NBT, text or JSON."""

import json
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar

import msgspec
from isal import isal_zlib

from blockjudge.builds.errors import UnsupportedError
from blockjudge.builds.formats import nbt
from blockjudge.builds.formats.canvas import MAX_BYTES, WorldBox, check_bytes, damaged
from blockjudge.builds.programs import DEFAULT_LIMITS, Limits
from blockjudge.records import BlockjudgeError

_GZIP = b"\x1f\x8b"
_GZIP_OR_ZLIB = 32 + isal_zlib.MAX_WBITS
_CODE_FENCE = re.compile(r"\s*```\w*+(.*)```\s*", re.S)
# JSON is measured before it is parsed, by its commas, colons and opening brackets. Each costs up to 120 bytes as
# Python's objects, and a quarter of that in a plain list of blocks, which is decoded straight into entries.
MAX_JSON_MARKS, MAX_PLAIN_JSON_MARKS = 16_000_000, 40_000_000

T = TypeVar("T")


def inflate(data: bytes, limit: int = MAX_BYTES) -> bytes:
    """Decompress gzip or zlib data of up to `limit` bytes, and verify its checksum."""
    stream = isal_zlib.decompressobj(_GZIP_OR_ZLIB)
    try:
        inflated = stream.decompress(data, limit + 1)
    except isal_zlib.error:  # type: ignore[misc]  # Its stub does not say that this is an exception.
        raise damaged("its compressed data fails its checks") from None
    check_bytes(len(inflated), limit)
    if not stream.eof:
        raise damaged("its compressed data ends early")
    if stream.unused_data.startswith(_GZIP):
        raise UnsupportedError("It is several gzip files joined into one, as appending makes. Unpack it with `gunzip`.")
    return inflated


@dataclass(frozen=True)
class Source:
    path: Path
    box: WorldBox | None = None
    materials: Sequence[str] = ()
    limits: Limits = DEFAULT_LIMITS
    content: bytes | None = None  # If given, it is used in place of the file at `path`.

    @property
    def suffix(self) -> str:
        """The file's ending in lower case, without any .gz."""
        return Path(self.path.name.lower().removesuffix(".gz")).suffix

    @cached_property
    def data(self) -> bytes:
        """The content, inflated if it was gzipped."""
        if self.content is not None:
            check_bytes(len(self.content))
            return self.content
        with self.path.open("rb") as file:
            check_bytes(self.path.stat().st_size)
            data = file.read()
        return inflate(data) if data.startswith(_GZIP) else data

    @cached_property
    def tags(self) -> nbt.Compound:
        """The root of an NBT file. Empty for any other file."""
        # A compound, then its short name: Bedrock's root has none, so its first tag's name tells the byte order.
        if not self.data.startswith(b"\x0a\x00") or self.data[2:4] in (b"{\x00", b"[\x00"):
            return nbt.Compound()
        is_bedrock = self.data[2:3] == b"\x00" and self.data[4:5] != b"\x00" and self.data[5:6] == b"\x00"
        return nbt.load(self.data, "<" if is_bedrock else ">")

    @cached_property
    def whole_text(self) -> str:
        return self.data.decode(json.detect_encoding(self.data), "replace")

    @cached_property
    def text(self) -> str:
        """The content as text, without the code fence that a language model may have left around it."""
        fenced = _CODE_FENCE.fullmatch(self.whole_text)
        return fenced[1] if fenced else self.whole_text

    @property
    def is_json(self) -> bool:
        return re.match(r"\s*[\[{]", self.text) is not None

    def check_json_size(self, limit: int) -> None:
        if len(self.text) > limit and sum(map(self.text.count, ",:[{")) > limit:
            raise BlockjudgeError(
                f"Its JSON is past the limit of {limit:,} keys and values. Use boxes, or save it as a .schem file."
            )

    @cached_property
    def document(self) -> Any:
        """The content as JSON, with keys in lower case."""
        self.check_json_size(MAX_JSON_MARKS)
        try:
            return json.loads(self.text, object_pairs_hook=_object)
        except json.JSONDecodeError as error:
            raise BlockjudgeError(
                f"Line {error.lineno}, column {error.colno} is not valid JSON: {error.msg}. "
                "Fix it, or save the file again if it was cut off."
            ) from None
        except (RecursionError, ValueError):
            raise BlockjudgeError("Its JSON is nested too deeply, or has too long a number. Save it again.") from None


def convert(document: Any, shape: type[T], remedy: str) -> T:
    """Convert parsed JSON to a type, or raise an error that names the invalid entry. 3.0 and "3" pass for 3."""
    try:
        return msgspec.convert(document, shape, strict=False)
    except msgspec.ValidationError as error:
        cause, _, place = str(error).rpartition(" - at ")
        kind = UnsupportedError if "unknown field" in cause else BlockjudgeError  # A key of some other dialect.
        raise kind(f"{place.strip('`$.')}: {cause[:200]}. {remedy}") from None
    except UnicodeError:
        raise BlockjudgeError(f"It has an invalid \\u escape, which stands for no letter. {remedy}") from None


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    members = {key.strip().lower(): value for key, value in pairs}
    if len(members) < len(pairs):
        key, _ = Counter(key.strip().lower() for key, _ in pairs).most_common(1)[0]
        raise BlockjudgeError(f"An object has the key {key[:40]!r} twice, so one would be lost. Merge the two.")
    return members
