"""Playing, and stopping."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.actions.lobby import closed
from bot.cogs.responder import Context
from bot.locale import _
from bot.rules.contract import Move
from bot.rules.errors import Refusal
from bot.sessions.games.session import Session
from bot.views.games import view_of
from bot.views.page import Page, Upload
from bot.views.private import description_page, hint_page, quit_page, secrets_page
from bot.views.result import game_label
from bot.views.table import read_step


async def play(ctx: Context, session: Session, moves: Sequence[Move], entries: int | None = None) -> None:
    """`entries` is the length of the log that a control was made for."""
    seen = len(session.log) if entries is None else entries
    await _show_move(ctx, session, await ctx.services.play.move(ctx.caller, session.id, seen, moves))


async def pick_up(ctx: Context, session: Session, focus: str, entries: int | None = None) -> None:
    session.check_turn(ctx.caller.user_id, entries)
    view_of(session.game).check_focus(session.state, focus)
    if session.hides_roles:
        # What is picked up in secret stays in the player's own controls.
        await ctx.reply.turn_to(secrets_page(session, ctx.caller.user_id, focus))
    else:
        await ctx.show(await ctx.services.play.focus(ctx.caller, session.id, len(session.log), focus))


async def take_step(ctx: Context, session: Session, entries: int, step: str) -> None:
    async with _catching_up(ctx, session):
        if isinstance(meaning := read_step(session.rules, step), str):
            await pick_up(ctx, session, meaning, entries)
        else:
            await play(ctx, session, meaning, entries)


async def play_for_me(ctx: Context, session: Session, entries: int) -> None:
    async with _catching_up(ctx, session):
        await _show_move(ctx, session, await ctx.services.computer.play_for(ctx.caller, session, entries))


async def open_secrets(ctx: Context, session: Session) -> None:
    session.playing_seat(ctx.caller.user_id)
    await ctx.reply.turn_to(secrets_page(session, ctx.caller.user_id))


async def describe(ctx: Context, session: Session) -> None:
    await ctx.reply.tell(description_page(session, ctx.caller.user_id))


async def hint(ctx: Context, session: Session) -> None:
    await ctx.reply.tell(hint_page(session, await ctx.services.computer.hint(ctx.caller, session)))


async def export(ctx: Context, session: Session) -> None:
    record = Upload(f"{session.game}-{session.id}.json", session.record().to_json().encode())
    await ctx.reply.tell(Page(_("The record of {game}.").format(game=game_label(session)), uploads=[record]))


async def ask_before_resigning(ctx: Context, session: Session) -> None:
    session.playing_seat(ctx.caller.user_id)
    await ctx.reply.tell(quit_page(session))


async def resign(ctx: Context, session: Session) -> None:
    await ctx.services.play.resign(ctx.caller, session.id)
    await _confirm_and_show(ctx, session, _("You have resigned."))


async def abandon(ctx: Context, session: Session) -> None:
    await ctx.services.play.offer_to_abandon(ctx.caller, session.id)
    await _confirm_and_show(ctx, session, _("You have offered to abandon the game."))


async def end(ctx: Context, game_id: int) -> None:
    session = await ctx.services.play.end(ctx.caller, game_id)
    if session is None:
        await ctx.reply.tell(_("The game is set aside, and the channel is free."))
    elif session.is_lobby:
        await closed(ctx, session)
    else:
        await ctx.show(session)


async def _show_move(ctx: Context, before: Session, after: Session) -> None:
    async with _and_then_show(ctx, after):
        # Discord shows everyone the options of a command that is answered in public.
        if before.hides_roles and (ctx.reply.is_click_in_private or not ctx.reply.clicked):
            await ctx.reply.turn_to(secrets_page(after, ctx.caller.user_id))


async def _confirm_and_show(ctx: Context, session: Session, confirmation: str) -> None:
    async with _and_then_show(ctx, session):
        if ctx.reply.is_click_in_private:
            await ctx.reply.turn_to(confirmation)


@asynccontextmanager
async def _and_then_show(ctx: Context, session: Session) -> AsyncIterator[None]:
    """The channel sees the change even if the private answer in the block fails."""
    try:
        yield
    finally:
        await ctx.show(session)


@asynccontextmanager
async def _catching_up(ctx: Context, session: Session) -> AsyncIterator[None]:
    """A click may be refused because its board missed an update, so show any that is owed."""
    try:
        yield
    except Refusal as refusal:
        await ctx.reply.tell(str(refusal))
        await ctx.boards.show(session.id)
