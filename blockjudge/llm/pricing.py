"""What tokens cost, and how much of a run's money is left."""

import logging
import math
from dataclasses import dataclass, field
from functools import cached_property

from blockjudge.llm.model import Model
from blockjudge.llm.request import Usage

log = logging.getLogger(__name__)

BATCH_SHARE = 0.5  # Both providers halve their prices for a batch.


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
