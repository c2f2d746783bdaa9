"""A practice puzzle's pages."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

from bot.features.puzzles.finding.contract import WEEK, PracticePuzzle, Puzzle
from bot.features.puzzles.finding.generators import PUZZLE_GENERATORS
from bot.features.puzzles.pages import ids, words
from bot.features.puzzles.pages.play import puzzle_image
from bot.features.puzzles.service.solving import can_take_back, is_decided, play_on
from bot.locale import _
from bot.views.controls import Button, Row, Style
from bot.views.games import view_of
from bot.views.id_format import UnknownControl
from bot.views.move_indexes import indexes_of, move_at, split_indexes
from bot.views.page import Image, Page, lines, small
from bot.views.words import LEVELS


def levels_page(game: str) -> Page:
    if game not in PUZZLE_GENERATORS:
        raise UnknownControl
    text = lines(
        "### 🧩 " + _("Another {game} puzzle").format(game=view_of(game).title),
        _("How hard?"),
        small(_("Practice counts for no streak or leaderboard.")),
    )
    levels = [
        Button(_(LEVELS[level]).capitalize(), ids.PRACTICE_NEW(game, level), Style.GO)
        for level in dict.fromkeys(WEEK)
    ]
    return Page(text, [levels, [words.all_puzzles_button()]])


def line_of(puzzle: Puzzle, played: str) -> tuple[str, ...]:
    """The entries that a control's indexes stand for. A puzzle has no luck, so any seed draws the same."""
    line: tuple[str, ...] = ()
    for index in split_indexes(played):
        line = play_on(puzzle, line, [move_at(puzzle.after(line), index)], Random(0))
    return line


def practice_page(puzzle: PracticePuzzle, line: Sequence[str], focus: str, *, can_tap: bool) -> Page:
    """The position after a try's entries, or how the try ended."""
    view, which = view_of(puzzle.game), (puzzle.game, puzzle.level, puzzle.number)
    table = replace(words.table_after(puzzle, line), can_tap=can_tap)
    solution = Button(_("Show a solution"), ids.PRACTICE_SOLUTION(*which))
    rows: list[Row]
    if puzzle.is_won(table.state):
        text, rows = "✅ " + _("**Solved.**"), [_onward(puzzle)]
    elif is_decided(puzzle, table.state):
        text = _("**Not quite.** {help}").format(help=words.why_wrong(puzzle, line))
        rows = [[Button(_("Try again"), ids.PRACTICE(*which, "", ""), Style.PRIMARY), solution]]
    else:
        view.check_focus(table.state, focus)
        played, earlier = (indexes_of(puzzle.position, puzzle.moves(each)) for each in (line, line[:-1]))
        undo = ids.PRACTICE(*which, earlier, "") if can_take_back(puzzle, line) else None
        table = replace(table, focus=focus, stepper=ids.PRACTICE.stem(*which, played), undo=undo)
        text = lines(words.task(puzzle), view.prompt(table))
        describe = Button(_("Describe the board"), ids.PRACTICE_DESCRIBE(*which, played))
        rows = [*view.controls(table), [describe, solution]]
    return _page(puzzle, puzzle_image(puzzle, line, table, view.scene(table)), text, rows)


def solution_page(puzzle: PracticePuzzle, *, can_tap: bool) -> Page:
    table = replace(words.table_after(puzzle), can_tap=can_tap)
    scene = view_of(puzzle.game).scene(table, puzzle.moves(puzzle.solution))
    text = _("**A solution:** {moves}.").format(moves=words.format_line(puzzle, puzzle.solution))
    return _page(puzzle, puzzle_image(puzzle, (), table, scene), text, [_onward(puzzle)])


def _page(puzzle: PracticePuzzle, image: Image, text: str, rows: Sequence[Row]) -> Page:
    title = _("{game} practice puzzle ({level})").format(
        game=view_of(puzzle.game).title, level=_(LEVELS[puzzle.level])
    )
    return Page.board([f"### 🧩 {title}"], [image], text, rows)


def _onward(puzzle: PracticePuzzle) -> list[Button]:
    return [
        Button(_("Another"), ids.PRACTICE_NEW(puzzle.game, puzzle.level), Style.GO),
        Button(_("Change the level"), ids.PRACTICE_LEVELS(puzzle.game)),
        words.all_puzzles_button(),
    ]
