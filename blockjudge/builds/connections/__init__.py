"""The game's rules for block states that depend on neighbours, applied where a file leaves those states out."""

from collections.abc import Callable

import numpy as np

from blockjudge.builds.block import Block
from blockjudge.builds.build import Build, Mask
from blockjudge.builds.connections import pairs
from blockjudge.builds.connections.editor import CLOCKWISE, FACES, OPPOSITE, SIDES, BlockTest, Cells, StateEditor

FaceTest = Callable[[Block, str], bool]

_NO_STAIRS = -1
_LICHENS = ("glow_lichen", "sculk_vein", "resin_clump")
# Blocks that give a post to the straight wall that they stand on.
_NEEDS_POST = ("torch", "_sign", "_banner", "_pressure_plate", "tripwire", "cactus_flower")
_SIGNAL_SOURCES = (
    *("redstone_block", "redstone_torch", "redstone_wall_torch", "lever", "_button", "_pressure_plate", "comparator"),
    *("daylight_detector", "detector_rail", "tripwire_hook", "trapped_chest", "target", "lectern", "jukebox"),
    *("sculk_sensor", "lightning_rod"),
)
# The game lists these as whole blocks that fences, panes and walls still do not join.
_NEVER_JOINED = ("leaves", "barrier", "pumpkin", "jack_o_lantern", "melon", "shulker_box")
_SUNKEN_CUBES = ("soul_sand", "mud")  # A player sinks into them, yet they hold things as a whole block does.
_WHOLE_UNDERSIDE = ("_carpet", "dirt_path", "farmland", "daylight_detector", "enchanting_table", "stonecutter")


def connect(build: Build) -> Build:
    """Return the build with its blocks joined as the game joins them, or the same object if no state was missing.

    No state that is given changes, and no block is added, moved or renamed.
    """
    editor = StateEditor(build)
    # In order: a fence needs the shape of the stairs and doors beside it, and a wall that of the fence above it.
    two_part_rules = (pairs.halves, pairs.door_states, pairs.beds, pairs.chests)
    building_rules = (stair_corners, fences, panes, gates, wall_sides, wall_posts)
    for rule in (*two_part_rules, *building_rules, redstone, tripwire, chorus, vines, snow, leaves):
        rule(editor)
    return editor.build()


def complete(build: Build) -> Build:
    """Return the build connected, and with every default state spelt out."""
    build = connect(build)
    palette = [block.with_states(**block.all_states) for block in build.palette]
    return build if palette == list(build.palette) else Build(build.grid, palette, build.format, build.error)


def _is_fence(block: Block) -> bool:
    return block.known and block.name.endswith("_fence")


def _is_pane(block: Block) -> bool:
    return block.known and block.name.endswith(("_pane", "_bars"))


def _is_wall(block: Block) -> bool:
    return block.known and block.name.endswith("_wall")


def _is_gate(block: Block) -> bool:
    return block.known and block.name.endswith("_fence_gate")


def _is_stairs(block: Block) -> bool:
    return block.known and block.name.endswith("_stairs")


def _gate_spans(block: Block, side: str) -> bool:
    """Whether the block is a gate with a post on this side."""
    return _is_gate(block) and block.state("facing") not in (side, OPPOSITE[side])


def _is_joinable(block: Block, face: str) -> bool:
    """Whether a fence, pane or wall attaches to this face."""
    return _has_full_face(block, face) and not block.name.endswith(_NEVER_JOINED)


def _has_full_face(block: Block, face: str) -> bool:
    if block.is_cube or block.name in _SUNKEN_CUBES or block.state("extended") == "false":
        return True
    if block.name == "snow":
        return face == "down" or block.state("layers") == "8"
    level = {"down": "bottom", "up": "top"}.get(face)
    if block.name.endswith("_slab"):
        return block.state("type") == level
    if _is_stairs(block):
        return block.state("half") == level or face in _backs_of_stairs(block)
    if block.name.endswith("_trapdoor") and block.state("open") == "false":
        return block.state("half") == level
    if block.name.endswith(("_door", "_trapdoor", "ladder")):
        return face == _panel_side(block)
    if block.name == "composter":
        return face != "up"
    return face == "down" and block.name.endswith(_WHOLE_UNDERSIDE)


def _backs_of_stairs(block: Block) -> tuple[str, ...]:
    facing = block.state("facing")
    right = CLOCKWISE[facing]
    backs = {"straight": (facing,), "inner_right": (facing, right), "inner_left": (facing, OPPOSITE[right])}
    return backs.get(block.state("shape"), ())


def _panel_side(block: Block) -> str:
    """Return the side of its cell that a door, ladder or open trapdoor lies against."""
    facing = block.state("facing")
    if facing not in SIDES:
        return ""
    if block.name.endswith("_door") and block.state("open") == "true":
        return CLOCKWISE[facing] if block.state("hinge") == "right" else OPPOSITE[CLOCKWISE[facing]]
    return OPPOSITE[facing]


def stair_corners(editor: StateEditor) -> None:
    """Set `shape`. Stairs turn where those behind or ahead run crosswise, unless that breaks a straight flight."""
    cells = editor.find(_is_stairs, lacking=["shape"])
    if not cells.size:
        return
    steps = np.array([editor.step[side] for side in SIDES], np.int32)
    own = editor.evaluate(cells, _orientation)

    def crosswise(direction: Cells, flight_side: int) -> tuple[Mask, Mask]:
        other = editor.evaluate(cells + direction, _orientation)
        crosses = (other != _NO_STAIRS) & (other // 4 == own // 4) & (other % 2 != own % 2)
        in_flight = editor.evaluate(cells + flight_side * steps[other % 4], _orientation) == own
        return crosses & ~in_flight, (other - own) % 4 == 1

    outer, outer_right = crosswise(steps[own % 4], flight_side=-1)
    inner, inner_right = crosswise(-steps[own % 4], flight_side=1)
    shape = np.where(outer, np.int8(1) + outer_right, np.where(inner, np.int8(3) + inner_right, np.int8(0)))
    editor.fill(cells, ("straight", "outer_left", "outer_right", "inner_left", "inner_right"), {"shape": shape})


def _orientation(block: Block) -> int:
    """Return the facing of stairs in quarter turns, plus four if they are upside down."""
    return SIDES.index(block.state("facing")) + 4 * (block.state("half") == "top") if _is_stairs(block) else _NO_STAIRS


def fences(editor: StateEditor) -> None:
    """Connect fences. Wooden fences and nether brick fences do not join each other."""
    _connect(editor, _is_wooden_fence, lambda block, face: _is_wooden_fence(block) or _accepts_fence(block, face))
    _connect(editor, _is_brick_fence, lambda block, face: _is_brick_fence(block) or _accepts_fence(block, face))


def _is_brick_fence(block: Block) -> bool:
    return block.name == "nether_brick_fence"


def _is_wooden_fence(block: Block) -> bool:
    return _is_fence(block) and not _is_brick_fence(block)


def _accepts_fence(block: Block, face: str) -> bool:
    return _gate_spans(block, face) or _is_joinable(block, face)


def panes(editor: StateEditor) -> None:
    _connect(editor, _is_pane, lambda block, face: _is_pane(block) or _is_wall(block) or _is_joinable(block, face))


def gates(editor: StateEditor) -> None:
    """Set `in_wall`, which lowers a gate that stands in a wall."""
    cells = editor.find(_is_gate, lacking=["in_wall"])
    if cells.size:
        walls = [
            editor.matches(cells, _gate_spans, side) & editor.matches(cells + editor.step[side], _is_wall)
            for side in SIDES
        ]
        editor.fill_flags(cells, {"in_wall": np.logical_or.reduce(walls)})


def wall_sides(editor: StateEditor) -> None:
    """Connect walls. A side is tall where the block above covers it."""
    cells = editor.find(_is_wall, lacking=SIDES)
    if not cells.size:
        return
    above = cells + editor.step["up"]
    joined = _neighbours(editor, cells, _accepts_wall, SIDES)
    heights = {}
    for side in SIDES:
        # A wall above may not have this side yet, but it is about to.
        pending = editor.matches(above, lambda block, side: _is_wall(block) and side not in dict(block.states), side)
        pending[pending] = editor.matches(above[pending] + editor.step[side], _accepts_wall, OPPOSITE[side])
        heights[side] = joined[side] * (np.int8(1) + (pending | editor.matches(above, _covers_side, side)))
    editor.fill(cells, ("none", "low", "tall"), heights)


def _accepts_wall(block: Block, face: str) -> bool:
    return _is_wall(block) or _is_pane(block) or _accepts_fence(block, face)


def _covers_side(block: Block, side: str) -> bool:
    if _is_wall(block) or _is_pane(block) or _is_fence(block):
        return block.state(side) not in ("none", "false")
    return _has_full_face(block, "down") or (_gate_spans(block, side) and block.state("open") == "false")


def wall_posts(editor: StateEditor) -> None:
    """Set `up`. A wall has a post unless it runs straight through, with nothing on top that needs one."""
    cells = editor.find(_is_wall, lacking=["up"])
    if not cells.size:
        return
    up = editor.step["up"]
    north, east, south, west = (editor.evaluate(cells, _side_height, side) for side in SIDES)
    straight = ((north > 0) == (south > 0)) & ((east > 0) == (west > 0)) & (north + east > 0)
    tall = (north + south == 4) | (east + west == 4)
    post = ~straight | (~tall & editor.matches(cells + up, _covers_middle)) | editor.matches(cells + up, _has_post)
    # A post runs on down through every wall below it.
    postless = np.zeros(editor.grid.size, bool)
    postless[cells[~post]] = True
    posts = cells[post]
    while posts.size:
        posts = posts[postless[posts - up]] - up
        postless[posts] = False
    editor.fill_flags(cells, {"up": ~postless[cells]})


def _side_height(block: Block, side: str) -> int:
    return ("none", "low", "tall").index(block.state(side))


def _has_post(block: Block) -> bool:
    return _is_wall(block) and ("up", "true") in block.states


def _covers_middle(block: Block) -> bool:
    if _has_full_face(block, "down") or block.name.endswith(_NEEDS_POST):
        return "hanging_sign" not in block.name
    is_aside = block.name.endswith(("door", "ladder", "_slab", "_wall_head", "_wall_skull", "bell", "_bed"))
    is_clear = block.state("hanging") == "true" or block.state("open") == "true" or block.state("axis") in ("x", "z")
    return block.kind.body == "part" and not is_aside and not is_clear


def redstone(editor: StateEditor) -> None:
    """Connect wire to signal sources and to wire one step up or down. With one connection it runs straight on."""
    cells = editor.find(_is_wire, lacking=SIDES)
    if not cells.size:
        return
    up = editor.step["up"]
    has_headroom = ~editor.matches(cells + up, _conducts)
    joined = _neighbours(editor, cells, _accepts_wire, SIDES)
    climbs = {}
    for side in SIDES:
        beside = cells + editor.step[side]
        rises = has_headroom & editor.matches(beside, _carries_wire) & editor.matches(beside + up, _is_wire)
        falls = ~editor.matches(beside, _conducts) & editor.matches(beside - up, _is_wire)
        joined[side] |= rises | falls
        climbs[side] = rises & editor.matches(beside, _has_full_face, OPPOSITE[side])
    along_x, along_z = joined["east"] | joined["west"], joined["north"] | joined["south"]
    runs_on = {"north": ~along_x, "south": ~along_x, "east": ~along_z, "west": ~along_z}
    shapes = {side: (joined[side] | runs_on[side]).astype(np.int8) + climbs[side] for side in SIDES}
    editor.fill(cells, ("none", "side", "up"), shapes)


def _is_wire(block: Block) -> bool:
    return block.name == "redstone_wire"


def _conducts(block: Block) -> bool:
    is_solid = block.is_opaque and block.name not in ("redstone_block", "observer", "tnt", "glowstone")
    return is_solid or block.name in ("slime_block", "soul_sand", "mud")


def _carries_wire(block: Block) -> bool:
    return _has_full_face(block, "up") or block.name.endswith(("hopper", "_trapdoor"))


def _accepts_wire(block: Block, face: str) -> bool:
    if block.name == "repeater":
        return block.state("facing") in (face, OPPOSITE[face])
    if block.name == "observer":
        return block.state("facing") == OPPOSITE[face]
    return _is_wire(block) or block.name.endswith(_SIGNAL_SOURCES)


def tripwire(editor: StateEditor) -> None:
    def accepts_string(block: Block, face: str) -> bool:
        return block.name == "tripwire" or (block.name == "tripwire_hook" and block.state("facing") == face)

    _connect(editor, lambda block: block.name == "tripwire", accepts_string)


def chorus(editor: StateEditor) -> None:
    def accepts_branch(block: Block, face: str) -> bool:
        return block.name in ("chorus_plant", "chorus_flower") or (block.name == "end_stone" and face == "up")

    _connect(editor, lambda block: block.name == "chorus_plant", accepts_branch, FACES)


def vines(editor: StateEditor) -> None:
    """Attach vines and lichen that were given no face at all to the blocks beside them."""
    _connect(editor, lambda block: block.name == "vine" and _has_no_faces(block), _has_full_face, (*SIDES, "up"))
    _connect(editor, lambda block: block.name in _LICHENS and _has_no_faces(block), _has_full_face, FACES)


def _has_no_faces(block: Block) -> bool:
    return dict(block.states).keys().isdisjoint(FACES)


def snow(editor: StateEditor) -> None:
    """Set `snowy` on grass under snow. Without snow in the build, the default is already right."""
    if any(map(_is_snow, editor.palette)):
        cells = editor.find(lambda block: "snowy" in block.kind.states, lacking=["snowy"])
        if cells.size:
            editor.fill_flags(cells, {"snowy": editor.matches(cells + editor.step["up"], _is_snow)})


def _is_snow(block: Block) -> bool:
    return block.name in ("snow", "snow_block", "powder_snow")


def leaves(editor: StateEditor) -> None:
    """Make leaves persistent, as the game does with placed ones. Otherwise a pasted hedge would decay."""
    editor.fill_all(editor.find(lambda block: "persistent" in block.kind.states, ["persistent"]), persistent="true")


def _connect(editor: StateEditor, kind: BlockTest, accepts: FaceTest, faces: tuple[str, ...] = SIDES) -> None:
    """Connect blocks of this kind to each neighbour that `accepts` them on its adjoining face."""
    cells = editor.find(kind, lacking=faces)
    if cells.size:
        editor.fill_flags(cells, _neighbours(editor, cells, accepts, faces))


def _neighbours(editor: StateEditor, cells: Cells, accepts: FaceTest, faces: tuple[str, ...]) -> dict[str, Mask]:
    return {face: editor.matches(cells + editor.step[face], accepts, OPPOSITE[face]) for face in faces}
