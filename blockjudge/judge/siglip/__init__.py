"""The SigLIP model, run by ONNX Runtime: pictures and texts to unit vectors that point the same way if they match."""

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

from blockjudge.files import write_whole
from blockjudge.judge.siglip.download import MODEL, REVISION, ModelUnavailable, damaged, fetch

if TYPE_CHECKING:
    from blockjudge.judge.siglip.graph import Tower

__all__ = ["MODEL", "REVISION", "SIDE", "Floats", "ModelUnavailable", "load_siglip", "unit"]

# The model's own dimensions.
SIDE, PATCH, TOKENS = 224, 16, 64
END_TOKEN = 1

GRAPH_VERSION = 1  # Raise it with any change to graph.py, or users keep the files that they have converted.
CPU, GPU = "CPUExecutionProvider", "CUDAExecutionProvider"
Floats = NDArray[np.float32]

_LOADING = threading.Lock()  # Or each thread would load a copy.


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
        write_whole(path, model)
    return model
