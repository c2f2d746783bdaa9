"""A host's day, with real processes."""

import asyncio
import json
import signal
from random import Random

from tests.process.stand_in import until
from tests.process.table import Table


async def finished(host, *arguments, **settings):
    process = await host.launch(*arguments, **settings)
    return await process.status(), process.output


async def test_status_and_restore_know_a_running_bot_from_a_killed_one(host, discord):
    bot = await host.start()
    await until(lambda: "daily backup" in bot.output)
    table = Table(host, discord.places[0], Random(1), "tribalance")
    await asyncio.wait_for(table.play(), 60)
    code, output = await finished(host, "status", "--json")
    report = json.loads(output)
    assert (code, report["games_running"], report["moves_last_day"]) == (0, 1, 1)
    for command in (["restore", report["last_backup_file"]], ["run"]):
        code, output = await finished(host, *command)
        assert (code, "in use by a running bot" in output) == (1, True)
    assert len(discord.gateway.identifies) == 1

    await bot.stop(signal.SIGKILL)
    code, output = await finished(host, "status")
    assert (code, "Shard 0 is down" in output) == (1, True)
    assert (await finished(host, "restore", report["last_backup_file"]))[0] == 0
    assert host.ledger.rows("SELECT * FROM games") == []
