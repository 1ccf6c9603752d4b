"""Fetching SigLIP's files from Hugging Face, once."""

import logging
from pathlib import Path

from blockjudge.records import BlockjudgeError

log = logging.getLogger(__name__)

MODEL = "google/siglip-base-patch16-224"
REVISION = "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed"  # Pinned: scores must not move when the repository does.
CONNECT_SECONDS = 10

_OR = "Or use --judge structure, which needs no download."


class ModelUnavailable(BlockjudgeError):  # noqa: N818
    """The model is not on this machine and cannot be fetched."""


def damaged(file: Path, error: Exception) -> ModelUnavailable:
    """The error for a downloaded file that cannot be read."""
    return ModelUnavailable(f"The model in {file.parents[2]} is damaged ({error}). Delete that folder. {_OR}")


def fetch(file: str) -> Path:
    """Return the path of one of the model's files in Hugging Face's cache, downloading it if it is not there."""
    import httpx2
    import huggingface_hub as hub

    if isinstance(cached := hub.try_to_load_from_cache(MODEL, file, revision=REVISION), str):
        return Path(cached)
    try:
        # One try first: when offline, the download itself would retry for a long while.
        size = hub.get_hf_file_metadata(hub.hf_hub_url(MODEL, file, revision=REVISION), timeout=CONNECT_SECONDS).size
        log.info("Downloading %s of %s, once (%.0f MB).", file, MODEL, (size or 0) / 1e6)
        return Path(hub.hf_hub_download(MODEL, file, revision=REVISION))
    except (httpx2.HTTPError, OSError, RuntimeError) as error:
        cause = str(error).strip().partition("\n")[0] or type(error).__name__
        raise ModelUnavailable(
            f"The local judge could not download its model, {MODEL} ({cause}). "
            f"Check the connection and the free disk space (it takes 0.8 GB), and try again. {_OR}"
        ) from error
