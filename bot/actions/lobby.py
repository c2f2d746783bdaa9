"""Changing a lobby."""

from bot.actions import home
from bot.actions.context import Context, Origin
from bot.actions.starting import wherever_there_is_room
from bot.computer.levels import Level
from bot.locale import _
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.lobby import check_host
from bot.sessions.games.session import Session
from bot.views import ways_in
from bot.views.forms import Answers
from bot.views.id_format import UnknownControl
from bot.views.lobby import NO_COMPUTERS, more_page
from bot.views.page import Page
from bot.views.terms import read_terms, terms_page


async def join(ctx: Context, lobby: Session, colour: str | None = None) -> None:
    await wherever_there_is_room(ctx, lambda: ctx.services.lobbies.join(ctx.caller, lobby.id, colour))
    await _show_the_way(ctx, lobby)


async def leave(ctx: Context, lobby: Session) -> None:
    if (await ctx.services.lobbies.leave(ctx.caller, lobby.id)).is_over:
        await confirm_closing(ctx)
    else:
        await _show_the_way(ctx, lobby)


async def begin(ctx: Context, lobby: Session) -> None:
    await wherever_there_is_room(ctx, lambda: ctx.services.lobbies.begin(ctx.caller, lobby.id))
    await _show_the_way(ctx, lobby)


async def cancel(ctx: Context, lobby: Session) -> None:
    await ctx.services.lobbies.cancel(ctx.caller, lobby.id)
    await confirm_closing(ctx)


async def show_more(ctx: Context, lobby: Session) -> None:
    await (ctx.conversation.tell(more_page(lobby, ctx.caller)) if lobby.is_lobby else home.game(ctx, lobby))


async def ask_for_terms(ctx: Context, lobby: Session) -> None:
    if not lobby.is_lobby:
        raise Refusal(SessionFault.ALREADY_BEGUN)
    check_host(lobby, ctx.caller)
    await ctx.conversation.tell(terms_page(lobby))


async def save_terms(ctx: Context, lobby: Session, answers: Answers) -> None:
    terms = read_terms(lobby, answers)
    await wherever_there_is_room(ctx, lambda: ctx.services.lobbies.set_terms(ctx.caller, lobby.id, terms))


async def make_challenge(ctx: Context, lobby: Session) -> None:
    await ctx.services.lobbies.make_challenge(ctx.caller, lobby.id)
    await ctx.conversation.dismiss()


async def close_to_strangers(ctx: Context, lobby: Session) -> None:
    await ctx.services.lobbies.close_to_strangers(ctx.caller, lobby.id)
    await ctx.conversation.dismiss()


async def invite(ctx: Context, lobby: Session, user_id: int) -> None:
    await ctx.services.lobbies.invite(ctx.caller, lobby.id, user_id)


async def open_to_all(ctx: Context, lobby: Session) -> None:
    await ctx.services.lobbies.open_to_all(ctx.caller, lobby.id)


async def set_first(ctx: Context, lobby: Session, shuffle: bool) -> None:
    await ctx.services.lobbies.set_shuffle(ctx.caller, lobby.id, shuffle)


async def change_computers(ctx: Context, lobby: Session, level: str) -> None:
    lobbies = ctx.services.lobbies
    if level == NO_COMPUTERS:
        await lobbies.remove_computers(ctx.caller, lobby.id)
    elif level in list(Level):
        await wherever_there_is_room(ctx, lambda: lobbies.add_computer(ctx.caller, lobby.id, Level(level)))
    else:
        raise UnknownControl


async def confirm_closing(ctx: Context) -> None:
    """Say that the lobby is closed, unless its own message was pressed and shows that."""
    if ctx.conversation.origin is not Origin.PUBLIC_CONTROL:
        await ctx.conversation.turn_to(Page(_("The lobby is closed."), [[ways_in.HOME.button()]]))


async def _show_the_way(ctx: Context, lobby: Session) -> None:
    """Replace the private page that was used with the way to the lobby, which may be anywhere."""
    if ctx.conversation.origin is Origin.PRIVATE_CONTROL:
        await (
            ctx.conversation.dismiss()
            if ctx.conversation.can_tap
            else home.game(ctx, await ctx.session(lobby.id))
        )
