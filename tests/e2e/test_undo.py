"""Taking back a step in Pipeline."""

from tests.drivers.pipeline import PIPELINE
from tests.e2e import simulator
from tests.e2e.messages import click_on, labels, menu, pick, text_of, told
from tests.e2e.players import type_steps


async def set_up(world, seats=2):
    await world.start(PIPELINE, seats)
    if seats == 2:
        await type_steps(world, PIPELINE, PIPELINE.setting_up)
    while not world.log() or not world.log()[-1].startswith("roll"):
        await pick(world.mover(), world.board(), "Place for me")
    return world.players[0], world.log()


async def walk(world, player, role="guard", index=0):
    await pick(player, world.board(), f"Move {role}")
    await pick(player, world.board(), menu(world.board(), "Move").options[index].label)


async def undo(world, player):
    return await player.slash(world.channel, "pipeline undo")


async def test_steps_go_back_last_first_as_far_as_the_roll_and_leave_no_entry(world):
    player, rolled = await set_up(world)
    assert "Undo" not in labels(world.board())
    await walk(world, player)
    walked = world.log()
    await PIPELINE.type(player, world.channel, "catch saboteur F6 H8")
    assert "**caught**" in text_of(world.board())
    assert "not your turn" in told(await undo(world, world.players[1]))

    await pick(player, world.board(), "Undo")
    assert world.log() == walked
    await world.restart()
    await undo(world, player)
    assert list((await world.record(PIPELINE)).log) == rolled
    assert "no step to take back" in told(await undo(world, player))


async def test_a_flip_stands_but_how_its_tile_lies_can_be_changed(world):
    player, _rolled = await set_up(world)
    await walk(world, player)
    await PIPELINE.type(player, world.channel, "flip C4")
    flipped = world.log()
    await pick(player, world.board(), "↻ 1")
    await undo(world, player)
    assert "no step to take back" in told(await undo(world, player))
    assert world.log() == flipped
    await pick(player, world.board(), "↻ 2")
    assert world.log() == [*flipped, "turn C4 2"]


async def test_setting_up_and_an_ended_turn_stand(world):
    first, second = world.players[:2]
    await world.start(PIPELINE)
    await type_steps(world, PIPELINE, PIPELINE.setting_up[:2])
    assert "no step" in told(await undo(world, first))
    await type_steps(world, PIPELINE, PIPELINE.setting_up[2:])
    await walk(world, first)
    for label in ("End turn", "Yes, end"):
        await pick(first, world.board(), label)
    assert "no step" in told(await undo(world, second))


async def test_a_control_from_before_an_undo_is_refused_in_another_position_of_the_same_length(world):
    player, _rolled = await set_up(world)
    await walk(world, player)
    seen, clicks = (
        simulator.snapshot(world.env, world.board()),
        [click_on(world.board(), each) for each in ("End turn", "Undo")],
    )
    await undo(world, player)
    await walk(world, player, index=1)
    log = world.log()
    for click in clicks:
        answer = world.send_click(player, seen, click.custom_id)
        await world.env.settle()
        assert "board has changed" in told(answer)
    assert world.log() == log


async def test_someone_elses_leaving_stays_when_the_step_before_it_goes(world):
    player, rolled = await set_up(world, seats=3)
    await walk(world, player)
    await world.players[2].slash(world.channel, "pipeline resign")
    await undo(world, player)
    assert world.log() == [*rolled, "resign 3"]
    assert (await world.record(PIPELINE)).replay().left == {3}
