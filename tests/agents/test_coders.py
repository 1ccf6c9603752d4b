"""The agents in which a model writes a program. Every reply is scripted."""

import json
import re

import pytest

import blockjudge
from blockjudge.agents.attempt import prompt
from blockjudge.builds.programs import run_program
from tests.agents.kit import DESIGN, TASKS, column, designing, in_turn, reviewing
from tests.provider import PROVIDERS, Say
from tests.studies import Counting, standing


@pytest.mark.parametrize("api", PROVIDERS)
def test_cot_designs_then_builds_and_repairs_through_every_api(site, api):
    site.only("hut").provider.decide = in_turn(Say(""), column(2, "stoen"), column(4))
    built = site.build("cot", api)
    design, first, second, third = site.provider.calls
    assert designing(design) and "Build a hut" in design.text and DESIGN in first.text
    assert "no program" in second.text and "Did you mean stone?" in third.text
    assert [turn["role"] for turn in third.turns] == ["user", "assistant", "user"] and second.turns[1]["content"]
    assert site.blocks("cot") == {"hut": 4} and not built.problems
    transcript = site.transcript("cot", "hut")
    assert (transcript.goal.text, transcript.calls, transcript.models) == (DESIGN, 4, ["some-model-2027-01-01"])
    assert transcript.cost == pytest.approx(built.cost) == (transcript.input_tokens + 10 * 400) / 1e6
    kept = site.study / ".blockjudge/agents/cot/attempts/hut.1/program.js"
    assert kept.read_text() == transcript.program and blockjudge.read_build(kept).blocks == 4


def test_the_command_fills_a_folder_that_is_ready_to_evaluate(site, run):
    result = run(*site.words(), "--as", "small", "--samples", 2, "--price", "1,10", "--json")
    said = json.loads(result.stdout)
    assert result.exit_code == 0 and len(said["written"]) == len(site.provider.calls) == 6 and said["cost"] > 0
    assert len({call.text for call in site.provider.calls}) == 6  # Even a server at temperature 0 varies its samples.
    line = standing(blockjudge.evaluate(site.study, Counting()), "small")
    assert (line.coverage, line.incomplete, line.procedural) == ("3 of 3 built", False, False)


def test_a_model_cannot_leave_the_rules_of_survival_by_writing_another_dialect(site):
    site.only("hut").provider.decide = in_turn("for (const y of [5, 7]) { block(0, y, 0, 'gold_block'); }", column(4))
    site.build("vanilla")
    assert len(site.provider.calls) == 2 and site.blocks("vanilla") == {"hut": 4}


def test_what_the_prompt_says_of_the_world_is_so():
    assert run_program(prompt("coder", seconds=30)).build.blocks == 3
    outcome = run_program("""async function build(bot) {
      const at = bot.entity.position.floored();
      await placeItem(bot, "oak_stairs[facing=north,half=top]", at);
      await placeItem(bot, "stone", at.offset(1, 1, 0));
      await placeItem(bot, "stone", at);
      await placeItem(bot, "oak_door", new Vec3(3, 0, 0));
      await placeItem(bot, "dirt", new Vec3(5, 0, 0));
      await bot.dig(bot.blockAt(new Vec3(5, 0, 0)));
      bot.chat(bot.blockAt(new Vec3(5, 0, 0)).name + " " + at.y);
    }""")
    assert outcome.build.counts() == {"minecraft:oak_door": 2, "minecraft:oak_stairs": 1}
    assert (outcome.error, outcome.refused, outcome.output) == (None, 2, "air 0\n")


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Say("I cannot help with that.", "refusal"), "refused"),
        ("A hut is a small house.", "wrote no program"),
        (column(0), "placed nothing"),
        (column(3, "stoen"), "no block named"),
        (Say(column(3), "length"), "--max-tokens"),
    ],
)
def test_a_model_that_never_builds_forfeits_after_its_repairs(site, reply, cause):
    site.only("hut").provider.decide = lambda call: reply
    built = site.build(repairs=2)
    assert len(site.provider.calls) == 3 and site.blocks() == {"hut": 0} and not site.pending()
    assert built.forfeits == 1 and re.search(f"vanilla forfeits hut: .*{cause}", built.problems[0])
    site.build(repairs=2)
    assert len(site.provider.calls) == 3  # It gets no second chance.


def test_a_forfeit_counts_in_the_ratings(site):
    site.only("hut").provider.decide = lambda call: column(0)
    site.build(repairs=0)
    blockjudge.build(site.study, "box")
    line = standing(blockjudge.evaluate(site.study, Counting()), "vanilla")
    assert (line.forfeits, line.incomplete) == (1, False)


def test_a_designer_that_refuses_forfeits(site):
    site.provider.decide = lambda call: Say("No.", "refusal")
    assert site.build("cot").forfeits == len(site.provider.calls) == len(TASKS)


def test_when_no_repair_succeeds_the_program_that_placed_most_is_kept(site):
    site.only("hut").provider.decide = in_turn(column(2, then="oops()"), column(5, then="oops()"), "Sorry.")
    assert not site.build(repairs=2).problems and site.blocks() == {"hut": 5}
    assert "oops is not defined" in site.provider.calls[1].text


def test_the_inventory_is_told_and_kept_to(site):
    (site.study / "tasks.csv").write_text("id,instruction,materials\nhut,Build a hut,sandstone\n")
    site.provider.decide = in_turn(column(3, "gold_block"), column(3, "sandstone"))
    site.build()
    order, repair = site.provider.calls
    assert re.search("^Inventory: .*sandstone_stairs", order.text, re.M) and "not in the inventory" in repair.text
    assert blockjudge.read_build(site.study / "builds/vanilla/hut.schem").counts() == {"minecraft:sandstone": 3}


@pytest.mark.parametrize(("floating", "calls"), [(1, 1), (10, 2)])
def test_only_many_refused_placements_are_worth_a_repair(site, floating, calls):
    roof = f'for (let x = 0; x < {floating}; x++) await placeItem(bot, "stone", new Vec3(9 + x, 5, 9));'
    site.only("hut").provider.decide = in_turn(column(20, then=roof), column(20))
    site.build()
    assert len(site.provider.calls) == calls


@pytest.mark.parametrize(
    ("fault", "blocks"),
    [
        ('for (let x = 0; x < 9; x++) await placeItem(bot, "stone", new Vec3(9 + x, 5, 9));', 20),
        ('await placeItem(bot, "oak_chair", new Vec3(2, 0, 0));', 20),
        ('for (;;) bot.chat("More. ".repeat(1000));', 2),
    ],
    ids=["refused", "threw", "ran away"],
)
def test_a_much_smaller_repair_replaces_only_a_program_that_ran_away(site, fault, blocks):
    site.only("hut").provider.decide = in_turn(column(20, then=fault), column(2, then="// The rest is as before."))
    site.build()
    assert site.blocks() == {"hut": blocks}


def test_drafts_in_a_models_thoughts_are_not_run(site):
    site.only("hut").provider.decide = in_turn(f"<think>{column(9, then='} oops')}</think>{column(2)}")
    site.build()
    assert site.blocks() == {"hut": 2}


def test_reflect_sees_its_build_and_revises_it_until_it_is_content(site):
    site.only("hut").provider.decide = in_turn(column(2), column(6), "I cannot improve on its use of placeItem().")
    site.build("reflect", "anthropic", rounds=5)
    first, second = filter(reviewing, site.provider.calls)
    assert len(first.pictures) == 5 and first.pictures[0].tobytes() != second.pictures[0].tobytes()
    assert "Architecture: 2 blocks" in first.text and "Architecture: 6 blocks" in second.text
    assert site.blocks("reflect") == {"hut": 6} and len(site.provider.calls) == 4


@pytest.mark.parametrize("revision", [column(12, then="oops()"), column(1)], ids=["broken", "excerpt"])
def test_a_bad_revision_does_not_replace_a_build_that_worked(site, revision):
    site.only("hut").provider.decide = in_turn(column(8), revision, revision)
    site.build("reflect", rounds=1, repairs=1)
    assert site.blocks("reflect") == {"hut": 8} and "y < 8" in site.transcript("reflect", "hut").program
