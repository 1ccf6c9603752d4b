"""The built-in shapes. To find a block's, search for its name or its last word. Any other block is a cube."""

from blockjudge.builds.block import Block
from blockjudge.capture.look.model import Model

# Importing a family registers its shapes.
from blockjudge.capture.look.shapes import building, furniture, plants, redstone  # noqa: F401
from blockjudge.capture.look.shapes.primitives import WHOLE, box, fixed, shape


def built_in_model(block: Block) -> Model:
    if not block.known:
        return fixed(box(WHOLE, "placeholder"))
    # Wax and silverfish do not show.
    name = block.name.removeprefix("waxed_").removeprefix("infested_")
    return shape[name](block if name == block.name else Block(name, block.states))
