"""What a finished game adds to the results, ratings and leaderboards."""

from collections import Counter
from collections.abc import Iterator, Mapping

from bot.computer.levels import Level
from bot.rules.contract import Seat
from bot.rules.games import GAMES
from bot.sessions.games.session import Session, Stopped
from bot.sessions.standings.rankings import Ranking, month_of
from bot.sessions.standings.ratings import NEWCOMER, Rating, points, rate
from data import results, seasons, standings
from data.connection import Connection
from data.moderation import VOIDED
from data.results import Correction, Fate, Result, Scoresheet
from data.seasons import League
from data.standings import Merge, Posting


class Tally:
    """Adds up games, oldest first. It goes by what was recorded, so no game is ever judged by newer rules."""

    def __init__(self, game: str, ratings: Mapping[int, Rating]) -> None:
        self.ratings = dict(ratings)
        """Each person's current rating, by person id."""
        # Leaderboards put the highest value first.
        self._sign = -1 if GAMES[game].lower_high_score_is_better else 1
        self._played_at: dict[int, float] = {}
        self._wins: Counter[tuple[str, int]] = Counter()
        self._records: dict[int, int] = {}

    def add(self, sheet: Scoresheet) -> list[Correction]:
        """Count one game, and return corrections for the results whose stored ratings differ."""
        if sheet.unrated is None and sheet.placings:
            return self._add_rated(sheet)
        if sheet.unrated != VOIDED:
            self._wins.update((each.beaten, each.person_id) for each in sheet.placings if each.beaten)
        return [Correction(None, None, each.id) for each in sheet.placings if each.rating_after is not None]

    def postings(self) -> Iterator[tuple[Merge, list[Posting]]]:
        """What the counted games put on each leaderboard, and how to merge it with what is there."""
        rated = [(person, self.ratings[person], moment) for person, moment in self._played_at.items()]
        yield Merge.REPLACE, [Posting(Ranking.RATING, person, points(new), at) for person, new, at in rated]
        yield Merge.REPLACE, [Posting(Ranking.WINS, person, new.wins) for person, new, _at in rated]
        yield Merge.ADD, [Posting(board, person, wins) for (board, person), wins in self._wins.items()]
        yield Merge.BEST, [Posting(Ranking.RECORDS, person, best) for person, best in self._records.items()]

    def _add_rated(self, sheet: Scoresheet) -> list[Correction]:
        before = [self.ratings.get(placing.person_id, NEWCOMER) for placing in sheet.placings]
        month, corrections = month_of(sheet.ended_at), []
        for placing, old, new in zip(sheet.placings, before, rate(sheet.placings, before), strict=True):
            person = placing.person_id
            self.ratings[person], self._played_at[person] = new, sheet.ended_at
            self._wins[month, person] += placing.has_won
            if placing.high_score is not None:
                record = self._sign * placing.high_score
                self._records[person] = max(record, self._records.get(person, record))
            change = points(old), points(new)
            if change != (placing.rating_before, placing.rating_after):
                corrections.append(Correction(*change, placing.id))
        return corrections


async def record_results(db: Connection, session: Session) -> None:
    guild_id, game = session.place.guild_id, session.game
    season = await seasons.current(db, guild_id)
    await results.add(db, [_result(session, seat, season) for seat in session.state.all_seats])
    if guild_id is None or (sheet := await results.scoresheet(db, session.id)) is None:
        return
    ratings = {
        placing.person_id: rating
        for placing in sheet.placings
        if sheet.unrated is None and (rating := await standings.rating(db, guild_id, game, placing.person_id))
    }
    league, tally = League(guild_id, game, season), Tally(game, ratings)
    if corrections := tally.add(sheet):
        await results.correct_ratings(db, corrections)
        await standings.save_ratings(db, league, tally.ratings)
    for merge, postings in tally.postings():
        await standings.post(db, league, postings, merge)


def level_beaten(session: Session, seat: Seat) -> Level | None:
    """The lowest computer level among the opponents, if this person has fairly beaten computers only."""
    side = session.state.side_of(seat)
    opponents = [player.computer for other, player in enumerate(session.players, 1) if other not in side]
    is_fair = not (session.assist or session.rules.why_unrated(session.options))
    has_won = _is_counted(session, seat) and _fate(session, seat) is Fate.WON
    if is_fair and has_won and all(opponents) and not session.players[seat - 1].computer:
        return next(level for level in Level if level in opponents)
    return None


def _result(session: Session, seat: Seat, season: int) -> Result:
    state = session.state
    return Result(
        game_id=session.id,
        seat=seat,
        guild_id=session.place.guild_id,
        game=session.game,
        person_id=session.players[seat - 1].person_id,
        counted=_is_counted(session, seat),
        fate=_fate(session, seat),
        place=state.places[seat - 1],
        score=state.scores[seat - 1],
        statistics=state.statistics(seat),
        season=season,
        side=state.side_of(seat)[0],
        has_left=seat in state.left,
        high_score=state.high_score(seat)
        if session.rules.is_standard(state.seats, session.options)
        else None,
        beaten=level_beaten(session, seat),
    )


def _is_counted(session: Session, seat: Seat) -> bool:
    return seat in session.counted_seats and session.stopped in (None, Stopped.ONLY_COMPUTERS)


def _fate(session: Session, seat: Seat) -> Fate:
    if (outcome := session.state.outcome) and seat in outcome.winners:
        return Fate.DRAWN if outcome.is_draw else Fate.WON
    has_left_the_computers = session.stopped == Stopped.ONLY_COMPUTERS and seat in session.state.left
    return Fate.LOST if outcome or has_left_the_computers else Fate.NO_RESULT
