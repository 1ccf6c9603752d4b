"""Connection settings for a Minecraft server."""

import re
from dataclasses import dataclass
from urllib.parse import urlsplit

from blockjudge.records import BlockjudgeError

DEFAULT_PORT = 25565
_PLAYER_NAME = re.compile(r"\w{3,16}", re.ASCII)


class ServerError(BlockjudgeError):
    """The server, the connection or the bot failed. It says nothing about an agent."""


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
