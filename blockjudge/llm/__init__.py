"""The only code that knows a provider: requests, retries, cost and batches. The SDKs are imported at the first call."""

from blockjudge.llm.batches import Batches
from blockjudge.llm.dispatcher import Dispatcher
from blockjudge.llm.model import Model, parse_model
from blockjudge.llm.pricing import Budget, Pricing
from blockjudge.llm.rate_limit import CONCURRENCY, RetryPolicy
from blockjudge.llm.request import MAX_TOKENS, Picture, Reply, Request, Token, Turn, Usage
from blockjudge.llm.spending import Estimate, Spending
from blockjudge.llm.switchboard import Switchboard
from blockjudge.llm.tokens import likely_usage

__all__ = [
    "CONCURRENCY",
    "MAX_TOKENS",
    "Batches",
    "Budget",
    "Dispatcher",
    "Estimate",
    "Model",
    "Picture",
    "Pricing",
    "Reply",
    "Request",
    "RetryPolicy",
    "Spending",
    "Switchboard",
    "Token",
    "Turn",
    "Usage",
    "likely_usage",
    "parse_model",
]
