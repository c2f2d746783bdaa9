"""Finding an opponent."""

from bot.actions.context import Context
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.places import PlaceKind
from bot.views.finding import live_games_page


async def live(ctx: Context) -> None:
    caller, services = ctx.caller, ctx.services
    on_page = ctx.conversation.can_tap
    has_calls = caller.place.kind is PlaceKind.SERVER and not on_page
    listens = await services.calls.listens(caller) if has_calls else None
    games = await services.finder.live(caller, ctx.conversation.can_see)
    sections = [await write(ctx) for write in ctx.registry.live_sections]
    await ctx.conversation.turn_to(live_games_page(caller, games, sections, listens, on_page=on_page))


async def listen(ctx: Context, listens: bool) -> None:
    await ctx.services.calls.set_listening(ctx.caller, listens)
    await live(ctx)


async def call_for_players(ctx: Context, lobby: Session) -> None:
    # A mention would let them into the thread.
    if ctx.conversation.is_in_private_thread:
        raise Refusal(SessionFault.CALL_IN_PRIVATE)
    await ctx.services.calls.call(ctx.caller, lobby.id)
