"""The only code that knows a provider. `ModelClient` is the way in. The SDKs are imported at the first call."""

from blockjudge.llm.client import Call, Forecast, ModelClient, open_client
from blockjudge.llm.model import Model, parse_model
from blockjudge.llm.request import MAX_TOKENS, Picture, Reply, Request, Token, Turn, Usage
from blockjudge.llm.spending import Estimate, Spending, SpendingOptions, likely_usage

__all__ = [
    "MAX_TOKENS",
    "Call",
    "Estimate",
    "Forecast",
    "Model",
    "ModelClient",
    "Picture",
    "Reply",
    "Request",
    "Spending",
    "SpendingOptions",
    "Token",
    "Turn",
    "Usage",
    "likely_usage",
    "open_client",
    "parse_model",
]
