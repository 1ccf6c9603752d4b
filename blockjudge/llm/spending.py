"""What a run may spend, what it probably will, and the user's consent to that."""

import logging
import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field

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
    """Of the work that is still to do. Tokens are a guess, and leave out a model's hidden reasoning."""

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


@dataclass(frozen=True)
class Spending:
    max_cost: float | None = None  # In US dollars, for all models together.
    price: tuple[float, float] | None = None  # US dollars for a million tokens, in and out.
    batch: bool = False
    concurrency: int = CONCURRENCY
    confirm: Callable[[Estimate], bool] | None = None  # None if there is nobody to ask.
    wait: bool = True  # With `batch`, stay until the results are in.
    retry_policy: RetryPolicy = field(default_factory=RetryPolicy)

    def __post_init__(self) -> None:
        check_money(self.max_cost or 0, *(self.price or ()))
        if self.concurrency < 1:
            raise BlockjudgeError(f"The concurrency is {self.concurrency}. Give a number above 0.")

    def budget(self) -> Budget:
        return Budget(math.inf if self.max_cost is None else self.max_cost)

    def pricing(self, model: Model, in_panel: bool = False) -> Pricing:
        """One given price cannot be right for several models, so in a panel it serves only those that have none."""
        listed = Pricing(model)
        return listed if self.price is None or (in_panel and listed.known) else Pricing(model, self.price)

    def batches(self, model: Model) -> bool:
        """Compatible servers have no batch API in common, and are called as usual."""
        return self.batch and model.provider != "compatible"


def check_money(*amounts: float) -> None:
    for amount in amounts:
        if not 0 <= amount < math.inf:
            raise BlockjudgeError(f"{amount} is no sum of money. Give a cap or a price of 0 or more, in US dollars.")


@dataclass(frozen=True)
class Quote:
    """One model's part of an estimate."""

    pricing: Pricing
    calls: int
    input_tokens: int
    output_tokens: int
    price: float | None


def quote(calls: Iterable[Usage], pricing: Pricing, batch: bool = False) -> Quote:
    usages = Counter(calls)
    return Quote(
        pricing,
        usages.total(),
        sum(usage.input * count for usage, count in usages.items()),
        sum(usage.output * count for usage, count in usages.items()),
        sum((pricing.cost(usage, batch) or 0) * count for usage, count in usages.items()) if pricing.known else None,
    )


def total(quotes: Sequence[Quote]) -> Estimate:
    known_price = sum(each.price or 0.0 for each in quotes)
    return Estimate(
        sum(each.calls for each in quotes),
        sum(each.input_tokens for each in quotes),
        sum(each.output_tokens for each in quotes),
        None if any(each.price is None for each in quotes) else known_price,
        known_price,
    )


def approve(quotes: Sequence[Quote], spending: Spending, budget: Budget) -> None:
    """Raise unless the user has agreed to this much, by a cap or by a yes, or it is too little to ask about."""
    unpriced = [each.pricing.model for each in quotes if each.price is None]
    estimate = total(quotes)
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
