"""Opening a game, in the channel or in a thread."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.cogs.desk import Call
from bot.cogs.venues import language_at, may_post
from bot.locale import _, speaking
from bot.rules.errors import Refusal
from bot.sessions.faults import ChannelBusy, SessionFault
from bot.sessions.games.lobby import Request
from bot.sessions.games.session import Session
from bot.views.games import view_of
from bot.views.lobby import busy_page, thread_page


async def start(call: Call, request: Request) -> None:
    settings = await call.club.servers.settings(call.visitor.server())
    in_thread = isinstance(call.reply.interaction.channel, discord.Thread)
    if settings.threads and not in_thread and _home_for_threads(call):
        await start_in_thread(call, request)
        return
    try:
        session = await call.club.lobbies.open(call.visitor, request)
    except ChannelBusy:
        await call.reply.tell(busy_page(request))
        return
    await call.boards.show(session.id, call.reply, inviting=_invited(session))
    if not may_post(call.reply.interaction):
        await call.reply.tell(
            _(
                "I need the View Channel and Send Messages permissions here to post reminders and the "
                "computer's moves. Without them, use `/{game} board` to see the latest."
            ).format(game=request.game)
        )


async def start_in_thread(call: Call, request: Request) -> None:
    # Any refusal comes first, so that it leaves no empty thread behind.
    draft = await call.club.lobbies.draft(call.visitor, request)
    if (home := _home_for_threads(call)) is None:
        raise Refusal(SessionFault.NO_THREADS)
    try:
        thread = await home.create_thread(
            name=view_of(request.game).title,
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080,  # A week, the longest, since a turn can take days.
        )
    except discord.HTTPException:
        raise Refusal(SessionFault.NO_THREADS) from None
    session = await call.club.lobbies.open(replace(call.visitor, channel_id=thread.id), request)
    await call.boards.show(session.id, inviting=_invited(session))
    with suppress(discord.HTTPException):
        await thread.add_user(discord.Object(call.visitor.user_id))
    if call.reply.clicked:
        await call.reply.turn_to(thread_page(request.game, thread.id))
        return
    settings = await call.club.servers.settings(draft.guild_id)
    with speaking(language_at(call.reply.interaction.client, draft.guild_id, settings.language)):
        await call.reply.publish(thread_page(request.game, thread.id))


async def rematch(call: Call, last: Session) -> None:
    session = await call.club.lobbies.rematch(call.visitor, last.id)
    await call.boards.show(session.id, call.reply, inviting=() if session.message_id else _invited(session))


def check_invitable(user: discord.abc.User) -> int:
    if user.bot:
        raise Refusal(SessionFault.INVITING_BOT)
    return user.id


def _invited(session: Session) -> list[int]:
    return [player.user_id for player in session.players if player.user_id and not player.joined]


def _home_for_threads(call: Call) -> discord.TextChannel | None:
    interaction = call.reply.interaction
    channel, permissions = interaction.channel, interaction.app_permissions
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    allowed = permissions.create_public_threads and permissions.send_messages_in_threads
    return home if allowed and isinstance(home, discord.TextChannel) else None
