from itertools import cycle, product

import pytest

from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import (
    files_of,
    labels,
    menus,
    pick,
    text_of,
    told,
)
from tests.e2e.players import by_commands, by_controls, play_out, tiring, type_steps
from tests.effort import either

WAYS = [by_commands, by_controls]
SHORT = {"rounds": 10, "length": 5}


def played(*variants):
    """Each is played in both ways in a thorough run. In a quick one the ways take turns."""
    cases = either(quick=zip(variants, cycle(WAYS)), thorough=product(variants, WAYS))
    return pytest.mark.parametrize(
        ("seats", "options", "take_step"),
        [pytest.param(*variant, way, id=f"{variant} {way.__name__}") for variant, way in cases],
    )


async def check_result(world, game):
    state = (await world.record(game)).replay()
    [result] = world.public()
    verdict = next(line for line in text_of(result).splitlines() if line.startswith("## "))
    named = [seat for seat, player in enumerate(world.players, 1) if player.mention in verdict]
    assert named == list(state.outcome.winners)
    assert (await files_of(result)[0].read()).startswith(b"\x89PNG")
    return state


@played((2, {}), (3, {}), (2, {"wobble": False}))
async def test_tribalance_from_start_to_leaderboard(world, take_step, seats, options):
    await world.start(TRIBALANCE, seats, **options)
    await play_out(world, TRIBALANCE, take_step)

    state = await check_result(world, TRIBALANCE)
    assert "Rated game" in text_of(world.board())
    lines = told(await world.manager.slash(world.channel, "tribalance leaderboard")).splitlines()[
        1 : seats + 1
    ]
    assert world.players[state.outcome.winners[0] - 1].mention in lines[0]
    assert f"(provisional) · 1 rated game · {int(not state.outcome.is_draw)} win" in lines[0]
    assert ["1 rated game" in line for line in lines] == [True] * seats


@played(
    (3, SHORT),
    (2, {"rounds": 10}),
    (4, SHORT),
    (2, {"goal": "across", "rounds": 10}),
    (4, {"teams": True, **SHORT}),
    (2, {"extra_saboteur": True, **SHORT}),
    (2, {"steps": "up-to", **SHORT}),
)
async def test_pipeline_to_its_end(world, take_step, seats, options):
    await world.start(PIPELINE, seats, **options)
    await play_out(world, PIPELINE, tiring(take_step))

    state = await check_result(world, PIPELINE)
    assert (await world.record(PIPELINE)).options == options
    assert state.seats == seats
    assert ("Unrated" in text_of(world.board())) == ("length" in options)


async def test_every_move_brings_a_new_picture_and_pings_the_next_player_once(world):
    first, second = world.players[:2]
    await world.start(TRIBALANCE)
    pictures = [await files_of(world.board())[0].read()]
    for space in ("D2", "D3", "F3"):
        await pick(world.mover(), world.board(), "1")
        await pick(world.mover(), world.board(), space)
        pictures.append(await files_of(world.board())[0].read())

    assert len(set(pictures)) == 4
    assert world.pings() == [second.id, first.id, second.id]
    assert len(world.public()) == 1
    assert f"{first.mention} put a 1 on F3: **+1**" in text_of(world.board())


@pytest.mark.parametrize("take_step", either(quick=[by_controls], thorough=WAYS))
async def test_tribalance_goes_on_after_a_restart(world, take_step):
    await world.start(TRIBALANCE)
    await play_out(world, TRIBALANCE, take_step, until=lambda: len(world.log()) == 7)
    before = world.log()
    await world.restart(down_for=600)
    await play_out(world, TRIBALANCE, take_step)

    await check_result(world, TRIBALANCE)
    assert world.log()[:7] == before


@pytest.mark.parametrize("take_step", either(quick=[by_controls], thorough=WAYS))
async def test_pipeline_goes_on_after_restarts_in_setting_up_and_between_a_flip_and_its_turn(
    world, take_step
):
    await world.start(PIPELINE, **SHORT)
    await play_out(world, PIPELINE, take_step, until=lambda: len(world.log()) == 3)
    await world.restart()
    await play_out(
        world,
        PIPELINE,
        take_step,
        until=lambda: "should lie" in text_of(world.board()) and world.log()[-1].startswith("flip"),
    )
    flip = len(world.log())
    await world.restart()
    await play_out(world, PIPELINE, take_step)

    await check_result(world, PIPELINE)
    assert world.log()[flip].startswith(f"turn {world.log()[flip - 1].split()[1]}")


async def test_a_pipeline_turn_takes_three_choices_and_a_catch_two_more(world):
    first, second = world.players[:2]
    await world.start(PIPELINE)
    await type_steps(world, PIPELINE, PIPELINE.setting_up)

    far = next(each.label for each in menus(world.board())[0].options if "walks" in each.description)
    for label in (far, "↻ 1", "🎯 Catch Blue's worker", "H8", "End turn"):
        await pick(first, world.board(), label)

    assert [entry.split()[0] for entry in world.log()[6:]] == [
        "roll",
        "move",
        "flip",
        "turn",
        "catch",
        "end",
        "roll",
    ]
    assert world.mover() is second
    assert " and **caught** Blue's worker." in text_of(world.board())
    assert "End turn" in labels(world.board())
