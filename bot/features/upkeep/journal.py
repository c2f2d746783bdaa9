"""Counts what the bot does, and tells the log. Its lines name no person, server or move."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from bot.features.upkeep.timers import Chore
from bot.rules.contract import Leave
from bot.sessions.games.session import Session
from bot.sessions.timers.table import Timer, Timers
from bot.sessions.times import HOUR, TimeSource
from data import health
from data.connection import Connection
from data.database import Database
from data.health import Activity

log = logging.getLogger(__name__)


class _ErrorCounter(logging.Handler):
    def __init__(self) -> None:
        super().__init__(logging.ERROR)
        self.count = 0

    def emit(self, _record: logging.LogRecord) -> None:
        self.count += 1


class Journal:
    def __init__(self, database: Database, timers: Timers, time_source: TimeSource) -> None:
        self._database = database
        self._timers = timers
        self._time = time_source
        self._errors = _ErrorCounter()
        self._errors_stored = 0

    @contextmanager
    def counting_errors(self) -> Iterator[None]:
        logging.getLogger().addHandler(self._errors)
        try:
            yield
        finally:
            logging.getLogger().removeHandler(self._errors)

    async def note_errors(self, db: Connection) -> None:
        """Store the errors counted since the last heartbeat. When they happened, writing may have failed."""
        if (count := self._errors.count) > self._errors_stored:
            await health.count(db, Activity(errors=count - self._errors_stored), self._time.now())
            db.on_commit(lambda: setattr(self, "_errors_stored", count))

    async def note_change(self, db: Connection, before: Session | None, after: Session) -> None:
        has_begun = not after.is_lobby and (before is None or before.is_lobby)
        has_ended = after.is_finished and not (before and before.is_over)
        has_moved = before is not None and not has_begun and _holds_a_move(before, after)
        if has_begun or has_ended or has_moved:
            await health.count(db, Activity(has_moved, has_begun, has_ended), self._time.now())
        if has_begun:
            db.on_commit(lambda: log.info("Game %d began: %s.", after.id, _beginning(after)))
        if has_ended:
            db.on_commit(lambda: log.info("Game %d ended: %s.", after.id, _ending(after)))

    async def sum_up(self, _timer: Timer, now: float) -> None:
        activity = await health.activity_between(self._database.reader, now - HOUR, now)
        workload = await health.workload(self._database.reader)
        async with self._database.transaction() as db:
            await health.drop_old_activity(db, now)
            await self._timers.set_global(db, Chore.SUMMARY, after=HOUR)
        log.info(
            "In the last hour: moves %d, games begun %d, games ended %d, errors %d."
            " Now: games running %d, boards behind %d, computer's queue %d.",
            *activity,
            *workload,
        )


def _holds_a_move(before: Session, after: Session) -> bool:
    return any(not isinstance(after.rules.parse(entry), Leave) for entry in after.log[len(before.log) :])


def _beginning(session: Session) -> str:
    seats = " v ".join(
        f"{player.computer} computer" if player.computer else "person" for player in session.players
    )
    return f"{session.game}, {seats}, {_rated(session)}"


def _ending(session: Session) -> str:
    if outcome := session.state.outcome:
        winners = " and ".join(session.colours[seat - 1] for seat in outcome.winners)
        result = "a draw" if outcome.is_draw else f"{winners or 'nobody'} won"
    else:
        result = f"stopped ({session.stopped})"
    return f"{session.game}, {result} after {sum(session.state.turns_taken)} turns, {_rated(session)}"


def _rated(session: Session) -> str:
    return "unrated" if session.unrated else "rated"
