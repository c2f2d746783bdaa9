"""Opening a game, in the channel or in a thread."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.actions.context import Context, Origin
from bot.locale import speaking
from bot.rules.errors import Refusal
from bot.sessions.faults import ChannelBusy, SessionFault
from bot.sessions.games.lobby import Request
from bot.sessions.games.session import Session
from bot.sessions.games.threads import GameThread
from bot.views.lobby import busy_page
from bot.views.threads import thread_page


async def start(ctx: Context, request: Request) -> None:
    settings = await ctx.services.servers.settings(ctx.caller.place.guild_id)
    wants_thread = settings.threads and not ctx.reply.is_in_thread
    if wants_thread and await _open_in_thread(ctx, request):
        return
    try:
        await ctx.services.lobbies.open(ctx.caller, request)
    except ChannelBusy:
        await ctx.reply.tell(busy_page(request, offer_thread=ctx.reply.can_open_thread and not wants_thread))


async def start_in_thread(ctx: Context, request: Request) -> None:
    if not await _open_in_thread(ctx, request):
        raise Refusal(SessionFault.THREAD_FAILED if ctx.reply.can_open_thread else SessionFault.NO_THREADS)


async def rematch(ctx: Context, last: Session) -> None:
    await wherever_there_is_room(
        ctx, last, lambda _lobby_id: ctx.services.lobbies.rematch(ctx.caller, last.id)
    )


async def wherever_there_is_room(
    ctx: Context, session: Session, step: Callable[[int], Awaitable[object]]
) -> None:
    """Take a step that may begin a lobby's game: in a thread, if another game has since taken the channel."""
    try:
        await step(session.id)
    except ChannelBusy as busy:
        if busy.parked_lobby is None:
            raise
        if (thread := await ctx.reply.open_thread(await ctx.session(busy.parked_lobby))) is None:
            raise Refusal(SessionFault.NO_ROOM_TO_BEGIN) from None
        await ctx.services.lobbies.move(busy.parked_lobby, thread.place)
        await step(busy.parked_lobby)
        await _point_to(ctx, session.game, thread)


async def _open_in_thread(ctx: Context, request: Request) -> bool:
    # Any refusal comes first, so that it leaves no empty thread behind.
    if thread := await ctx.reply.open_thread(await ctx.services.lobbies.draft(ctx.caller, request)):
        await ctx.services.lobbies.open(replace(ctx.caller, place=thread.place), request)
        await _point_to(ctx, request.game, thread)
    return thread is not None


async def _point_to(ctx: Context, game: str, thread: GameThread) -> None:
    if thread.starter_id or ctx.reply.origin is not Origin.COMMAND:
        await ctx.reply.turn_to(thread_page(game, thread.id))
        return
    with speaking(await ctx.public_language()):
        await ctx.reply.publish(thread_page(game, thread.id))
