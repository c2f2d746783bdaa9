"""Looking back: leaderboards, statistics, history, replays and reviews."""

import asyncio
from dataclasses import replace
from functools import partial

from bot.actions import sharing
from bot.actions.context import Context
from bot.locale import speaking
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.places import PlaceKind
from bot.sessions.standings.rankings import Ranking
from bot.views.career import history_page, stats_page
from bot.views.leaderboard import leaderboard_page
from bot.views.replay import animation_page, replay_page
from bot.views.review import review_page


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
        await ctx.reply.turn_to(leaderboard_page(board))


async def standings(ctx: Context) -> None:
    """Open the first game's leaderboard, or where there is none, the caller's own figures."""
    game = next(iter(GAMES))
    await (leaderboard(ctx, game) if ctx.caller.place.kind is PlaceKind.SERVER else stats(ctx, game, 0))


async def stats(ctx: Context, game: str, user_id: int, share: bool = False) -> None:
    figures = await ctx.services.archive.stats(ctx.caller, game, user_id or ctx.caller.user_id)
    make_page = partial(stats_page, figures, ctx.caller.user_id)
    await (sharing.share(ctx, make_page) if share else ctx.reply.turn_to(make_page()))


async def history(ctx: Context, game: str, user_id: int, page: int = 1) -> None:
    past = await ctx.services.archive.history(ctx.caller, game, user_id or ctx.caller.user_id, page)
    visible = [each for each in past.games if not await ctx.why_hidden(each[0])]
    await ctx.reply.turn_to(history_page(replace(past, games=visible)))


async def replay(ctx: Context, session: Session, turn: int = 0) -> None:
    check_over(session)
    ctx.services.replay_steps.spend(ctx.caller.user_id)
    results = await ctx.services.archive.results(session)
    await ctx.reply.turn_to(
        await asyncio.to_thread(replay_page, session, results, turn, can_tap=ctx.reply.can_tap)
    )


async def post_animation(ctx: Context, session: Session) -> None:
    check_over(session)
    if not ctx.reply.can_attach:
        raise Refusal(SessionFault.CANNOT_ATTACH)
    ctx.services.heavy_requests.spend(ctx.caller.user_id)
    await ctx.reply.please_wait()
    async with ctx.services.one_animation:
        with speaking(await ctx.public_language()):
            page = await asyncio.to_thread(animation_page, session, ctx.reply.max_upload_bytes)
    await ctx.reply.publish(page)


async def review(ctx: Context, session: Session, share: bool = False) -> None:
    check_over(session)
    await ctx.reply.please_wait()
    findings = await ctx.services.computer.review(ctx.caller, session)
    if share:
        await sharing.share(ctx, lambda: review_page(session, findings))
    else:
        await ctx.reply.tell(await asyncio.to_thread(review_page, session, findings))


def check_over(session: Session) -> None:
    if not session.is_over:
        raise Refusal(SessionFault.NO_SUCH_GAME, number=session.id, game=session.game)
