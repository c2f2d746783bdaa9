"""Finding an opponent."""

from bot.actions.context import Context
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.places import PlaceKind
from bot.views.finding import live_games_page


async def live(ctx: Context) -> None:
    caller, services = ctx.caller, ctx.services
    listens = await services.calls.listens(caller) if caller.place.kind is PlaceKind.SERVER else None
    games = await services.finder.live(caller, ctx.reply.can_see)
    sections = [await write(ctx) for write in ctx.registry.live_sections]
    await ctx.reply.turn_to(live_games_page(games, sections, listens))


async def listen(ctx: Context, listens: bool) -> None:
    await ctx.services.calls.set_listening(ctx.caller, listens)
    await live(ctx)


async def call_for_players(ctx: Context, lobby: Session) -> None:
    # A mention would let them into the thread.
    if ctx.reply.is_in_private_thread:
        raise Refusal(SessionFault.CALL_IN_PRIVATE)
    await ctx.services.calls.call(ctx.caller, lobby.id)


async def make_challenge(ctx: Context, lobby: Session) -> None:
    await ctx.services.lobbies.make_challenge(ctx.caller, lobby.id)
