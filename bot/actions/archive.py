"""Looking back: leaderboards, statistics, history, replays and reviews."""

import asyncio
from dataclasses import replace
from functools import partial

from bot.actions import sharing
from bot.actions.context import Context
from bot.computer.advice import Review
from bot.locale import speaking
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.places import PlaceKind
from bot.sessions.standings.rankings import Ranking
from bot.views.animations import animation_page
from bot.views.career import history_page, stats_page
from bot.views.leaderboard import leaderboard_page
from bot.views.review import ReviewScreen


async def leaderboard(
    ctx: Context,
    game: str,
    ranking: Ranking = Ranking.RATING,
    page: int = 1,
    season: int = 0,
    share: bool = False,
) -> None:
    board = await ctx.services.archive.leaderboard(ctx.caller, game, ranking, page, season)
    if share:
        await sharing.share(ctx, lambda: leaderboard_page(board, is_shared=True))
    else:
        await ctx.conversation.turn_to(leaderboard_page(board))


async def standings(ctx: Context) -> None:
    """Open the first game's leaderboard, or where there is none, the caller's own figures."""
    game = next(iter(GAMES))
    await (leaderboard(ctx, game) if ctx.caller.place.kind is PlaceKind.SERVER else stats(ctx, game, 0))


async def stats(ctx: Context, game: str, user_id: int, share: bool = False) -> None:
    figures = await ctx.services.archive.stats(ctx.caller, game, user_id or ctx.caller.user_id)
    make_page = partial(stats_page, figures, ctx.caller.user_id)
    await (sharing.share(ctx, make_page) if share else ctx.conversation.turn_to(make_page()))


async def history(ctx: Context, game: str, user_id: int, page: int = 1) -> None:
    past = await ctx.services.archive.history(ctx.caller, game, user_id or ctx.caller.user_id, page)
    visible = [each for each in past.games if not await ctx.why_hidden(each[0])]
    await ctx.conversation.turn_to(history_page(replace(past, games=visible)))


async def replay(ctx: Context, session: Session, stop: int = 0) -> None:
    """It never waits for the computer, and has the review's findings only if they are at hand."""
    check_over(session)
    await _step_to(ctx, session, ctx.services.computer.kept_review(session), stop)


async def post_animation(ctx: Context, session: Session) -> None:
    check_over(session)
    if not ctx.conversation.can_attach:
        raise Refusal(SessionFault.CANNOT_ATTACH)
    ctx.services.heavy_requests.spend(ctx.caller.user_id)
    await ctx.conversation.please_wait()
    async with ctx.services.one_animation:
        with speaking(await ctx.public_language()):
            page = await asyncio.to_thread(animation_page, session, ctx.conversation.max_upload_bytes)
    await ctx.conversation.publish(page)


async def review(ctx: Context, session: Session, share: bool = False, stop: int | None = None) -> None:
    check_over(session)
    if (findings := ctx.services.computer.kept_review(session)) and not share:
        await _step_to(ctx, session, findings, stop)
        return
    await ctx.conversation.please_wait()
    screen = await _screen(ctx, session, findings or await ctx.services.computer.review(ctx.caller, session))
    if share:
        await sharing.share(ctx, lambda: screen.page(stop))
    else:
        await ctx.conversation.tell(await asyncio.to_thread(screen.page, stop))


async def _step_to(ctx: Context, session: Session, findings: Review | None, stop: int | None) -> None:
    # A drag takes many steps. The page's socket has a limit of its own.
    if not ctx.conversation.can_tap:
        ctx.services.replay_steps.spend(ctx.caller.user_id)
    screen = await _screen(ctx, session, findings)
    await ctx.conversation.turn_to(await asyncio.to_thread(screen.page, stop))


async def _screen(ctx: Context, session: Session, findings: Review | None) -> ReviewScreen:
    results, reader = await ctx.services.archive.results(session), session.seat_of(ctx.caller.user_id)
    return ReviewScreen(session, results, findings, reader, ctx.conversation.can_tap)


def check_over(session: Session) -> None:
    if not session.is_over:
        raise Refusal(SessionFault.NO_SUCH_GAME, number=session.id, game=session.game)
