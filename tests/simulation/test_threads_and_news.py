"""Threads that Discord is slow to make, and announcements that a kill interrupts."""

from asyncio import sleep
from itertools import count

import pytest

from tests.discord_model.payloads import Mention
from tests.simulation.harness.network import Snag, thread_rate_limit
from tests.simulation.harness.world import simulate
from tests.simulation.scenario import A_MINUTE_OR_SO, ANN, BEN, CAI, HOUR, Table, scenario, settled
from tests.simulation.tournament import ORGANISER, live_messages

LIMITED_SECONDS = 280
NONCE_FORGOTTEN = 200


def makes_thread(request):
    return request.method == "POST" and request.path.endswith("/threads")


def open_threads(world):
    return [each for each in world.discord.channels.values() if each.parent and not each.archived]


def saying(world, words):
    return [each for each in world.visible(world.places[0]) if words in each.text and not each.is_private]


async def with_threads_on(world):
    table = Table(world, "tribalance")
    world.discord.servers[table.place.guild_id].managers.add(ANN)
    await settled(world.command(table.place, ANN, "games settings", threads=True))
    return table


async def gather(world, people):
    await settled(
        world.command(world.places[0], ORGANISER, "tournament create", game="tribalance", clock="15 minutes")
    )
    for person in people:
        await settled(world.command(world.places[0], person, "tournament join"))


@pytest.mark.parametrize(
    "trouble",
    [
        {"status": 429, "retry_after": LIMITED_SECONDS},
        {"status": 429, "retry_after": 25, "times": 1},
        {"delay_there": 15},
        {"delay_back": 100},
    ],
    ids=str,
)
@scenario
async def test_a_command_falls_back_on_the_channel_within_seconds_and_leaves_nothing_behind(world, trouble):
    table = await with_threads_on(world)
    world.network.add(Snag(makes_thread, **trouble))
    world.command(table.place, ANN, "tribalance start")
    await world.until(lambda: world.live(table.place), within=6, what="a lobby in the channel")
    await sleep(3 * A_MINUTE_OR_SO)
    assert (open_threads(world), saying(world, "is starting")) == ([], [])


@scenario
async def test_clearing_up_spares_used_threads_and_those_of_other_people(world):
    table = await with_threads_on(world)
    world.discord.add_thread(table.place)
    await table.type(ANN, "start")
    await table.type(BEN, "start")
    await settled(world.command(open_threads(world)[-1].place, BEN, "tribalance cancel"))
    await sleep(2 * A_MINUTE_OR_SO)
    assert len(open_threads(world)) == 3
    assert len(saying(world, "is starting") + saying(world, "closed without a game")) == 2


@scenario
async def test_a_round_opens_at_the_pace_that_discord_allows(world):
    await gather(world, range(101, 107))
    threads_asked_for = count(1)
    limit = Snag(
        lambda request: makes_thread(request) and next(threads_asked_for) > 1,
        429,
        retry_after=LIMITED_SECONDS,
    )
    with world.network.suffering(limit):
        await settled(world.command(world.places[0], ORGANISER, "tournament begin"))
        await sleep(LIMITED_SECONDS - 5)
        assert (len(world.ledger.games), limit.hits) == (1, 1)
        assert saying(world, "The games are being opened")
    await sleep(15)
    assert len(world.ledger.games) == len(open_threads(world)) == 3
    [last] = world.live(open_threads(world)[-1].place)
    assert last.deadline > world.now() + 15 * 60 - 15


@scenario
async def test_a_wall_clock_that_steps_back_does_not_lengthen_the_wait_for_threads(world):
    await gather(world, (ANN, BEN, CAI))
    world.network.add(thread_rate_limit())
    await settled(world.command(world.places[0], ORGANISER, "tournament begin"))
    world.host.step_wall_clock(-2 * HOUR)
    await world.until(lambda: world.ledger.games, within=LIMITED_SECONDS + A_MINUTE_OR_SO, what="a game")


async def closing_a_season(world):
    table = await Table(world, "tribalance").begin()
    await table.type(BEN, "resign")
    world.discord.servers[table.place.guild_id].managers.add(CAI)
    [question] = world.answers(await settled(world.command(table.place, CAI, "manage season")))
    return lambda: world.click(table.place, CAI, question, question.controls[0])


async def ruling(world):
    await gather(world, (ANN, BEN, CAI))
    await settled(world.command(world.places[0], ORGANISER, "tournament begin"))
    await sleep(2)
    return lambda: world.command(
        world.places[0], ORGANISER, "tournament rule", player=Mention(ANN), result="win"
    )


@pytest.mark.parametrize(
    ("prepare", "words"), [(closing_a_season, "Season 1 is over"), (ruling, "ruled a win")]
)
@pytest.mark.slow
def test_an_announcement_is_made_once_wherever_the_bot_is_killed(prepare, words):
    async def story(world, step):
        steps, kills = count(), []
        await world.start()
        act = await prepare(world)

        def kill_now():
            if world.ledger.rows("SELECT * FROM acts") and next(steps) == step:
                kills.append(world.loop.call_soon(world.host.kill))

        world.disk.observers.append(kill_now)
        world.network.observers.append(lambda request, _answer: request.method == "POST" and kill_now())
        act()
        await sleep(5)
        if kills:
            await sleep(NONCE_FORGOTTEN)
            await world.start()
            await sleep(A_MINUTE_OR_SO)
        assert len(saying(world, words)) == 1, step
        return kills

    step = 0
    while simulate(lambda world, step=step: story(world, step)):
        step += 1
    assert step > 2


async def killed_as_it_posts(world, words):
    """Discord has the message, and by the time this returns has forgotten its nonce."""
    await world.until(lambda: saying(world, words), within=5, what=words)
    world.host.kill()
    await sleep(NONCE_FORGOTTEN)


@scenario
async def test_an_announcement_is_made_once_although_the_wall_clock_is_ahead(world):
    act = await ruling(world)
    world.host.step_wall_clock(2 * HOUR)
    world.network.add(Snag(lambda request: request.path.endswith("/messages"), delay_back=0.5))
    act()
    await killed_as_it_posts(world, "ruled a win")
    await world.start()
    await sleep(A_MINUTE_OR_SO)
    assert len(saying(world, "ruled a win")) == 1


@scenario
async def test_a_tournament_takes_up_its_lost_message_although_it_may_no_longer_post(world):
    await gather(world, (ANN, BEN, CAI))
    world.network.add(Snag(lambda request: request.path.endswith("/messages"), delay_back=0.5))
    world.command(world.places[0], ORGANISER, "tournament begin")
    await killed_as_it_posts(world, "Pairings")
    world.discord.set_permissions(world.places[0], send_messages=False)
    await world.start()
    await sleep(A_MINUTE_OR_SO)
    assert len(live_messages(world, world.places[0])) == 1
