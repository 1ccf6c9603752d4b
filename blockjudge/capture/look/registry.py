"""Looking up the function that draws a block or a texture by its name."""

from collections.abc import Callable
from typing import Generic, TypeVar

Entry = TypeVar("Entry")


class NameRegistry(Generic[Entry]):
    """A decorator that registers a function under space-separated names, each of which may hold one `*`.

    An exact name wins, then the longest wildcard, so the order of modules and functions does not matter.
    """

    def __init__(self) -> None:
        self._entries: dict[str, Entry] = {}
        self._wildcards: list[tuple[str, str]] = []

    def __call__(self, names: str) -> Callable[[Entry], Entry]:
        def register(entry: Entry) -> Entry:
            for name in names.split():
                assert name not in self._entries, f"two rules for {name}"
                self._entries[name] = entry
                head, star, tail = name.partition("*")
                if star:
                    self._wildcards.append((head, tail))
            return entry

        return register

    def __getitem__(self, name: str) -> Entry:
        if name not in self._entries:
            fits = [f"{head}*{tail}" for head, tail in self._wildcards if name.endswith(tail) and name.startswith(head)]
            self._entries[name] = self._entries[max(fits, key=lambda rule: (len(rule), rule))]
        return self._entries[name]
