"""A server's game data: its heights, and the mapping between its state ids and current block names."""

from bisect import bisect_right
from functools import cached_property

import msgspec

from blockjudge.builds.block import Block
from blockjudge.builds.legacy.numeric import with_valid_states
from blockjudge.builds.renames import FLATTENING, upgraded


class _StateSpec(msgspec.Struct):
    name: str
    type: str
    num_values: int
    values: tuple[str | int, ...] = ()

    def choices(self, current: Block) -> list[str]:
        if self.type == "bool":
            return ["true", "false"]
        if self.values:
            return [str(value).lower() for value in self.values]
        # Older versions' tables say only how many numbers there are, and some, such as snow's layers, start at 1.
        first = min(map(int, current.kind.states.get(self.name, "0")))
        return [str(first + place) for place in range(self.num_values)]


class _BlockSpec(msgspec.Struct, rename="camel"):
    name: str
    min_state_id: int = 0
    states: tuple[_StateSpec, ...] = ()


class GameData(msgspec.Struct, rename="camel", dict=True):
    version: str
    data_version: int
    dimension: str
    floor: int
    height: int
    blocks: list[_BlockSpec]
    items: frozenset[str]

    @property
    def ceiling(self) -> int:
        """One above the highest cell."""
        return self.floor + self.height

    @property
    def has_legacy_ids(self) -> bool:
        """Whether it is from before 1.13, when a state id was a block's number and four bits of data."""
        return self.data_version < FLATTENING

    def block(self, state_id: int) -> Block:
        """Return a state id's block, by its current name. An id outside the tables, such as a mod's, is unknown."""
        kind = self.blocks[bisect_right(self.blocks, state_id, key=lambda kind: kind.min_state_id) - 1]
        rest, states = state_id - kind.min_state_id, {}
        for state in reversed(kind.states):
            rest, place = divmod(rest, state.num_values)
            states[state.name] = state.choices(self._current(kind))[place]
        if rest:
            return Block(f"state:{state_id}")
        return upgraded(Block(kind.name).with_states(**states), self.data_version)

    def has(self, block: Block) -> bool:
        return block.name in self._kinds

    def spell(self, block: Block) -> str:
        """Format a block for a command.

        Every word comes from the game's tables and none from the plan, so a plan cannot add to a command.
        """
        kind, given = self._kinds[block.name], dict(with_valid_states(block).states)
        states = [
            f"{state.name}={choice}"
            for state in kind.states
            for choice in state.choices(block)
            if choice == given.get(state.name)
        ]
        return f"minecraft:{kind.name}[{','.join(states)}]" if states else f"minecraft:{kind.name}"

    def item(self, block: Block) -> str | None:
        """Return the item that places a block, if it is named after the block."""
        name = self._kinds[block.name].name
        return next((item for item in (name, name.replace("wall_", "")) if item in self.items), None)

    @cached_property
    def _kinds(self) -> dict[str, _BlockSpec]:
        return {self._current(kind).name: kind for kind in self.blocks}

    def _current(self, kind: _BlockSpec) -> Block:
        return upgraded(Block(kind.name), self.data_version)
