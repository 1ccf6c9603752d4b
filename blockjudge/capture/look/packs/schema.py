"""The fields of a resource pack's JSON files that affect how a placed block looks."""

from collections.abc import Mapping
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, RootModel

# The game allows -16 to 32. Mods go further, and what lies outside the block is not drawn anyway.
Length = Annotated[float, Field(ge=-4096, le=4096)]
Triple = tuple[Length, Length, Length]
Side = Literal["west", "east", "down", "up", "north", "south"]
RightAngles = Annotated[int, Field(multiple_of=90, ge=-360, le=360)]
States = Mapping[str, str]

# Where a mod's block is given without a state, these are the values that blocks usually start with.
USUAL_VALUES = frozenset({"false", "none", "0", "north", "y", "bottom", "lower", "straight", "single"})
# Until 1.16 a wall's sides were true or false.
_OLDER_VALUES = {"low": "true", "tall": "true", "none": "false"}


class _PackFile(BaseModel):
    model_config = ConfigDict(allow_inf_nan=False, frozen=True)


class FaceFile(_PackFile):
    texture: str
    uv: tuple[Length, Length, Length, Length] | None = None
    rotation: RightAngles = 0
    tintindex: int = -1


class RotationFile(_PackFile):
    """An element's rotation: an axis and an angle or, from 1.21.11, an angle about each axis."""

    origin: Triple = (8, 8, 8)
    axis: Literal["x", "y", "z"] | None = None
    angle: float = 0
    x: float = 0
    y: float = 0
    z: float = 0
    rescale: bool = False


class ElementFile(_PackFile):
    start: Triple = Field(alias="from")
    end: Triple = Field(alias="to")
    faces: dict[Side, FaceFile] = {}
    rotation: RotationFile = RotationFile()
    shade: bool = True


def _sprite(texture: object) -> object:
    return texture.get("sprite") if isinstance(texture, dict) else texture


class ModelFile(_PackFile):
    parent: str = ""
    textures: dict[str, Annotated[str, BeforeValidator(_sprite)]] = {}
    elements: list[ElementFile] | None = None


class Variant(_PackFile):
    model: str
    x: RightAngles = 0
    y: RightAngles = 0
    z: RightAngles = 0
    uvlock: bool = False
    weight: int = 1


def _listed(variants: object) -> object:
    return variants if isinstance(variants, list) else [variants]


Choices = Annotated[list[Variant], BeforeValidator(_listed), Field(min_length=1)]


class Condition(RootModel[dict[str, "list[Condition] | str | bool | int"]]):
    """A multipart condition: states that must all hold. The keys `OR` and `AND` hold lists of conditions."""

    def holds(self, states: States) -> bool:
        return all(
            (any if key == "OR" else all)(part.holds(states) for part in wanted)
            if isinstance(wanted, list)
            else _allows(str(wanted).lower(), states.get(key))
            for key, wanted in self.root.items()
        )


class MultipartCase(_PackFile):
    when: Condition = Condition({})
    apply: Choices


class BlockstateFile(_PackFile):
    variants: dict[str, Choices] = {}
    multipart: list[MultipartCase] = []

    def select(self, states: States) -> list[Variant]:
        """Return the models to draw. Where the game picks at random, take the likeliest, so that views repeat."""
        variant = self._variant(states)
        lists = [variant] if variant else [case.apply for case in self.multipart if case.when.holds(states)]
        return [max(choices, key=lambda choice: choice.weight) for choices in lists]

    def _variant(self, states: States) -> list[Variant] | None:
        """Return the variant that fits the given states, preferring usual values for the states not given."""
        fitting = []
        for key, choices in self.variants.items():
            wanted = [pair.partition("=")[::2] for pair in key.split(",") if "=" in pair]
            if all(states.get(name, value) == value for name, value in wanted):
                fitting.append((sum(value in USUAL_VALUES for _, value in wanted), choices))
        return max(fitting, key=lambda fit: fit[0])[1] if fitting else None


def _allows(wanted: str, value: str | None) -> bool:
    """Return whether a value matches `wanted`: values joined by `|`, or after a `!` the values to avoid."""
    values = USUAL_VALUES if value is None else {value, _OLDER_VALUES.get(value, value)}
    return values.isdisjoint(wanted.removeprefix("!").split("|")) == wanted.startswith("!")
