"""Which servers have the puzzles posted daily, and whether today's post is still owed."""

from datetime import date, timedelta
from typing import NamedTuple

from bot.features.puzzles.finding.contract import DailyPuzzle
from bot.features.puzzles.finding.generators import PUZZLE_GENERATORS
from bot.features.puzzles.service.daily import DailyPuzzles, end_of
from bot.features.puzzles.service.faults import PuzzleFault
from bot.features.puzzles.service.solving import Leader, server_of
from bot.rules.errors import Refusal
from bot.sessions import rights
from bot.sessions.places import Caller
from bot.sessions.timers.table import Timer, Timers
from bot.sessions.times import TimeSource
from data import puzzles
from data.database import Database
from data.puzzles import Post as Post

POST_TIMER = "puzzle_post"


class Announcement(NamedTuple):
    puzzle: DailyPuzzle
    solvers: list[Leader]
    """Those who solved the previous day's puzzle."""


class DailyPosts:
    def __init__(
        self, database: Database, daily: DailyPuzzles, timers: Timers, time_source: TimeSource
    ) -> None:
        self._database = database
        self._daily = daily
        self._timers = timers
        self._time = time_source

    async def of(self, guild_id: int) -> Post:
        return await puzzles.post(self._database.reader, guild_id)

    async def switch(self, caller: Caller, *, here: bool) -> None:
        """Have the daily post made in the caller's channel, or stop it if not `here`."""
        if not (guild_id := server_of(caller)):
            raise Refusal(PuzzleFault.ONLY_IN_A_SERVER)
        async with self._database.transaction() as db:
            await rights.check(db, caller, rights.Right.MANAGE)
            await puzzles.set_post_channel(db, guild_id, caller.place.channel_id if here else None)
            await self._timers.set(db, POST_TIMER, guild_id, caller.place, after=0)

    async def announcements(self, guild_id: int, day: date) -> list[Announcement]:
        yesterday = day - timedelta(days=1)
        return [
            Announcement(
                await self._daily.puzzle(game, day),
                await puzzles.leaders(self._database.reader, guild_id, game, yesterday, yesterday),
            )
            for game in PUZZLE_GENERATORS
        ]

    async def note_posted(self, timer: Timer, day: date) -> None:
        async with self._database.transaction() as db:
            await puzzles.note_posted(db, timer.subject, day)
        await self._timers.postpone(timer, end_of(day) - self._time.now())

    async def note_channel_gone(self, timer: Timer) -> None:
        async with self._database.transaction() as db:
            if (await puzzles.post(db, timer.subject)).channel_id == timer.channel_id:
                await puzzles.set_post_channel(db, timer.subject, None)
