"""Download SigLIP and run it with ONNX Runtime. A picture and a text that match get similar unit vectors."""

import logging
import os
import threading
from contextlib import suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np
import platformdirs
from numpy.typing import NDArray
from PIL import Image
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from blockjudge.files import write_atomically
from blockjudge.records import BlockjudgeError

log = logging.getLogger(__name__)

if TYPE_CHECKING:
    from blockjudge.judge.siglip.graph import Tower

# The model's own dimensions.
SIDE, PATCH, TOKENS = 224, 16, 64
END_TOKEN = 1

GRAPH_VERSION = 1  # Raise it with any change to graph.py, or users keep the files that they have converted.
CPU, GPU = "CPUExecutionProvider", "CUDAExecutionProvider"
Floats = NDArray[np.float32]

_LOADING = threading.Lock()  # Or each thread would load a copy.

MODEL = "google/siglip-base-patch16-224"
REVISION = "7fd15f0689c79d79e38b1c2e2e2370a7bf2761ed"  # Pinned: scores must not move when the repository does.
CONNECT_SECONDS = 10

_OR = "Or use --judge structure, which needs no download."


class ImageEmbedding(NamedTuple):
    content: Floats  # The unit vector that is compared with a text's.
    texture: Floats  # The mean of the patches halfway through the model, where flaws of the surface still show.


@dataclass(frozen=True, eq=False)
class Siglip:
    """Each picture or text is run alone and on one thread, so its vector depends on nothing else. Thread-safe."""

    vision: Any
    text: Any
    tokenizer: Tokenizer

    def embed_image(self, image: Image.Image) -> ImageEmbedding:
        pixels = np.asarray(image.convert("RGB").resize((SIDE, SIDE), Image.Resampling.BICUBIC), np.float32)
        across = SIDE // PATCH
        patches = (pixels / 127.5 - 1).reshape(across, PATCH, across, PATCH, 3).transpose(0, 2, 4, 1, 3)
        content, texture = self.vision.run(None, {"input": patches.reshape(1, across**2, -1)})
        return ImageEmbedding(unit(content.ravel()), texture.ravel())

    def embed_text(self, text: str) -> Floats:
        """Embed the first 63 tokens of a text."""
        words = self.tokenizer.encode(text, add_special_tokens=False).ids[: TOKENS - 1]
        tokens = np.array([words + [END_TOKEN] * (TOKENS - len(words))], np.int64)
        return unit(self.text.run(None, {"input": tokens})[0].ravel())


def unit(vector: Floats) -> Floats:
    return np.asarray(vector / np.linalg.norm(vector), np.float32)


def load_siglip() -> Siglip:
    """Return the model. The first call on a machine downloads it and converts it to ONNX."""
    with _LOADING:
        return _load()


@cache
def _load() -> Siglip:
    file = fetch("tokenizer.json")
    try:
        tokenizer = Tokenizer.from_buffer(file.read_bytes())
    except ValueError as error:
        raise damaged(file, error) from error
    return Siglip(_session("vision_model"), _session("text_model"), tokenizer)


def _session(tower: "Tower") -> Any:
    """Open a tower on a GPU if ONNX Runtime can use one, and otherwise quantised on the CPU."""
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"  # Its official builds report to Microsoft unless this is set first.
    import onnxruntime

    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = 1  # Builds share the cores, and sums come out the same on any number of them.
    if GPU in onnxruntime.get_available_providers():
        session = onnxruntime.InferenceSession(_onnx(tower, quantised=False), options, [GPU, CPU])
        if GPU in session.get_providers():  # The GPU build of the library also runs on machines that have none.
            return session
    return onnxruntime.InferenceSession(_onnx(tower, quantised=True), options, [CPU])


def _onnx(tower: "Tower", quantised: bool) -> Path | bytes:
    """Return a tower's ONNX file from the user's cache, or else convert it and keep it there if that can be done."""
    folder = platformdirs.user_cache_path("blockjudge") / "siglip" / f"{REVISION[:7]}-{GRAPH_VERSION}"
    path = folder / f"{tower}-{'int8' if quantised else 'float32'}.onnx"
    if path.exists():
        return path
    from blockjudge.judge.siglip.graph import export_tower

    file = fetch("model.safetensors")
    try:
        with safe_open(file, "numpy") as weights:
            model = export_tower(tower, weights.get_tensor, quantised)
    except SafetensorError as error:
        raise damaged(file, error) from error
    with suppress(OSError):  # The file only saves time.
        write_atomically(path, model)
    return model


class ModelUnavailable(BlockjudgeError):  # noqa: N818
    """The model is not on this machine and cannot be fetched."""


def damaged(file: Path, error: Exception) -> ModelUnavailable:
    """Return the error for a downloaded file that cannot be read."""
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
