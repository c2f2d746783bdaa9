"""The home panel, and the pages that lead on from it."""

from bot.actions.context import Context
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.views import ways_in
from bot.views.home import computers_page, home_page, learn_page, more_page
from bot.views.my_games import game_page
from bot.views.privacy import contact_line


async def home(ctx: Context) -> None:
    caller, on_page = ctx.caller, ctx.conversation.can_tap
    games, extras, can_open = await own_games(ctx), ctx.registry.on_home, ctx.services.links.is_on
    page = home_page(caller, games, extras, on_page=on_page, can_open=can_open)
    await ctx.conversation.turn_to(page)


async def more(ctx: Context) -> None:
    here = [ways_in.GAME_HERE] if await ctx.services.finder.latest_at(ctx.caller.place) else []
    extras = [*here, *ctx.registry.under_more]
    await ctx.conversation.turn_to(
        more_page(ctx.caller, extras, contact_line(ctx.services.hosting), on_page=ctx.conversation.can_tap)
    )


async def computers(ctx: Context) -> None:
    await ctx.conversation.turn_to(computers_page())


async def learn(ctx: Context) -> None:
    await ctx.conversation.turn_to(learn_page())


async def game(ctx: Context, session: Session) -> None:
    can_open = ctx.services.links.is_on
    await ctx.conversation.turn_to(
        game_page(session, ctx.caller, can_open=can_open, on_page=ctx.conversation.can_tap)
    )


async def game_here(ctx: Context) -> None:
    """Show the channel's open game, or else the one that was played there last."""
    if (session := await ctx.services.finder.latest_at(ctx.caller.place)) is None:
        raise Refusal(SessionFault.NO_GAME)
    await game(ctx, session)


async def own_games(ctx: Context) -> list[Session]:
    """The caller's open games, those that wait for them first. The page has only those of its own place."""
    return list(filter(ctx.reaches, await ctx.services.finder.open_for(ctx.caller.user_id)))
