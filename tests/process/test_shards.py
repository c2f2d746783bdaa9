import asyncio
from random import Random

import pytest

from bot.computer.levels import Level
from bot.sessions.games.lobby import StartRequest
from data.places import Shards
from tests.process.stand_in import until
from tests.process.stock import any_step, begin_game, open_services
from tests.process.table import Table


async def stock_due_games(host, timed_place, computers_place):
    async with open_services(host.database) as services:
        timed = await begin_game(services, timed_place, StartRequest("tribalance", clock=1))
        against_computer = await begin_game(
            services, computers_place, StartRequest("tribalance", computer=Level.EASY)
        )
        await services.play.commit(against_computer, [any_step(against_computer.state, Random(1))])
    return timed.id, against_computer.id


@pytest.mark.slow
async def test_two_processes_share_a_database_and_each_minds_only_its_own_servers(host, discord):
    on_shard = [
        [place for place in discord.places if Shards(2, (shard,)).hold(place.guild_id)] for shard in (0, 1)
    ]
    due = [await stock_due_games(host, *places[:2]) for places in on_shard]

    def attended(timed, against_computer):
        return (
            host.ledger.game(timed).log == ["timeout 1"] and len(host.ledger.game(against_computer).log) == 2
        )

    untouched = host.ledger.rows("SELECT * FROM games WHERE id IN (?, ?)", *due[1])
    first = await host.start(SHARD_COUNT="2", SHARD_IDS="0")
    await until(lambda: attended(*due[0]))
    assert host.ledger.rows("SELECT * FROM games WHERE id IN (?, ?)", *due[1]) == untouched

    second = await host.start(SHARD_COUNT="2", SHARD_IDS="1")
    await until(lambda: attended(*due[1]))
    tables = [Table(host, place, Random(1), "tribalance") for places in on_shard for place in places[2:]]
    async with asyncio.timeout(60):
        for _ in range(2):
            await asyncio.gather(*(table.play() for table in tables))
    assert [table.lost() for table in tables] == [[]] * len(tables)

    for bot, places in zip((first, second), on_shard, strict=True):
        paths = [call.path.split("/") for call in discord.calls if call.caller == bot.name]
        written = {int(path[2]) for path in paths if path[1] == "channels"}
        own = [place.channel_id for place in places]
        assert set(own[:2]) <= written <= set(own)
        assert (await bot.stop(), bot.complaints()) == (0, [])
    assert host.ledger.rows("SELECT id FROM guilds WHERE removed_at IS NOT NULL") == []
