"""What a finished game adds to the results, ratings and leaderboards."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from bot.computer.levels import Level
from bot.rules.contract import Seat
from bot.sessions.games.session import Session, Stopped, Unrated
from bot.sessions.standings.ratings import NEWCOMER, Rating, points, rate
from data import results, standings
from data.connection import Connection
from data.results import Fate, Result
from data.standings import LeaderboardId, Merge, Posting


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


class Consequences(NamedTuple):
    results: list[Result]
    """With their rating changes."""
    ratings: dict[int | None, Rating]
    """The new ones, by person id."""
    postings: list[Posting]


async def record_results(db: Connection, session: Session) -> None:
    seat_results = [_result(session, seat) for seat in session.state.all_seats]
    if (guild_id := session.place.guild_id) is not None:
        people = [result.person_id for result in seat_results]
        before = {each: await standings.rating(db, guild_id, session.game, each) for each in people}
        seat_results, ratings, postings = consequences(guild_id, session, seat_results, before)
        await standings.save_ratings(db, guild_id, session.game, ratings)
        await standings.post(db, postings)
    await results.add(db, seat_results)


def consequences(
    guild_id: int, session: Session, recorded: Sequence[Result], ratings: Mapping[int | None, Rating | None]
) -> Consequences:
    """They follow from the results as recorded, so a rebuild never judges an old game by new rules."""
    rated = [result for result in recorded if result.counted and session.unrated is None]
    before = {result.seat: ratings.get(result.person_id) or NEWCOMER for result in rated}
    after = rate(session.state, rated, before)

    def with_rating(result: Result) -> Result:
        old, new = (points(each[result.seat]) if result.seat in after else None for each in (before, after))
        return replace(result, rating_before=old, rating_after=new)

    postings = [
        Posting(ranking.board(guild_id, session.game, session.ended_at or 0), result.person_id, value, merge)
        for result in recorded
        for ranking, value, merge in _listings(session, result, after.get(result.seat))
    ]
    new_ratings = {result.person_id: after[result.seat] for result in rated}
    return Consequences(list(map(with_rating, recorded)), new_ratings, postings)


def _result(session: Session, seat: Seat) -> Result:
    state = session.state
    return Result(
        game_id=session.id,
        seat=seat,
        guild_id=session.place.guild_id,
        game=session.game,
        person_id=session.players[seat - 1].person_id,
        counted=seat in session.counted_seats and session.stopped in (None, Stopped.ONLY_COMPUTERS),
        fate=_fate(session, seat),
        place=state.places[seat - 1],
        score=state.scores[seat - 1],
        statistics=state.statistics(seat),
    )


def _fate(session: Session, seat: Seat) -> Fate:
    if (outcome := session.state.outcome) and seat in outcome.winners:
        return Fate.DRAWN if outcome.is_draw else Fate.WON
    has_left_the_computers = session.stopped == Stopped.ONLY_COMPUTERS and seat in session.state.left
    return Fate.LOST if outcome or has_left_the_computers else Fate.NO_RESULT


def _listings(
    session: Session, result: Result, rating: Rating | None
) -> Iterator[tuple[Ranking, int, Merge]]:
    state, rules, has_won = session.state, session.rules, result.fate is Fate.WON
    if rating:
        yield Ranking.RATING, points(rating), Merge.REPLACE
        yield Ranking.WINS, rating.wins, Merge.REPLACE
        yield Ranking.MONTH, int(has_won), Merge.ADD
        if (
            rules.is_standard(state.seats, session.options)
            and (best := state.high_score(result.seat)) is not None
        ):
            # Leaderboards put the highest value first.
            yield Ranking.RECORDS, -best if rules.lower_high_score_is_better else best, Merge.BEST
    elif has_won and result.counted and session.unrated == Unrated.COMPUTER:
        side = state.side_of(result.seat)
        opponents = [player.computer for seat, player in enumerate(session.players, 1) if seat not in side]
        if all(opponents):
            weakest = next(level for level in Level if level in opponents)
            yield Ranking(weakest), 1, Merge.ADD
