"""A run's spending limits, its estimated cost, and the user's consent to that."""

import logging
import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from typing import Any, Self, TypedDict

from blockjudge.llm.model import Model
from blockjudge.llm.pricing import Budget, Pricing
from blockjudge.llm.rate_limit import CONCURRENCY, RetryPolicy
from blockjudge.llm.request import Usage
from blockjudge.records import BlockjudgeError

log = logging.getLogger(__name__)

ASK_ABOVE = 1.0  # US dollars.
ALARM_FACTOR = 5  # Reasoning can cost a few times the estimate. Beyond this, a run with no cap stops.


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

    def budget(self) -> Budget:
        return Budget(math.inf if self.max_cost is None else self.max_cost)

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
    budget.alarm = budget.spent + ALARM_FACTOR * max(estimate.known_price, ASK_ABOVE)
    surely_paid = any(model.provider != "compatible" for model in unpriced)
    if estimate.known_price <= ASK_ABOVE and not surely_paid:
        return
    if spending.confirm is None:
        remedy = " and ".join([*options, "--max-cost"])
        raise BlockjudgeError(f"This run needs your consent: {estimate}. Give --yes, or a cap with {remedy}.")
    if not spending.confirm(estimate):
        raise BlockjudgeError("The cost was declined, so no model was asked.")
