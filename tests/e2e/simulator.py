"""The tests' uses of simcord's internals."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import discord
import simcord
from simcord import _settlement
from simcord.backend import serializers

_LONGEST_REAL_WAIT = 0.25


def settle_promptly() -> None:
    """simcord would take its own note of a finished task for the bot's work, and wait 50 ms to look again."""
    is_parked = _settlement._callback_is_parked

    def or_a_note(state: Any, record: Any, deadline: float) -> bool:
        return record.label == "_WorkState.inspect_task" or is_parked(state, record, deadline)

    vars(simcord.env)["_callback_is_parked"] = or_a_note


def hold_deadlines() -> None:
    """Only the simulated clock ends the bot's longer waits. simcord lets the wall clock end them too."""
    schedule = simcord.Env._schedule_timer

    def unless_long(env: simcord.Env, record: Any, *details: Any) -> None:
        if record.when - env._virtual_time <= _LONGEST_REAL_WAIT:
            schedule(env, record, *details)

    simcord.Env._schedule_timer = unless_long


@contextmanager
def user_locales(locales: Mapping[int, str]) -> Iterator[None]:
    """simcord gives every user American English. The mapping may change while this is in force."""
    original = simcord.interactions.base_payload

    def localised(backend: Any, **fields: Any) -> Any:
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


@contextmanager
def bot_removed(env: simcord.Env, guild_id: int) -> Iterator[None]:
    """The bot is removed from the server, and invited back afterwards."""
    env.backend.emit("GUILD_DELETE", {"id": str(guild_id)})
    yield
    env.backend.emit(
        "GUILD_CREATE", serializers.guild_create_payload(env.backend, env.backend.get_guild(guild_id))
    )
