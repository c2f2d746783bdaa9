"""What a start finds out about the games' channels."""

from asyncio import sleep

from tests.simulation.scenario import MINUTE, Table, scenario


@scenario
async def test_a_thread_that_was_locked_while_the_bot_was_down_takes_no_time(world):
    thread = world.discord.add_thread(world.places[0])
    table = await Table(world, "tribalance", thread).begin(clock="15 minutes")
    await sleep(5 * MINUTE)
    await world.host.stop()
    world.discord.set_thread(thread, locked=True)
    world.host.start()
    await sleep(30 * MINUTE)
    world.discord.set_thread(thread)
    await table.expect_time_left(10 * MINUTE)
