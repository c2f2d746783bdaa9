"""Opening a game, in the channel or in a thread."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.actions.context import Context, Origin
from bot.locale import speaking
from bot.rules.errors import Refusal
from bot.sessions.faults import ChannelBusy, SessionFault
from bot.sessions.games.lobby import StartRequest
from bot.sessions.games.session import Session
from bot.sessions.games.threads import GameThread
from bot.sessions.places import Place, PlaceKind
from bot.views import ways_in
from bot.views.lobby import busy_page, no_room_page, one_at_a_time_page
from bot.views.threads import thread_page


async def start(ctx: Context, request: StartRequest, sets_aside: bool = False) -> None:
    settings = await ctx.services.servers.settings(ctx.caller.place.guild_id)
    if games_channel := _belongs_elsewhere(ctx, settings.channel_id):
        ctx = replace(ctx, caller=replace(ctx.caller, place=games_channel))
    wants_thread = settings.threads and not (ctx.conversation.is_in_thread or request.challenge)
    if sets_aside:
        await ctx.services.lobbies.draft(ctx.caller, request)
        await ctx.services.channels.set_aside(ctx.caller)
    if wants_thread and await _open_in_thread(ctx, request):
        return
    try:
        await ctx.services.lobbies.open(ctx.caller, request)
    except ChannelBusy:
        if ctx.caller.place.kind is PlaceKind.DIRECT:
            await ctx.conversation.tell(one_at_a_time_page(request))
        elif ctx.conversation.origin is Origin.COMMAND:
            offer_thread = ctx.conversation.can_open_thread and not wants_thread
            await ctx.conversation.tell(busy_page(request, offer_thread=offer_thread))
        elif wants_thread or not await _open_in_thread(ctx, request):
            await _open_beside(ctx, request, is_elsewhere=games_channel is not None)
    else:
        if sets_aside:
            await ctx.conversation.dismiss()
        elif games_channel:
            await _say_where(ctx, request.game, games_channel.channel_id)


async def start_in_thread(ctx: Context, request: StartRequest) -> None:
    if not await _open_in_thread(ctx, request):
        raise Refusal(
            SessionFault.THREAD_FAILED if ctx.conversation.can_open_thread else SessionFault.NO_THREADS
        )


async def rematch(ctx: Context, last: Session) -> None:
    try:
        await wherever_there_is_room(ctx, lambda: ctx.services.lobbies.rematch(ctx.caller, last.id))
    except ChannelBusy:
        await ctx.conversation.tell(no_room_page())


async def refresh(_ctx: Context, _game: Session) -> None:
    """Do nothing: every interaction already brings its channel up to date."""


async def take_up(ctx: Context, game: Session) -> None:
    """Continue a set-aside game: in this channel, or else in a thread, or else beside the channel's game."""
    caller, channels = ctx.caller, ctx.services.channels
    if caller.place.kind is PlaceKind.DIRECT and game.can_be_taken_up:
        await channels.set_aside(caller)
    try:
        await channels.take_up(caller, game.id)
    except ChannelBusy:
        if thread := await ctx.conversation.open_thread(replace(game, place=caller.place)):
            await channels.take_up(replace(caller, place=thread.place), game.id)
            await _point_to(ctx, game.game, thread)
            return
        await channels.take_up(caller, game.id, shares_channel=True)
    await ctx.conversation.dismiss()


async def wherever_there_is_room(ctx: Context, step: Callable[[], Awaitable[Session]]) -> None:
    """Run a step that may begin a game, and move it to a thread if it is a challenge or lost its channel."""
    try:
        session = await step()
    except ChannelBusy as busy:
        if busy.lobby_without_channel is None:
            raise
        if not await _move_to_thread(ctx, await ctx.session(busy.lobby_without_channel)):
            raise Refusal(SessionFault.NO_ROOM_TO_BEGIN) from None
        await step()
    else:
        # It has begun where its lobby was, and plays on there if it gets no thread, or is private.
        if session.challenge and not (session.is_lobby or _may_be_private(ctx, session.place)):
            await _move_to_thread(ctx, session)


def _may_be_private(ctx: Context, place: Place) -> bool:
    if place.channel_id == ctx.caller.place.channel_id:
        return ctx.conversation.is_in_private_thread
    return not ctx.conversation.can_see(place.channel_id)


async def _move_to_thread(ctx: Context, session: Session) -> bool:
    if thread := await ctx.conversation.open_thread(session):
        await ctx.services.channels.move(session.id, thread.place)
        await _point_to(ctx, session.game, thread)
    return thread is not None


async def _open_in_thread(ctx: Context, request: StartRequest) -> bool:
    # Any refusal comes first, so that it leaves no empty thread behind.
    if thread := await ctx.conversation.open_thread(await ctx.services.lobbies.draft(ctx.caller, request)):
        await ctx.services.lobbies.open(replace(ctx.caller, place=thread.place), request)
        await _point_to(ctx, request.game, thread)
    return thread is not None


async def _open_beside(ctx: Context, request: StartRequest, *, is_elsewhere: bool) -> None:
    """Play in a busy channel without holding it, as a game against computers can."""
    if not request.computer:
        await ctx.conversation.tell(no_room_page())
        return
    await ctx.services.lobbies.open(ctx.caller, request, shares_channel=True)
    if is_elsewhere:
        await _say_where(ctx, request.game, ctx.caller.place.channel_id)


def _belongs_elsewhere(ctx: Context, channel_id: int | None) -> Place | None:
    """The server's games' channel, if a button was pressed in another and a game could be played there."""
    reply, place = ctx.conversation, ctx.caller.place
    if (
        not channel_id
        or channel_id == place.channel_id
        or reply.origin is Origin.COMMAND
        or reply.is_in_thread
    ):
        return None
    return replace(place, channel_id=channel_id) if reply.can_play_in(channel_id) else None


async def _say_where(ctx: Context, game: str, channel_id: int) -> None:
    await ctx.conversation.turn_to(replace(thread_page(game, channel_id), rows=[[ways_in.HOME.button()]]))


async def _point_to(ctx: Context, game: str, thread: GameThread) -> None:
    if thread.starter_id or ctx.conversation.origin is not Origin.COMMAND:
        await _say_where(ctx, game, thread.id)
        return
    with speaking(await ctx.public_language()):
        await ctx.conversation.publish(thread_page(game, thread.id))
