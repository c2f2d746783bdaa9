"""Playing, and stopping."""

import asyncio
from collections.abc import Sequence

from bot.actions.context import Context, Origin
from bot.actions.lobby import confirm_closing
from bot.locale import _
from bot.rules.contract import Move, Seat
from bot.sessions.faults import StakesChanged
from bot.sessions.games.session import Session
from bot.views.animations import turn_page
from bot.views.games import view_of
from bot.views.page import Page, Upload
from bot.views.private import description_page, hint_page, more_page, secrets_page
from bot.views.resigning import quit_page
from bot.views.result import game_label
from bot.views.spotlight import spotlight_page
from bot.views.table import read_step


async def play(ctx: Context, session: Session, moves: Sequence[Move], seen: int | None = None) -> None:
    """Play the caller's moves. `seen` is the number of the position that a control was made for."""
    seen = session.position_number if seen is None else seen
    await _answer_in_secret(ctx, session, await ctx.services.play.move(ctx.caller, session.id, seen, moves))


async def pick_up(ctx: Context, session: Session, focus: str, seen: int | None = None) -> None:
    session.check_turn(ctx.caller.user_id, seen)
    view_of(session.game).check_focus(session.state, focus)
    if session.has_hidden_moves:
        # What is picked up in secret stays in the player's own controls.
        await ctx.conversation.turn_to(secrets_page(session, ctx.caller.user_id, focus))
    else:
        await ctx.services.play.focus(ctx.caller, session.id, session.position_number, focus)


async def take_step(ctx: Context, session: Session, seen: int, step: str) -> None:
    if isinstance(meaning := read_step(session.rules, step), str):
        await pick_up(ctx, session, meaning, seen)
    else:
        await play(ctx, session, meaning, seen)


async def take_back(ctx: Context, session: Session, seen: int) -> None:
    await ctx.services.play.take_back(ctx.caller, session.id, seen)


async def play_for_me(ctx: Context, session: Session, seen: int) -> None:
    await _answer_in_secret(ctx, session, await ctx.services.computer.play_for(ctx.caller, session, seen))


async def open_secrets(ctx: Context, session: Session) -> None:
    session.playing_seat(ctx.caller.user_id)
    await _show_secrets(ctx, session)


async def show_board(ctx: Context, game: str) -> None:
    await ctx.services.deliveries.repost(ctx.caller, await ctx.services.finder.to_show_here(ctx.caller, game))


async def repost(ctx: Context, session: Session) -> None:
    await ctx.services.deliveries.repost(ctx.caller, session, as_news=True)
    await ctx.conversation.dismiss()


async def show_more(ctx: Context, session: Session) -> None:
    await ctx.conversation.tell(more_page(session, ctx.caller.user_id))


async def show_turn(ctx: Context, session: Session) -> None:
    ctx.services.heavy_requests.spend(ctx.caller.user_id)
    await ctx.conversation.please_wait()
    seat = session.seat_of(ctx.caller.user_id)
    async with ctx.services.one_animation:
        page = await asyncio.to_thread(turn_page, session, seat, pictures=ctx.conversation.can_attach)
    await ctx.conversation.tell(page)


async def show_one_colour(ctx: Context, session: Session, seat: Seat) -> None:
    await ctx.conversation.turn_to(spotlight_page(session, seat))


async def describe(ctx: Context, session: Session) -> None:
    await ctx.conversation.tell(
        description_page(session, ctx.caller.user_id, can_type=not ctx.conversation.can_tap)
    )


async def hint(ctx: Context, session: Session) -> None:
    advice = await ctx.services.computer.hint(ctx.caller, session)
    await ctx.conversation.tell(hint_page(session, advice, can_tap=ctx.conversation.can_tap))


async def export(ctx: Context, session: Session) -> None:
    record = Upload(f"{session.game}-{session.id}.json", session.record().to_json().encode())
    await ctx.conversation.tell(
        Page(_("The record of {game}.").format(game=game_label(session)), uploads=[record])
    )


async def ask_before_resigning(ctx: Context, session: Session) -> None:
    await ctx.conversation.tell(_quit_page(ctx, session))


async def resign(ctx: Context, session: Session, even_if_rated: bool = False) -> None:
    """Resign the caller's seat, or ask again if that has become rated and they have not agreed to it."""
    try:
        await ctx.services.play.resign(ctx.caller, session.id, even_if_rated=even_if_rated)
    except StakesChanged as change:
        await ctx.conversation.turn_to(_quit_page(ctx, await ctx.session(session.id), str(change)))
    else:
        await _confirm(ctx, _("You have resigned."))


async def abandon(ctx: Context, session: Session) -> None:
    session = await ctx.services.play.offer_to_abandon(ctx.caller, session.id)
    if session.is_over:
        await _confirm(ctx, _("The game is abandoned."))
    else:
        await _confirm(
            ctx, _("You have offered to abandon the game. Until the others agree, your clock runs as usual.")
        )


async def end(ctx: Context, game_id: int) -> None:
    session = await ctx.services.play.end(ctx.caller, game_id)
    if session is None:
        await ctx.conversation.tell(_("The game is set aside, and the channel is free."))
    elif session.is_lobby:
        await confirm_closing(ctx)


def _quit_page(ctx: Context, session: Session, preface: str | None = None) -> Page:
    return quit_page(session, session.playing_seat(ctx.caller.user_id), preface)


async def _answer_in_secret(ctx: Context, before: Session, after: Session) -> None:
    if before.has_hidden_moves and ctx.conversation.origin is not Origin.PUBLIC_CONTROL:
        await _show_secrets(ctx, after)


async def _show_secrets(ctx: Context, session: Session) -> None:
    focus = view_of(session.game).secret_default(session.state, ctx.services.rng)
    await ctx.conversation.turn_to(
        secrets_page(session, ctx.caller.user_id, focus if session.is_turn_of(ctx.caller.user_id) else "")
    )


async def _confirm(ctx: Context, confirmation: str) -> None:
    """Replace the private question with this confirmation. Without one, the board is answer enough."""
    if ctx.conversation.origin is Origin.PRIVATE_CONTROL:
        await ctx.conversation.turn_to(confirmation)
