"""People's tries. Every step is stored, so an old control can neither cost a try nor give a free one."""

from collections.abc import Callable, Sequence
from datetime import date, timedelta
from random import Random
from typing import NamedTuple

from bot.features.puzzles.finding.contract import DailyPuzzle, Puzzle
from bot.features.puzzles.finding.generators import PUZZLE_GENERATORS
from bot.features.puzzles.service.daily import DailyPuzzles
from bot.features.puzzles.service.faults import PuzzleFault
from bot.rules.contract import Leave, Move, State
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.sessions.places import Caller, PlaceKind
from data import people, puzzles
from data.database import Database
from data.puzzles import LEADERBOARD_DAYS as LEADERBOARD_DAYS
from data.puzzles import TRIES as TRIES
from data.puzzles import Attempt as Attempt
from data.puzzles import Leader as Leader
from data.puzzles import Streaks as Streaks


class Progress(NamedTuple):
    """How far one person has come with one day's puzzle."""

    attempt: Attempt
    streaks: Streaks
    is_today: bool = True

    def accepts(self, seen: int) -> bool:
        """Whether a control that was made for this revision still works."""
        return self.is_today and not self.attempt.is_over and seen == self.attempt.revision


def server_of(caller: Caller) -> int | None:
    """The id of the server whose leaderboard applies, or None unless the bot is a member there."""
    return caller.place.guild_id if caller.place.kind is PlaceKind.SERVER else None


def play_on(puzzle: Puzzle, line: Sequence[str], moves: Sequence[Move], rng: Random) -> tuple[str, ...]:
    """A try's entries with these moves added, as far as the one that ends the try."""
    state = puzzle.after(line)
    for move in moves:
        if is_decided(puzzle, state):
            break
        if isinstance(move, Leave) or not PUZZLE_GENERATORS[puzzle.game].allows(move):
            raise Refusal(PuzzleFault.LUCK)
        entry = state.with_chance(move, rng)
        line, state = (*line, str(entry)), state.play(entry)
    return tuple(line)


def is_decided(puzzle: Puzzle, state: State) -> bool:
    return PUZZLE_GENERATORS[puzzle.game].is_decided(puzzle, state)


def can_take_back(puzzle: Puzzle, line: Sequence[str]) -> bool:
    return any(map(GAMES[puzzle.game].can_take_back, puzzle.moves(line[-1:])))


class Solving:
    def __init__(self, database: Database, daily: DailyPuzzles, rng: Random) -> None:
        self._database = database
        self._daily = daily
        self._rng = rng

    async def progress(self, caller: Caller, game: str, day: date) -> Progress:
        db, today = self._database.reader, self._daily.today()
        person_id = await people.find(db, caller.user_id)
        attempt = await puzzles.attempt(db, person_id, game, day)
        return Progress(attempt, await puzzles.streaks(db, person_id, game, today), day == today)

    async def note_visit(self, caller: Caller) -> None:
        """Put the caller on this server's puzzle leaderboard, wherever they have solved the puzzles."""
        db, guild_id = self._database.reader, server_of(caller)
        if guild_id and await puzzles.is_unlisted(db, guild_id, await people.find(db, caller.user_id)):
            async with self._database.transaction() as db:
                if person_id := await people.find(db, caller.user_id):
                    await puzzles.add_player(db, guild_id, person_id)

    async def play(self, caller: Caller, puzzle: DailyPuzzle, seen: int, moves: Sequence[Move]) -> bool:
        """Play the moves in the caller's try. Returns False, and plays nothing, if `seen` is stale."""

        def played(attempt: Attempt, streak: int) -> Attempt:
            state = puzzle.after(line := play_on(puzzle, attempt.line, moves, self._rng))
            if puzzle.is_won(state):
                return attempt._replace(line=line, streak=streak + 1)
            if is_decided(puzzle, state):
                return attempt._replace(line=(), misses=(*attempt.misses, line))
            return attempt._replace(line=line)

        return await self._change(caller, puzzle, seen, played)

    async def take_back(self, caller: Caller, puzzle: DailyPuzzle, seen: int) -> bool:
        """Take back the last step, if the game's rules allow that. Returns False if `seen` is stale."""

        def taken_back(attempt: Attempt, _streak: int) -> Attempt:
            return (
                attempt._replace(line=attempt.line[:-1]) if can_take_back(puzzle, attempt.line) else attempt
            )

        return await self._change(caller, puzzle, seen, taken_back)

    async def leaders(self, caller: Caller, game: str) -> list[Leader]:
        if not (guild_id := server_of(caller)):
            raise Refusal(PuzzleFault.ONLY_IN_A_SERVER)
        today = self._daily.today()
        first_day = today - timedelta(days=LEADERBOARD_DAYS - 1)
        return await puzzles.leaders(self._database.reader, guild_id, game, first_day, today)

    async def _change(
        self, caller: Caller, puzzle: DailyPuzzle, seen: int, change: Callable[[Attempt, int], Attempt]
    ) -> bool:
        """Store `change(attempt, streak before today)`, unless `seen` is stale. Returns whether it did."""
        async with self._database.transaction() as db:
            person_id = await people.find(db, caller.user_id)
            attempt = await puzzles.attempt(db, person_id, puzzle.game, puzzle.day)
            streaks = await puzzles.streaks(db, person_id, puzzle.game, puzzle.day)
            if not Progress(attempt, streaks, puzzle.day == self._daily.today()).accepts(seen):
                return False
            attempt = change(attempt, streaks.current)._replace(revision=seen + 1)
            person_id = await people.ensure(db, caller.user_id)
            await puzzles.save_attempt(db, person_id, puzzle.game, puzzle.day, attempt)
            if guild_id := server_of(caller):
                await puzzles.add_player(db, guild_id, person_id)
        return True
