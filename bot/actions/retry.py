"""Trying a turn of a finished game again."""

import asyncio

from bot.actions.archive import check_over
from bot.actions.context import Context
from bot.computer.review import turn_at
from bot.sessions.games.session import Session
from bot.views.id_format import UnknownControl
from bot.views.retry import Retry, answer_page, attempt_page, verdict_page


async def retry(
    ctx: Context, session: Session, entry: int, choices: str | None = None, step: str = ""
) -> None:
    """Take a step in retrying a turn. Without `choices` it opens a new page, leaving the review up."""
    attempt = await _attempt(ctx, session, entry, choices or "", step)
    if attempt.is_over:
        now, then = await ctx.services.computer.judge(ctx.caller, [attempt.turn, attempt.original])
        page = verdict_page(attempt, now, then, can_tap=ctx.reply.can_tap)
    else:
        page = attempt_page(attempt, can_tap=ctx.reply.can_tap)
    await (ctx.reply.tell(page) if choices is None else ctx.reply.turn_to(page))


async def show_answer(ctx: Context, session: Session, entry: int) -> None:
    attempt = await _attempt(ctx, session, entry)
    (slip,) = await ctx.services.computer.judge(ctx.caller, [attempt.original])
    await ctx.reply.turn_to(answer_page(attempt, slip))


async def _attempt(ctx: Context, session: Session, entry: int, choices: str = "", step: str = "") -> Retry:
    check_over(session)
    ctx.services.replay_steps.spend(ctx.caller.user_id)
    if (original := await asyncio.to_thread(turn_at, session.record(), entry)) is None:
        raise UnknownControl
    return Retry.resumed(session, original, choices, step)
