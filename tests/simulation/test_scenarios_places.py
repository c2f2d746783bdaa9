"""The bot must know where it is, and what can be done there."""

from asyncio import sleep

from tests.discord_model.payloads import ENTRY_POINT
from tests.simulation.harness.network import thread_rate_limit
from tests.simulation.scenario import (
    A_MINUTE_OR_SO,
    ANN,
    BEN,
    CAI,
    DAY,
    HOUR,
    MINUTE,
    Table,
    both_games,
    problems,
    scenario,
    settled,
)
from tests.simulation.tournament import ORGANISER, games_at


async def restart(world, down_for=0):
    await world.host.stop()
    world.host.sleep(down_for)
    await world.start()


async def guest_table(world, game):
    """In a server that has the app's commands but has never had its bot."""
    await world.host.stop()
    world.discord.servers[world.places[0].guild_id].has_bot = False
    await world.start()
    return await Table(world, game).begin(clock="15 minutes")


@both_games
@scenario
async def test_a_game_in_a_server_without_the_bot_goes_on_and_says_what_is_missing(world, game):
    table = await guest_table(world, game)
    await sleep(12 * MINUTE)
    assert table.stored.is_open, "The game ended at its first reminder."
    await table.tap_turn()
    assert (table.stored.mover, table.is_shown) == (BEN, True)
    assert any("member" in change.reading.text for change in world.changes)


@scenario
async def test_a_server_without_the_bot_keeps_its_data_while_in_use(world):
    table = await guest_table(world, "tribalance")
    await table.type(BEN, "resign")
    first = table.stored
    for days in (0, 16, 16):
        await restart(world, down_for=days * DAY)
        await table.begin()
        await sleep(HOUR + MINUTE)
        assert not first.is_deleted, "A server's data was deleted while it was in use."
        assert table.stored.is_open
        await table.type(BEN, "resign")


@both_games
@scenario
async def test_a_removal_during_a_lost_session_is_a_removal(world, game):
    table = await Table(world, game).begin(clock="15 minutes")
    world.network.drop_gateway(30, resumable=False)
    world.discord.remove_bot(table.place.guild_id)
    await sleep(20 * MINUTE)
    assert table.stored.is_open
    world.host.sleep(DAY)
    await sleep(5 * MINUTE)
    assert not table.stored.is_open
    assert not table.stored.log[-1].startswith("timeout")
    assert world.ledger.rows("SELECT * FROM ratings") == []
    world.host.sleep(31 * DAY)
    await world.until(lambda: table.stored.is_deleted, within=2 * HOUR, what="the server's data to go")


@both_games
@scenario
async def test_a_busy_forum_post_offers_no_thread(world, game):
    post = world.discord.add_thread(world.discord.add_forum(world.places[0]))
    offers = {}
    for place in (post, world.places[0]):
        table = Table(world, game, place)
        await table.type(ANN, "start")
        [refusal] = world.answers(await table.type(CAI, "start"))
        offers[place] = len(refusal.offering("thread"))
    assert offers == {post: 0, world.places[0]: 1}


@both_games
@scenario
async def test_a_game_opens_in_the_channel_when_there_is_no_room_for_a_thread(world, game):
    table = Table(world, game)
    server = world.discord.servers[table.place.guild_id]
    server.managers.add(ANN)
    await settled(world.command(table.place, ANN, "games settings", threads=True))
    await table.type(ANN, "start")
    assert (len(world.ledger.games), table.stored) == (1, None)
    server.has_room_for_threads = False
    await table.type(BEN, "start")
    assert [lobby.is_lobby for lobby in world.live(table.place)] == [True]


@scenario
async def test_sending_the_commands_keeps_an_entry_point(world):
    world.discord.commands = [ENTRY_POINT]
    await restart(world)
    names = {command["name"] for command in world.discord.commands}
    assert names >= {ENTRY_POINT["name"], "tribalance", "pipeline", "games"}
    [kept] = [command for command in world.discord.commands if command["name"] == ENTRY_POINT["name"]]
    assert kept.items() >= ENTRY_POINT.items()


@both_games
@scenario
async def test_a_bot_that_returns_after_days_posts_the_ending(world, game):
    table = await Table(world, game).begin(clock="3 days")
    world.discord.remove_bot(table.place.guild_id)
    await sleep(MINUTE)
    world.host.sleep(3 * DAY)
    await sleep(HOUR)
    world.discord.invite_bot(table.place.guild_id)
    await sleep(A_MINUTE_OR_SO)
    assert (table.stored.is_open, world.live(table.place)) == (False, [])
    assert problems(world) == []


@scenario
async def test_a_game_opens_in_the_channel_when_threads_are_slow(world):
    table = Table(world, "tribalance")
    world.discord.servers[table.place.guild_id].managers.add(ANN)
    await settled(world.command(table.place, ANN, "games settings", threads=True))
    limit = world.network.add(thread_rate_limit())
    await table.type(ANN, "start")
    await world.until(lambda: world.live(table.place), within=10, what="a lobby in the channel")
    await sleep(6 * MINUTE)
    assert (limit.hits > 0, problems(world)) == (True, [])


@scenario
async def test_a_round_opens_as_fast_as_discord_makes_threads(world):
    hall = world.places[0]
    await settled(world.command(hall, ORGANISER, "tournament create", game="tribalance", clock="2 minutes"))
    for person in (ANN, BEN, CAI, 104):
        await settled(world.command(hall, person, "tournament join"))
    limit = world.network.add(thread_rate_limit())
    world.command(hall, ORGANISER, "tournament begin")
    await sleep(limit.retry_after + A_MINUTE_OR_SO)
    assert [(game.is_open, game.channel_id != hall.channel_id) for game in games_at(world, hall)] == [
        (True, True)
    ] * 2
    assert (limit.hits > 0, problems(world)) == (True, [])
    await sleep(2 * MINUTE)
    assert problems(world) == []


@scenario
async def test_a_wall_clock_that_steps_back_does_not_cut_short_the_wait_for_a_return(world):
    table = await Table(world, "tribalance").begin()
    world.discord.remove_bot(table.place.guild_id)
    await sleep(5)
    world.host.step_wall_clock(-2 * HOUR)
    await sleep(10 * MINUTE)
    assert table.stored.is_open


async def expect_to_outlive_the_days_grace(table):
    await sleep(A_MINUTE_OR_SO)
    table.world.host.sleep(2 * DAY)
    await sleep(5 * MINUTE)
    assert table.stored.is_open


@scenario
async def test_a_return_that_is_heard_of_on_resuming_keeps_the_games(world):
    table = await Table(world, "tribalance").begin(clock="3 days")
    world.discord.remove_bot(table.place.guild_id)
    await sleep(MINUTE)
    world.network.drop_gateway(20, resumable=True)
    await sleep(5)
    world.discord.invite_bot(table.place.guild_id)
    await expect_to_outlive_the_days_grace(table)


@scenario
async def test_a_return_that_is_not_yet_stored_keeps_the_games(world):
    table = await Table(world, "tribalance").begin(clock="3 days")
    world.discord.remove_bot(table.place.guild_id)
    await sleep(MINUTE)
    world.host.sleep(DAY - 5 * MINUTE)
    await sleep(4 * MINUTE - 5)
    world.disk.fill()
    world.discord.invite_bot(table.place.guild_id)
    # The day of grace runs out before the return is tried again.
    await sleep(1)
    world.disk.free()
    await expect_to_outlive_the_days_grace(table)


@scenario
async def test_a_kick_and_a_return_while_the_disk_is_full_keep_the_games(world):
    table = await Table(world, "tribalance").begin(clock="3 days")
    world.disk.fill()
    world.discord.remove_bot(table.place.guild_id)
    await sleep(5)
    world.discord.invite_bot(table.place.guild_id)
    # The return is the first to be tried again.
    await sleep(7)
    world.disk.free()
    await expect_to_outlive_the_days_grace(table)
