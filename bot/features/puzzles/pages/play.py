"""One puzzle, as one person sees it."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.features.puzzles.finding.contract import DailyPuzzle, Puzzle
from bot.features.puzzles.pages import ids, words
from bot.features.puzzles.service.daily import end_of
from bot.features.puzzles.service.solving import TRIES, Attempt, Progress, can_take_back
from bot.locale import _, ngettext
from bot.rules.contract import State
from bot.views.board import image_of
from bot.views.controls import Button, Style
from bot.views.games import view_of
from bot.views.id_format import Control
from bot.views.ids import RULES
from bot.views.page import Image, Page, lines, paragraphs, small
from bot.views.table import History, Table
from bot.views.words import moment
from rendering import Scene


class Display(NamedTuple):
    can_tap: bool
    """The page is on the tappable board, where a phone has room for few words."""
    can_open_board: bool


def puzzle_page(
    puzzle: DailyPuzzle, progress: Progress, display: Display, focus: str = "", *, has_moved: bool = False
) -> Page:
    """The page for this person's progress: the result, the try that just failed, or the position."""
    attempt = progress.attempt
    if attempt.is_over or not progress.is_today:
        return _result_page(puzzle, progress, display)
    if has_moved and attempt.misses and not attempt.line:
        return _miss_page(puzzle, attempt, display)
    return _playing_page(puzzle, attempt, display, focus)


def out_of_date(page: Page) -> Page:
    note = _("That control was out of date, so nothing was played. This is how things stand.")
    return replace(page, text=lines(page.text, small(note)))


def description_page(puzzle: Puzzle, line: Sequence[str], back: Control) -> Page:
    position = view_of(puzzle.game).position(words.table_after(puzzle, line))
    return Page(lines(words.task(puzzle), *position), [[Button(_("Back to the puzzle"), back)]])


def _playing_page(puzzle: DailyPuzzle, attempt: Attempt, display: Display, focus: str) -> Page:
    view, where = view_of(puzzle.game), (puzzle.game, puzzle.day, attempt.revision)
    table = replace(
        words.table_after(puzzle, attempt.line),
        focus=focus,
        can_tap=display.can_tap,
        stepper=ids.PUZZLE_STEP.stem(*where),
        undo=ids.PUZZLE_UNDO(*where) if can_take_back(puzzle, attempt.line) else None,
    )
    view.check_focus(table.state, focus)
    tries, misses = words.format_result(attempt), list(map(small, _misses(puzzle, attempt)))
    if display.can_tap:
        text, misses = lines(words.task(puzzle), view.prompt(table), small(tries)), misses[-1:]
    else:
        closing = _("The puzzle closes {when}.").format(when=moment(end_of(puzzle.day)))
        prompt = lines(view.prompt(table), small(f"{tries} {closing}"))
        text = paragraphs(words.task(puzzle), lines(*view.status(table)), prompt)
    board = Button(_("Open the board"), ids.PUZZLE_BOARD(puzzle.game))
    extras = [
        *([board] if display.can_open_board else []),
        Button(_("Describe the board"), ids.PUZZLE_DESCRIBE(puzzle.game, puzzle.day)),
        Button(_("Rules"), RULES(puzzle.game, 1)),
    ]
    lead = [_heading(puzzle), *misses, *view.story(table)]
    return Page.board(
        lead,
        [puzzle_image(puzzle, attempt.line, table, view.scene(table))],
        text,
        [*view.controls(table), extras],
    )


def _miss_page(puzzle: DailyPuzzle, attempt: Attempt, display: Display) -> Page:
    view = view_of(puzzle.game)
    table = replace(words.table_after(puzzle, attempt.misses[-1]), can_tap=display.can_tap)
    left = TRIES - len(attempt.misses)
    text = paragraphs(
        _("**Not quite.** {help}").format(help=words.why_wrong(puzzle, attempt.misses[-1])),
        ngettext("You have {count} try left.", "You have {count} tries left.", left).format(count=left),
    )
    again = Button(_("Try again"), ids.PUZZLE(puzzle.game, puzzle.day), Style.PRIMARY)
    lead = [_heading(puzzle), *view.story(table)]
    return Page.board(
        lead, [puzzle_image(puzzle, attempt.misses[-1], table, view.scene(table))], text, [[again]]
    )


def _result_page(puzzle: DailyPuzzle, progress: Progress, display: Display) -> Page:
    view, attempt = view_of(puzzle.game), progress.attempt
    line = attempt.line if attempt.is_solved else ()
    table = replace(words.table_after(puzzle, line), can_tap=display.can_tap)
    if attempt.is_solved:
        scene, answer = view.scene(table), _("Your line: {moves}.")
    else:
        scene, answer = view.scene(table, puzzle.moves(puzzle.solution)), _("**A solution:** {moves}.")
    following = _("The next puzzle comes {when}.").format(when=moment(end_of(puzzle.day)))
    text = paragraphs(
        lines(
            f"**{words.format_result(attempt)}**" if attempt.is_over else None,
            None if progress.is_today else _("This puzzle's day is over."),
        ),
        None if attempt.is_solved else lines(*_misses(puzzle, attempt)),
        answer.format(
            moves=words.format_line(puzzle, attempt.line if attempt.is_solved else puzzle.solution)
        ),
        lines(words.format_streaks(progress.streaks), small(following) if progress.is_today else None),
    )
    share = Button(_("Share"), ids.PUZZLE_SHARE(puzzle.game, puzzle.day), Style.PRIMARY)
    another = Button(_("Another"), ids.PRACTICE_LEVELS(puzzle.game), Style.GO)
    buttons = [*([share] if attempt.is_over else []), another, words.all_puzzles_button()]
    return Page.board([_heading(puzzle)], [puzzle_image(puzzle, line, table, scene)], text, [buttons])


def puzzle_image(puzzle: Puzzle, line: Sequence[str], table: Table[State], scene: Scene) -> Image:
    history = History(puzzle.game, table, puzzle.position, tuple(line), puzzle.after(line))
    return image_of(view_of(puzzle.game), table, scene, history)


def _heading(puzzle: DailyPuzzle) -> str:
    return f"### 🧩 {words.title(puzzle)}"


def _misses(puzzle: DailyPuzzle, attempt: Attempt) -> Iterator[str]:
    for number, line in enumerate(attempt.misses, 1):
        tried = _("Try {number}: {moves}.").format(number=number, moves=words.format_line(puzzle, line))
        yield f"{tried} {words.why_wrong(puzzle, line)}"
