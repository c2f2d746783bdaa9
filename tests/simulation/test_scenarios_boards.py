"""A board must not stay wrong, and no error may give a secret away."""

from asyncio import sleep

import pytest

from tests.simulation.harness.network import Snag, global_rate_limit
from tests.simulation.scenario import (
    A_MINUTE_OR_SO,
    ANN,
    BEN,
    HOUR,
    MINUTE,
    Table,
    both_games,
    scenario,
    settled,
)


def is_callback(request):
    return request.path.endswith("/callback")


def is_for_channel(request):
    return request.path.startswith("/channels/")


def is_deletion(request):
    return request.method == "DELETE"


@both_games
@pytest.mark.slow
@scenario
async def test_the_board_is_true_soon_after_a_long_outage(world, game):
    table = await Table(world, game).begin(computer="easy", clock="1 day")
    table.send_turn()
    await world.until(lambda: table.board.is_thinking, within=1, what="the computer's turn")
    with world.network.suffering(Snag(status=503)):
        await sleep(75 * MINUTE)
    await table.until_shown(within=A_MINUTE_OR_SO)


@both_games
@scenario
async def test_a_second_failure_is_mended_as_quickly_as_the_first(world, game):
    table = await Table(world, game).begin(computer="easy", clock="1 day")
    took = []
    for _failure in range(2):
        with world.network.suffering(Snag(is_for_channel, status=503)) as snag:
            await table.pass_turn()
            await sleep(3)
        assert snag.hits
        took.append(await table.until_shown(within=A_MINUTE_OR_SO))
        await sleep(12 * MINUTE - took[-1])
    assert took[1] <= took[0] + 2


@both_games
@scenario
async def test_the_computer_answers_after_the_wall_clock_steps_forward(world, game):
    table = await Table(world, game).begin(computer="easy", clock="1 day")
    await sleep(5)
    world.host.step_wall_clock(2 * HOUR)
    await table.pass_turn()
    assert table.board.is_thinking
    await table.until_shown(within=A_MINUTE_OR_SO)


@both_games
@scenario
async def test_a_tap_in_a_private_thread_without_the_bot_is_shown(world, game):
    table = await Table(world, game, world.discord.add_thread(world.places[0], private=True)).begin()
    await table.tap_turn()
    assert table.stored.mover == BEN
    await table.until_shown(within=2)


@both_games
@scenario
async def test_an_answer_that_is_applied_but_reported_lost_leaves_one_board(world, game):
    table = await Table(world, game).begin()
    lost = world.network.add(Snag(is_callback, status=502, applied=True, times=1))
    await table.pass_turn()
    await sleep(A_MINUTE_OR_SO)
    assert (lost.hits, table.is_shown, len(world.live(table.place))) == (1, True, 1)


@both_games
@scenario
async def test_a_failed_deletion_is_tried_again(world, game):
    table = await Table(world, game).begin()
    failure = world.network.add(Snag(is_deletion, status=503, times=1))
    await table.pass_turn()
    await sleep(A_MINUTE_OR_SO)
    assert (failure.hits, table.is_shown, len(world.live(table.place))) == (1, True, 1)


@both_games
@scenario
async def test_the_next_board_does_not_wait_for_a_deletion(world, game):
    table = await Table(world, game).begin()
    limit = world.network.add(Snag(is_deletion, status=429, retry_after=10, times=1))
    await table.pass_turn()
    await table.pass_turn()
    assert (limit.hits, table.stored.mover) == (1, ANN)
    await table.until_shown(within=0.5)
    await sleep(15)
    assert len(world.live(table.place)) == 1


@both_games
@pytest.mark.parametrize("delayed_by", ["drawing", "the gateway"])
@scenario
async def test_a_late_answer_with_a_slow_upload_still_arrives(world, game, delayed_by):
    table = Table(world, game)
    world.discord.set_permissions(table.place, attach_files=True)
    if delayed_by == "drawing":
        world.loop.thread_seconds = 1.4
    else:
        world.network.event_latency = 1.4
    world.network.add(Snag(lambda request: request.files, delay_there=1.7))
    exchange = await table.type(ANN, "tutorial")
    await sleep(10)
    assert [(lesson.is_private, bool(lesson.files)) for lesson in world.answers(exchange)] == [(True, True)]


@pytest.mark.parametrize("status", [400, 403, 413, 503])
@scenario
async def test_nothing_public_answers_a_secret_placement(world, status):
    table = Table(world, "pipeline")
    for user_id, command in ((ANN, "start"), (BEN, "join"), (ANN, "begin")):
        await table.type(user_id, command)
    world.network.add(Snag(is_callback, status=status, times=1))
    exchange = await table.pass_turn()
    await sleep(A_MINUTE_OR_SO)
    assert (exchange.name, len(table.stored.log), table.is_shown) == ("pipeline place", 1, True)
    assert [str(answer) for answer in world.answers(exchange) if not answer.is_private] == []


@scenario
async def test_a_second_click_on_a_page_that_has_changed_its_layout_is_still_answered(world):
    place = world.places[0]
    [rules] = world.answers(await settled(world.command(place, 101, "tribalance rules")))
    for action in ("lesson", "rules"):
        await settled(world.click(place, 101, rules, rules.offering(action)[0]))
    assert "When the board tips" in world.changes[-1].reading.text


@both_games
@pytest.mark.parametrize("seconds", [25, 50])
@scenario
async def test_the_board_is_true_soon_after_a_global_rate_limit(world, game, seconds):
    table = await Table(world, game).begin(clock="15 minutes")
    await sleep(table.board.deadline - world.now() - 15 * MINUTE / 4 - 1)
    limit = world.network.add(global_rate_limit(seconds))
    await world.until(lambda: table.board.is_reminder, within=seconds + A_MINUTE_OR_SO, what="the reminder")
    await sleep(10)
    assert (limit.hits > 0, table.is_shown, len(world.live(table.place))) == (True, True, 1)
