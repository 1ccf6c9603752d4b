"""A bot on a server. Every wait ends within the server's `timeout`, with an error that gives the cause."""

import logging
import re
import time
import zlib
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import asdict, dataclass
from functools import cached_property
from urllib.parse import urlsplit

import msgspec
import numpy as np
from numpy.typing import NDArray

from blockjudge.builds.block import FLATTENING, Block, upgraded
from blockjudge.builds.formats.canvas import CHUNK, Column, WorldBox
from blockjudge.builds.formats.numeric import with_valid_states
from blockjudge.capture.live.bridge import Bridge, ServerError
from blockjudge.records import BlockjudgeError

DEFAULT_PORT = 25565
_PLAYER_NAME = re.compile(r"\w{3,16}", re.ASCII)

log = logging.getLogger(__name__)

POLL_SECONDS = 0.01
STILL_SECONDS = 0.5  # Ten ticks, in which water has moved twice.
LAVA_STILL_SECONDS = 2  # Lava moves every thirty ticks.
CHUNK_PAUSE_SECONDS = 2  # A server that has sent no chunk for so long has probably sent all that the bot can see.
READ_ATTEMPTS = 3  # Just after a move, the server may unload a chunk that the bot had.
SETTLE_SECONDS = 20  # Sand falls through the whole world in ten. A redstone clock never stops.

Position = tuple[float, ...]

_DISCONNECT_MESSAGES = {
    "unreachable": "No Minecraft server answered ({}). Check the address, and that a Java Edition server runs there.",
    "version": "It runs {}. Use a server of one of those versions.",
    "online": "It is in online mode, and the bot has no account. Set online-mode=false in its server.properties.",
    "kicked": 'It kicked the bot: "{}". Fix that, and run this again.',
    "lost": "The connection was lost: {}. See the server's log, and run this again.",
}


@dataclass(frozen=True)
class Server:
    address: str  # HOST or HOST:PORT.
    username: str = "blockjudge"
    timeout: float = 30  # Seconds that any one answer may take. A server that is making new chunks is slow.
    rate: int = 400  # Commands a second. By default Paper kicks whoever sends 500 packets a second, operators too.

    def __post_init__(self) -> None:
        self.host_and_port()
        if not _PLAYER_NAME.fullmatch(self.username):
            raise BlockjudgeError(f"{self.username!r} is not a player's name. Give 3 to 16 letters, digits or _.")
        if not (self.timeout > 0 and self.rate > 0):
            raise BlockjudgeError("The timeout and the rate must be above 0.")

    def host_and_port(self) -> tuple[str, int]:
        try:
            parts = urlsplit(f"//{self.address.strip()}")
            if parts.hostname and not parts.path and parts.port != 0:
                return parts.hostname, parts.port or DEFAULT_PORT
        except ValueError:
            pass
        raise BlockjudgeError(f"{self.address!r} is not a server's address. Write it like localhost:{DEFAULT_PORT}.")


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
    """A server's heights, and the mapping between its state ids and current block names."""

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


class _Disconnect(msgspec.Struct):
    cause: str
    detail: str


class _BotStatus(msgspec.Struct):
    end: _Disconnect | None
    spawned: bool
    mode: str
    arrived: Position | None  # Where the server has put the bot since it last asked to be moved.
    said: str  # The server's last message since then, unless it was routine.
    packets: int
    chunks: int
    changes: int  # To blocks in the watched box.
    restless: bool  # Whether a block in that box is falling, or about to explode.
    unanswered: int


@contextmanager
def join(server: Server) -> Iterator["Bot"]:
    """Connect a bot and wait until it has spawned. It leaves at the end of the `with` block."""
    with closing(Bridge()) as bridge:
        yield Bot(server, bridge)


class Bot:
    def __init__(self, server: Server, bridge: Bridge) -> None:
        self.server = server
        self._bridge = bridge
        self._position: Position | None = None  # Only an operator ever has one.
        host, port = server.host_and_port()
        bridge.call("join", host=host, port=port, username=server.username)
        self._wait_until(lambda status: status.spawned, "let the bot in", "Check that it has finished starting.")
        log.info("Joined %s (Minecraft %s, %s).", server.address, self.game.version, self.game.dimension)

    @cached_property
    def game(self) -> GameData:
        return self._bridge.query(GameData, "game")

    def error(self, message: str) -> ServerError:
        return ServerError(f"{self.server.address}: {message}")

    def fly(self, position: Sequence[float], mode: str = "spectator") -> None:
        """Teleport, which needs operator rights. On return the server has handled all that the bot sent before."""
        self._teleport(tuple(position), mode, "move the bot", can_skip=lambda: False)

    def load(self, span: WorldBox) -> None:
        """Load the chunks of a box that fits in any view distance, moving the bot if necessary."""
        if self._wait_for_chunks(span):
            return
        (x1, _, z1), (x2, top, z2) = span.corners
        x, z = ((first // CHUNK + last // CHUNK) // 2 * CHUNK + CHUNK / 2 for first, last in ((x1, x2), (z1, z2)))
        purpose = f"move the bot to {self._first_missing(span)}, which it cannot see"
        self._teleport(
            (x, top + 2, z), "spectator", purpose, can_skip=lambda: not self._position and not self._missing(span)
        )
        self._wait_until(
            lambda _: not self._missing(span),
            lambda: f"send {self._first_missing(span)}",
            "Check that the box is inside the world's border, or raise --server-timeout.",
        )

    def read(self, span: WorldBox) -> NDArray[np.uint32]:
        """Return the state ids of a box within one chunk, indexed [x, y, z]."""
        for _ in range(READ_ATTEMPTS):
            self._status()
            if data := self._bridge.query(bytes, "read", **asdict(span)):
                return np.frombuffer(zlib.decompress(data), np.uint32).reshape(span.size)
            self.load(span)
        raise self.error(f"It keeps unloading {self._first_missing(span)}. Check that nothing moves the bot.")

    def watch(self, span: WorldBox) -> None:
        """Set the box that `settle` watches."""
        self._bridge.call("watch", **asdict(span))

    def set_blocks(self, blocks: Sequence[tuple[Sequence[int], str]]) -> None:
        """Send a /setblock for each, and wait until the server has changed them all. It may then undo some."""
        due = time.monotonic() + len(blocks) / self.server.rate
        self._bridge.call("set", blocks=blocks)
        self._wait_until(
            lambda status: not status.unanswered,
            lambda: f"place {self._status().unanswered:,} of the last {len(blocks):,} blocks",
            "Check that the bot may use /setblock, and that nothing protects the plot.",
        )
        time.sleep(max(0, due - time.monotonic()))

    def click(self, item: str, against: Sequence[int], face: Sequence[int], cursor: Position, yaw: float) -> None:
        """Use an item on a face of a block. `cursor` is the point within that block, and yaw 0 looks south."""
        self._bridge.call("click", item=item, against=against, face=face, cursor=cursor, yaw=yaw)

    def settle(self, still_seconds: float = STILL_SECONDS) -> None:
        """Wait until nothing in the watched box falls, flows or changes."""
        deadline = time.monotonic() + SETTLE_SECONDS
        self._sync()
        while time.monotonic() < deadline:
            before = self._status().changes
            time.sleep(still_seconds)
            self._sync()  # A server that lags is quiet too.
            status = self._status()
            if status.changes == before and not status.restless:
                return
        log.warning("The plot is still changing after %d s, and is scanned as it is now.", SETTLE_SECONDS)

    def _sync(self) -> None:
        assert self._position
        x, y, z = self._position
        self.fly((x, y + (0.25 if y % 1 == 0 else -0.25), z), self._status().mode)

    def _teleport(self, position: Position, mode: str, purpose: str, can_skip: Callable[[], bool]) -> None:
        if self._status().mode != mode:
            self._bridge.call("mode", mode=mode)  # A server kicks any other player who hangs in the air.
        self._bridge.call("teleport", position=position)
        self._wait_until(
            lambda status: (status.mode == mode and status.arrived == position) or can_skip(),
            purpose,
            f"Make the bot an operator: enter `op {self.server.username}` in the server's console.",
        )
        if self._status().arrived == position:
            self._position = position

    def _wait_for_chunks(self, span: WorldBox) -> bool:
        """Return whether the box's chunks arrive. A bot that may be unable to move waits while chunks keep coming."""
        chunks, pause_end = -1, 0.0
        while self._missing(span):
            status = self._status()
            if status.chunks != chunks:
                chunks, pause_end = status.chunks, time.monotonic() + CHUNK_PAUSE_SECONDS
            if self._position or time.monotonic() > pause_end:
                return False
            time.sleep(POLL_SECONDS)
        return True

    def _missing(self, span: WorldBox) -> list[Column]:
        return self._bridge.query(list[Column], "missing", columns=span.columns())

    def _first_missing(self, span: WorldBox) -> str:
        x, z = (self._missing(span) or span.columns())[0]
        return f"the chunk at x={x * CHUNK}, z={z * CHUNK}"

    def _wait_until(self, is_done: Callable[[_BotStatus], bool], task: str | Callable[[], str], remedy: str) -> None:
        deadline = time.monotonic() + self.server.timeout
        first = status = self._status()
        while not is_done(status):
            if time.monotonic() > deadline:
                seconds = f"{self.server.timeout:g} s"
                if status.packets == first.packets and not status.said:
                    raise self.error(
                        f"It has been silent for {seconds}. Check that it runs, or raise --server-timeout."
                    )
                said = f' It said: "{_sanitise(status.said)}".' if status.said else ""
                raise self.error(f"Within {seconds} it did not {task() if callable(task) else task}.{said} {remedy}")
            time.sleep(POLL_SECONDS)
            status = self._status()

    def _status(self) -> _BotStatus:
        status = self._bridge.query(_BotStatus, "status")
        if status.end:
            raise self.error(_DISCONNECT_MESSAGES[status.end.cause].format(_sanitise(status.end.detail)))
        return status


def _sanitise(text: str) -> str:
    """Shorten a server's message and remove control characters, so that it is safe to print."""
    return "".join(letter if letter.isprintable() else " " for letter in text[:300]).strip(" .")
