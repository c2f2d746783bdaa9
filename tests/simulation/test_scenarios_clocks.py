"""A clock must not run while its player cannot move, nor stand because they wish it."""

from asyncio import Event, sleep

import pytest

from tests.simulation.harness.network import Snag
from tests.simulation.people import stall
from tests.simulation.scenario import A_MINUTE_OR_SO, ANN, BEN, HOUR, MINUTE, Table, both_games, scenario


@both_games
@scenario
async def test_a_sleeping_host_takes_no_time(world, game):
    table = await Table(world, game).begin(clock="15 minutes")
    await sleep(5 * MINUTE)
    world.host.sleep(8 * HOUR)
    await sleep(1)
    world.network.drop_gateway(5, resumable=False)
    await table.expect_time_left(10 * MINUTE)


@both_games
@scenario
async def test_a_database_that_cannot_be_written_takes_no_time(world, game):
    table = await Table(world, game).begin(clock="15 minutes")
    await sleep(5 * MINUTE)
    world.disk.fill()
    for _attempt in range(4):
        [apology] = world.answers(await table.pass_turn())
        assert apology.is_private
        await sleep(5 * MINUTE)
    world.disk.free()
    assert table.stored.mover == ANN
    await table.expect_time_left(10 * MINUTE)


@both_games
@scenario
async def test_a_turn_starts_when_it_is_shown(world, game):
    table = await Table(world, game).begin(clock="2 minutes")
    with world.network.suffering(Snag(status=503)):
        await table.pass_turn()
        await sleep(3 * MINUTE)
    assert table.stored.is_open, "A turn that was never shown was lost on time."
    await table.until_shown(within=A_MINUTE_OR_SO)
    await table.expect_time_left(2 * MINUTE)


@pytest.mark.parametrize(
    ("game", "clock", "used", "left"),
    [("tribalance", "1 day", 19 * HOUR, 5 * HOUR), ("pipeline", "15 minutes", 12 * MINUTE, 3 * MINUTE)],
)
@scenario
async def test_a_locked_thread_takes_no_time(world, game, clock, used, left):
    thread = world.discord.add_thread(world.places[0])
    table = await Table(world, game, thread).begin(clock=clock)
    await sleep(used)
    world.discord.set_thread(thread, locked=True)
    await sleep(0.98 * left)
    world.discord.set_thread(thread)
    await table.expect_time_left(left)


@both_games
@scenario
async def test_an_unavailable_server_takes_no_time(world, game):
    table = await Table(world, game).begin(clock="15 minutes")
    await sleep(15 * MINUTE - 220)
    world.discord.set_available(table.place.guild_id, False)
    await sleep(210)
    world.discord.set_available(table.place.guild_id, True)
    await table.expect_time_left(220)


@both_games
@scenario
async def test_a_lost_permission_is_named_and_nobody_loses_unwarned(world, game):
    table = await Table(world, game).begin(clock="15 minutes")
    world.discord.set_permissions(table.place, send_messages=False)
    await table.pass_turn()
    said = [reading.text for reading in world.visible(table.place)]
    await sleep(2 * HOUR)
    was_warned = any(change.reading.is_reminder for change in world.changes)
    assert table.stored.is_open or was_warned, "A player lost on time without a reminder."
    assert any("Send Messages" in text for text in said)

    world.discord.set_permissions(table.place, send_messages=True)
    await sleep(A_MINUTE_OR_SO)
    if table.stored.is_open:
        assert table.is_shown
        assert table.board.deadline > world.time.wall()
    assert len(world.live(table.place) + world.results(table.place)) == 1


@both_games
@scenario
async def test_a_connection_that_dies_silently_takes_no_time(world, game):
    table = await Table(world, game).begin(clock="2 minutes")
    await sleep(table.board.deadline - world.now() - 18)
    await world.network.fall_silent(48)
    await world.until(lambda: world.discord.gateway.is_connected, within=MINUTE, what="a new connection")
    await table.expect_time_left(18)


@both_games
@pytest.mark.parametrize("seconds", [5, 20, 60])
@scenario
async def test_a_short_freeze_takes_no_time(world, game, seconds):
    table = await Table(world, game).begin(clock="2 minutes")
    await sleep(table.board.deadline - world.now() - 18)
    world.host.freeze(seconds)
    await table.expect_time_left(18)


@both_games
@scenario
async def test_a_mover_who_stalls_on_a_slow_line_gains_no_time(world, game):
    """By asking for the board again and again, or in Pipeline by a step and its undoing in turn."""
    table = await Table(world, game).begin(clock="2 minutes")
    deadline = table.board.deadline
    world.network.latency = 0.6
    while table.stored.is_open:
        assert world.now() < deadline + 15, "The turn has outlasted its clock."
        stall(world, table.place, table.stored)
        await sleep(1.5)
    assert table.stored.log[-1].startswith("timeout")
    assert (table.stored.position_number > len(table.stored.log)) == (game == "pipeline")


@both_games
@pytest.mark.parametrize("may_send", [True, False])
@scenario
async def test_a_kick_of_ten_minutes_takes_no_time(world, game, may_send):
    table = await Table(world, game).begin(clock="15 minutes")
    await sleep(10 * MINUTE)
    # A bot that may not send keeps this command's token, which still reaches the channel after the kick.
    world.discord.set_permissions(table.place, send_messages=may_send)
    await table.type(ANN, "board")
    world.discord.remove_bot(table.place.guild_id)
    await sleep(10 * MINUTE)
    world.discord.set_permissions(table.place, send_messages=True)
    world.discord.invite_bot(table.place.guild_id)
    await table.expect_time_left(5 * MINUTE)


@both_games
@scenario
async def test_a_move_that_arrives_with_a_kick_starts_no_clock(world, game):
    table = await Table(world, game).begin(clock="15 minutes")
    table.send_turn()
    world.discord.remove_bot(table.place.guild_id)
    await sleep(20 * MINUTE)
    world.discord.invite_bot(table.place.guild_id)
    await table.expect_time_left(15 * MINUTE)


@scenario
async def test_nobody_loses_on_time_before_a_kick_is_stored(world):
    table = await Table(world, "tribalance").begin(clock="15 minutes")
    await sleep(table.board.deadline - world.now() - 4)
    world.disk.fill()
    world.discord.remove_bot(table.place.guild_id)
    await sleep(0.2)
    world.disk.free()
    await sleep(5 * MINUTE)
    world.discord.invite_bot(table.place.guild_id)
    await table.expect_time_left(4)


@pytest.mark.parametrize("cause", ["kick", "outage", "lock"])
@scenario
async def test_a_late_answer_to_a_command_starts_no_clock_where_nobody_can_play(world, cause):
    thread, discord = world.discord.add_thread(world.places[0]), world.discord
    set_open = {
        "kick": lambda is_open: (discord.invite_bot if is_open else discord.remove_bot)(thread.guild_id),
        "outage": lambda is_open: discord.set_available(thread.guild_id, is_open),
        "lock": lambda is_open: discord.set_thread(thread, locked=not is_open),
    }[cause]
    table = await Table(world, "tribalance", thread).begin(clock="15 minutes")
    with world.network.suffering(Snag(delay_back=2)):
        for person in (ANN, BEN):
            world.command(thread, person, "tribalance board")
        await sleep(1)
        set_open(False)
        await sleep(MINUTE)
    await sleep(5 * MINUTE)
    set_open(True)
    await table.expect_time_left(15 * MINUTE - 10)


@scenario
async def test_a_turn_that_begins_while_discord_is_slow_to_show_life_is_whole(world):
    table = await Table(world, "tribalance").begin(clock="2 minutes")
    await sleep(5)
    probes = Snag(lambda request: request.path.startswith("/users/"), delay_there=2.8)
    with world.network.suffering(probes):
        world.host.freeze(10)
        await sleep(2.4)
        await table.pass_turn()
    await sleep(5)
    assert world.ledger.rows("SELECT deadline FROM games")[0][0] >= table.stored.reached_at[-1] + 2 * MINUTE


@scenario
async def test_a_silence_that_follows_a_step_back_of_the_wall_clock_takes_no_time(world):
    table = await Table(world, "tribalance").begin(clock="2 minutes")
    with world.network.suffering(Snag(lambda request: request.path.startswith("/users/"), status=503)):
        world.time.wall_error -= 10 * MINUTE
        await table.pass_turn()
        await world.network.fall_silent(3 * MINUTE)
    await world.until(lambda: world.discord.gateway.is_connected, within=2 * MINUTE, what="a new connection")
    await sleep(30)
    assert table.stored.is_open, "A player lost on time while cut off."


@scenario
async def test_a_freeze_in_the_first_seconds_of_the_only_game_takes_no_time(world):
    """Until then the bot had no deadline to watch, and meant to sleep for a minute."""
    table = Table(world, "tribalance")
    await table.type(ANN, "start", clock="2 minutes")
    await table.type(BEN, "join")
    await sleep(10)
    await table.type(ANN, "begin")
    world.host.freeze(30)
    await table.expect_time_left(2 * MINUTE - 1)


@scenario
async def test_a_short_freeze_while_a_sign_of_life_is_on_its_way_takes_no_time(world):
    table = await Table(world, "tribalance").begin(clock="2 minutes")
    await sleep(MINUTE)
    answered = Event()
    world.network.observers.append(lambda _request, _answer: answered.set())
    await answered.wait()
    await sleep(world.network.latency / 2)
    left = table.board.deadline - world.now()
    world.host.freeze(6)
    await table.expect_time_left(left)
