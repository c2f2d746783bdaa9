"""The daily puzzle."""

import asyncio
from datetime import date

from bot.actions import sharing
from bot.actions.context import Context
from bot.features.puzzles.finding.contract import Puzzle
from bot.features.puzzles.finding.daily import PUZZLE_GENERATORS
from bot.rules.errors import Refusal
from bot.rules.games import GAMES
from bot.features.puzzles.service.faults import PuzzleFault
from bot.features.puzzles.service.posts import Post
from bot.features.puzzles.service.solving import Progress, server_of
from bot.views.controls import UnknownControl
from bot.features.puzzles.pages.lists import leaders_page, overview_page, result_to_share
from bot.features.puzzles.pages.play import Display, description_page, out_of_date, puzzle_page
from bot.views.table import read_step


async def overview(ctx: Context) -> None:
    caller, services = ctx.caller, ctx.services
    await services.solving.note_visit(caller)
    today = services.puzzles.today()
    games = {game: await services.solving.progress(caller, game, today) for game in PUZZLE_GENERATORS}
    post = await services.puzzle_posts.of(guild_id) if (guild_id := server_of(caller)) else Post()
    await ctx.reply.turn_to(overview_page(caller, today, games, post))


async def show(ctx: Context, game: str, day: str = "") -> None:
    puzzle = await _puzzle(ctx, game, day)
    await ctx.services.solving.note_visit(ctx.caller)
    await _answer(ctx, puzzle, await _progress(ctx, puzzle))


async def take_step(ctx: Context, game: str, day: str, seen: int, step: str) -> None:
    puzzle = await _puzzle(ctx, game, day)
    if isinstance(meaning := read_step(GAMES[game], step), str):
        progress = await _progress(ctx, puzzle)
        is_stale = not progress.accepts(seen)
        await _answer(ctx, puzzle, progress, "" if is_stale else meaning, is_stale=is_stale)
    else:
        is_stale = not await ctx.services.solving.play(ctx.caller, puzzle, seen, meaning)
        await _answer(ctx, puzzle, await _progress(ctx, puzzle), has_moved=True, is_stale=is_stale)


async def take_back(ctx: Context, game: str, day: str, seen: int) -> None:
    puzzle = await _puzzle(ctx, game, day)
    is_stale = not await ctx.services.solving.take_back(ctx.caller, puzzle, seen)
    await _answer(ctx, puzzle, await _progress(ctx, puzzle), is_stale=is_stale)


async def describe(ctx: Context, game: str, day: str) -> None:
    puzzle = await _puzzle(ctx, game, day)
    await ctx.reply.tell(description_page(puzzle, (await _progress(ctx, puzzle)).attempt))


async def share_result(ctx: Context, game: str, day: str) -> None:
    puzzle = await _puzzle(ctx, game, day)
    attempt = (await _progress(ctx, puzzle)).attempt
    if not attempt.is_over:
        raise Refusal(PuzzleFault.NOTHING_TO_SHARE)
    await sharing.share(ctx, lambda: result_to_share(puzzle, attempt))


async def leaders(ctx: Context, share: bool = False) -> None:
    await ctx.services.solving.note_visit(ctx.caller)
    games = {game: await ctx.services.solving.leaders(ctx.caller, game) for game in PUZZLE_GENERATORS}
    if share:
        await sharing.share(ctx, lambda: leaders_page(games, ctx.caller.user_id))
    else:
        await ctx.reply.turn_to(leaders_page(games, ctx.caller.user_id))


async def switch_post(ctx: Context, here: bool) -> None:
    if here and ctx.reply.obstacle:
        raise Refusal(PuzzleFault.CANNOT_POST)
    await ctx.services.puzzle_posts.switch(ctx.caller, here=here)
    await overview(ctx)


async def _puzzle(ctx: Context, game: str, day: str) -> Puzzle:
    try:
        asked = date.fromisoformat(day) if day else None
    except ValueError:
        raise UnknownControl from None
    return await ctx.services.puzzles.puzzle(game, asked)


async def _progress(ctx: Context, puzzle: Puzzle) -> Progress:
    return await ctx.services.solving.progress(ctx.caller, puzzle.game, puzzle.day)


async def _answer(
    ctx: Context,
    puzzle: Puzzle,
    progress: Progress,
    focus: str = "",
    *,
    has_moved: bool = False,
    is_stale: bool = False,
) -> None:
    display = Display(ctx.reply.can_tap, ctx.services.links.is_on and not ctx.reply.can_tap)
    # In a thread, since explaining a wrong try takes a search.
    page = await asyncio.to_thread(puzzle_page, puzzle, progress, display, focus, has_moved=has_moved)
    await ctx.reply.turn_to(out_of_date(page) if is_stale else page)
