"""A game by feel shows nothing that follows from the odds or the loads, but for the lean."""

import re
from dataclasses import replace
from random import Random

import pytest

from bot.computer.advice import Hint
from bot.views.board import Conditions, board_page
from bot.views.games import view_of
from bot.views.private import description_page, hint_page
from bot.views.tappable import tappable_page
from rendering.scene import arrange
from tests.drivers.tribalance import TRIBALANCE
from tests.rendering.games import tribalance_game
from tests.views.positions import session_at

ENDGAME = view_of("tribalance").lessons()[-1].position


def pages(state, feel):
    session = replace(session_at(TRIBALANCE, state), feel=feel)
    move = Random(1).choice(state.legal_moves())
    yield description_page(session, session.mover.user_id)
    if feel:
        yield from (hint_page(session, Hint((move,), None), can_tap=can_tap) for can_tap in (False, True))
    for focus in ("", *map(str, state.playable_pieces), f"{move.piece} {move.space}"):
        yield tappable_page(session, state.mover, focus)
        for pictures in (True, False):
            yield board_page(replace(session, focus=focus), Conditions(pictures))


def all_but_the_lean(page):
    parts = [part for image in page.images for part in arrange(image.scene).parts]
    still = [part for part in parts if part.name not in ("slab", "edge", "ball")]
    shown = repr((page.lead, page.text, page.rows, [image.alt_text for image in page.images], still))
    return re.sub(r"The board (is level|leans [\w ,]+)\.", "", shown)


@pytest.mark.parametrize("feel", [True, False])
@pytest.mark.parametrize("turn", [0, 9, None])
def test_with_other_loads_only_the_lean_differs(turn, feel):
    state = ENDGAME if turn is None else tribalance_game(2)[turn]
    first, second = (
        [all_but_the_lean(page) for page in pages(replace(state, loads=loads), feel)]
        for loads in ((8, -7, -1), (-5, 1, 4))
    )
    assert {one == other for one, other in zip(first, second, strict=True)} == {feel}
    assert ("%" in "".join(first)) is not feel


@pytest.mark.parametrize(
    ("loads", "words"),
    [
        ((0, 0, 0), "is level."),
        ((1, 0, -1), "leans a little, to the top."),
        ((-8, 4, 4), "leans clearly, to the left and right."),
        ((2, -9, 7), "leans heavily, to the right."),
    ],
)
def test_the_lean_is_told_in_words(loads, words):
    description, hint, *_others = pages(replace(tribalance_game(2)[0], loads=loads), feel=True)
    assert f"The board {words}" in description.text
    assert f"The board {words}" in hint.images[0].alt_text
