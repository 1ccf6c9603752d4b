import pytest
from hypothesis import given
from hypothesis import strategies as st

from blockjudge.builds import Block, catalog, connect
from blockjudge.builds.turning import turn_block, turn_build
from tests.sketch import at, sketch


@st.composite
def blocks(draw):
    name = draw(st.sampled_from(sorted(name for name, kind in catalog().items() if kind.states)))
    return Block(name).with_states(**{key: draw(st.sampled_from(of)) for key, of in catalog()[name].states.items()})


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("oak_stairs[facing=south,shape=inner_left]", "oak_stairs[facing=east,shape=inner_left]"),
        ("oak_log[axis=x]", "oak_log[axis=z]"),
        ("oak_fence[north=true,east=false]", "oak_fence[west=true,north=false]"),
        ("oak_sign[rotation=0]", "oak_sign[rotation=12]"),
        ("rail[shape=north_south]", "rail[shape=east_west]"),
        ("rail[shape=south_east]", "rail[shape=north_east]"),
        ("hopper[facing=down]", "hopper[facing=down]"),
    ],
)
def test_a_quarter_turn_takes_south_to_east(before, after):
    assert turn_block(Block.parse(before), 1) == Block.parse(after)


@given(blocks(), st.integers(1, 3))
def test_a_turned_block_is_in_the_game_and_turns_back(block, turns):
    turned = turn_block(block, turns)
    assert dict(turned.states) == turned.all_states
    assert turn_block(turned, 4 - turns) == block


def test_joints_turn_with_the_blocks_that_they_join():
    along_z = sketch(at(0, 0, 0, "oak_fence"), at(0, 0, 1, "stone"))
    along_x = sketch(at(0, 0, 0, "oak_fence"), at(1, 0, 0, "stone"))
    assert turn_build(along_z, 1)[0, 0, 0].all_states == connect(along_x)[0, 0, 0].all_states
