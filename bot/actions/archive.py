"""Looking back: leaderboards, statistics, history, replays and reviews."""

import asyncio

from bot.cogs.desk import Call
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


async def leaderboard(call: Call, game: str, ranking: Ranking = Ranking.RATING, page: int = 1) -> None:
    board = await call.club.archive.leaderboard(call.visitor, game, ranking, page)
    await call.reply.turn_to(leaderboard_page(board))


async def stats(call: Call, game: str, user_id: int) -> None:
    await call.reply.tell(stats_page(await call.club.archive.stats(call.visitor, game, user_id)))


async def history(call: Call, game: str, user_id: int, page: int = 1) -> None:
    past = await call.club.archive.history(call.visitor, game, user_id, page)
    await call.reply.turn_to(history_page(past))


async def replay(call: Call, session: Session, turn: int = 0) -> None:
    _check_over(session)
    call.club.replay_steps.spend(call.visitor.user_id)
    await call.reply.turn_to(await asyncio.to_thread(replay_page, session, turn))


async def post_animation(call: Call, session: Session) -> None:
    _check_over(session)
    if not call.reply.may_attach:
        raise Refusal(SessionFault.CANNOT_ATTACH)
    call.club.heavy_requests.spend(call.visitor.user_id)
    interaction = call.reply.interaction
    # Uploading megabytes can outlast the time allowed for a first answer.
    await call.reply.acknowledge(spinner=True)
    async with call.club.one_animation:
        with speaking(language_at(interaction.client, session.guild_id, session.language)):
            page = await asyncio.to_thread(animation_page, session, interaction.filesize_limit)
    await call.reply.publish(page)


async def review(call: Call, session: Session) -> None:
    _check_over(session)
    await call.reply.acknowledge(spinner=True)
    findings = await call.club.thinking.review(call.visitor, session)
    await call.reply.tell(await asyncio.to_thread(review_page, session, findings))


def _check_over(session: Session) -> None:
    if not session.is_over:
        raise Refusal(SessionFault.NO_SUCH_GAME, number=session.id, game=session.game)
