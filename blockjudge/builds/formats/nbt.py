"""NBT, the game's binary format, and the palettes stored in it. Every length and depth in a file is checked."""

import struct
from collections.abc import Mapping, Sequence
from enum import IntEnum
from functools import lru_cache
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.block import Block, upgraded
from blockjudge.builds.formats.canvas import damaged
from blockjudge.records import BlockjudgeError

MAX_DEPTH = 128  # Chests inside chests reach about 20.
MAX_TAGS = 2_000_000  # A structure file has three for each block. An array counts as one.

T = TypeVar("T")
_WORD_BITS = 64
_MAX_BITS = 16


class Tag(IntEnum):
    END = 0
    BYTE = 1
    SHORT = 2
    INT = 3
    LONG = 4
    FLOAT = 5
    DOUBLE = 6
    BYTES = 7
    STRING = 8
    LIST = 9
    COMPOUND = 10
    INTS = 11
    LONGS = 12


_NUMBERS: dict[int, str] = {Tag.BYTE: "b", Tag.SHORT: "h", Tag.INT: "i", Tag.LONG: "q", Tag.FLOAT: "f", Tag.DOUBLE: "d"}
_ARRAYS: dict[int, int] = {Tag.BYTES: Tag.BYTE, Tag.INTS: Tag.INT, Tag.LONGS: Tag.LONG}


class Compound(dict[str, Any]):
    """A compound tag. Arrays and lists of numbers are NumPy arrays, but an empty list is a list."""

    def get_as(self, key: str, kind: type[T], default: T | None = None) -> T:
        """Return a tag of the given type. Raise if it has another type, or is missing and has no default."""
        value = self.get(key, default)
        if not isinstance(value, kind):
            raise damaged(f"its {key!r} tag is missing or of the wrong type")
        return value

    def child(self, key: str) -> "Compound":
        return self.get_as(key, Compound)

    def children(self, key: str, required: bool = True) -> list["Compound"]:
        children = self.get_as(key, list, None if required else [])
        if children and not isinstance(children[0], Compound):  # A list's items are all of one type.
            raise damaged(f"its {key!r} list is of the wrong type")
        return children

    def integers(self, key: str, count: int | None = None) -> NDArray[np.integer]:
        return integers(self.get(key), key, count)


def integers(value: object, name: str, count: int | None = None) -> NDArray[np.integer]:
    """Return a tag's value as an integer array. Raise if it is not one, or does not have `count` items."""
    array = np.zeros(0, np.int8) if isinstance(value, list) and not value else value
    if not isinstance(array, np.ndarray) or array.dtype.kind != "i":
        raise damaged(f"its {name!r} tag is missing or of the wrong type")
    if count is not None and array.size != count:
        raise damaged(f"its {name!r} tag holds {array.size:,} numbers instead of {count:,}")
    return array


class TagBudget:
    """The number of tags that a file may still have. The chunks of a region share one budget."""

    def __init__(self) -> None:
        self.tags = MAX_TAGS

    def spend(self, tags: int) -> None:
        self.tags -= tags
        if self.tags < 0:
            raise BlockjudgeError(
                f"It holds more than the limit of {MAX_TAGS:,} tags. Cut out less, or save it as a .schem file."
            )


def load(data: bytes, byte_order: str = ">", budget: TagBudget | None = None) -> Compound:
    """Parse a whole file. Java Edition writes big-endian numbers, Bedrock Edition little-endian ones."""
    reader = _Reader(data, byte_order, budget or TagBudget())
    try:
        if reader.number(Tag.BYTE) != Tag.COMPOUND:
            raise damaged("it does not start with an NBT compound tag")
        reader.string()
        return reader.compound(depth=0)
    except (struct.error, IndexError):
        raise damaged("it ends in the middle of a tag") from None


class _Reader:
    def __init__(self, data: bytes, byte_order: str, budget: TagBudget) -> None:
        self.data = data
        self.at = 0
        self.spend = budget.spend
        self.numbers = {tag: struct.Struct(byte_order + code) for tag, code in _NUMBERS.items()}
        self.dtypes = {tag: np.dtype(byte_order + code) for tag, code in _NUMBERS.items()}
        self.string_length = struct.Struct(byte_order + "H").unpack_from

    def value(self, tag: int, depth: int) -> Any:
        if tag in _NUMBERS:
            return self.number(tag)
        if tag == Tag.STRING:
            return self.string()
        if depth > MAX_DEPTH:
            raise BlockjudgeError(f"Its tags are nested past the limit of {MAX_DEPTH}. Save it without its entities.")
        if tag == Tag.COMPOUND:
            return self.compound(depth + 1)
        if tag == Tag.LIST:
            items = self.sequence(self.number(Tag.BYTE), depth + 1)
            return items if len(items) else []  # MCEdit writes every empty list as one of bytes.
        if tag in _ARRAYS:
            return self.sequence(_ARRAYS[tag], depth + 1)
        raise damaged(f"it has a tag of the unknown type {tag}")

    def number(self, tag: int) -> Any:
        layout = self.numbers[tag]
        self.at += layout.size
        return layout.unpack_from(self.data, self.at - layout.size)[0]

    def string(self) -> str:
        start = self.at + 2
        self.at = start + self.string_length(self.data, self.at)[0]
        # Java's UTF-8 differs from the standard's only in letters that no block's name has.
        return self.data[start : self.at].decode("utf-8", "replace")

    def compound(self, depth: int) -> Compound:
        tags = Compound()
        while tag := self.data[self.at]:
            self.at += 1
            self.spend(1)
            name = self.string()
            tags[name] = self.value(tag, depth)
        self.at += 1
        return tags

    def sequence(self, tag: int, depth: int) -> list[Any] | NDArray[Any]:
        count = self.number(Tag.INT)
        dtype = self.dtypes.get(tag)
        length = count * dtype.itemsize if dtype else count
        if not 0 <= length <= len(self.data) - self.at:
            raise damaged(f"a list claims {count:,} items that are not there")
        if dtype:
            self.at += length
            return np.frombuffer(self.data, dtype, count, self.at - length)
        self.spend(count)
        return [self.value(tag, depth) for _ in range(count)]


def dump(name: str, value: object) -> bytes:
    """Encode a named tag for Java Edition. It may hold mappings, strings, and NumPy integers and arrays."""
    tag, payload = _encoded(value)
    return bytes([tag]) + _encoded(name)[1] + payload


def _encoded(value: object) -> tuple[Tag, bytes]:
    if isinstance(value, str):
        return Tag.STRING, struct.pack(">H", len(value.encode())) + value.encode()
    if isinstance(value, Mapping):
        return Tag.COMPOUND, b"".join(dump(*item) for item in value.items()) + bytes([Tag.END])
    array = np.asarray(value)
    payload = array.astype(array.dtype.newbyteorder(">")).tobytes()
    if array.ndim == 0:
        return {1: Tag.BYTE, 2: Tag.SHORT, 4: Tag.INT, 8: Tag.LONG}[array.itemsize], payload
    return {1: Tag.BYTES, 4: Tag.INTS, 8: Tag.LONGS}[array.itemsize], struct.pack(">i", array.size) + payload


def read_palette(entries: Sequence[Compound], data_version: int) -> list[Block]:
    """Parse a Java Edition palette, whose entries have a `Name` and `Properties`."""
    return [_parse_block(_block_text(entry), data_version) for entry in entries]


def _block_text(entry: Compound) -> str:
    properties = entry.get_as("Properties", Compound, Compound())
    return f"{entry.get_as('Name', str)}[{','.join(f'{key}={properties.get_as(key, str)}' for key in properties)}]"


@lru_cache(maxsize=4096)  # Each section of a world repeats much the same palette.
def _parse_block(text: str, data_version: int) -> Block:
    return upgraded(Block.parse(text), data_version)


def unpack(words: NDArray[np.integer], bits: int, count: int, *, padded: bool) -> NDArray[np.uint16]:
    """Unpack `count` numbers of `bits` bits from 64-bit words, lowest first. Unless `padded`, one may span two."""
    # The layout repeats: after each word if they are padded, and otherwise after 64 numbers in `bits` words.
    numbers_a_row, words_a_row = (_WORD_BITS // bits, 1) if padded else (_WORD_BITS, bits)
    rows = -(-count // numbers_a_row)
    needed = rows if padded else -(-count * bits // _WORD_BITS)
    if bits > _MAX_BITS or words.itemsize != 8 or not needed <= words.size <= needed + 1:
        raise damaged("its packed blocks do not match its size and palette")
    table = np.zeros((rows, words_a_row), np.uint64)
    table.reshape(-1)[:needed] = words[:needed]
    word, shift = np.divmod(np.arange(numbers_a_row, dtype=np.uint64) * np.uint64(bits), np.uint64(_WORD_BITS))
    numbers = np.empty((rows, numbers_a_row), np.uint16)
    for start in range(0, rows, 1024):  # In pieces that stay in the processor's cache.
        piece = table[start : start + 1024]
        low = piece[:, word] >> shift
        high = piece[:, np.minimum(word + 1, words_a_row - 1)] << (_WORD_BITS - shift)
        numbers[start : start + 1024] = (low | high) & ((1 << bits) - 1)
    return numbers.reshape(-1)[:count]


def bits_for(palette: Sequence[Block], minimum: int) -> int:
    return max(minimum, (len(palette) - 1).bit_length())
