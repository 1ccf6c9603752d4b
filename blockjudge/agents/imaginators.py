"""The imaginators: no goal, a design in words, or a picture from a folder, an image API or a diffusers pipeline."""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from io import BytesIO
from pathlib import Path
from typing import Any

from PIL import Image

from blockjudge.agents.attempt import Attempt, digest_of, prompt, version_of_prompts
from blockjudge.agents.components import LOCAL, AgentOptions, Imaginator
from blockjudge.agents.protocol import ForfeitError, Kind, NotAttemptedError, task_rng
from blockjudge.builds import SCREENSHOT_SUFFIXES, read_screenshots
from blockjudge.builds.programs.reply import without_thoughts
from blockjudge.extras import require
from blockjudge.llm import Model, Reply, Request, Turn, Usage, likely_usage
from blockjudge.llm.apis import LIKELY_IMAGE_TOKENS, MAX_IMAGE_TOKENS, REFUSED
from blockjudge.llm.model import provider_of
from blockjudge.records import BlockjudgeError, Task, fingerprint
from blockjudge.study.folder import plain_name

SOURCES = f"--pictures DIR, --image-model openai:MODEL, or --image-model {LOCAL}PIPELINE"
DESIGN_TOKENS = 600  # Five answers of a few sentences.


class NoGoalImaginator:
    """Gives no goal, so the controller has the instruction alone."""

    gives: Kind = "none"
    version = "1"

    def imagine(self, task: Task, attempt: Attempt) -> None:
        return None


class Designer:
    """A language model answers five questions on the design."""

    gives: Kind = "text"

    def __init__(self, max_tokens: int) -> None:
        self._max_tokens = max_tokens
        self.version = version_of_prompts("designer", "task")

    def forecast(self, task: Task) -> list[Usage]:
        return [likely_usage(self._request(task, 1), DESIGN_TOKENS)]

    def imagine(self, task: Task, attempt: Attempt) -> str:
        reply = attempt.ask("Design", self._request(task, attempt.sample))
        if reply.flaw == REFUSED or not (design := without_thoughts(reply.text).strip()):
            raise ForfeitError("the model refused to design it" if reply.flaw else "the model gave no design")
        return design

    def _request(self, task: Task, sample: int) -> Request:
        turn = Turn("user", (prompt("task", task=task, sample=sample),))
        return Request(prompt("designer"), (turn,), max_tokens=self._max_tokens)


def picture_imaginator(options: AgentOptions) -> Imaginator:
    spec = (options.image_model or "").strip()
    if bool(options.pictures) == bool(spec):
        raise BlockjudgeError(f"This agent needs one source of pictures. Give {SOURCES}.")
    if options.lora and not spec.startswith(LOCAL):
        raise BlockjudgeError(f"LoRA weights are for a pipeline on this machine. Give --image-model {LOCAL}PIPELINE.")
    if options.pictures:
        return PictureFolder(options.pictures)
    if spec.startswith(LOCAL):
        return Diffusion(spec.removeprefix(LOCAL), options.lora)
    if provider_of(spec) not in ("openai", "compatible", "mock"):
        raise BlockjudgeError(f"{spec} names no image model. Give {SOURCES}.")
    return ImageApi(replace(options.served(spec), draws=True))


class PictureFolder:
    """Takes pictures from a folder. `<task>.png` serves every sample that has no `<task>.2.png` of its own."""

    gives: Kind = "picture"
    version = "folder"  # It may move, and gain pictures. Those that builds were made from are checked one by one.

    def __init__(self, folder: Path | str) -> None:
        self.folder = Path(folder).expanduser()
        if not self.folder.is_dir():
            raise BlockjudgeError(f"{self.folder} is not a folder. --pictures needs one, with a <task>.png for each.")
        self._files: dict[str, list[Path]] = defaultdict(list)
        for path in sorted(self.folder.iterdir()):
            if path.suffix.lower() in SCREENSHOT_SUFFIXES:
                self._files[plain_name(path.stem)].append(path)

    def files(self, task: Task, sample: int) -> list[Path]:
        return self._files.get(plain_name(f"{task.id}.{sample}")) or self._files.get(plain_name(task.id), [])

    def imagine(self, task: Task, attempt: Attempt) -> Image.Image:
        """Read the task's picture. Errors go into the report, which is shared, so they leave out the folder's path."""
        files = self.files(task, attempt.sample)
        if not files:
            raise NotAttemptedError("the folder of pictures has none for the task; add one as <task>.png")
        if len(files) > 1:
            raise NotAttemptedError(f"the folder of pictures has both {files[0].name} and {files[1].name}; keep one")
        try:
            return read_screenshots(files).images[0]
        except (BlockjudgeError, OSError) as error:
            raise NotAttemptedError(str(error).replace(str(files[0]), files[0].name)) from error


class ImageApi:
    gives: Kind = "picture"

    def __init__(self, model: Model) -> None:
        self.own_model = model
        self.version = version_of_prompts("picture")

    def forecast(self, task: Task) -> list[Usage]:
        return [likely_usage(self._request(task), LIKELY_IMAGE_TOKENS)]

    def imagine(self, task: Task, attempt: Attempt) -> Image.Image:
        return _decoded(attempt.ask("Picture", self._request(task), self._check))

    def _check(self, reply: Reply) -> str | None:
        try:
            _decoded(reply).load()
        except (OSError, ValueError, Image.DecompressionBombError):
            return f"{self.own_model.server} sent a picture that cannot be read"
        return None

    def _request(self, task: Task) -> Request:
        return Request("", (Turn("user", (prompt("picture", task=task),)),), max_tokens=MAX_IMAGE_TOKENS)


class Diffusion:
    """Any text-to-image pipeline of diffusers, by its folder or its name on Hugging Face, with its own defaults."""

    gives: Kind = "picture"

    def __init__(self, pipeline: str, lora: Path | str | None = None) -> None:
        self._source, self._lora = _located(pipeline), _located(lora) if lora else None

    @cached_property
    def version(self) -> str:
        return fingerprint(version_of_prompts("picture"), _identity(self._source), _identity(self._lora))

    def prepare(self) -> None:
        torch, diffusers = require("torch", extra="diffusion"), require("diffusers", extra="diffusion")
        device = torch.accelerator.current_accelerator(check_available=True) or torch.device("cpu")
        precision = torch.float16 if device.type == "cuda" else torch.float32
        try:
            pipeline = diffusers.AutoPipelineForText2Image.from_pretrained(str(self._source), dtype=precision)
        except Exception as error:  # Each part of a pipeline has a loader, and errors, of its own.
            raise BlockjudgeError(
                f"{self._source} cannot be loaded as a text-to-image pipeline: {error} "
                "Give a folder that save_pretrained() wrote, or a name on Hugging Face."
            ) from error
        if self._lora:
            self._add_lora(pipeline, self._lora)
        pipeline.set_progress_bar_config(disable=True)
        self._pipeline = pipeline.to(device)

    def imagine(self, task: Task, attempt: Attempt) -> Image.Image:
        # The noise is drawn on the CPU, so that a seed means the same on every device.
        seed = task_rng(task, attempt.seed).getrandbits(63)
        noise = require("torch", extra="diffusion").Generator().manual_seed(seed)
        words = prompt("picture", task=task)
        attempt.note("Prompt of the picture", words)
        picture: Image.Image = self._pipeline(prompt=words, generator=noise).images[0]
        if picture.getbbox() is None:
            raise NotAttemptedError("the picture is all black: a safety checker hid it, or half precision overflowed")
        return picture

    def _add_lora(self, pipeline: Any, lora: Path | str) -> None:
        require("peft", extra="diffusion")
        remedy = f"Give LoRA weights that were trained for {self._source}."
        try:
            if isinstance(lora, Path) and lora.is_file():
                pipeline.load_lora_weights(str(lora.parent), weight_name=lora.name)
            else:
                pipeline.load_lora_weights(str(lora))
        except Exception as error:
            raise BlockjudgeError(f"{lora} cannot be loaded: {str(error)[:300]} {remedy}") from error
        if not pipeline.get_list_adapters():  # diffusers only warns, and then draws without them.
            raise BlockjudgeError(f"No weight in {lora} fits the pipeline. {remedy}")


def _decoded(reply: Reply) -> Image.Image:
    return Image.open(BytesIO(reply.picture or b""), formats=("PNG", "JPEG", "WEBP"))


def _located(source: Path | str) -> Path | str:
    """Return a path that exists, or else a name on Hugging Face."""
    path = Path(source).expanduser()
    if path.exists():
        return path
    if path.is_absolute() or str(source).startswith(".") or path.suffix == ".safetensors" or len(path.parts) != 2:
        raise BlockjudgeError(f"{source} does not exist. Give a path, or an owner/name on Hugging Face.")
    return str(source)


def _identity(source: Path | str | None) -> object:
    """Identify weights. Local ones count by their content, since training goes on under one name."""
    if not isinstance(source, Path):
        return source
    files = [source] if source.is_file() else sorted(source.glob("[!.]*")) + sorted(source.glob("[!.]*/*"))
    return [digest_of(file) for file in files if file.is_file()]
