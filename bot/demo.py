"""The real bot on a simulated server, shown in the browser. Its database is a temporary one."""

import asyncio
import socket
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import discord
import simcord

from bot import simulator
from bot.app import GameBot, create_bot
from bot.cogs.payload import Payload
from bot.sessions.times import TimeSource
from bot.views.page import lines, small

PLAYERS = ("player1", "player2", "player3", "player4")
_SETTLE_SECONDS = 60
_BOTH_SIDES = "This is a demo. To play both sides, change **Viewing as** at the top."


async def serve(port: int | None, on_ready: Callable[[str], None]) -> None:
    """Runs until the preview is ended or the task is cancelled. `on_ready` is given the address."""
    with TemporaryDirectory(prefix="tribalance-demo-") as folder:
        time_source = TimeSource(
            time.time, lambda seconds: simulator.sleep_in_real_time(env, seconds), monotonic=time.time
        )
        bind = free_address()
        bot = create_bot(
            Path(folder, "demo.db"), public_url=f"http://{bind}", web_bind=bind, time_source=time_source
        )
        env = simcord.Env(bot, settle_timeout=_SETTLE_SECONDS)
        simulator.name_bot(env, "Board games")
        simulator.catch_up_with_real_time(env)
        try:
            await env.start()
            await _show(env, bot, port, on_ready)
        finally:
            await env.shutdown()
            await bot.close()


def free_address() -> str:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return "{}:{}".format(*probe.getsockname())


async def _show(env: simcord.Env, bot: GameBot, port: int | None, on_ready: Callable[[str], None]) -> None:
    guild = env.create_guild("Demo")
    # With no channel yet it gets no hello, and opens on the home panel instead.
    await env.settle()
    channel = guild.create_text_channel("games")
    manager = guild.create_role("manager", permissions=discord.Permissions(manage_guild=True))
    players = [
        guild.add_member(env.create_user(name), roles=[manager] if name == PLAYERS[0] else [])
        for name in PLAYERS
    ]
    # The preview shows one channel, so a game in a thread would be out of sight.
    simulator.deny_the_bot(env, channel.id, discord.Permissions(create_public_threads=True))
    await env.settle()
    panel = bot.welcome.panel()
    payload = await Payload.of(replace(panel, text=lines(panel.text, small(_BOTH_SIDES))))
    await bot.get_partial_messageable(channel.id).send(**payload.to_send())
    async with env.preview(channel, viewers=players, layout="channel", port=port) as preview:
        live = asyncio.create_task(simulator.keep_live(env, preview))
        try:
            on_ready(preview.url)
            await preview.wait_closed()
        finally:
            live.cancel()
