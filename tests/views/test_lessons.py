"""Every legal answer to every lesson is judged by the task as its words put it."""

import pytest

from bot.rules.pipeline.grid import read_square
from bot.rules.pipeline.moves import Catch, End, Flip, Role, Turn, Walk
from bot.rules.tribalance.board import Balance
from bot.views import ids
from bot.views.controls import Menu, Taps
from bot.views.games import view_of
from bot.views.table import playing
from bot.views.tutorial import _LoadedDice, lesson_page
from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.views.test_controls import check_limits

BESIDE_THE_PIVOT = {"D2", "D3", "E2", "E4", "F3", "F4"}
CORNERS = {"A1", "G1", "G7"}
TRIBALANCE_TASKS = [
    lambda move, _placed, _state: move.space.name in BESIDE_THE_PIVOT,
    lambda move, _placed, _state: move.piece == 5 and move.space.name in CORNERS,
    lambda move, _placed, _state: move.piece == 1 and move.space.name in CORNERS,
    lambda move, placed, _state: placed.stayed and move.piece * move.space.value >= 10,
    lambda _move, _placed, state: max(state.loads) <= 3,
    lambda _move, placed, _state: placed.balance is Balance.HOLDS,
]


def flips(moves, square):
    return Flip(read_square(square)) in moves and isinstance(moves[-1], Turn)


PIPELINE_TASKS = [
    lambda moves, _state: bool(moves),
    lambda moves, _state: any(isinstance(move, Walk) and move.role is Role.WORKER for move in moves),
    lambda moves, state: flips(moves, "E4") and state.progress[0] > 3,
    lambda _moves, state: state.progress[1] <= 4,
    lambda moves, _state: isinstance(moves[-1], Catch) and moves[-1].role is Role.SABOTEUR,
    lambda moves, _state: isinstance(moves[-1], Catch) and moves[-1].role is Role.GUARD,
    lambda _moves, state: state.progress[0] >= 12,
]


def after(lesson, state, move):
    return state.play(state.with_chance(move, _LoadedDice(lesson.chance)))


@pytest.mark.parametrize(("number", "task"), list(enumerate(TRIBALANCE_TASKS)))
def test_a_tribalance_lesson_passes_exactly_what_its_task_asks(number, task):
    lesson, verdicts = view_of("tribalance").lessons()[number], set()
    for move in lesson.position.legal_moves():
        state = after(lesson, lesson.position, move)
        placed = state.events[len(lesson.position.events)]
        assert lesson.is_done(state) == bool(task(move, placed, state)), move
        assert lesson.is_done(state) or lesson.mistake(state)
        verdicts.add(lesson.is_done(state))
    assert verdicts == {True, False}


def answers(lesson, state, moves=()):
    """At most one walk, and then any action or the end of the turn."""
    for move in state.legal_moves():
        if isinstance(move, Walk) and moves:
            continue
        reached = after(lesson, state, move)
        yield (*moves, move), reached
        if isinstance(move, Walk) or getattr(reached, "flipped", None) is not None:
            yield from answers(lesson, reached, (*moves, move))


@pytest.mark.parametrize(("number", "task"), list(enumerate(PIPELINE_TASKS)))
def test_a_pipeline_lesson_passes_exactly_what_its_task_asks(number, task):
    lesson = view_of("pipeline").lessons()[number]
    tried = list(answers(lesson, lesson.position))
    for moves, state in tried:
        assert lesson.is_done(state) == bool(task(moves, state)), playing(*moves)
        assert not isinstance(moves[-1], End) or lesson.is_done(state) or lesson.mistake(state)
    winners = [moves for moves, state in tried if lesson.is_done(state)]
    assert winners
    # Nothing on the way to a right answer is called a mistake.
    on_the_way = {moves[:length] for moves in winners for length in range(1, len(moves))}
    assert not any(
        lesson.mistake(state) for moves, state in tried if moves in on_the_way and not lesson.is_done(state)
    )


@pytest.mark.parametrize(
    ("step", "words"),
    [("place 5 G7", "too much weight"), ("place 1 D3", "still too heavy")],
)
def test_the_help_fits_the_mistake(step, words):
    assert words in lesson_page("tribalance", 5, "", step).text


def test_a_learner_who_is_knocked_out_is_not_crowned():
    lesson = view_of("tribalance").lessons()[5]
    fatal = next(
        move
        for move in lesson.position.legal_moves()
        if not lesson.is_done(after(lesson, lesson.position, move))
    )
    [image] = lesson_page("tribalance", 6, "", str(fatal)).images
    assert "Knocked out" in str(image.scene)
    assert "Winner" not in str(image.scene)


def test_a_turn_with_every_piece_moved_still_fits_in_a_lessons_controls():
    lesson, played = view_of("pipeline").lessons()[2], ""
    state = lesson.position
    for role in (Role.SABOTEUR, Role.GUARD):
        walk = Walk(role, next(iter(state.walks(role))))
        page, state = lesson_page("pipeline", 3, played, str(walk)), state.play(walk)
        menu = next(row for row in page.rows if isinstance(row, Menu))
        played = menu.control.arguments[-1]
        assert menu.control.action == ids.LESSON
        check_limits(page)
    check_limits(lesson_page("pipeline", 3, played, "flip E4"))


@pytest.mark.parametrize(("number", "solution"), list(enumerate(TRIBALANCE.lesson_solutions, 1)))
def test_in_the_channel_a_tribalance_lessons_answer_is_a_button(number, solution):
    piece, space, *_confirming = solution
    _pieces, spaces, *_others = lesson_page("tribalance", number, "", f"@{piece}").rows
    assert space in [button.label.split()[0] for button in spaces]


def test_a_step_that_makes_the_task_impossible_is_told_at_once():
    assert "cannot reach the tile" in lesson_page("pipeline", 4, "", "move worker C7").text


def test_the_tile_that_the_last_lesson_names_is_its_first_button():
    assert lesson_page("pipeline", 7, "", "").rows[0][0].label.startswith("Flip G7")


def page_after(control, *, can_tap):
    return lesson_page(*ids.LESSON.read(control.arguments), can_tap=can_tap)


def buttons_of(page):
    return [button for row in page.rows if isinstance(row, list) for button in row]


@pytest.mark.parametrize("driver", [TRIBALANCE, PIPELINE], ids=str)
def test_on_the_page_whatever_a_lesson_points_at_leads_to_passing_it(driver):
    def follow(page, depth):
        if "✅" in page.text:
            return
        taps = [tap for row in page.rows if isinstance(row, Taps) for tap in row.taps if tap.is_pointed_at]
        confirming = [button for button in buttons_of(page) if button.label == "Place it anyway"]
        assert depth < 3
        assert taps or confirming, (page.lead, page.text)
        for each in taps or confirming:
            follow(page_after(each.control, can_tap=True), depth + 1)

    for number in range(1, len(driver.lesson_solutions) + 1):
        follow(lesson_page(driver.name, number, can_tap=True), 0)


@pytest.mark.parametrize("number", [5, 6])
def test_in_the_channel_a_lessons_catch_is_its_first_button(number):
    catch = lesson_page("pipeline", number).rows[0][0]
    corner = page_after(catch.control, can_tap=False).rows[0][0]
    assert catch.label.startswith("🎯")
    assert "✅" in page_after(corner.control, can_tap=False).text


def test_every_tile_that_the_last_lesson_marks_as_a_win_can_win():
    def can_pass(control, depth=2):
        page = page_after(control, can_tap=False)
        onward = (each for each in buttons_of(page) if "🏆" in each.label or each.label.startswith("Flip"))
        return "✅" in page.text or (depth and any(can_pass(each.control, depth - 1) for each in onward))

    page = lesson_page("pipeline", 7)
    menus = [row for row in page.rows if isinstance(row, Menu)]
    wins = {each.label: menu.control.plus(each.value) for menu in menus for each in menu.choices}
    wins = {label: control for label, control in wins.items() if "🏆" in label}
    assert wins
    assert [label for label, control in wins.items() if not can_pass(control)] == []
