"""Each day's puzzles: found once in a worker, and from then on read from the database."""

import asyncio
from datetime import UTC, date, datetime, time, timedelta

from bot.computer.workers import Workers
from bot.features.puzzles.finding.contract import DailyPuzzle
from bot.features.puzzles.finding.generators import PUZZLE_GENERATORS, find
from bot.features.puzzles.service.faults import PuzzleFault
from bot.rules.errors import Refusal
from bot.sessions.times import TimeSource
from data import puzzles
from data.database import Database


def end_of(day: date) -> float:
    return datetime.combine(day + timedelta(days=1), time(), UTC).timestamp()


class DailyPuzzles:
    def __init__(self, database: Database, workers: Workers, time_source: TimeSource) -> None:
        self._database = database
        self._workers = workers
        self._time = time_source
        self._finding = {game: asyncio.Lock() for game in PUZZLE_GENERATORS}
        self._latest: dict[str, DailyPuzzle] = {}

    def today(self) -> date:
        return datetime.fromtimestamp(self._time.now(), UTC).date()

    async def puzzle(self, game: str, day: date | None = None) -> DailyPuzzle:
        """Today's puzzle, found now if need be, or the stored one of an earlier day."""
        today = self.today()
        if game not in PUZZLE_GENERATORS or (day and day > today):
            raise Refusal(PuzzleFault.NO_SUCH_PUZZLE)
        if day and day < today:
            return await self._read(game, day)
        async with self._finding[game]:
            if game not in self._latest or self._latest[game].day != today:
                await self._find_unless_stored(game, today)
                self._latest[game] = await self._read(game, today)
            return self._latest[game]

    async def _find_unless_stored(self, game: str, day: date) -> None:
        if await puzzles.stored(self._database.reader, game, day):
            return
        found = await self._workers.run_long(find, game, day)
        async with self._database.transaction() as db:
            await puzzles.store(db, game, day, found.to_json())

    async def _read(self, game: str, day: date) -> DailyPuzzle:
        if not (record := await puzzles.stored(self._database.reader, game, day)):
            raise Refusal(PuzzleFault.NO_SUCH_PUZZLE)
        puzzle = DailyPuzzle.from_json(record)
        # Replaying the record takes a while, and the puzzle keeps what it leads to.
        await asyncio.to_thread(lambda: puzzle.position)
        return puzzle
