"""What the three dialects build, and what a program is told when it goes wrong."""

import json
import random

import pytest

from blockjudge.builds import Block, Build, read_build
from blockjudge.builds.programs import inventory, open_world, run_program
from blockjudge.builds.site import find_site
from blockjudge.records import BlockjudgeError
from tests.builds.programs_kit import HUT, HUT_COUNTS, names


def survive(body, materials=()):
    put = "const put = (name, x, y, z) => placeItem(bot, name, new Vec3(x, y, z));"
    return run_program(f"async function build(bot) {{ {put}\n{body}\n}}", materials)


def test_a_block_needs_the_ground_or_a_neighbour_and_a_free_cell():
    outcome = survive(
        """await put("stone", 0.9, 0, -0.1);
        await put("glass", 0, 0, -1);
        await put("glass", 1, 1, -1);
        await put("glass", 5, -1, 5);
        await put("dirt", 0, 1, -1); await put("dirt", 1, 1, -1);
        await put("water_bucket", 3, 0, -1); await put("sand", 3, 1, -1); await put("sand", 3, 0, -1);
        await put("air", 0, 0, -1); await put("dirt", 9999, 0, 0); await put("dirt", NaN, 0, 0);"""
    )
    assert (names(outcome.build), outcome.error, outcome.refused) == ({"dirt": 2, "stone": 1, "sand": 1}, None, 7)
    assert outcome.reasons[0].startswith("Line 1: glass at (0, 0, -1)")
    causes = "already there", "would float", "the ground fills", "would float", "bot.dig", "outside the world"
    assert all(cause in reason for cause, reason in zip(causes, outcome.reasons, strict=True))


def test_doors_beds_and_tall_plants_get_both_halves_or_neither():
    build = survive("await put('oak_door[facing=east]', 0, 0, 0); await put('lilac', 1, 0, 0)").build
    assert [str(build[0, y, 0]) for y in (0, 1)] == [
        f"minecraft:oak_door[facing=east,half={h}]" for h in ("lower", "upper")
    ]
    assert [build[1, y, 0].state("half") for y in (0, 1)] == ["lower", "upper"]
    bed = survive("await put('stone', 0, 0, -1); await put('red_bed', 0, 0, 0)").build
    assert [(bed[0, 0, z].state("part"), bed[0, 0, z].state("facing")) for z in (1, 2)] == [
        ("foot", "south"),
        ("head", "south"),
    ]
    lintel = "for (const [x, y] of [[0, 0], [0, 1], [1, 1]]) await put('stone', x, y, 0);"
    cramped = survive(f"{lintel} await put('oak_door', 1, 0, 0)")
    assert names(cramped.build) == {"stone": 3}
    assert "other half" in cramped.reasons[0]


def test_torches_ladders_and_lanterns_hang_on_what_holds_them():
    build = survive(
        """for (const [x, y] of [[0, 0], [0, 1], [0, 2], [-1, 2]]) await put('stone', x, y, 0);
        await put('torch', 1, 2, 0); await put('torch', 0, 3, 0); await put('ladder', 1, 0, 0);
        await put('lantern', -1, 1, 0);"""
    ).build
    hung = ["ladder[facing=east]", "lantern[hanging=true]", "stone", "torch", "wall_torch[facing=east]"]
    assert build.palette[1:] == tuple(map(Block.parse, hung))


def test_the_bot_sees_digs_and_places_by_hand():
    outcome = survive(
        """const at = (x, y, z) => bot.blockAt(new Vec3(x, y, z));
        await put("oak_door", 5, 0, 0);
        console.log(at(0, -1, 0).name, at(0, 0, 0).name, at(5, 1, 0).getProperties().half);
        console.log(`${bot.findBlock({ matching: mcData.blocksByName.oak_door.id }).position}`);
        await bot.dig(at(5, 1, 0));
        await bot.dig(at(0, -1, 0));
        await bot.equip(bot.inventory.items().find((item) => item.name === "glass"), "hand");
        await bot.placeBlock(at(0, -2, 0), new Vec3(0, 1, 0));
        await bot.pathfinder.goto(new GoalNear(9, 0, 9, 1));
        console.log(bot.entity.position.floored().toString());"""
    )
    assert (outcome.error, names(outcome.build)) == (None, {"glass": 1, "grass_block": 8})
    assert outcome.output == "grass_block air upper\n(5, 0, 0)\n(9, 0, 9)\n"


@pytest.mark.parametrize("depth", [0, 1, 3])
def test_a_path_or_well_that_is_dug_leaves_the_house_on_the_ground(depth):
    outcome = survive(
        f"""for (let y = 0; y < 3; y++) for (let i = 0; i < 25; i++) await put("bricks", i % 5, y, i / 5);
        for (let y = -1; y >= -4; y--) await bot.dig(bot.blockAt(new Vec3(8, y, 2)));
        await put("oak_planks", 8, -{depth}, 2);"""
    )
    site = find_site(outcome.build)
    assert (site.ground, outcome.placed) == (depth, 75 + bool(depth))
    assert site.architecture[:, :depth].sum() <= 1 and outcome.build[1, depth, 1].name == "bricks"


def test_commands_have_no_ground():
    assert run_program("block(0, -3, 0, 'stone')").build.blocks == 1


def test_voyagers_preparations_do_not_stop_a_program_or_widen_its_inventory():
    outcome = survive(
        """const count = (name) => bot.inventory.count(mcData.itemsByName[name].id);
        if (!bot.inventory.findInventoryItem(mcData.itemsByName.iron_pickaxe.id)) return;
        if (count("sand") || !count("yellow_dye") || mcData.itemsByName.sandd) return;
        if (!bot.inventory.emptySlotCount()) return;
        for (let tries = 0; count("sand") < 64; tries++) if (tries) return; else await mineBlock(bot, "sand", 64);
        const lawn = { matching: mcData.blocksByName.grass_block.id, maxDistance: 2 };
        if (!(await exploreUntil(bot, new Vec3(1, 0, 1), 60, () => bot.findBlock(lawn)))) return;
        new Movements(bot, mcData).scafoldingBlocks.push(mcData.itemsByName.dirt.id);
        const plan = structuredClone({ names: new Set(["sand", "oak_boat", "water_bucket", "yellow_concrete"]) });
        for (const name of plan.names) if (bot.blockAt(new Vec3(0, 0, 0)).type === 0) await put(name, 0, 0, 0);""",
        ["yellow_concrete"],
    )
    assert (names(outcome.build), outcome.error, outcome.refused) == ({"yellow_concrete": 1}, None, 3)


def test_a_material_stocks_the_blocks_that_count_as_it():
    assert inventory([]) == ()
    assert len(inventory(["wool"])) == 16
    assert inventory(["snow"])[0] == "snow_block"
    assert inventory(["minecraft:oak_door", "Torch"]) == ("oak_door", "torch")
    assert {"sandstone", "sandstone_stairs", "red_wool"} <= set(inventory(["sandstone", "red blocks"]))


def test_only_the_tasks_materials_are_in_the_inventory(tmp_path, caplog):
    outcome = survive("await put('red_wool', 0, 0, 0); await put('gold_block', 1, 0, 0)", ["wool"])
    assert (names(outcome.build), outcome.error) == ({"red_wool": 1}, None)
    assert "gold_block at (1, 0, 0) is not in the inventory" in outcome.reasons[0]
    (tmp_path / "hut.js").write_text(HUT)
    assert names(read_build(tmp_path / "hut.js", materials=["oak_door"])) == {"oak_door": 2}
    assert "refused: 6" in caplog.text


def test_commands_are_as_free_as_a_schematic():
    assert run_program("block(0, 9, 0, 'gold_block')", ["wool"]).build.blocks == 1


def test_a_name_with_odd_characters_does_not_end_a_program_of_commands():
    outcome = run_program("""safeSetBlock(0, 0, 0, "Jack o'Lantern"); safeSetBlock(1, 0, 0, "what?");""")
    assert (names(outcome.build), outcome.error) == ({"jack_o_lantern": 1, "what_": 1}, None)


def test_python_builds_by_the_same_rule_as_a_program():
    chance = random.Random(0)
    kinds = ["white_wool", "red_wool", "stone", "oak_door"]
    moves = [(*(chance.randint(-1, 4) for _ in "xyz"), chance.choice(kinds)) for _ in range(300)]
    with open_world(["wool", "oak_door"]) as world:
        placed = world.place(moves[:100]) + world.place([]) + [world.place([move])[0] for move in moves[100:]]
        build = world.build()
        with pytest.raises(BlockjudgeError, match="Did you mean stone"):
            world.place([(0, 0, 0, "stoen")])
    outcome = survive(
        f"for (const [x, y, z, name] of {json.dumps(moves)}) await put(name, x, y, z);", ["wool", "oak_door"]
    )
    assert (build, placed.count(False)) == (outcome.build, outcome.refused)
    assert 20 < sum(placed) < 280
    with pytest.raises(BlockjudgeError, match="closed"):
        world.build()


@pytest.mark.parametrize("seed", range(8))
def test_mc_benchs_calls_build_what_the_games_commands_do(seed, tmp_path):
    chance = random.Random(seed)
    calls, commands = [], []
    for _ in range(25):
        corners = [chance.randint(-20, 20) for _ in range(6)]
        name = chance.choice(["stone", "air", "minecraft:glass", "oak_log", "oak_log"])
        states = {"axis": chance.choice("xy")} if name == "oak_log" and chance.random() < 0.7 else {}
        block = name + "".join(f"[axis={axis}]" for axis in states.values())
        mode = chance.choice(
            ["replace", "destroy", "keep", "hollow", "outline", "replace oak_log[axis=y]", "replace air"]
        )
        options = {"blockStates": states, "mode": mode.split()[0], "replaceFilter": mode.partition(" ")[2]}
        commands.append(f"fill {' '.join(map(str, corners))} {block} {mode}")
        calls.append(f"await safeFill(...{[side + 0.5 for side in corners]}, '{name}', {json.dumps(options)});")
        commands.append(f"setblock {' '.join(map(str, corners[:3]))} dirt keep")
        calls.append(f"safeSetBlock(x + {corners[0]}, y + {corners[1]}, z + {corners[2]}, 'dirt', {{mode: 'keep'}});")
    (tmp_path / "a.mcfunction").write_text("\n".join(commands))
    stub = "async function safeSetBlock(x, y, z, blockType, options = {}) {}"
    outcome = run_program(f"{stub}\nasync function buildCreation(x, y, z) {{ {''.join(calls)} }}")
    assert (outcome.build, outcome.error) == (read_build(tmp_path / "a.mcfunction"), None)


@pytest.mark.parametrize("seed", range(8))
def test_minebenchs_calls_build_what_its_json_does(seed, tmp_path):
    chance = random.Random(seed)
    calls, plan = [], {"version": "1.0", "boxes": [], "lines": [], "blocks": []}
    for call in chance.choices(["box", "line", "block"], [1, 2, 6], k=90):
        numbers, kind = (
            [chance.randint(10, 20) for _ in range(6)],
            chance.choice(["stone", "snow", "grass", "air", "odd"]),
        )
        start, end = dict(zip("xyz", numbers[:3], strict=True)), dict(zip("xyz", numbers[3:], strict=True))
        corners = dict(zip(["x1", "y1", "z1", "x2", "y2", "z2"], numbers, strict=True))
        key, entry = {"box": ("boxes", corners), "line": ("lines", {"from": start, "to": end})}.get(
            call, ("blocks", start)
        )
        plan[key].append(entry | {"type": kind})
        calls.append(f"{call}(...{[n + 0.7 for n in (numbers[:3] if call == 'block' else numbers)]}, '{kind}');")
    (tmp_path / "a.json").write_text(json.dumps(plan))
    assert run_program("\n".join(calls)).build == read_build(tmp_path / "a.json")


@pytest.mark.parametrize("reply", ["{}", "<build_plan>A wall.</build_plan>\n```json\n{}\n```"])
def test_minebenchs_tool_call_is_a_program(reply, tmp_path):
    call = {"tool": "voxel.exec", "input": {"code": '// A wall.\nbox(0, 0, 0, 2, 1, 0, "stone");', "seed": 123}}
    (tmp_path / "a.js").write_text(reply.format(json.dumps(call, indent=1)))
    assert names(read_build(tmp_path / "a.js")) == {"stone": 6}


def test_minebenchs_published_build_survives_as_a_program(shared):
    path = shared / "agent-formats/minebench/docs_example_expanded.json"
    code = f"""const plan = {path.read_text()};
    for (const b of plan.blocks) block(b.x, b.y, b.z, b.type);
    for (const {{from: a, to: b, type}} of plan.lines) line(a.x, a.y, a.z, b.x, b.y, b.z, type);
    for (const b of plan.boxes) box(b.x1, b.y1, b.z1, b.x2, b.y2, b.z2, b.type);"""
    assert run_program(code).build == read_build(path)


@pytest.mark.parametrize(
    ("failure", "words"),
    [
        ("null.x", "TypeError"),
        ("throw new Error('no\\nroof')", "no roof"),
        ("box(0, 0, 0, 1, undefined, 1, 'stone')", "finite number"),
        ("block(0, 0, 0)", "must be a string"),
        ("safeFill(0, 0, 0, 1, 1, 1, 'stone', {mode: 'solid'})", 'no mode "solid"'),
        ("(function deep() { deep(); })()", "call stack"),
        ("async function main() { await 0; null.x; } main()", "TypeError"),
        ("async function main() { await 0; null.x; } main().then(() => {})", "TypeError"),
        ("(async () => { await 0; null.x; })()", "TypeError"),
        ("(() => { wall(); async function wall() { await 0; null.x; } })()", "TypeError"),
        ("const wall = async () => null.x; if (true) wall()", "TypeError"),
        ("[1].forEach(async () => null.x)", "TypeError"),
        ("undefined.forEach(async () => {})", "reading 'forEach'"),
        ("setTimeout(async () => null.x, 10)", "TypeError"),
    ],
)
def test_a_program_that_throws_keeps_its_blocks_and_is_told_the_line(failure, words):
    outcome = run_program(f"Here it is:\n```js\nblock(0, 0, 0, 'stone');\n{failure};\n```")
    assert outcome.build == Build([[[1]]], ["air", "stone"])
    assert outcome.error == outcome.build.error
    assert outcome.error.startswith("Line 4: ") and words in outcome.error and failure in outcome.error


def test_an_error_that_the_program_handles_is_not_reported():
    code = "async function risky() { null.x; }\ntry { await risky(); } catch {}\nrisky().catch(() => {});"
    assert run_program(code + "await Promise.allSettled([risky()]); block(0, 0, 0, 'stone');").error is None


def test_a_method_may_share_its_name_with_an_async_function():
    code = (
        "async function wall() {}\nclass Hut { wall(x = Math.abs(1)) { block(x, 0, 0, 'stone'); } }\nnew Hut().wall();"
    )
    assert run_program(code).build.blocks == 1


def test_mistakes_are_explained():
    assert run_program("let a;\nlet b = ;\n").error.startswith("Line 2: SyntaxError")
    assert "cut off" in run_program(HUT[:-20].rpartition("\n")[0]).error
    assert "never settled" in run_program("await new Promise(() => {})").error
    assert 'no block named "oak_plank". Did you mean oak_planks?' in survive("await put('oak_plank', 0, 0, 0)").error
    assert "must be a Vec3" in survive("await placeItem(bot, 'stone', 1, 2, 3)").error


def test_inspect_capture_and_convert_show_the_error(run, tmp_path):
    (path := tmp_path / "hut.js").write_text(HUT.replace('bot.chat("Done.")', "finish()"))
    results = [
        run("inspect", path, "--json", "--material", "oak_planks"),
        run("convert", path, tmp_path / "hut.schem"),
        run("capture", path, "--out", tmp_path, "--size", 64, "--views", 1),
    ]
    for result in results:
        assert result.exit_code == 0
        assert "Line 13: ReferenceError: finish is not defined" in result.stderr
    assert json.loads(results[0].stdout)["error"].startswith("Line 13")
    assert read_build(tmp_path / "hut.schem").counts() == HUT_COUNTS
