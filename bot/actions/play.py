"""Playing, and stopping."""

from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager

from bot.actions.lobby import closed
from bot.cogs.desk import Call
from bot.locale import _
from bot.rules.contract import Move
from bot.rules.errors import Refusal
from bot.sessions.games.session import Session
from bot.views.asides import description_page, hint_page, quit_page, secrets_page
from bot.views.games import view_of
from bot.views.page import Page, Upload
from bot.views.result import game_label
from bot.views.table import read_step


async def play(call: Call, session: Session, moves: Sequence[Move], entries: int | None = None) -> None:
    """`entries` is the length of the log that a control was made for."""
    seen = len(session.log) if entries is None else entries
    await _show_move(call, session, await call.club.play.move(call.visitor, session.id, seen, moves))


async def pick_up(call: Call, session: Session, focus: str, entries: int | None = None) -> None:
    session.check_turn(call.visitor.user_id, entries)
    view_of(session.game).check_focus(session.state, focus)
    if session.hides_roles:
        # What is picked up in secret stays in the player's own controls.
        await call.reply.turn_to(secrets_page(session, call.visitor.user_id, focus))
    else:
        await call.show(await call.club.play.focus(call.visitor, session.id, len(session.log), focus))


async def take_step(call: Call, session: Session, entries: int, step: str) -> None:
    async with _catching_up(call, session):
        if isinstance(meaning := read_step(session.rules, step), str):
            await pick_up(call, session, meaning, entries)
        else:
            await play(call, session, meaning, entries)


async def play_for_me(call: Call, session: Session, entries: int) -> None:
    async with _catching_up(call, session):
        await _show_move(call, session, await call.club.thinking.play_for(call.visitor, session, entries))


async def open_secrets(call: Call, session: Session) -> None:
    session.playing_seat(call.visitor.user_id)
    await call.reply.turn_to(secrets_page(session, call.visitor.user_id))


async def describe(call: Call, session: Session) -> None:
    await call.reply.tell(description_page(session, call.visitor.user_id))


async def hint(call: Call, session: Session) -> None:
    await call.reply.tell(hint_page(session, await call.club.thinking.hint(call.visitor, session)))


async def export(call: Call, session: Session) -> None:
    record = Upload(f"{session.game}-{session.id}.json", session.record().to_json().encode())
    await call.reply.tell(Page(_("The record of {game}.").format(game=game_label(session)), uploads=[record]))


async def ask_before_resigning(call: Call, session: Session) -> None:
    session.playing_seat(call.visitor.user_id)
    await call.reply.tell(quit_page(session))


async def resign(call: Call, session: Session) -> None:
    await call.club.play.resign(call.visitor, session.id)
    await _confirm_and_show(call, session, _("You have resigned."))


async def abandon(call: Call, session: Session) -> None:
    await call.club.play.offer_to_abandon(call.visitor, session.id)
    await _confirm_and_show(call, session, _("You have offered to abandon the game."))


async def end(call: Call, game_id: int) -> None:
    session = await call.club.play.end(call.visitor, game_id)
    if session is None:
        await call.reply.tell(_("The game is set aside, and the channel is free."))
    elif session.is_lobby:
        await closed(call, session)
    else:
        await call.show(session)


async def _show_move(call: Call, before: Session, after: Session) -> None:
    async with _and_then_show(call, after):
        # Discord shows everyone the options of a command that is answered in public.
        if before.hides_roles and (call.reply.is_click_in_private or not call.reply.clicked):
            await call.reply.turn_to(secrets_page(after, call.visitor.user_id))


async def _confirm_and_show(call: Call, session: Session, confirmation: str) -> None:
    async with _and_then_show(call, session):
        if call.reply.is_click_in_private:
            await call.reply.turn_to(confirmation)


@asynccontextmanager
async def _and_then_show(call: Call, session: Session) -> AsyncIterator[None]:
    """The channel sees the change even if the private answer in the block fails."""
    try:
        yield
    finally:
        await call.show(session)


@asynccontextmanager
async def _catching_up(call: Call, session: Session) -> AsyncIterator[None]:
    """A click may be refused because its board missed an update, so show any that is owed."""
    try:
        yield
    except Refusal as refusal:
        await call.reply.tell(str(refusal))
        await call.boards.show(session.id)
