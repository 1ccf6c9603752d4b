"""Estimate what a run's calls will cost, get the user's consent, and keep the run within its cap."""

import json
import logging
import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, Self, TypedDict

from blockjudge.llm.connection import Connection
from blockjudge.llm.faults import CONCURRENCY, RetryPolicy
from blockjudge.llm.model import Model
from blockjudge.llm.request import Request, Usage
from blockjudge.records import BlockjudgeError

log = logging.getLogger(__name__)

BATCH_SHARE = 0.5  # Both providers halve their prices for a batch.

ASK_ABOVE = 1.0  # US dollars.
ALARM_FACTOR = 5  # Reasoning can cost a few times the estimate. Beyond this, a run with no cap stops.

CHARACTERS_PER_TOKEN = 4
PIXELS_PER_TOKEN = 750  # Anthropic's published rate. For a view, most of OpenAI's models come close to it.
PIXELS_PER_PATCH = 14 * 14  # The finest grid that vision encoders use.
MIN_PICTURE_ALLOWANCE = 3000  # Some models enlarge a small picture to a fixed set of tiles.
HEADROOM = 1.5  # The allowance is kept this far above any bill so far, for pictures of other sizes.
FRAMING = 500  # Tokens that a provider may add around the messages and the schema.


@dataclass(frozen=True)
class Pricing:
    """One model's prices in US dollars: those `given` for a million tokens in and out, or else genai-prices'."""

    model: Model
    given: tuple[float, float] | None = None

    @cached_property
    def known(self) -> bool:
        try:
            self._price(Usage(1, 1), batch=False)
        except LookupError:
            return False
        return True

    def cost(self, usage: Usage, batch: bool = False) -> float | None:
        return self._price(usage, batch) if self.known else None

    def worst(self, input_tokens: int, output_tokens: int, batch: bool = False) -> float:
        """Return the most that so many tokens can cost. Writing to a provider's cache may cost extra."""
        cases = (Usage(input_tokens, output_tokens, cache_write=written) for written in (0, input_tokens))
        return max(self.cost(usage, batch) or 0.0 for usage in cases)

    def _price(self, usage: Usage, batch: bool) -> float:
        if self.model.is_mock:
            return 0.0
        if self.given is not None:
            price_in, price_out = self.given
            return (usage.input * price_in + usage.output * price_out) / 1e6 * (BATCH_SHARE if batch else 1)
        from genai_prices import Usage as Tokens
        from genai_prices import calc_price

        tokens = Tokens(
            input_tokens=usage.input,
            output_tokens=usage.output,
            cache_read_tokens=usage.cache_read,
            cache_write_tokens=usage.cache_write,
            output_image_tokens=usage.output if self.model.draws else None,
        )
        model = self.model
        if model.provider == "compatible":  # By address: one's own server is free, whatever its model is called.
            return float(calc_price(tokens, model.name, provider_api_url=model.base_url).total_price)
        context = {"processing": "batch"} if batch else None
        return float(calc_price(tokens, model.name, provider_id=model.provider, price_context=context).total_price)


@dataclass
class Budget:
    """The money of one run, shared by all its models.

    A call starts only if the most that it can cost fits under `cap`, beside all that is spent, in doubt or reserved.
    `alarm` is for runs without a cap: once so much is spent, the estimate was far out, and no further call starts.
    """

    cap: float = math.inf
    alarm: float = math.inf
    spent: float = 0.0
    doubtful: float = 0.0  # The most that calls can have cost whose bill never came: those that timed out, say.
    reserved: float = 0.0
    in_flight: float = 0.0  # The part of `reserved` that is for calls, and not for batches.
    unpriced: set[str] = field(default_factory=set)  # The models that have replied, and whose price is unknown.

    def fits(self, worst: float) -> bool:
        return self.spent < self.alarm and self.spent + self.doubtful + self.reserved + worst <= self.cap

    def fits_in_batch(self, worst: float) -> bool:
        """Whether a batch may take one more request. Nothing stops it once sent, so all reservations count."""
        return self.fits(worst) and self.spent + self.reserved < self.alarm

    def reserve(self, worst: float) -> None:
        self.reserved += worst

    def settle(self, worst: float, cost: float | None) -> None:
        """Replace a reservation by its cost. If that is unknown, all of it stays held."""
        self.reserved -= worst
        if cost is None:
            self.doubtful += worst
        else:
            self.spent += cost

    def total(self) -> float | None:
        """Return what the run has cost, or None if only models with no price have replied."""
        if self.unpriced and self.spent:
            log.warning("The cost leaves out what has no known price: %s.", ", ".join(sorted(self.unpriced)))
        return None if self.unpriced and not self.spent else self.spent

    def refusal(self, worst: float) -> str:
        """Say why a call that does not fit is not made."""
        if self.spent >= self.alarm:
            return f"${self.spent:.2f} is spent, far more than the estimate; run again with --max-cost"
        return f"a call may cost up to ${worst:.2g}, which could pass the cap of ${self.cap:g}; raise --max-cost"


@dataclass(frozen=True)
class Estimate:
    """What the remaining work will cost. Tokens are a guess, and leave out a model's hidden reasoning."""

    calls: int = 0  # To hosted models.
    input_tokens: int = 0
    output_tokens: int = 0
    price: float | None = 0.0  # In US dollars. None if any model's price is unknown.
    known_price: float = 0.0  # Of the models whose price is known.
    free: int = 0  # Judgments or builds that are made on this machine.
    reused: int = 0
    pending: int = 0  # Questions that wait in a batch, and are paid for already.

    def __str__(self) -> str:
        price = "price unknown" if self.price is None else f"about ${self.price:,.2f}"
        if self.price is None and self.known_price:
            price = f"about ${self.known_price:,.2f} for the models whose price is known"
        return f"{self.calls:,} calls, about {self.input_tokens:,} tokens in and {self.output_tokens:,} out, {price}"


class SpendingOptions(TypedDict, total=False):
    """The keywords of every function that may pay for a model. See `Spending`. None stands for the default."""

    max_cost: float | None
    price: tuple[float, float] | None
    concurrency: int | None
    confirm: Callable[[Estimate], bool] | None
    retry_policy: RetryPolicy | None


@dataclass(frozen=True)
class Spending:
    """The terms on which a run may call models."""

    max_cost: float | None = None  # In US dollars, for all models together.
    price: tuple[float, float] | None = None  # US dollars for a million tokens, in and out.
    image_price: tuple[float, float] | None = None  # The same, for a model that draws.
    batch: bool = False
    concurrency: int = CONCURRENCY
    confirm: Callable[[Estimate], bool] | None = None  # None if there is nobody to ask.
    wait: bool = True  # With `batch`, stay until the results are in.
    retry_policy: RetryPolicy = field(default_factory=RetryPolicy)

    def __post_init__(self) -> None:
        for amount in (self.max_cost or 0, *(self.price or ()), *(self.image_price or ())):
            if not 0 <= amount < math.inf:
                raise BlockjudgeError(
                    f"{amount} is no sum of money. Give a cap or a price of 0 or more, in US dollars."
                )
        if self.concurrency < 1:
            raise BlockjudgeError(f"The concurrency is {self.concurrency}. Give a number above 0.")

    @classmethod
    def split(cls, options: Mapping[str, Any]) -> tuple[Self, dict[str, Any]]:
        """Make the terms from a function's keywords, and return the others. Those that are None are dropped."""
        given = {name: value for name, value in options.items() if value is not None}
        return cls(**{each.name: given.pop(each.name) for each in fields(cls) if each.name in given}), given

    def pricings(self, models: Iterable[Model]) -> dict[Model, Pricing]:
        """Price each model. One given price cannot be right for several, so then it serves those that have none."""
        listed = {model: Pricing(model) for model in models}
        several = sum(not model.draws for model in listed) > 1
        return {
            model: Pricing(model, self.image_price if model.draws else None if several and own.known else self.price)
            for model, own in listed.items()
        }

    def batches(self, model: Model) -> bool:
        """Whether the model is called in batches. Compatible servers have no batch API in common."""
        return self.batch and model.provider in ("openai", "anthropic")


def estimate_calls(calls: Iterable[tuple[Pricing, Usage]], spending: Spending) -> Estimate:
    counts = Counter(calls)
    costs = [
        (pricing.cost(usage, spending.batches(pricing.model)), count) for (pricing, usage), count in counts.items()
    ]
    known_price = sum((cost * count for cost, count in costs if cost), 0.0)
    return Estimate(
        calls=counts.total(),
        input_tokens=sum(usage.input * count for (_, usage), count in counts.items()),
        output_tokens=sum(usage.output * count for (_, usage), count in counts.items()),
        price=None if any(cost is None for cost, _ in costs) else known_price,
        known_price=known_price,
    )


def require_consent(estimate: Estimate, pricings: Iterable[Pricing], spending: Spending, budget: Budget) -> None:
    """Raise unless the user has agreed to this much, by a cap or by a yes, or it is too little to ask about."""
    unpriced = [pricing.model for pricing in pricings if not pricing.known]
    options = dict.fromkeys("--image-price IN,OUT" if model.draws else "--price IN,OUT" for model in unpriced)
    if spending.max_cost is not None:
        if unpriced:
            raise BlockjudgeError(
                f"--max-cost cannot be kept, for the price of {unpriced[0].spec} is unknown. "
                f"Give it with {next(iter(options))}, in US dollars for a million tokens."
            )
        if estimate.known_price > spending.max_cost:
            log.warning("The cap of $%g will probably end this run early: it needs %s.", spending.max_cost, estimate)
        return
    budget.alarm = budget.spent + budget.reserved + ALARM_FACTOR * max(estimate.known_price, ASK_ABOVE)
    surely_paid = any(model.provider != "compatible" for model in unpriced)
    if estimate.known_price <= ASK_ABOVE and not surely_paid:
        return
    if spending.confirm is None:
        remedy = " and ".join([*options, "--max-cost"])
        raise BlockjudgeError(f"This run needs your consent: {estimate}. Give --yes, or a cap with {remedy}.")
    if not spending.confirm(estimate):
        raise BlockjudgeError("The cost was declined, so no model was asked.")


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
