"""The controls reach every legal move, and stay inside Discord's limits."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.cogs.payload import Payload
from bot.locale import LANGUAGES, speaking
from bot.rules.contract import advance
from bot.rules.pipeline.grid import BESIDE, read_square
from bot.rules.pipeline.moves import Catch, Role
from bot.sessions.places import Obstacle
from bot.views import ids
from bot.views.board import MOST_CONTROLS, Conditions, board_page
from bot.views.controls import Menu
from bot.views.games import view_of
from bot.views.page import Upload, lines
from bot.views.pipeline.arranging import arranged
from bot.views.private import description_page, secrets_page
from bot.views.table import read_step
from bot.views.tappable import tappable_page
from tests import limits
from tests.drivers.pipeline import PIPELINE
from tests.effort import either
from tests.views.positions import VARIANTS, random_sessions, session_at

EACH_VARIANT = pytest.mark.parametrize(("game", "seats", "options"), VARIANTS, ids=str)


def mover_pages(session):
    """Every page that the mover can get to without playing, and all the steps on them that play."""
    pages, plays, waiting = {}, [], [""]
    while waiting:
        focus = waiting.pop()
        if session.has_hidden_moves:
            pages[focus] = secrets_page(session, session.mover.user_id, focus)
        else:
            pages[focus] = board_page(replace(session, focus=focus), Conditions(can_open=True))
        for step in steps_on(pages[focus]):
            meaning = read_step(session.rules, step)
            if not isinstance(meaning, str):
                plays.append(meaning)
            # Where else the worker could stand only multiplies the pages.
            elif meaning not in (*pages, *waiting) and not focus.startswith("tile"):
                waiting.append(meaning)
    return pages, plays


def steps_on(page):
    for row in page.rows:
        if isinstance(row, Menu):
            yield from (choice.value for choice in row.choices)
        else:
            enabled = (button.control for button in row if not button.disabled)
            yield from (control.arguments[-1] for control in enabled if control.action == ids.STEP)


def check_limits(page):
    fields = Payload(page.trimmed(), [Upload("picture.png", b"")] * len(page.images), edition=10**6).to_edit()
    view = fields["view"]
    limits.check_layout({"content": fields["content"], "components": view and view.to_components()})
    assert all(1 <= len(image.alt_text) <= 1024 for image in page.images)


@EACH_VARIANT
def test_the_controls_offer_every_legal_move_and_nothing_illegal(game, seats, options):
    for session in random_sessions(game, seats, options, either(quick=6, thorough=20)):
        _pages, plays = mover_pages(session)
        assert {moves[0] for moves in plays if len(moves) == 1} == set(session.state.legal_moves())
        for moves in plays:
            if len(moves) > 1:
                advance(session.state, moves, Random(1))


@EACH_VARIANT
def test_no_board_has_more_than_fifteen_controls(game, seats, options):
    opening = session_at(game, game.rules.start(seats, options), options=options)
    for session in (opening, *random_sessions(game, seats, options, either(quick=4, thorough=20), seed=3)):
        for focus, page in mover_pages(session)[0].items():
            count = sum(1 if isinstance(row, Menu) else len(row) for row in page.rows)
            assert count <= MOST_CONTROLS == 15, focus


@EACH_VARIANT
def test_no_line_is_marked_up_twice_and_the_options_are_told_only_at_first(game, seats, options):
    opening = session_at(game, game.rules.start(seats, options), options=options)
    later = max(random_sessions(game, seats, options, 10), key=lambda session: len(session.log))
    for session in (opening, later):
        board, page = board_page(session, Conditions()), tappable_page(session, 1)
        assert not re.search(r"^.+-# ", lines(board.lead, board.text, page.lead, page.text), re.MULTILINE)
        for words in view_of(game.name).format_options(options):
            assert (words in board.text) == (session is opening)


@pytest.mark.parametrize(("seats", "options"), PIPELINE.widest_variants, ids=str)
@pytest.mark.slow
def test_every_pipeline_catch_within_a_walk_is_one_choice_and_a_corner(seats, options):
    chases = walks_first = 0
    for session in random_sessions(PIPELINE, seats, options, 30):
        state = session.state
        if state.setting_up or state.flipped is not None:
            continue
        possible = {
            (role, prey.square)
            for role in set(state.variant.roles) - state.acted
            for prey in state.prey_of(role)
            if len(state.free_corners) > 1
            and {state.square_of(role), *state.walks(role)} & {*BESIDE[prey.square]}
        }
        catches = [moves for moves in mover_pages(session)[1] if isinstance(moves[-1], Catch)]
        assert possible <= {(moves[-1].role, moves[-1].square) for moves in catches}
        walks_first += sum(len(moves) > 1 for moves in catches)
        chases += len(possible)
    assert chases > 2
    assert walks_first


def test_a_piece_that_is_boxed_in_is_not_asked_for_a_square():
    session = session_at(PIPELINE, arranged(first="A1 B1 A2", second="H8 G7 F6", die=3))
    assert "no way for the worker" in board_page(replace(session, focus="worker"), Conditions()).text
    assert "Choose a square" in board_page(replace(session, focus="guard"), Conditions()).text


@pytest.mark.parametrize("language", LANGUAGES)
@EACH_VARIANT
async def test_every_page_fits(game, seats, options, language):
    with speaking(language):
        for session in random_sessions(game, seats, options, either(quick=5, thorough=10), seed=2):
            pages, _plays = mover_pages(session)
            worried = replace(
                session,
                reminded=True,
                players=tuple(replace(each, would_abandon=True) for each in session.players),
            )
            for page in (
                *pages.values(),
                board_page(worried, Conditions(pictures=False, obstacle=Obstacle.NOT_A_MEMBER)),
                *description_page(session, session.mover.user_id).parts(),
            ):
                check_limits(page)


@pytest.mark.parametrize("language", LANGUAGES)
async def test_the_pipeline_position_with_the_most_legal_moves_fits(language):
    options = {"steps": "up-to", "extra_saboteur": True}
    state = arranged(first="D4 E6 B5", second="H1 A8 H8", die=6)
    extra = [
        piece._replace(role=Role.SABOTEUR2, square=read_square(name))
        for piece, name in zip(state.pieces[::3], ("G3", "A1"), strict=True)
    ]
    state = replace(state, variant=PIPELINE.rules.start(2, options).variant, pieces=(*state.pieces, *extra))
    assert len(state.walks(Role.WORKER)) > 50

    with speaking(language):
        pages, plays = mover_pages(session_at(PIPELINE, state, options=options))
    assert {moves[0] for moves in plays if len(moves) == 1} == set(state.legal_moves())
    for page in pages.values():
        check_limits(page)
