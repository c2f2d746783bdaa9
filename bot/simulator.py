"""Every use of simcord's internals, for the demo and the tests. They are why its version is pinned."""

import asyncio
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import Context
from datetime import UTC, datetime
from typing import Any

import discord
import simcord
from simcord import _settlement
from simcord.backend import serializers
from simcord.backend.models import Overwrite
from simcord.enums import OverwriteType
from simcord.preview import Preview

_REPUBLISH_SECONDS = 0.1
_LONGEST_REAL_WAIT = 0.25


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


def settle_promptly() -> None:
    """simcord would take its own note of a finished task for the bot's work, and wait 50 ms to look again."""
    is_parked = _settlement._callback_is_parked

    def or_a_note(state: Any, record: Any, deadline: float) -> bool:  # noqa: ANN401 (passed straight on)
        return record.label == "_WorkState.inspect_task" or is_parked(state, record, deadline)

    vars(simcord.env)["_callback_is_parked"] = or_a_note


def hold_deadlines() -> None:
    """Only the simulated clock ends the bot's longer waits. simcord lets the wall clock end them too."""
    schedule = simcord.Env._schedule_timer

    def unless_long(env: simcord.Env, record: Any, *details: Any) -> None:  # noqa: ANN401 (as above)
        if record.when - env._virtual_time <= _LONGEST_REAL_WAIT:
            schedule(env, record, *details)

    simcord.Env._schedule_timer = unless_long  # type: ignore[assignment, method-assign]


@contextmanager
def user_locales(locales: Mapping[int, str]) -> Iterator[None]:
    """simcord gives every user American English. The mapping may change while this is in force."""
    original = simcord.interactions.base_payload

    def localised(backend: Any, **fields: Any) -> Any:  # noqa: ANN401 (passed straight on)
        record, payload = original(backend, **fields)
        return record, payload | {"locale": locales.get(fields["user_id"], payload["locale"])}

    simcord.interactions.base_payload = localised
    try:
        yield
    finally:
        simcord.interactions.base_payload = original


def snapshot(env: simcord.Env, message: discord.Message) -> dict[str, Any]:
    """The message as a client holds it, for clicking after it has changed or gone."""
    return dict(
        serializers.message_payload(env.backend, env.backend.get_message(message.channel.id, message.id))
    )


def send_interaction(
    env: simcord.Env,
    member: simcord.MemberActor,
    channel_id: int,
    data: dict[str, Any],
    message: dict[str, Any] | None = None,
) -> simcord.InteractionResult:
    """Deliver a command, or with a message a click, unchecked and without waiting for the answer."""
    kind = discord.InteractionType.component if message else discord.InteractionType.application_command
    record, payload = simcord.interactions.base_payload(
        env.backend,
        type=kind.value,
        channel_id=channel_id,
        guild_id=member.guild.id,
        user_id=member.id,
        data=data,
    )
    if message:
        record.source_message_id = int(message["id"])
        payload["message"] = message
    env.backend.emit("INTERACTION_CREATE", payload)
    return simcord.InteractionResult(env, record)


def largest_upload(env: simcord.Env) -> int:
    return max(map(len, env.backend.cdn._blobs.values()), default=0)


def deny_the_bot(env: simcord.Env, channel_id: int, permissions: discord.Permissions) -> None:
    """Replaces whatever it was denied in the channel before."""
    overwrite = Overwrite(env.backend.bot_user.id, OverwriteType.MEMBER, allow=0, deny=permissions.value)
    env.backend.set_overwrite(channel_id, overwrite)


@contextmanager
def bot_removed(env: simcord.Env, guild_id: int) -> Iterator[None]:
    """The bot is removed from the server, and invited back afterwards."""
    env.backend.emit("GUILD_DELETE", {"id": str(guild_id)})
    yield
    env.backend.emit(
        "GUILD_CREATE", serializers.guild_create_payload(env.backend, env.backend.get_guild(guild_id))
    )
