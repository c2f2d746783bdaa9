"""The demo's uses of simcord's internals. They are why its version is pinned."""

import asyncio
import time
from contextvars import Context
from datetime import UTC, datetime

import discord
import simcord
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from simcord.preview import Preview

_REPUBLISH_SECONDS = 0.1


async def sleep_in_real_time(env: simcord.Env, seconds: float) -> None:
    """A sleep that no click waits for, and that ends without anyone advancing the simulated clock."""
    woken = asyncio.Event()
    # In an empty context, simcord does not take the timer for the bot's.
    timer = Context().run(asyncio.get_running_loop().call_later, seconds, woken.set)
    try:
        await env.external_wait(woken.wait(), reason="the wall clock")
    finally:
        timer.cancel()


def name_bot(env: simcord.Env, name: str) -> None:
    env.backend.bot_user.name = name


def catch_up_with_real_time(env: simcord.Env) -> None:
    env.backend.advance_clock(max(0.0, time.time() - env.now().timestamp()))


async def keep_live(env: simcord.Env, preview: Preview) -> None:
    """Show open pages what the bot posts by itself. Runs until cancelled.

    `Preview.refresh` would fail any click that arrived meanwhile, so pages are published directly.
    """
    changed_at = datetime.now(UTC)

    def note_change(_event: str, _payload: object) -> None:
        nonlocal changed_at
        changed_at = datetime.now(UTC)

    env.backend.subscribers.append(note_change)
    while True:
        await asyncio.sleep(_REPUBLISH_SECONDS)
        if env._operation_task is None:
            catch_up_with_real_time(env)
            preview._advance_presentation_time()
            for page in list(preview._pages.values()):
                is_behind = page.published_at and datetime.fromisoformat(page.published_at) < changed_at
                if is_behind and page.id in preview._pages:
                    preview._publish(page, reason="refresh")


def deny_the_bot(env: simcord.Env, channel_id: int, permissions: discord.Permissions) -> None:
    """Replaces whatever it was denied in the channel before."""
    overwrite = Overwrite(env.backend.bot_user.id, OverwriteType.MEMBER, allow=0, deny=permissions.value)
    env.backend.set_overwrite(channel_id, overwrite)
