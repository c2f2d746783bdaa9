"""Practice puzzles. A control's id holds the whole try, so nothing is stored."""

import asyncio

from cachetools import LRUCache

from bot.actions.context import Context
from bot.computer.levels import Level
from bot.features.puzzles.finding.contract import WEEK, PracticePuzzle
from bot.features.puzzles.finding.generators import PUZZLE_GENERATORS, find_practice
from bot.features.puzzles.pages import ids
from bot.features.puzzles.pages.play import description_page
from bot.features.puzzles.pages.practice import levels_page, line_of, practice_page, solution_page
from bot.features.puzzles.service.faults import PuzzleFault
from bot.features.puzzles.service.solving import play_on
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.views.table import read_step

_NUMBERS = range(1, 1_000_000)
_PUZZLES_KEPT = 64


class PracticeActions:
    def __init__(self) -> None:
        self._found = LRUCache[tuple[str, Level, int], PracticePuzzle](_PUZZLES_KEPT)

    async def levels(self, ctx: Context, game: str) -> None:
        await ctx.conversation.turn_to(levels_page(game))

    async def new(self, ctx: Context, game: str, level: Level) -> None:
        await self.play(ctx, game, level, ctx.services.rng.choice(_NUMBERS), "", "")

    async def play(self, ctx: Context, game: str, level: Level, number: int, played: str, step: str) -> None:
        puzzle = await self._puzzle(ctx, game, level, number)
        line, focus = line_of(puzzle, played), ""
        if isinstance(meaning := read_step(GAMES[game], step), str):
            focus = meaning
        else:
            line = play_on(puzzle, line, meaning, ctx.services.rng)
        # In a thread, since explaining a wrong try takes a search.
        page = await asyncio.to_thread(practice_page, puzzle, line, focus, can_tap=ctx.conversation.can_tap)
        await ctx.conversation.turn_to(page)

    async def describe(self, ctx: Context, game: str, level: Level, number: int, played: str) -> None:
        puzzle, back = (
            await self._puzzle(ctx, game, level, number),
            ids.PRACTICE(game, level, number, played, ""),
        )
        await ctx.conversation.tell(description_page(puzzle, line_of(puzzle, played), back))

    async def solution(self, ctx: Context, game: str, level: Level, number: int) -> None:
        puzzle = await self._puzzle(ctx, game, level, number)
        await ctx.conversation.turn_to(solution_page(puzzle, can_tap=ctx.conversation.can_tap))

    async def _puzzle(self, ctx: Context, game: str, level: Level, number: int) -> PracticePuzzle:
        """One that is no longer kept is found again, as the same puzzle."""
        if game not in PUZZLE_GENERATORS or level not in WEEK:
            raise Refusal(PuzzleFault.NO_SUCH_PUZZLE)
        if puzzle := self._found.get(key := (game, level, number)):
            return puzzle
        found = self._found[key] = await ctx.services.computer.work_out(ctx.caller, find_practice, *key)
        await asyncio.to_thread(lambda: found.position)
        return found
