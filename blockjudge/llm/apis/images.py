"""OpenAI's image API, which some other servers speak too. The request's text is the prompt."""

from collections.abc import Set
from typing import TYPE_CHECKING

from pydantic import Base64Bytes, BaseModel, Field, NonNegativeInt

from blockjudge.llm.apis.common import Feature
from blockjudge.llm.request import Reply, Request, Usage

if TYPE_CHECKING:
    from openai.types.image_generate_params import ImageGenerateParamsNonStreaming

PATH = "/images/generations"
COUNT_PATH = ""
COUNTED: tuple[str, ...] = ()
# The API takes no limit on tokens. Size and quality decide them, so neither is left to the model's own choice.
SIZE = 1024
LIKELY_TOKENS = 1800
MAX_IMAGE_TOKENS = 8192  # What a cost cap reserves. A bill for more ends a capped run.


def body(model: str, request: Request, without: Set[Feature]) -> "ImageGenerateParamsNonStreaming":
    return {"model": model, "prompt": request.turns[-1].text, "n": 1, "size": f"{SIZE}x{SIZE}", "quality": "medium"}


class _Image(BaseModel):
    b64_json: Base64Bytes  # An address in its place is never fetched.
    revised_prompt: str | None = None


class _ImageUsage(BaseModel):
    input_tokens: NonNegativeInt
    output_tokens: NonNegativeInt


class _Images(BaseModel):
    model: str | None = None
    data: list[_Image] = Field(min_length=1)
    usage: _ImageUsage | None = None


def read(body: bytes) -> Reply:
    images = _Images.model_validate_json(body)
    usage = Usage(images.usage.input_tokens, images.usage.output_tokens) if images.usage else None
    return Reply(images.data[0].revised_prompt or "", images.model or "", usage, picture=images.data[0].b64_json)
