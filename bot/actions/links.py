"""Handing out links to the tappable board, and taking them back."""

from bot.actions.context import Context
from bot.locale import _, current_language
from bot.rules.errors import Refusal
from bot.sessions.games.session import Session
from bot.sessions.links.keys import LINK_LIFE, KeyKind, Link, LinkFault
from bot.views import ids
from bot.views.id_format import Control
from bot.views.links import link_page
from bot.views.page import Page


async def open_board(ctx: Context, session: Session, to_watch: bool = False) -> None:
    await ctx.conversation.tell(await board_link(ctx, session, to_watch=to_watch))


async def board_link(ctx: Context, session: Session, *, to_watch: bool = False) -> Page:
    can_play = session.seat_of(ctx.caller.user_id) is not None and not to_watch
    link = Link(ctx.caller.user_id, session.place, current_language(), can_play, session.id)
    return await _issued(ctx, link)


async def open_here(ctx: Context) -> None:
    ctx.services.links.check_on()
    finder, place = ctx.services.finder, ctx.caller.place
    if await finder.open_at(place):
        await open_board(ctx, await ctx.session(await finder.own_open_here(ctx.caller)))
    elif (last := await finder.latest_at(place)) and last.is_finished:
        await open_board(ctx, last)
    else:
        raise Refusal(LinkFault.NO_GAME)


async def open_home(ctx: Context) -> None:
    await open_on(ctx, ids.HOME())


async def revoke(ctx: Context) -> None:
    await ctx.services.links.revoke_all(ctx.caller.user_id)
    await ctx.conversation.turn_to(_("You are signed out on every device, and all your links have ended."))


async def open_on(ctx: Context, home: Control) -> None:
    """Give a link whose page begins by pressing this control."""
    link = Link(
        ctx.caller.user_id, ctx.caller.place, current_language(), can_play=True, home=home.custom_id(0)
    )
    await ctx.conversation.tell(await _issued(ctx, link))


async def _issued(ctx: Context, link: Link) -> Page:
    link = link._replace(kind=KeyKind.PLAYER if link.can_play else KeyKind.TABLE)
    address = await ctx.services.links.issue(link)
    return link_page(link, address, ctx.services.time.now() + LINK_LIFE)
