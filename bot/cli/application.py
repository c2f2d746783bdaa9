"""Asks Discord about the application that a token belongs to, and judges its settings in the portal."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

import discord

from bot.cli.discord_errors import discord_explained
from bot.cli.report import Caution
from bot.cogs.requests import LONGEST_RATE_LIMIT, set_request_deadlines
from bot.failure import Failure
from bot.settings import Settings

_UNVERIFIED_SERVERS = 100
_WARN_FROM_SERVERS = 75


@dataclass(frozen=True)
class Application:
    details: discord.AppInfo
    recommended_shards: int
    is_verified: bool


@asynccontextmanager
async def logged_in(token: str) -> AsyncIterator[discord.Client]:
    """A client that can make requests, without bringing the bot online."""
    with discord_explained():
        intents = discord.Intents.none()
        async with discord.Client(intents=intents, max_ratelimit_timeout=LONGEST_RATE_LIMIT) as client:
            set_request_deadlines(client)
            await client.login(token)
            yield client


def fetch_application(token: str) -> Application:
    async def fetch() -> Application:
        async with logged_in(token) as client:
            shards, _address, _limits = await client.http.get_bot_gateway()
            assert client.application
            assert client.user
            return Application(client.application, shards, client.user.public_flags.verified_bot)

    return asyncio.run(fetch())


def check_portal(application: Application, settings: Settings) -> str:
    """Fail on a setting in the developer portal that would silence the bot."""
    details = application.details
    if details.interactions_endpoint_url:
        raise Failure(
            "Discord sends this application's commands to a web address, and not to the bot. "
            "In the developer portal, under General Information, empty Interactions Endpoint URL."
        )
    if details.bot_require_code_grant:
        raise Failure(
            "The invite link cannot work. "
            "In the developer portal, under Bot, turn off Requires OAuth2 Code Grant."
        )
    has_user_install = details.user_integration_config is not None
    if has_user_install and details.guild_integration_config is None:
        raise Failure(
            "No server can add the bot, and Discord would refuse its commands. "
            "In the developer portal, under Installation, turn on Guild Install."
        )
    installs = (
        "on." if has_user_install else "off: turn it on under Installation, to let people play in any chat."
    )
    shards = application.recommended_shards
    advice = f" It recommends SHARD_COUNT={shards}." if shards > settings.shards.count else ""
    return f"Discord accepts it, for the application {details.name}.{advice} User Install is {installs}"


def check_public_bot(application: Application, settings: Settings) -> str:
    """Warn of what Discord asks of a bot that anyone can add."""
    details, wants = application.details, []
    if not details.bot_public:
        return "Public Bot is off, so only the application's owner can use the invite link."
    if not details.privacy_policy_url:
        link = f"{settings.public_url}/privacy" if settings.public_url else "a copy of docs/privacy.md."
        wants.append(
            "Discord's terms want a privacy policy. In the developer portal, under General Information, "
            f"have Privacy Policy URL lead to {link}"
        )
    if not settings.contact:
        wants.append("Discord's terms want a way to report problems. Set HOST_CONTACT.")
    if details.approximate_guild_count >= _WARN_FROM_SERVERS and not application.is_verified:
        wants.append(f"No more than {_UNVERIFIED_SERVERS} servers can add it until Discord has verified it.")
    if wants:
        cause = "Anyone can add this bot. If it is for your servers alone, turn off Public Bot, under Bot."
        raise Caution("\n      ".join([cause, *wants]))
    return "It has a privacy policy and a contact."
