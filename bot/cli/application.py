"""Asks Discord about the application that a token belongs to, without bringing the bot online."""

import asyncio
from dataclasses import dataclass

import discord

from bot.cli.discord_errors import discord_explained

_PATIENCE_SECONDS = 20


@dataclass(frozen=True)
class Application:
    details: discord.AppInfo
    recommended_shards: int


def fetch_application(token: str) -> Application:
    with discord_explained():
        return asyncio.run(_fetch(token))


async def _fetch(token: str) -> Application:
    async with discord.Client(intents=discord.Intents.none()) as client, asyncio.timeout(_PATIENCE_SECONDS):
        await client.login(token)
        shards, _address, _limits = await client.http.get_bot_gateway()
        return Application(client.application or await client.application_info(), shards)
