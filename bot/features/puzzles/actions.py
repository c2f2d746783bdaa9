"""The daily puzzle."""

import asyncio
from datetime import date

from bot.actions import links, sharing
from bot.actions.context import Context
from bot.features.puzzles.finding.contract import DailyPuzzle
from bot.features.puzzles.finding.generators import PUZZLE_GENERATORS
from bot.features.puzzles.pages import ids
from bot.features.puzzles.pages.lists import leaders_page, overview_page, result_to_share
from bot.features.puzzles.pages.play import Display, description_page, out_of_date, puzzle_page
from bot.features.puzzles.service.daily import DailyPuzzles
from bot.features.puzzles.service.faults import PuzzleFault
from bot.features.puzzles.service.posts import DailyPosts, Post
from bot.features.puzzles.service.solving import Progress, Solving, server_of
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.views.table import read_step


class PuzzleActions:
    def __init__(self, daily: DailyPuzzles, solving: Solving, posts: DailyPosts) -> None:
        self._daily = daily
        self._solving = solving
        self._posts = posts

    async def overview(self, ctx: Context) -> None:
        caller = ctx.caller
        await self._solving.note_visit(caller)
        today = self._daily.today()
        games = {game: await self._solving.progress(caller, game, today) for game in PUZZLE_GENERATORS}
        post = await self._posts.of(guild_id) if (guild_id := server_of(caller)) else Post()
        await ctx.conversation.turn_to(overview_page(caller, today, games, post))

    async def show(self, ctx: Context, game: str, day: date | None = None) -> None:
        puzzle = await self._daily.puzzle(game, day)
        await self._solving.note_visit(ctx.caller)
        await self._answer(ctx, puzzle, await self._progress(ctx, puzzle))

    async def take_step(self, ctx: Context, game: str, day: date, seen: int, step: str) -> None:
        puzzle = await self._daily.puzzle(game, day)
        if isinstance(meaning := read_step(GAMES[game], step), str):
            progress = await self._progress(ctx, puzzle)
            is_stale = not progress.accepts(seen)
            await self._answer(ctx, puzzle, progress, "" if is_stale else meaning, is_stale=is_stale)
        else:
            is_stale = not await self._solving.play(ctx.caller, puzzle, seen, meaning)
            await self._answer(
                ctx, puzzle, await self._progress(ctx, puzzle), has_moved=True, is_stale=is_stale
            )

    async def take_back(self, ctx: Context, game: str, day: date, seen: int) -> None:
        puzzle = await self._daily.puzzle(game, day)
        is_stale = not await self._solving.take_back(ctx.caller, puzzle, seen)
        await self._answer(ctx, puzzle, await self._progress(ctx, puzzle), is_stale=is_stale)

    async def describe(self, ctx: Context, game: str, day: date) -> None:
        puzzle = await self._daily.puzzle(game, day)
        line = (await self._progress(ctx, puzzle)).attempt.line
        await ctx.conversation.tell(description_page(puzzle, line, ids.PUZZLE(game, day)))

    async def share_result(self, ctx: Context, game: str, day: date) -> None:
        puzzle = await self._daily.puzzle(game, day)
        attempt = (await self._progress(ctx, puzzle)).attempt
        if not attempt.is_over:
            raise Refusal(PuzzleFault.NOTHING_TO_SHARE)
        await sharing.share(ctx, lambda: result_to_share(puzzle, attempt))

    async def leaders(self, ctx: Context, share: bool = False) -> None:
        await self._solving.note_visit(ctx.caller)
        games = {game: await self._solving.leaders(ctx.caller, game) for game in PUZZLE_GENERATORS}
        if share:
            await sharing.share(ctx, lambda: leaders_page(games, ctx.caller.user_id))
        else:
            await ctx.conversation.turn_to(leaders_page(games, ctx.caller.user_id))

    async def switch_post(self, ctx: Context, here: bool) -> None:
        if here and ctx.conversation.obstacle:
            raise Refusal(PuzzleFault.CANNOT_POST)
        await self._posts.switch(ctx.caller, here=here)
        await self.overview(ctx)

    async def open_board(self, ctx: Context, game: str) -> None:
        await links.open_on(ctx, ids.PUZZLE(game, None))

    async def _progress(self, ctx: Context, puzzle: DailyPuzzle) -> Progress:
        return await self._solving.progress(ctx.caller, puzzle.game, puzzle.day)

    async def _answer(
        self,
        ctx: Context,
        puzzle: DailyPuzzle,
        progress: Progress,
        focus: str = "",
        *,
        has_moved: bool = False,
        is_stale: bool = False,
    ) -> None:
        display = Display(ctx.conversation.can_tap, ctx.services.links.is_on and not ctx.conversation.can_tap)
        # In a thread, since explaining a wrong try takes a search.
        page = await asyncio.to_thread(puzzle_page, puzzle, progress, display, focus, has_moved=has_moved)
        await ctx.conversation.turn_to(out_of_date(page) if is_stale else page)
