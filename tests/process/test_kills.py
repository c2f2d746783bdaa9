import sqlite3
from contextlib import closing
from random import Random

from tests.process.soak import soak
from tests.process.table import Table


async def test_nothing_shown_is_lost_to_sigkill(host):
    counts = await soak(host, kills=4, rng=Random(1))
    assert counts["typed moves shown"] > len(host.discord.places)


async def test_the_soak_would_notice_a_lost_move(host, discord):
    await host.start()
    table = Table(host, discord.places[0], Random(1), "tribalance")
    await table.play()
    assert table.lost() == []
    with closing(sqlite3.connect(host.database)) as database, database:
        database.execute("DELETE FROM entries")
    assert table.lost() == [table.board, *table.moves_shown]
