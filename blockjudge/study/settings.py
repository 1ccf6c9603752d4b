"""study.toml. Every setting has a default, and a misspelt one is an error."""

import re
import tomllib
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, ValidationError

from blockjudge.builds.programs import Limits
from blockjudge.records import BlockjudgeError, did_you_mean
from blockjudge.study.approvals import reads_outside, require_approval
from blockjudge.tables import read_text

_ONE_OR_MANY = BeforeValidator(lambda value: value if isinstance(value, list | tuple) else [value])
_ANY_CASE = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
_COUNT = Field(ge=0, le=1000)
_ADDRESS = Field(pattern=r"^https?://\S+$")
# No password, and none of libpq's options that name a file or a second host: the study may be somebody else's.
_OPTION = r"(host=/[\w./-]*|(port|sslmode|channel_binding)=[\w-]+)"
_DATABASE = rf"^postgresql://([\w.%-]+@)?([\w.-]*|\[[0-9a-fA-F:]+\])(:\d+)?/[\w.%-]+(\?{_OPTION}(&{_OPTION})*)?$"
_ANY_SCHEME = BeforeValidator(
    lambda url: re.sub(r"^postgres(ql)?(\+\w+)?:", "postgresql:", url.strip()) if isinstance(url, str) else url
)
MIN_CODE_LENGTH = 8  # Too many to try them all.
MAX_INFORMATIVE = 0.8  # The rest are spread evenly, so that every pair of agents keeps being compared.


class SurveySettings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True)

    # For each rater.
    comparisons: Annotated[int, _COUNT] = 20
    scores: Annotated[int, _COUNT] = 5
    checks: Annotated[int, Field(ge=0, le=8)] = 2
    criteria: Annotated[tuple[Annotated[str, _ANY_CASE], ...], _ONE_OR_MANY] | None = None  # By default, the judges'.
    # The shares of questions that another rater has had, and that go to the agents whose order is most in doubt.
    overlap: Annotated[float, Field(ge=0, le=1)] = 0.3
    informative: Annotated[float, Field(ge=0, le=MAX_INFORMATIVE)] = 0

    language: Annotated[Literal["auto", "en", "zh"], _ANY_CASE] = "auto"
    chinese: dict[str, str] = {}  # Translations, each under a task's id or the exact English text.
    consent: str = ""
    contact: str = ""

    access_code: Annotated[str, Field(min_length=MIN_CODE_LENGTH)] | None = None
    max_raters: Annotated[int, Field(ge=0)] | None = None
    id_parameter: Annotated[str, Field(pattern=r"^[\w-]+$")] | None = None
    completion_code: str = ""
    completion_url: Annotated[str, _ADDRESS] | None = None
    decline_url: Annotated[str, _ADDRESS] | None = None


_TABLES = {"programs": list(asdict(Limits())), "survey": list(SurveySettings.model_fields)}


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    judge: Annotated[tuple[str, ...], _ONE_OR_MANY, Field(min_length=1)] = ("local",)  # Several make a panel.
    base_url: str | None = None
    protocol: Annotated[Literal["views", "paper"], _ANY_CASE] = "views"
    repeats: Annotated[int, Field(ge=1, le=100)] = 1
    max_pairs: Annotated[int, Field(ge=1)] | None = None
    max_tokens: int | None = None
    rubric: Path | None = None
    criteria: dict[str, Annotated[str, Field(pattern=r"\S")]] = {}  # Further criteria, each with its question.
    missing: Annotated[Literal["forfeit", "skip"], _ANY_CASE] = "forfeit"
    size: int = 768
    views: Annotated[tuple[int | str, ...], _ONE_OR_MANY] = ("all",)
    packs: Annotated[tuple[Path, ...], _ONE_OR_MANY] = ()
    store: Annotated[str, Field(pattern=_DATABASE), _ANY_SCHEME] | None = None
    programs: Limits = Limits()
    survey: SurveySettings = SurveySettings()

    @property
    def files(self) -> list[Path]:
        """The rubric and the packs."""
        return [path for path in (self.rubric, *self.packs) if path]

    def changed(self, source: str, /, **changes: Any) -> "Settings":
        """Return validated settings with each change that is not None. `source` names their origin in errors."""
        try:
            return Settings(**dict(self) | {name: value for name, value in changes.items() if value is not None})
        except ValidationError as error:
            fault = error.errors()[0]
            *table, name = map(str, fault["loc"][: 2 if fault["loc"][0] in _TABLES else 1])
            source += "".join(f", under [{each}]" for each in table)
            if fault["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
                known = _TABLES[table[0]] if table else list(Settings.model_fields)
                remedy = did_you_mean(name.lower(), known) or f" The settings are {', '.join(known)}."
                raise BlockjudgeError(f"{source}: there is no setting {name!r}.{remedy}") from None
            if name == "store":  # What was given is not repeated, since it may hold a password.
                raise BlockjudgeError(
                    f"{source}: write the store like postgresql://ROLE@HOST:5432/DATABASE, without a password. The "
                    "password goes in the environment variable PGPASSWORD or in ~/.pgpass, and further options in "
                    "libpq's other variables."
                ) from None
            raise BlockjudgeError(f"{source}: {name} cannot be {fault['input']!r}. {fault['msg']}.") from None


def read_settings(root: Path) -> Settings:
    """Read study.toml. Raise if the study leads to files outside its folder that the user has not approved."""
    require_approval(root, reads_outside(root, own_files(root)))  # Before an error can quote a line of one.
    settings = parse_settings(root)
    require_approval(root, reads_outside(root, settings.files))
    return settings


def own_files(root: Path) -> list[Path]:
    """Return the paths of a study's settings and tasks."""
    return [path for path in root.glob("*") if path.stem.lower() in ("study", "tasks") and not path.is_dir()]


def parse_settings(root: Path) -> Settings:
    path = file_named(root, "study.toml")
    if path is None:
        return Settings()
    try:
        settings = Settings().changed(str(path), **tomllib.loads(read_text(path)))
    except tomllib.TOMLDecodeError as error:
        raise BlockjudgeError(f'{path} is not TOML: {error}. Write each setting like missing = "skip".') from None
    if misplaced := settings.criteria.keys() & Settings.model_fields.keys() - {"size"}:
        raise BlockjudgeError(f"{path}: {min(misplaced)} is a setting, not a criterion. Move it above [criteria].")
    # Paths count from the study, so that it can be moved.
    return settings.changed(
        str(path),
        judge=[_resolve_judge(root, spec) for spec in settings.judge],
        rubric=settings.rubric and root / settings.rubric.expanduser(),
        packs=[root / pack.expanduser() for pack in settings.packs],
    )


def _resolve_judge(root: Path, spec: str) -> str:
    kind, _, file = spec.strip().partition(":")
    return f"local:{root / Path(file).expanduser()}" if kind.lower() == "local" and file else spec


def with_store(root: Path, url: str | None) -> tuple[Path, str]:
    """Return the path of study.toml and its text with `store` set to `url`. Comments and other settings stay."""
    import tomlkit

    path = file_named(root, "study.toml") or root / "study.toml"
    document = tomlkit.parse(read_text(path) if path.exists() else "")
    if url:
        document["store"] = url
    else:
        document.pop("store", None)
    return path, document.as_string()


def file_named(folder: Path, *names: str) -> Path | None:
    """Return the one file in the folder that has one of these names, in any letter case."""
    found = sorted(path for path in folder.glob("*") if path.name.lower() in names)
    if len(found) > 1:
        raise BlockjudgeError(f"{folder} has both {found[0].name} and {found[1].name}. Keep one of them.")
    return found[0] if found else None
