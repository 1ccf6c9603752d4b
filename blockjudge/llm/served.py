"""Ask a server which weights it serves under a model's name. The Chat Completions API itself does not say."""

from contextlib import suppress
from typing import Any

from blockjudge.llm.model import Model
from blockjudge.records import BlockjudgeError

TIMEOUT_SECONDS = 10


def served_weights(model: Model) -> dict[str, str] | None:
    """Return what the server reports, which may be nothing, or None if it cannot be asked.

    vLLM gives the `path` that it loaded, llama.cpp that and a `size`, Ollama a `digest`, and LM Studio a `variant`.
    """
    import httpx2

    root = model.base_url.removesuffix("/v1")

    def get(url: str) -> dict[str, Any]:
        response = client.get(url)
        if response.is_server_error or response.status_code in (401, 429):  # Still loading, say: no answer is in.
            response.raise_for_status()
        with suppress(ValueError):
            if response.is_success and isinstance(body := response.json(), dict):
                return body
        return {}

    try:
        headers = {"Authorization": f"Bearer {model.key() or 'none'}"}
        with httpx2.Client(headers=headers, timeout=TIMEOUT_SECONDS) as client:
            card = _entry(get(f"{model.base_url}/models").get("data"), "id", model.name)
            if card.get("owned_by") == "llamacpp":
                meta = card.get("meta")
                size = meta.get("size") if isinstance(meta, dict) else None
                said = {"path": get(f"{root}/props").get("model_path"), "size": size}
            elif card.get("owned_by") == "organization_owner":
                card = _entry(get(f"{root}/api/v0/models").get("data"), "id", model.name)
                said = {"variant": [card[name] for name in ("publisher", "arch", "quantization") if name in card]}
            elif card.get("root") or not card:
                said = {"path": card.get("root")}
            else:
                said = {"digest": _entry(get(f"{root}/api/tags").get("models"), "name", model.name).get("digest")}
    except (httpx2.HTTPError, BlockjudgeError):
        return None
    return {name: str(value) for name, value in said.items() if value and value != "none"}


def _entry(listed: object, field: str, name: str) -> dict[str, Any]:
    """Find a model in a server's list. One that has a single model answers with it under any name."""
    entries = [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
    named = (each for each in entries if each.get(field) in (name, f"{name}:latest"))
    return next(named, entries[0] if len(entries) == 1 else {})
