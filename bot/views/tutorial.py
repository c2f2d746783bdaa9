"""Private lessons. The learner's controls remember everything, so nothing is stored."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, TypeVar

from bot.computer.levels import Level
from bot.locale import _
from bot.rules.contract import Move, State
from bot.rules.games import GAMES
from bot.sessions.games.lobby import StartRequest
from bot.sessions.games.session import colours_of
from bot.views import ids
from bot.views.board import image_of
from bot.views.contract import Lesson
from bot.views.controls import Button, Row, Style, Taps
from bot.views.games import view_of
from bot.views.id_format import Control, UnknownControl
from bot.views.move_indexes import move_at, split_indexes, with_move
from bot.views.page import Page, paragraphs
from bot.views.table import History, Table, read_step
from bot.views.words import colour_name, in_colour

if TYPE_CHECKING:
    from _typeshed import SupportsLenAndGetItem

T = TypeVar("T")

_IN_BOLD = re.compile(r"\*\*.+?\*\*")


class _LoadedDice(Random):
    def __init__(self, outcome: int) -> None:
        super().__init__()
        self._outcome = outcome

    def choice(self, seq: "SupportsLenAndGetItem[T]") -> T:
        options = [seq[index] for index in range(len(seq))]
        return next((option for option in options if option == self._outcome), options[0])


def lesson_page(
    game: str, number: int = 1, played: str = "", step: str = "", *, can_tap: bool = False
) -> Page:
    """The lesson after the moves already `played`, and then one more step."""
    view = view_of(game)
    lessons = view.lessons()
    if not 1 <= number <= len(lessons):
        raise UnknownControl
    lesson = lessons[number - 1]
    meaning = read_step(GAMES[game], step)
    history = _history(game, number, lesson, played, [] if isinstance(meaning, str) else meaning)
    table = replace(history.table, can_tap=can_tap)
    if isinstance(meaning, str):
        view.check_focus(table.state, meaning)
        table = replace(table, focus=meaning)
    table = replace(table, pointed_at=tuple(lesson.points_at(table)))

    state, has_moved = table.state, bool(table.stepper.arguments[-1])
    again = Button(_("Try again"), lesson_control(game, number), Style.PRIMARY)
    rows: list[Row]
    if has_moved and lesson.is_done(state):
        text, rows = "✅ " + _(lesson.praise), [_way_on(game, number, len(lessons))]
    elif has_moved and (mistake := lesson.mistake(state)):
        text, rows = _("**Not quite.** {help}").format(help=_(mistake)), [[again]]
        # Whoever has failed is not shown as a winner on points.
        table = replace(table, state=replace(state, outcome=None))
    else:
        task = lesson.task_by_tapping if can_tap else ""
        words, is_under_way = _(task or lesson.task), bool(has_moved or table.focus)
        if can_tap and is_under_way:
            # A phone has no room for both the preamble and the prompt.
            words = " ".join(_IN_BOLD.findall(words)) or words
        needs_prompt = is_under_way or (can_tap and not task)
        text = paragraphs(words, view.prompt(table) if needs_prompt else None)
        restart = [replace(again, style=Style.PLAIN)] if has_moved else []
        rows = [_pointing(row, table.pointed_at) for row in view.controls(table)]
        rows += [[*restart, _way_out(game, number, len(lessons))]]

    heading = _("Lesson {number} of {count}: {title}").format(
        number=number, count=len(lessons), title=_(lesson.title)
    )
    scene = view.scene(table)
    lead = [f"### {heading}", view.headline(table) if has_moved else ""]
    return Page.board(lead, [image_of(view, table, scene, history._replace(table=table))], text, rows)


def lesson_control(game: str, number: int = 1) -> Control:
    return ids.LESSON(game, number, "", "")


def first_game(game: str) -> StartRequest:
    return StartRequest(game, computer=Level.EASY, shuffle=False)


def play_button(game: str) -> Button:
    return Button(_("Play the easy computer"), ids.START(first_game(game), False), Style.GO)


def tutorial_buttons(game: str, style: Style = Style.PLAIN) -> list[Button]:
    return [Button(_("Tutorial"), lesson_control(game), style)] if view_of(game).lessons() else []


def _history(game: str, number: int, lesson: Lesson[State], played: str, new: Sequence[Move]) -> History:
    state, dice, indexes, log = lesson.position, _LoadedDice(lesson.chance), "", []
    steps: list[str | Move] = [*split_indexes(played), *new]
    for each in steps:
        move = move_at(state, each) if isinstance(each, str) else each
        # The rules first, so that they say what is wrong with an illegal move.
        state, indexes = state.play(entry := state.with_chance(move, dice)), with_move(indexes, state, move)
        log.append(str(entry))
    colours = colours_of(game)[: state.seats]
    names = [in_colour(colour, colour_name(colour)) for colour in colours]
    stepper = ids.LESSON.stem(game, number, indexes)
    table = Table(state.seen_by(1), colours, names, stepper=stepper)
    return History(game, table, lesson.position, tuple(log), state)


def _pointing(row: Row, places: Sequence[str]) -> Row:
    if not isinstance(row, Taps):
        return row
    return Taps([tap._replace(is_pointed_at=tap.place in places) for tap in row.taps])


def _way_on(game: str, number: int, count: int) -> Row:
    if number == count:
        return [play_button(game), Button(_("Rules"), ids.RULES(game, 1))]
    return [Button(_("Next lesson"), lesson_control(game, number + 1), Style.GO)]


def _way_out(game: str, number: int, count: int) -> Button:
    skip = Button(_("Skip this lesson"), lesson_control(game, number + 1))
    return skip if number < count else replace(play_button(game), style=Style.PLAIN)
