import pytest

from bot.sessions.games.lobby import StartRequest
from data import clocks
from data.database import Database
from data.places import Place, Shards
from tests.data.files import query
from tests.process.stock import begin_game, open_services

NOW = 10_000
DEADLINE = 20_000
BOTH = Shards(2, (0, 1))


@pytest.mark.parametrize(
    ("heartbeats", "lost"),
    [
        ([(BOTH, 100)], [100, 100]),
        ([(Shards(2, (0,)), 300), (Shards(2, (1,)), 100)], [300, 100]),
        ([(Shards(), 100)], [100, 100]),
        ([(BOTH, 300), (Shards(4, (1,)), 100)], [300, 100]),
        ([(Shards(2, (0,)), 100)], [100, 500]),
    ],
)
async def test_a_game_gets_back_what_its_own_shard_lost_however_the_shards_were_dealt(
    tmp_path, heartbeats, lost
):
    path = tmp_path / "games.db"
    async with open_services(path) as services:
        for channel, shard in enumerate((0, 1, 1), 1):
            await begin_game(services, Place((4 + shard) << 22, channel), StartRequest("tribalance"))
    query(path, "UPDATE games SET deadline = ?, updated_at = ?", [DEADLINE, NOW - 500])
    query(path, "DELETE FROM holds WHERE game_id != 3")
    query(path, "UPDATE holds SET since = ?", [NOW - 1])
    database = await Database.open(path)
    try:
        async with database.transaction() as db:
            for shards, ago in heartbeats:
                await clocks.note_alive(db, shards, NOW - ago)
            await clocks.give_back_downtime(db, BOTH, range(1, 4), None, NOW, share=0.05)
    finally:
        await database.close()
    assert query(path, "SELECT deadline - ? FROM games ORDER BY id", [DEADLINE]) == [
        (lost[0],),
        (lost[1],),
        (0,),
    ]
    assert query(path, "SELECT ? - min(since) FROM holds", [NOW]) == [(lost[1],)]
