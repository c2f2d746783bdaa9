"""The real `run` process, from login to its stop."""

import asyncio
import signal
from random import Random

import pytest
from discord import Intents, InteractionResponseType

from bot.app import invite_link
from bot.cogs.requests import LONGEST_RATE_LIMIT
from bot.views import ids
from bot.views.id_format import Control
from tests.data.files import query
from tests.discord_model.payloads import APPLICATION_ID, TOKEN
from tests.discord_model.reading import read
from tests.process.host import Host
from tests.process.stand_in import controls_of, is_private, until
from tests.process.table import Table

resource = pytest.importorskip("resource")


@pytest.fixture
def table(host, discord):
    return Table(host, discord.places[0], Random(1), "tribalance")


async def soon(work):
    return await asyncio.wait_for(work, 60)


def syncs(discord):
    return [call.caller for call in discord.calls if call.method == "PUT"]


async def test_it_logs_in_and_syncs_its_commands_only_when_they_changed(host, discord):
    first = await host.start()
    await until(lambda: invite_link(APPLICATION_ID) in first.output)
    [identity] = discord.gateway.identifies
    assert (identity["token"], identity["intents"]) == (TOKEN, Intents(guilds=True).value)
    names = {command["name"] for command in discord.commands}
    assert names == {"tribalance", "pipeline", "games", "tournament", "manage", "play"}
    await first.stop()
    await (await host.start()).stop()
    query(host.database, "UPDATE synced_commands SET fingerprint = 'an earlier release'")
    third = await host.start()
    assert syncs(discord) == [first.name, third.name]
    assert TOKEN not in first.output


async def test_it_starts_from_nothing_as_well_as_from_a_fork(discord, tmp_path):
    async with Host(discord, tmp_path) as host:
        bot = await host.start()
        await soon(Table(host, discord.places[0], Random(1), "tribalance").play())
        assert (await bot.stop(), bot.complaints()) == (0, [])


async def test_a_move_by_typing_and_one_by_tapping_leave_one_board(host, discord, table):
    bot = await host.start()
    await soon(table.play())
    stored = await soon(table.next_turn())
    await until(lambda: len(discord.public_messages(table.place)) == 1)

    async def tap(control, *values):
        [board] = discord.public_messages(table.place)
        exchange = await discord.click(table.place, stored.people[1], board, control, *values)
        await until(lambda: exchange.reply)

    def steps():
        controls = controls_of(discord.public_messages(table.place)[-1])
        return [control for control in controls if Control.read(control["custom_id"]).action == ids.STEP]

    await tap(steps()[0])
    [menu, *_others] = await until(lambda: [control for control in steps() if "options" in control])
    await tap(menu, menu["options"][0]["value"])
    await until(lambda: table.board.position_number == 2 and len(discord.public_messages(table.place)) == 1)
    [picture] = discord.public_messages(table.place)[0]["attachments"]
    assert picture["size"] > 10_000
    assert (table.lost(), bot.complaints()) == ([], [])


async def test_a_move_made_while_the_connection_is_down_is_played_on_resuming(host, discord, table):
    await host.start()
    await soon(table.next_turn())
    discord.gateway.cut_connections()
    await soon(table.play())
    assert (discord.gateway.resumes, len(discord.gateway.identifies)) == (1, 1)
    assert len(host.ledger.latest_at(table.place).log) == 1


async def test_a_429_is_waited_out_and_the_move_counts_once(host, discord, table):
    discord.rate_limit_once("PUT", "/commands", 0.2)
    await host.start()
    await soon(table.next_turn())
    discord.rate_limit_once("POST", "/callback", 0.2)
    await soon(table.play())
    refused = [call for call in discord.calls if call.status == 429]
    assert len(refused) == 2
    for first in refused:
        [retry] = await until(
            lambda first=first: [call for call in discord.calls if call[1:4] == (*first[1:3], 200)]
        )
        assert retry.at - first.at >= 0.2
    assert len(host.ledger.latest_at(table.place).log) == 1


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGINT])
async def test_a_signal_stops_it_cleanly_while_the_computer_plays(host, discord, stop):
    bot = await host.start()
    table = Table(host, discord.places[0], Random(1), "tribalance", computer="easy", first="me")
    await soon(table.play())
    await soon(table.play())
    assert (await bot.stop(stop), bot.complaints(), table.lost()) == (0, [], [])
    assert bot.output.endswith("Stopped.\n")


async def test_a_stop_during_login_is_clean_too(host, discord):
    discord.rate_limit_once("PUT", "/commands", LONGEST_RATE_LIMIT)
    bot = await host.launch("run")
    await until(lambda: syncs(discord))
    assert (await bot.stop(), bot.complaints()) == (0, [])
    # SQLite removes its write-ahead log when the last connection is closed properly.
    assert list(host.database.parent.glob("*.db*")) == [host.database]


async def test_a_move_is_acknowledged_while_its_board_is_still_being_drawn(host, discord, table):
    quick = await host.start()
    stored = await soon(table.next_turn())
    await quick.stop()
    await host.start(drawing_delay=600)
    exchange = await discord.command(table.place, stored.people[0], "tribalance place", piece=1, space="E2")
    assert await until(lambda: exchange.reply) is InteractionResponseType.deferred_channel_message
    await until(lambda: host.ledger.latest_at(table.place).log)
    assert table.board.position_number == 0


@pytest.mark.skipif(not hasattr(resource, "prlimit"), reason="needs Linux")
async def test_a_move_that_cannot_be_written_is_not_shown_and_play_goes_on_later(host, discord, table):
    bot = await host.start()
    stored = await soon(table.next_turn())
    await until(lambda: not host.ledger.rows("SELECT * FROM deliveries WHERE behind_since IS NOT NULL"))
    # Room for the log's few lines, but no more for the database.
    usual = resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE, (20_000, resource.RLIM_INFINITY))
    exchange = await discord.command(table.place, stored.people[0], "tribalance place", piece=1, space="E2")
    await until(lambda: any(is_private(answer) and read(answer).text for answer in exchange.answers))
    assert "Check that the disk is sound and not full" in bot.output
    assert (table.board.position_number, host.ledger.latest_at(table.place)) == (0, stored)
    resource.prlimit(bot.child.pid, resource.RLIMIT_FSIZE, usual)
    await soon(table.play())
    assert (table.board.position_number, table.lost()) == (1, [])


async def test_a_backup_of_the_running_bot_restores_a_game_that_goes_on(host, discord, table):
    """After a crash that leaves a newer write-ahead log behind."""
    bot = await host.start()
    await soon(table.play())
    saved = host.ledger.latest_at(table.place)
    assert await (await host.launch("backup", "saved.bak")).status() == 0
    await soon(table.play())
    await bot.stop(signal.SIGKILL)

    assert await (await host.launch("restore", "saved.bak")).status() == 0

    await host.start()
    table = Table(host, table.place, Random(2), "tribalance")
    await soon(table.ask_for_board())
    assert host.ledger.latest_at(table.place) == saved
    # No control from before the restore fits the position, so its number is no longer the log's length.
    assert table.board.position_number > len(saved.log) + 1
    await soon(table.type_a_step(saved))
    assert len(host.ledger.latest_at(table.place).log) == len(saved.log) + 1
