"""Opening a game, in the channel or in a thread."""

from contextlib import suppress
from dataclasses import replace

import discord

from bot.cogs.responder import Context
from bot.cogs.venues import language_at, may_post
from bot.locale import _, speaking
from bot.rules.errors import Refusal
from bot.sessions.faults import ChannelBusy, SessionFault
from bot.sessions.games.lobby import Request
from bot.sessions.games.session import Session
from bot.views.games import view_of
from bot.views.lobby import busy_page, thread_page


async def start(ctx: Context, request: Request) -> None:
    settings = await ctx.services.servers.settings(ctx.caller.server())
    in_thread = isinstance(ctx.reply.interaction.channel, discord.Thread)
    if settings.threads and not in_thread and _home_for_threads(ctx):
        await start_in_thread(ctx, request)
        return
    try:
        session = await ctx.services.lobbies.open(ctx.caller, request)
    except ChannelBusy:
        await ctx.reply.tell(busy_page(request))
        return
    await ctx.boards.show(session.id, ctx.reply, inviting=_invited(session))
    if not may_post(ctx.reply.interaction):
        await ctx.reply.tell(
            _(
                "I need the View Channel and Send Messages permissions here to post reminders and the "
                "computer's moves. Without them, use `/{game} board` to see the latest."
            ).format(game=request.game)
        )


async def start_in_thread(ctx: Context, request: Request) -> None:
    # Any refusal comes first, so that it leaves no empty thread behind.
    draft = await ctx.services.lobbies.draft(ctx.caller, request)
    if (home := _home_for_threads(ctx)) is None:
        raise Refusal(SessionFault.NO_THREADS)
    try:
        thread = await home.create_thread(
            name=view_of(request.game).title,
            type=discord.ChannelType.public_thread,
            auto_archive_duration=10080,  # A week, the longest, since a turn can take days.
        )
    except discord.HTTPException:
        raise Refusal(SessionFault.NO_THREADS) from None
    session = await ctx.services.lobbies.open(replace(ctx.caller, channel_id=thread.id), request)
    await ctx.boards.show(session.id, inviting=_invited(session))
    with suppress(discord.HTTPException):
        await thread.add_user(discord.Object(ctx.caller.user_id))
    if ctx.reply.clicked:
        await ctx.reply.turn_to(thread_page(request.game, thread.id))
        return
    settings = await ctx.services.servers.settings(draft.guild_id)
    with speaking(language_at(ctx.reply.interaction.client, draft.guild_id, settings.language)):
        await ctx.reply.publish(thread_page(request.game, thread.id))


async def rematch(ctx: Context, last: Session) -> None:
    session = await ctx.services.lobbies.rematch(ctx.caller, last.id)
    await ctx.boards.show(session.id, ctx.reply, inviting=() if session.message_id else _invited(session))


def check_invitable(user: discord.abc.User) -> int:
    if user.bot:
        raise Refusal(SessionFault.INVITING_BOT)
    return user.id


def _invited(session: Session) -> list[int]:
    return [player.user_id for player in session.players if player.user_id and not player.joined]


def _home_for_threads(ctx: Context) -> discord.TextChannel | None:
    interaction = ctx.reply.interaction
    channel, permissions = interaction.channel, interaction.app_permissions
    home = channel.parent if isinstance(channel, discord.Thread) else channel
    allowed = permissions.create_public_threads and permissions.send_messages_in_threads
    return home if allowed and isinstance(home, discord.TextChannel) else None
