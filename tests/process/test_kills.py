import asyncio
import shutil
import signal
from random import Random

import pytest

from data.backup import back_up
from data.errors import StorageError
from tests.data.files import query
from tests.process.soak import Soak
from tests.process.stand_in import until
from tests.process.table import Table

ON_PAGES = "SELECT id FROM games WHERE channel_id IN (SELECT channel_id FROM links)"
DAMAGE = [
    (f"DELETE FROM entries WHERE game_id NOT IN ({ON_PAGES})", r"not stored: .*Board.*Step"),
    (f"UPDATE entries SET text = 'another' WHERE game_id IN ({ON_PAGES})", r"not stored: \[Step"),
    ("DELETE FROM results WHERE seat = 2", "without exactly one result"),
    ("UPDATE results SET rating_after = iif(rating_after, NULL, 1) WHERE id = 1", "rated results count as"),
    ("UPDATE tournament_pairings SET game_id = NULL", "belong to no pairing"),
    ("UPDATE tournament_pairings SET result = 'both lose'", "another result"),
    ("UPDATE tournament_pairings SET round = 1", "paired twice"),
    ("UPDATE tournament_pairings SET number = number + 100", "changed or gone"),
    ("DELETE FROM titles", "without one champion"),
]


@pytest.mark.slow
async def test_nothing_is_lost_to_sigkill_and_the_soak_would_notice(host, tmp_path):
    soak = Soak(host, Random(1))
    for _kill in range(4):
        await soak.kill()
    await soak.finish()
    for what in ("moves typed and shown", "moves tapped on a page and shown", "tournaments finished"):
        assert soak.counts[what]

    back_up(host.database, sound := tmp_path / "sound")
    for damage, complaint in DAMAGE:
        query(host.database, damage)
        with pytest.raises(AssertionError, match=complaint):
            soak.check()
        for file in tmp_path.glob(f"{host.database.name}*"):
            file.unlink()
        shutil.copy(sound, host.database)
        soak.check()

    (tmp_path / "backups" / "torn.bak").write_bytes(sound.read_bytes()[:10_000])
    with pytest.raises(StorageError, match=r"torn\.bak"):
        soak.check()


async def test_an_earlier_result_shown_again_is_not_taken_for_the_answer_to_a_move(host, discord):
    """A restarted bot edits a result that it had posted and not yet noted."""
    bot, place = await host.start(), discord.places[0]
    table = Table(host, place, Random(1), "tribalance", resigning=1)
    await table.play()
    result = discord.public_messages(place)[-1]
    await table.next_turn()
    await bot.stop(signal.SIGKILL)
    unanswered = len(discord.exchanges) + 1
    playing = asyncio.create_task(table.play())
    await until(lambda: len(discord.exchanges) == unanswered)
    discord.messages.edit(discord.channel_at(place), result, {}, [])
    playing.cancel()
    assert table.lost() == []
