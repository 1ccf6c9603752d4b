"""A real Stable Diffusion pipeline of a few thousand random weights. Its pictures are noise."""

import string
from importlib import import_module

import pytest

from blockjudge import BlockjudgeError
from blockjudge.study import open_study
from tests.absent import require_extra

require_extra("diffusion", "diffusers")
torch, diffusers = map(import_module, ("torch", "diffusers"))


@pytest.fixture(scope="module")
def weights(tmp_path_factory):
    """A folder with the pipeline, a LoRA for it, and a LoRA for some other model."""
    from peft import LoraConfig, get_peft_model_state_dict
    from safetensors.torch import save_file
    from transformers import CLIPTextConfig, CLIPTextModel, CLIPTokenizer

    folder = tmp_path_factory.mktemp("weights")
    torch.manual_seed(0)
    words = ["<|startoftext|>", "<|endoftext|>", *string.ascii_lowercase]
    tokenizer = CLIPTokenizer({word: number for number, word in enumerate(words)}, [], model_max_length=160)
    text = {"hidden_size": 8, "intermediate_size": 8, "num_hidden_layers": 1, "num_attention_heads": 1}
    text |= {"vocab_size": len(words), "max_position_embeddings": 160, "bos_token_id": 0, "eos_token_id": 1}
    small = {"block_out_channels": (4,), "norm_num_groups": 2, "layers_per_block": 1}
    unet = diffusers.UNet2DConditionModel(
        sample_size=8,
        down_block_types=("DownBlock2D",),
        up_block_types=("UpBlock2D",),
        cross_attention_dim=8,
        attention_head_dim=2,
        **small,
    )
    pipeline = diffusers.StableDiffusionPipeline(
        vae=diffusers.AutoencoderKL(**small),
        text_encoder=CLIPTextModel(CLIPTextConfig(**text)),
        tokenizer=tokenizer,
        unet=unet,
        scheduler=diffusers.DDIMScheduler(steps_offset=1, clip_sample=False),
        safety_checker=None,
        feature_extractor=None,
        requires_safety_checker=False,
    )
    pipeline.save_pretrained(folder / "pipeline")
    unet.add_adapter(LoraConfig(r=2, target_modules=["to_q", "to_v"], init_lora_weights=False))
    pipeline.save_lora_weights(folder / "lora", unet_lora_layers=get_peft_model_state_dict(unet))
    save_file({"transformer.to_q.lora_A.weight": torch.ones(2, 4)}, folder / "foreign.safetensors")
    return folder


def pictures_sent(site, weights, **options):
    site.provider.calls = []
    built = site.only("hut").build("diffusion-vlm", image_model=f"diffusers:{weights / 'pipeline'}", **options)
    assert not built.problems
    return {call.pictures[0].tobytes() for call in site.provider.calls}


def test_pictures_follow_the_seed_and_the_lora(site, weights):
    plain = pictures_sent(site, weights, samples=2)
    assert len(plain) == 2 and pictures_sent(site, weights, name="again") < plain
    tuned = pictures_sent(site, weights, name="tuned", lora=weights / "lora/pytorch_lora_weights.safetensors")
    assert len(tuned) == 1 and not tuned & plain
    assert open_study(site.study).origin("tuned").image_model == "diffusers:pipeline with LoRA weights"
    with pytest.raises(BlockjudgeError, match="--as"):
        pictures_sent(site, weights, samples=3, lora=weights / "lora")


def test_weights_that_do_not_fit_are_refused_before_anything_is_paid(site, weights):
    with pytest.raises(BlockjudgeError, match="trained for"):
        pictures_sent(site, weights, lora=weights / "foreign.safetensors")
    with pytest.raises(BlockjudgeError, match="cannot be loaded as a text-to-image pipeline"):
        site.build("diffusion-vlm", image_model=f"diffusers:{weights / 'lora'}")
    assert not site.provider.calls
