"""Which part of a file or a model's reply is the program, and where it starts."""

import gzip
import time

import pytest

from blockjudge.builds import BUILD_SUFFIXES, read_build
from blockjudge.builds.programs import run_program
from blockjudge.builds.programs.syntax import MAX_BYTES, holds_program
from blockjudge.records import BlockjudgeError
from tests.builds.programs_kit import HUT, HUT_COUNTS, names


def test_the_last_async_function_of_the_bot_is_run():
    earlier = "async function draft(bot) { throw new Error('no'); }\n"
    later = "async function roof(bot, height = 3) { throw new Error('no'); }\n// The function for (x, y).\n"
    outcome = run_program(earlier + HUT + later)
    assert (outcome.build.counts(), outcome.error, outcome.output, outcome.refused) == (HUT_COUNTS, None, "Done.\n", 0)


@pytest.mark.parametrize("optional", ["size = [3, 2]", "size = { width: 3, height: 2 }", "{ width, height } = {}"])
def test_an_entry_point_may_have_optional_parameters_with_commas_in_them(optional):
    outcome = run_program(HUT.replace("buildHut(bot)", f"buildHut(bot, {optional})"))
    assert (outcome.build.counts(), outcome.error) == (HUT_COUNTS, None)


@pytest.mark.parametrize(
    "saved",
    [
        b"\xef\xbb\xbf" + HUT.replace("\n", "\r\n").encode(),
        HUT.encode("utf-16"),
        gzip.compress(HUT.encode()),
        f"```javascript\n{HUT}```\n",
        f"Plan:\n```\n#.#\n```\nCode:\n```js\n{HUT.rstrip()}```\nRun it with:\n```sh\nnode hut.js\n```",
        f"<description>A hut.</description>\n<code>\n```\n{HUT}```\n</code>",
        f"<description>A hut.</description>\r\n<code>\r\n{HUT}</code>",
        f"{HUT}```",
        f"/*\n```js\nbuildHut(bot)\n```\n*/\n{HUT}",
        f"#!/bin/node\n'use strict';\nconst {{ Vec3 }} = require('vec3');\n{HUT}module.exports = {{ buildHut }};",
        f"const mcData = require('minecraft-data')(bot.version);\n{HUT}module.exports = buildHut",
        "import { Vec3 as V } from 'vec3';\n"
        + HUT.replace("async function buildHut", "export async function buildHut"),
        HUT.replace("async function buildHut(bot)", "export default async function (bot)"),
        HUT.replace("async function buildHut(bot)", "const buildHut = async (bot) =>"),
        f"{HUT}buildHut(bot);",
        f"{HUT}await buildHut(bot) // Go.",
        f"{HUT}const me = require('mineflayer').createBot({{}});\nme.once('spawn', () => buildHut(me));",
        f"**Code:** ```javascript\n{HUT}```",
        f"<think>\n```js\nasync function draft(bot) {{\n```\n</think>\n```js\n{HUT}```",
        f"<description>It uses <code>wall</code>.</description><code>{HUT.rstrip()}</code>\nEnjoy!",
        f"async function all(bot) {{ await buildHut(bot); await tidy(bot); }}\n{HUT}async function tidy(bot) {{}}",
    ],
    ids=range(21),
)
def test_a_program_is_read_as_people_save_it(saved, tmp_path, caplog):
    (path := tmp_path / "Hut.JS").write_bytes(saved if isinstance(saved, bytes) else saved.encode())
    build = read_build(path)
    assert (build.counts(), build.error, build.format, caplog.text) == (HUT_COUNTS, None, "program", "")


SIZE = "const { Vec3 } = require('vec3'), WIDTH = 3;\n"
ROW = (
    "async function row(bot) {\n  for (let x = 0; x < WIDTH; x++) await placeItem(bot, 'stone', new Vec3(x, 0, 0));\n}"
)
POST = "async function post(bot) { await placeItem(bot, 'stone', new Vec3(9, 0, 9)); }"


@pytest.mark.parametrize(
    ("fences", "blocks"),
    [
        (["await placeItem(bot, 'stoen', origin);", SIZE + ROW], 3),
        (["await placeItem(bot, 'stone', new Vec3(7, 0, 7));", SIZE + ROW], 3),
        ([SIZE + ROW, "const WIDTH = 10;\n..."], 3),
        ([SIZE.replace("3;", "9;") + ROW + "\nrow(bot);", SIZE + ROW], 3),
        ([SIZE + ROW, "const { Vec3 } = require('vec3');\nconst bot = connect();\nrow(bot);"], 3),
        ([SIZE, ROW], 3),
        (["const XS = [0, 1, 2];", ROW.replace("let x = 0; x < WIDTH; x++", "const x of XS")], 3),
        ([SIZE + ROW[:-1], "}"], 3),
        (["async function all(bot) { await row(bot); await post(bot); }", SIZE + ROW, POST], 4),
        ([SIZE + ROW, POST, "await row(bot);\nawait post(bot);"], 4),
        (["block(0, 0, 0, 'stone');", "block(1, 0, 0, 'stone');"], 2),
        ([f"{SIZE}{ROW}\n{POST}\nasync function all(bot) {{ await row(bot); await post(bot); }}", POST], 4),
    ],
    ids=range(12),
)
def test_of_several_fences_the_programs_parts_are_run_and_drafts_and_excerpts_are_not(fences, blocks):
    outcome = run_program("\nAnd then:\n".join(f"```js\n{code}\n```" for code in fences))
    assert (outcome.build.blocks, outcome.error, outcome.refused) == (blocks, None, 0)


@pytest.mark.parametrize("plan", ["```\n###\n#.#\n```", "```javascript\nawait safeSetBlock(9, 9, 9, 'dirt');\n```"])
def test_fences_in_the_plan_before_mc_benchs_tags_are_not_the_program(plan):
    code = "async function buildCreation(x, y, z) {\n  await safeFill(x, y, z, x + 2, y, z, 'stone');\n  oops();\n}"
    outcome = run_program(f"<build_planning>\n{plan}\n</build_planning>\n<code>\n{code}\n</code>")
    assert names(outcome.build) == {"stone": 3}
    assert outcome.error.startswith(f"Line {plan.count(chr(10)) + 7}: ReferenceError")


@pytest.mark.parametrize(
    ("before", "after", "blocks"),
    [
        ("const build = async b => { await row(b); await post(b); };", "", 4),
        ("", "async function spare(b) { await placeItem(b, 'stoen', new Vec3(5, 0, 5)); }", 1),
        ("", "async function main() { await row(bot); await post(bot); }", 4),
        ("async function build() { await row(bot); await post(bot); }", "", 4),
        ("async function build(bot) { for (const step of [row, post]) await step(bot); }", "", 4),
        ("async function build(bot) { bot.chat('http://x }'); await row(bot); await post(bot); }", "", 4),
        ("", "async function pause() { bot.chat('One post, one row.'); }\nbot.on('chat', () => post(bot));", 1),
        ("", "function main() { bot.on('chat', () => post(bot)); }\nmain();", 1),
    ],
    ids=range(8),
)
def test_a_function_that_another_uses_is_not_taken_for_the_whole_program(before, after, blocks):
    outcome = run_program("\n".join([before, SIZE, ROW, POST, after]))
    assert (outcome.build.blocks, outcome.error) == (blocks, None)


def test_only_a_file_named_as_a_program_is_run(tmp_path):
    assert ".js" in BUILD_SUFFIXES
    (tmp_path / "hut.txt").write_text(HUT)
    with pytest.raises(BlockjudgeError, match="no format"):
        read_build(tmp_path / "hut.txt")
    (tmp_path / "list.js").write_text('{"blocks": [[0, 0, 0, "stone"]]}')
    assert read_build(tmp_path / "list.js").format == "json"


@pytest.mark.parametrize("code", ["", "// Nothing.", "block(0, 0, 0, 'stone'); )", "I cannot help with that."])
def test_a_program_that_places_nothing_is_an_empty_build(code, tmp_path):
    (tmp_path / "a.js").write_text(code)
    assert read_build(tmp_path / "a.js").blocks == 0


def test_a_main_function_is_run_and_its_helpers_are_not():
    helpers = "function walls() { block(0, 0, 0, 'stone'); }\nfunction roof() { block(0, 1, 0, 'glass'); }\n"
    assert run_program("function house() { walls(); roof(); }\n" + helpers).build.blocks == 2
    assert "no entry point" in run_program("async function wall(bot, start) {}").error


def test_a_part_is_not_run_in_place_of_an_entry_point_that_wants_more_than_the_bot():
    walls = "async function walls(bot) { await placeItem(bot, 'stone', new Vec3(0, 0, 0)); }\n"
    assert "no entry point" in run_program(walls + "async function build(bot, origin) { await walls(bot); }").error
    assert run_program(walls + "async function spare(bot, origin) {}").build.blocks == 1


@pytest.mark.parametrize(
    "head",
    [
        "const height = 3, build = async b =>",
        "const height = 3, build = async (b) =>",
        "const height = 3, build = async function inner(/* the bot */ bot, { gap } = size(1, 2))",
        "const height = 3, bâtir = async (bot) =>",
    ],
)
def test_an_entry_point_is_found_however_it_is_declared(head):
    loop = 'for (let y = 0; y < height; y++) await placeItem(b, "stone", bot.entity.position.offset(2, y, 0));'
    outcome = run_program(f"const b = bot, size = (x, z) => ({{}});\n{head} {{\n  {loop}\n}};")
    assert (names(outcome.build), outcome.error) == ({"stone": 3}, None)


def test_an_arrow_function_may_give_the_bot_another_name(tmp_path):
    (tmp_path / "a.js").write_text("""const height = 3, build = async b => {
  for (let y = 0; y < height; y++) await placeItem(b, "stone", b.entity.position.offset(2, y, 0));
};""")
    assert names(read_build(tmp_path / "a.js")) == {"stone": 3}


def test_strings_and_comments_are_not_taken_for_code():
    said = "é wall() .forEach(async x)\nexport const a\nimport b from 'c'"
    code = f"async function wall() {{}}\n// Call house() to build.\nfunction house() {{ bot.chat(`{said}`); wall(); }}"
    assert run_program(f"{code}\nhouse();").output == said + "\n"
    assert run_program("// Call house() to build.\nfunction house() { block(0, 0, 0, 'stone'); }").placed == 1


def test_imports_of_every_form_keep_the_line_numbers():
    code = "import v, {\n Vec3 as V, // A class.\n} from 'vec3'; import * as all from 'vec3'\n"
    outcome = run_program(code + "console.log(v === all, V === Vec3);\noops();")
    assert (outcome.output, outcome.error[:22]) == ("true true\n", "Line 5: ReferenceError")


@pytest.mark.parametrize(
    "reply",
    [
        "<answer>{}</answer>",
        "<think>I will write <answer>oops()</answer>.\n```js\noops()\n```</think><answer>\n{}</answer>\nEnjoy!",
        "A hut.\n<answer>\n{}",
        "<answer>\nA hut:\n```js\n{}```\n</answer>",
        "<answer>```js\n{}```</answer>",
        "<answer>```\n{}```</answer>",
        "<answer><description>A hut.</description><code>{}</code></answer>",
        "```js\n{}```\n<answer>A hut.</answer>",
        "<code>{}</code>\n<answer>A hut.</answer>",
        "It goes in builds/*.js, as /* you */ asked.\n```js\n{}```",
    ],
    ids=range(10),
)
def test_a_program_is_found_in_and_around_answer_tags(reply):
    outcome = run_program(reply.format(HUT))
    assert (outcome.build.counts(), outcome.error) == (HUT_COUNTS, None)


def test_a_helper_is_not_run_in_place_of_an_entry_point_that_is_cut_off():
    outcome = run_program(f"```js\n{POST}\n```\n```js\nasync function all(bot) {{\n  await post(bot);\n  for (let x")
    assert (outcome.placed, "SyntaxError" in outcome.error) == (0, True)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (HUT, True),
        (HUT[:150], True),
        ("Here's a hut: " + HUT, True),
        ("await placeItem(bot, 'stone', at);", True),
        ("placeItem(bot, 'stone', at)", True),
        ("I cannot improve on its use of placeItem().", False),
        ("// async function build(bot) {}", False),
        ("", False),
    ],
    ids=range(8),
)
def test_a_program_is_told_from_prose(text, expected):
    assert holds_program(text) is expected


@pytest.mark.parametrize(("opening", "closing"), [("[", "]"), ("function f() {", "}"), ("(", ""), ("/* a\n", "")])
def test_deep_or_unclosed_nesting_is_an_error_and_takes_little_time(opening, closing):
    started = time.process_time()
    assert run_program(f"function main() {{}}\n{opening * 50_000}{closing * 50_000}").error
    assert time.process_time() - started < 15


def test_of_a_program_too_long_to_parse_the_top_level_runs():
    padded = f"{HUT}// {'x' * MAX_BYTES}\n"
    assert "over 2 MB" in run_program(padded).error
    assert run_program(padded + "await buildHut(bot);").build.counts() == HUT_COUNTS
