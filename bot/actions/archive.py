"""Looking back: leaderboards, statistics, history, replays and reviews."""

import asyncio

from bot.cogs.responder import Context
from bot.cogs.venues import language_at
from bot.locale import speaking
from bot.rules.errors import Refusal
from bot.sessions.faults import SessionFault
from bot.sessions.games.session import Session
from bot.sessions.standings.scoring import Ranking
from bot.views.career import history_page, stats_page
from bot.views.leaderboard import leaderboard_page
from bot.views.replay import animation_page, replay_page
from bot.views.review import review_page


async def leaderboard(ctx: Context, game: str, ranking: Ranking = Ranking.RATING, page: int = 1) -> None:
    board = await ctx.services.archive.leaderboard(ctx.caller, game, ranking, page)
    await ctx.reply.turn_to(leaderboard_page(board))


async def stats(ctx: Context, game: str, user_id: int) -> None:
    await ctx.reply.tell(stats_page(await ctx.services.archive.stats(ctx.caller, game, user_id)))


async def history(ctx: Context, game: str, user_id: int, page: int = 1) -> None:
    past = await ctx.services.archive.history(ctx.caller, game, user_id, page)
    await ctx.reply.turn_to(history_page(past))


async def replay(ctx: Context, session: Session, turn: int = 0) -> None:
    _check_over(session)
    ctx.services.replay_steps.spend(ctx.caller.user_id)
    await ctx.reply.turn_to(await asyncio.to_thread(replay_page, session, turn))


async def post_animation(ctx: Context, session: Session) -> None:
    _check_over(session)
    if not ctx.reply.may_attach:
        raise Refusal(SessionFault.CANNOT_ATTACH)
    ctx.services.heavy_requests.spend(ctx.caller.user_id)
    interaction = ctx.reply.interaction
    # Uploading megabytes can outlast the time allowed for a first answer.
    await ctx.reply.acknowledge(spinner=True)
    async with ctx.services.one_animation:
        with speaking(language_at(interaction.client, session.guild_id, session.language)):
            page = await asyncio.to_thread(animation_page, session, interaction.filesize_limit)
    await ctx.reply.publish(page)


async def review(ctx: Context, session: Session) -> None:
    _check_over(session)
    await ctx.reply.acknowledge(spinner=True)
    findings = await ctx.services.computer.review(ctx.caller, session)
    await ctx.reply.tell(await asyncio.to_thread(review_page, session, findings))


def _check_over(session: Session) -> None:
    if not session.is_over:
        raise Refusal(SessionFault.NO_SUCH_GAME, number=session.id, game=session.game)
