"""What the puzzle's pages have in common, and the words that each game gives them."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from bot.features.puzzles.finding.contract import WEEK, DailyPuzzle, Puzzle
from bot.features.puzzles.pages import ids, pipeline, tribalance
from bot.features.puzzles.service.solving import TRIES, Attempt, Streaks
from bot.locale import _, ngettext
from bot.rules.contract import State
from bot.rules.pipeline.game import PIPELINE
from bot.rules.tribalance.game import TRIBALANCE
from bot.sessions.games.session import colours_of
from bot.views.controls import Button
from bot.views.games import view_of
from bot.views.table import Table
from bot.views.words import LEVELS, colour_name, in_colour


class _GameWords(NamedTuple):
    task: Callable[[Table[Any]], str]
    why_wrong: Callable[[Table[Any], Sequence[Any]], str]
    """Explains a failed try, given the puzzle's position and the try's moves."""


_GAMES = {
    TRIBALANCE.name: _GameWords(tribalance.task, tribalance.why_wrong),
    PIPELINE.name: _GameWords(pipeline.task, pipeline.why_wrong),
}


def table_after(puzzle: Puzzle, line: Sequence[str] = ()) -> Table[State]:
    state = puzzle.after(line)
    colours = colours_of(puzzle.game)[: state.seats]
    names = [in_colour(colour, colour_name(colour)) for colour in colours]
    return Table(state.seen_by(puzzle.position.mover), colours, names, assist=True, previews=False)


def title(puzzle: DailyPuzzle) -> str:
    return _("{game} puzzle for {date} ({level})").format(
        game=view_of(puzzle.game).title, date=puzzle.day, level=_(LEVELS[WEEK[puzzle.day.weekday()]])
    )


def task(puzzle: Puzzle) -> str:
    return _GAMES[puzzle.game].task(table_after(puzzle))


def format_line(puzzle: Puzzle, line: Sequence[str]) -> str:
    return view_of(puzzle.game).format_moves(puzzle.moves(line))


def why_wrong(puzzle: Puzzle, line: Sequence[str]) -> str:
    return _GAMES[puzzle.game].why_wrong(table_after(puzzle), puzzle.moves(line))


def format_result(attempt: Attempt) -> str:
    """A row of squares, one for each try, and the result in words. It gives no move away."""
    number = len(attempt.misses) + 1
    squares = ("❌" * len(attempt.misses) + "✅" * attempt.is_solved).ljust(TRIES, "⬜")
    if attempt.is_solved:
        words = _("Solved on try {number} of {tries}.")
    else:
        words = _("Not solved.") if attempt.is_over else _("Try {number} of {tries}.")
    return f"{squares} {words.format(number=number, tries=TRIES)}"


def format_streak(days: int) -> str:
    return "🔥 " + ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)


def format_streaks(streaks: Streaks) -> str | None:
    if not streaks.solved:
        return None
    record = _("Best streak: {best} · solved in all: {solved}").format(
        best=streaks.best, solved=streaks.solved
    )
    return f"{format_streak(streaks.current)} · {record}" if streaks.current else record


def all_puzzles_button() -> Button:
    return Button(_("Today's puzzles"), ids.PUZZLES())
