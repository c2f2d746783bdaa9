"""The real `run` process, on what Discord may say while it connects."""

from random import Random

from discord import ChannelType

from tests.discord_model import payloads
from tests.process.host import Host
from tests.process.stand_in import until
from tests.process.table import Table


async def test_after_many_logins_it_waits_before_the_next(discord, tmp_path):
    discord.logins |= {"remaining": 300, "reset_after": 40_200_000}
    async with Host(discord, tmp_path) as host:
        bot = await host.launch("run")
        await until(lambda: "Waiting 200 s" in bot.output or discord.gateway.identifies)
        assert (await bot.stop(), bot.complaints(), discord.gateway.identifies) == (0, [], [])


async def test_hidden_channels_keep_no_server_from_loading(discord, tmp_path, monkeypatch):
    place, whole = discord.places[0], payloads.guild
    kinds = (ChannelType.voice, ChannelType.stage_voice, ChannelType.category, ChannelType.forum)
    hidden = [{"id": str(kind.value), "type": kind.value, "position": 0, "parent_id": None} for kind in kinds]
    monkeypatch.setattr(
        payloads, "guild", lambda server: whole(server) | {"channels": hidden + whole(server)["channels"]}
    )
    async with Host(discord, tmp_path) as host:
        bot = await host.start()
        for event in ("CHANNEL_CREATE", "CHANNEL_UPDATE"):
            discord.gateway.dispatch(place.guild_id, event, hidden[0] | {"guild_id": str(place.guild_id)})
        await discord.command(place, 1, "games help")
        await until(lambda: bot.complaints() or any(each.answers for each in discord.exchanges.values()))
        assert bot.complaints() == []
        await Table(host, place, Random(1), "tribalance").play()
        assert host.ledger.rows("SELECT unrated FROM games") == [(None,)]
