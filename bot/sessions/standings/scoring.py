"""What a finished game adds to the results, ratings and leaderboards."""

from dataclasses import replace
from datetime import UTC, datetime
from enum import StrEnum

from bot.computer.levels import Level
from bot.rules.contract import Seat
from bot.sessions.games.session import Session, Stopped, Unrated
from bot.sessions.standings.ratings import NEWCOMER, places, points, rate
from data import results, standings
from data.connection import Connection
from data.results import Result
from data.standings import LeaderboardId, Merge


class Ranking(StrEnum):
    """The leaderboards. The last three count wins against that level of computer."""

    RATING = "rating"
    WINS = "wins"
    MONTH = "month"
    RECORDS = "records"
    EASY = Level.EASY.value
    MEDIUM = Level.MEDIUM.value
    HARD = Level.HARD.value

    def board(self, guild_id: int, game: str, moment: float) -> LeaderboardId:
        name = f"{datetime.fromtimestamp(moment, UTC):%Y-%m}" if self is Ranking.MONTH else self.value
        return LeaderboardId(guild_id, game, name)


async def record_results(db: Connection, session: Session) -> None:
    state = session.state
    counted = session.past_opening and session.stopped in (None, Stopped.ONLY_COMPUTERS)
    seat_results = [
        Result(
            game_id=session.id,
            seat=seat,
            guild_id=session.guild_id,
            game=session.game,
            person_id=session.players[seat - 1].person_id,
            counted=counted,
            won=state.outcome is not None and seat in state.outcome.winners,
            place=place,
            score=state.scores[seat - 1],
            figures=state.statistics(seat),
        )
        for seat, place in enumerate(places(state), 1)
    ]
    if session.unrated is None:
        seat_results = await _rate(db, session, seat_results)
    elif counted and session.unrated == Unrated.COMPUTER:
        await _count_win_over_computer(db, session, seat_results)
    await results.add(db, seat_results)


async def _rate(db: Connection, session: Session, seat_results: list[Result]) -> list[Result]:
    guild_id, game = session.guild_id, session.game
    before = [
        await standings.rating(db, guild_id, game, result.person_id) or NEWCOMER for result in seat_results
    ]
    after = rate(session.state, before)
    is_standard = session.rules.is_standard(session.state.seats, session.options)
    for result, rating in zip(seat_results, after, strict=True):
        await standings.save_rating(db, guild_id, game, result.person_id, rating)
        await _post(db, session, result.seat, Ranking.RATING, points(rating), Merge.REPLACE)
        await _post(db, session, result.seat, Ranking.WINS, rating.wins, Merge.REPLACE)
        await _post(db, session, result.seat, Ranking.MONTH, int(result.won), Merge.ADD)
        if is_standard and (high_score := session.state.high_score(result.seat)) is not None:
            # Boards put the highest value first.
            value = -high_score if session.rules.lower_high_score_is_better else high_score
            await _post(db, session, result.seat, Ranking.RECORDS, value, Merge.BEST)
    return [
        replace(result, rating_before=points(old), rating_after=points(new))
        for result, old, new in zip(seat_results, before, after, strict=True)
    ]


async def _count_win_over_computer(db: Connection, session: Session, seat_results: list[Result]) -> None:
    """A win counts if every opponent was a computer, and then at the level of the weakest."""
    for result in seat_results:
        side = session.state.side_of(result.seat)
        opponents = [player.computer for seat, player in enumerate(session.players, 1) if seat not in side]
        if result.won and all(opponents):
            weakest = next(level for level in Level if level in opponents)
            await _post(db, session, result.seat, Ranking(weakest), 1, Merge.ADD)


async def _post(
    db: Connection, session: Session, seat: Seat, ranking: Ranking, value: int, merge: Merge
) -> None:
    board = ranking.board(session.guild_id, session.game, session.ended_at or 0)
    await standings.post(db, board, session.players[seat - 1].person_id, value, merge)
