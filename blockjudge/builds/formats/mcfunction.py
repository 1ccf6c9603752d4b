"""Lists of commands (.mcfunction), of which `setblock` and `fill` are followed as Java Edition runs them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from blockjudge.builds.block import AIR, AIR_NAMES, Block, catalog, renamed
from blockjudge.builds.build import Build, Mask
from blockjudge.builds.errors import UnsupportedError
from blockjudge.builds.formats.canvas import BlockCanvas, WorldBox
from blockjudge.builds.formats.source import Source
from blockjudge.records import BlockjudgeError

SUFFIXES = (".mcfunction",)
MAX_LINES = 4_000_000  # Each costs about 300 bytes while the file is read.

MAX_COMPARISONS = 1_000_000  # Each block named after `replace` is compared with the whole palette.

_TELEPORTS = ("tp", "teleport", "spreadplayers")
# Commands that cannot change a block. All others but `setblock` and `fill` are refused.
_IGNORED_VERBS = (
    *("advancement", "attribute", "bossbar", "clear", "damage", "data", "defaultgamemode", "difficulty", "effect"),
    *("enchant", "experience", "fillbiome", "forceload", "gamemode", "gamerule", "give", "item", "kill", "list"),
    *("locate", "loot", "me", "msg", "particle", "playsound", "recipe", "ride", "say", "scoreboard", "seed"),
    *("setworldspawn", "spawnpoint", "stopsound", "summon", "tag", "team", "teammsg", "tell", "tellraw", "time"),
    *("title", "weather", "worldborder", "xp", *_TELEPORTS),
)
_BUILDING_ENTITY = re.compile(r"summon\s+(minecraft:)?(falling_block|tnt|command_block_minecart)")
# Real commands that we cannot follow, with macros and plugins' commands. Any other word is prose, or cut off.
_BUILDING_VERB = re.compile(
    r"clone|data|execute|fill|fillbiome|function|item|loot|place|return|schedule|setblock|structure|summon"
    r"|[$/].+|\w+:\w+"
)
_OTHER_EDITION = re.compile(r"\S+\s+(-?\d|\[.*\])")  # A data value, or Bedrock's states, after the block's name.
_PLACES_BLOCKS = re.compile(r"^[ \t]*/?(execute .*?run )?(setblock|fill)[ \t]+[-~^\d]", re.M | re.I)
_EXECUTE_PREFIX = re.compile(r"execute(?:\s+(?:as|at)\s+\S+)+\s+run\s+")
_EXECUTES = re.compile(r"^(?>execute\s(?:.*?\s)??run\s+)+")
_COORDINATE = r"(~|~?[-+]?\d{1,9})(?:\.0*)?\s+"
_PLACEMENTS = {"setblock": re.compile(_COORDINATE * 3 + "(.+)"), "fill": re.compile(_COORDINATE * 6 + "(.+)")}
_BLOCK = r"[^\s\[{]+(?:\[[^\]]*\])?(?:\{.*\})?"
_ENDING = re.compile(
    rf"(?P<block>{_BLOCK})(?:\s+replace(?:\s+(?!(?:destroy|hollow|outline|strict)$)(?P<only>{_BLOCK}))?)?"
    r"(?:\s+(?P<mode>destroy|hollow|keep|outline|strict))?"
)


@dataclass(frozen=True, eq=False)
class _Paint:
    block: Block
    mode: str  # "hollow", "outline", or "" for every cell.
    only: Block | None  # The only block that it replaces. `keep` replaces air.


def recognises(source: Source) -> bool:
    if source.is_json or "\0" in source.text or not source.text.strip():
        return False
    return source.path.suffix.lower() in SUFFIXES or _PLACES_BLOCKS.search(source.text) is not None


def read(source: Source) -> Build:
    if source.text.count("\n") > MAX_LINES:
        raise BlockjudgeError(f"It has more than the limit of {MAX_LINES:,} lines. Use fill, or save a .schem file.")
    commands = list(_commands(source.text))
    corners = np.array([corners for corners, _ in commands], np.int64).reshape(-1, 2, 3)
    paints = [paint for _, paint in commands]
    if paints and _is_truncated(paints[-1].block, source.text):
        raise BlockjudgeError(f"It ends in the middle of a block's name, {paints[-1].block.name!r}. Save it again.")
    canvas = BlockCanvas(WorldBox.of(corners[[paint.block.name not in AIR_NAMES for paint in paints]]))
    indices = {paint: canvas.index(paint.block) for paint in dict.fromkeys(paints)}
    replaced = _replaced({paint.only for paint in indices if paint.only}, canvas.palette)
    for box, (sides, paint) in zip(canvas.boxes(corners), commands, strict=True):
        if paint.mode or paint.only:
            _apply(canvas, WorldBox.between(sides[:3], sides[3:]), paint, replaced)
        else:
            canvas.grid[box] = indices[paint]
    return canvas.build("mcfunction")


def _is_truncated(last: Block, text: str) -> bool:
    """Whether the text ends in part of a block's name. No other cut that leaves a valid command can be detected."""
    return not last.known and text.endswith(last.name) and any(name.startswith(last.name) for name in catalog())


def _apply(canvas: BlockCanvas, span: WorldBox, paint: _Paint, replaced: dict[Block, Mask]) -> None:
    inner = WorldBox(tuple(side + 1 for side in span.low), tuple(side - 1 for side in span.high))
    cells, inside = canvas.grid[span.within(canvas.span)], canvas.grid[inner.within(canvas.span)]
    before, kept = cells.copy(), inside.copy() if paint.mode == "outline" else 0
    cells[...] = canvas.index(paint.block)
    if paint.mode:
        inside[...] = kept
    if paint.only:
        np.copyto(cells, before, where=~replaced[paint.only][before])


def _replaced(filters: set[Block], palette: list[Block]) -> dict[Block, Mask]:
    """Return a mask of the palette entries that match each block named after `replace`."""
    if len(filters) * len(palette) > MAX_COMPARISONS:
        raise BlockjudgeError("It replaces too many different blocks to follow. Save the build as a .schem file.")
    return {only: np.array([_matches(block, only) for block in palette]) for only in filters}


def _matches(block: Block, only: Block) -> bool:
    states = dict(block.states) | block.all_states
    return block.name == only.name and all(states.get(key) == value for key, value in only.states)


def _commands(text: str) -> Iterator[tuple[list[int], _Paint]]:
    """Yield each `setblock` and `fill` as its two corners (six numbers) and what it places between them."""
    origins = set()
    teleports = 0
    for number, line in _lines(text):
        command = line.removeprefix("/")
        prefix = match[0] if (match := _EXECUTE_PREFIX.match(command)) else ""
        verb, arguments = _split_verb(command.removeprefix(prefix))
        try:
            if verb not in _PLACEMENTS:
                teleports += _ignored_verb(command) in _TELEPORTS
                continue
            relative, sides, paint = _parse_placement(verb, arguments)
            # In a function a teleport does not move `~`. After `at`, or typed with a slash, it does.
            origin = (prefix, teleports if prefix or line.startswith("/") else 0) if True in relative else None
            origins.update([(relative[:3], origin), (relative[-3:], origin)])
            if len(origins) > 1:
                raise UnsupportedError(
                    "Its coordinates count from different places, and we cannot know how far apart those are. "
                    "Use `~` in all commands or in none, with one `execute` prefix and no teleport between them."
                )
        except BlockjudgeError as error:
            raise type(error)(f"Line {number}: {error}") from None
        yield sides, paint


def _lines(text: str) -> Iterator[tuple[int, str]]:
    """Yield each command with the number of its last line. A backslash at the end of a line continues it."""
    start = ""
    for number, line in enumerate(text.splitlines(), start=1):
        command = start + line.strip()
        start = command[:-1] if command.endswith("\\") else ""
        if command and not start and not command.startswith("#"):
            yield number, command
    if start:
        raise BlockjudgeError("The last line ends in a backslash. Save the file again if it was cut off.")


def _split_verb(command: str) -> tuple[str, str]:
    verb, *arguments = command.split(None, 1) or [""]
    return verb.lower(), "".join(arguments)


def _ignored_verb(command: str) -> str:
    """Return the verb that a command runs after any `execute`. Raise if it might change a block."""
    run = _EXECUTES.sub("", command, count=1)
    verb, _ = _split_verb(run)
    if verb not in _IGNORED_VERBS or _BUILDING_ENTITY.match(run):
        raise (UnsupportedError if _BUILDING_VERB.fullmatch(verb) else BlockjudgeError)(
            f"{command[:60]!r} may change blocks in a way that cannot be followed. Use plain setblock and fill, "
            "or run it in the game and save the build."
        )
    return verb


def _parse_placement(verb: str, arguments: str) -> tuple[tuple[bool, ...], list[int], _Paint]:
    """Parse a command's arguments into which coordinates are relative, the two corners, and what it places."""
    match = _PLACEMENTS[verb].fullmatch(arguments)
    if not match:
        kind = UnsupportedError if re.search(r"\^|\d\.\d", arguments) else BlockjudgeError
        raise kind(f"{verb} needs whole-number coordinates, such as 3 or ~-2, and then a block.")
    *words, ending = match.groups()
    numbers = [int(word.lstrip("~") or 0) for word in words]
    return tuple([word[0] == "~" for word in words]), numbers[:3] + numbers[-3:], _parse_paint(ending)


@lru_cache(maxsize=4096)
def _parse_paint(text: str) -> _Paint:
    ending = _ENDING.fullmatch(text)
    if not ending:
        raise (UnsupportedError if _OTHER_EDITION.match(text) else BlockjudgeError)(
            f"{text[:60]!r} is not a block and a mode, such as `oak_stairs[facing=north] keep`. "
            "Data values, as before 1.13 and in Bedrock Edition, are not read."
        )
    if (ending["only"] or "").startswith("#"):
        raise UnsupportedError("Block tags are not supported, since data packs define them. Name each block.")
    only = renamed(Block.parse(ending["only"])) if ending["only"] else None
    if ending["mode"] == "keep" or (only and only.name in AIR_NAMES):
        only = AIR
    mode = ending["mode"] if ending["mode"] in ("hollow", "outline") else ""
    return _Paint(renamed(Block.parse(ending["block"])), mode, only)
