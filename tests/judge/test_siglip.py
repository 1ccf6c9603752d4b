"""These run the real model, which the first of them downloads."""

import os
import socket
import subprocess
import sys

import onnxruntime
import pytest
from PIL import Image
from safetensors import safe_open
from safetensors.numpy import save_file

from blockjudge.judge.siglip import MODEL, REVISION, Siglip, fetch, load_siglip
from blockjudge.judge.siglip.graph import export_tower

TEXTS = "A colourful gradient.", "A stone castle, with towers!", "word " * 100
LOGITS = 2.5723, -23.6792, -15.8498  # What transformers gives for these texts and the picture below.
SCALE, BIAS = 117.3308, -12.9324


def logits(model):
    ramp = Image.linear_gradient("L")
    image = Image.merge("RGB", [ramp, ramp.rotate(90), Image.radial_gradient("L")]).resize((300, 200), 0)
    return [SCALE * model.embed_image(image).content @ model.embed_text(text) + BIAS for text in TEXTS]


def load_in_a_new_process(**environment):
    """With the hub's address at a loopback port that refuses connections."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = {"HF_ENDPOINT": f"http://127.0.0.1:{closed.getsockname()[1]}", "NO_PROXY": "*", "no_proxy": "*"}
        code = "from blockjudge.judge.siglip import load_siglip; load_siglip()"
        environment = os.environ | hub | environment
        return subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True, text=True)


def test_the_graph_for_gpus_gives_the_logits_that_transformers_gives():
    with safe_open(fetch("model.safetensors"), "numpy") as weights:
        graphs = (export_tower(tower, weights.get_tensor, quantised=False) for tower in ("vision_model", "text_model"))
        model = Siglip(*map(onnxruntime.InferenceSession, graphs), load_siglip().tokenizer)
    assert logits(model) == pytest.approx(LOGITS, abs=0.01)


def test_the_quantised_graph_comes_near_them():
    assert logits(load_siglip()) == pytest.approx(LOGITS, abs=1)


def test_once_downloaded_the_model_needs_no_network():
    load_siglip()
    assert load_in_a_new_process().returncode == 0


@pytest.mark.parametrize("offline", ["0", "1"])
def test_without_the_model_or_a_network_the_error_names_the_other_judge(tmp_path, offline):
    message = load_in_a_new_process(HF_HUB_CACHE=str(tmp_path), HF_HUB_OFFLINE=offline).stderr
    assert "ModelUnavailable" in message
    assert "--judge structure" in message
    assert "Retrying" not in message


@pytest.mark.parametrize("damaged", ["tokenizer.json", "model.safetensors"])
def test_a_damaged_download_names_the_folder_to_delete(tmp_path, damaged):
    folder = tmp_path / f"models--{MODEL.replace('/', '--')}"
    (files := folder / "snapshots" / REVISION).mkdir(parents=True)
    save_file({}, files / "model.safetensors")
    (files / "tokenizer.json").symlink_to(fetch("tokenizer.json"))
    (files / damaged).unlink()
    (files / damaged).write_text("cut short")
    assert (
        f"{folder} is damaged" in load_in_a_new_process(HF_HUB_CACHE=str(tmp_path), XDG_CACHE_HOME=str(tmp_path)).stderr
    )
