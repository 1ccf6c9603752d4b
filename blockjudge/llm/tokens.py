"""How many tokens a request will probably take, and how many it can take at the most."""

import json
import math

from blockjudge.llm.connection import Connection
from blockjudge.llm.request import Request, Usage

CHARACTERS_PER_TOKEN = 4
PIXELS_PER_TOKEN = 750  # Anthropic's published rate. For a view, most of OpenAI's models come close to it.
PIXELS_PER_PATCH = 14 * 14  # The finest grid that vision encoders use.
MIN_PICTURE_ALLOWANCE = 3000  # Some models enlarge a small picture to a fixed set of tiles.
HEADROOM = 1.5  # The allowance is kept this far above any bill so far, for pictures of other sizes.
FRAMING = 500  # Tokens that a provider may add around the messages and the schema.


def likely_usage(request: Request, output_tokens: int) -> Usage:
    """Guess a request's tokens, with no key and no tokenizer."""
    characters = len(_preamble(request)) + sum(len(turn.text) for turn in request.turns)
    pixels = sum(math.prod(picture.size) for picture in request.pictures)
    return Usage(characters // CHARACTERS_PER_TOKEN + pixels // PIXELS_PER_TOKEN, output_tokens)


class InputBound:
    """An upper bound on input tokens. Text is easy, for no token is shorter than a byte.

    What a picture costs depends only on its size, but differs thirtyfold between models. So the provider counts
    one request for each combination of sizes. Where it cannot, a wide allowance stands in, and is widened
    further if a bill ever comes near it.
    """

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._counts: dict[object, int | None] = {}
        self._widening = 1.0

    def tokens(self, request: Request) -> int:
        preamble, sizes = _preamble(request), tuple(picture.size for picture in request.pictures)
        if (preamble, sizes) not in self._counts:
            self._counts[preamble, sizes] = self._connection.count(request)
        allowed = len(preamble.encode()) + math.ceil(self._widening * _allowance(request))
        text = sum(len(turn.text.encode()) for turn in request.turns)
        return (self._counts[preamble, sizes] or allowed) + text + FRAMING

    def learn(self, request: Request, usage: Usage) -> None:
        if request.pictures:
            self._widening = max(self._widening, HEADROOM * usage.input / _allowance(request))


def _preamble(request: Request) -> str:
    return request.system + json.dumps(request.schema or "")


def _allowance(request: Request) -> int:
    patches = (math.prod(picture.size) // PIXELS_PER_PATCH for picture in request.pictures)
    return sum(max(count, MIN_PICTURE_ALLOWANCE) for count in patches)
