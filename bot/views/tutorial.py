"""Private lessons. The learner's controls remember everything, so nothing is stored."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import TYPE_CHECKING, TypeVar

from bot.computer.levels import Level
from bot.locale import _
from bot.rules.contract import Move, State, same_turn
from bot.rules.games import GAMES
from bot.sessions.games.lobby import Request
from bot.sessions.games.session import colours_of
from bot.views.board import image_of
from bot.views.contract import Lesson
from bot.views.controls import ROWS_IN_A_MESSAGE, Action, Button, Control, Row, Style, UnknownControl
from bot.views.games import view_of
from bot.views.page import Page, lines, paragraphs
from bot.views.requests import pack
from bot.views.table import Table, playing, read_step
from bot.views.words import colour_name, in_colour

if TYPE_CHECKING:
    from _typeshed import SupportsLenAndGetItem

T = TypeVar("T")


class _LoadedDice(Random):
    def __init__(self, outcome: int) -> None:
        super().__init__()
        self._outcome = outcome

    def choice(self, seq: "SupportsLenAndGetItem[T]") -> T:
        options = [seq[index] for index in range(len(seq))]
        return next((option for option in options if option == self._outcome), options[0])


def lesson_page(game: str, number: int = 1, played: str = "", step: str = "") -> Page:
    """The lesson after the moves already `played`, and then one more step."""
    view = view_of(game)
    lessons = view.lessons()
    if not 1 <= number <= len(lessons):
        raise UnknownControl
    lesson = lessons[number - 1]
    steps = [read_step(GAMES[game], text) for text in (played, step)]
    moves = [move for each in steps if not isinstance(each, str) for move in each]
    table = _table(game, number, lesson, moves)
    if isinstance(focus := steps[-1], str):
        view.check_focus(table.state, focus)
        table = replace(table, focus=focus)

    state, rows = table.state, [_way_on(game, number, len(lessons))]
    if moves and lesson.is_done(state):
        text = "✅ " + _(lesson.praise)
    elif len(moves) >= lesson.moves or not same_turn(lesson.position, state):
        text = _("**Not quite.** {help}").format(help=_(lesson.help))
        rows = [[Button(_("Try again"), Control.of(Action.LESSON, game, number), Style.PRIMARY)]]
    else:
        text = paragraphs(_(lesson.task), view.prompt(table) if moves or table.focus else None)
        rows = [*view.controls(table), _ways_out(game, number, len(lessons))][:ROWS_IN_A_MESSAGE]

    heading = _("Lesson {number} of {count}: {title}").format(
        number=number, count=len(lessons), title=_(lesson.title)
    )
    story = view.story(table) if moves else []
    scene = view.final_scene(table) if state.outcome else view.scene(table)
    return Page(paragraphs(lines(f"### {heading}", *story), text), rows, [image_of(view, table, scene)])


def play_button(game: str) -> Button:
    request = Request(game, computer=Level.EASY, shuffle=False)
    return Button(_("Play the easy computer"), Control.of(Action.START, pack(request)), Style.GO)


def tutorial_buttons(game: str, style: Style = Style.PLAIN) -> list[Button]:
    return [Button(_("Tutorial"), Control.of(Action.LESSON, game), style)] if view_of(game).lessons() else []


def _table(game: str, number: int, lesson: Lesson[State], moves: Sequence[Move]) -> Table[State]:
    state, dice = lesson.position, _LoadedDice(lesson.chance)
    for move in moves:
        state = state.play(state.with_chance(move, dice))
    colours = colours_of(game)[: state.seats]
    names = [in_colour(colour, colour_name(colour)) for colour in colours]
    stepper = Control.of(Action.LESSON, game, number, playing(*moves))
    return Table(state.seen_by(1), colours, names, stepper=stepper)


def _way_on(game: str, number: int, count: int) -> Row:
    if number == count:
        return [play_button(game), Button(_("Rules"), Control.of(Action.RULES, game))]
    return [Button(_("Next lesson"), Control.of(Action.LESSON, game, number + 1), Style.GO)]


def _ways_out(game: str, number: int, count: int) -> Row:
    skip = Button(_("Skip this lesson"), Control.of(Action.LESSON, game, number + 1))
    return [skip if number < count else play_button(game)]
