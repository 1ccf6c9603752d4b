"""Whose failure it is that a file cannot be read: the agent's, or ours."""

from blockjudge.records import BlockjudgeError

_TAR = "It is a tar archive. Unpack it with `tar -xf` and use the file inside."
_PACKED = "It is compressed, and not with gzip. Unpack it and use the file inside."
_PICTURE = "It is a picture in a format that is not read. Save it as a PNG file."
# Formats that we know and do not read: the offset of their magic bytes, those bytes, and the error message.
_FOREIGN = (
    (257, (b"ustar\0", b"ustar  \0"), _TAR),
    (0, (b"PK\x03\x04",), "It is a zip archive. Unpack it and use the file or the world inside."),
    (0, (b"BZh", b"\xfd7zXZ", b"\x28\xb5\x2f\xfd", b"7z\xbc\xaf", b"Rar!"), _PACKED),
    (0, (b"GIF8", b"II*\0", b"MM\0*"), _PICTURE),
    (4, (b"ftyp",), _PICTURE),
    (0, (b"version https://git-lfs",), "It is a Git LFS pointer. Fetch the real file with `git lfs pull`."),
)
MAGIC_BYTES = 512  # Enough of a file's start to hold any of them.


class BotchedError(BlockjudgeError):
    """A file is empty, cut off, not a build at all, or past the limits. In a study it is a forfeit."""

    cause = ""  # The message's first sentence, without the file's path, which reports must not show.

    @classmethod
    def of(cls, path: object, message: str) -> "BotchedError":
        error = cls(f"{path}: {message}")
        error.cause = message.partition(". ")[0].rstrip(".")
        return error


class UnsupportedError(BlockjudgeError):
    """A file may hold a good build, in a format, version or dialect that we do not read. A study leaves it out."""


def refuse_foreign(data: bytes) -> None:
    """Raise if the data starts as a format that we know and do not read."""
    for offset, magics, advice in _FOREIGN:
        if data.startswith(magics, offset):
            raise UnsupportedError(advice)
