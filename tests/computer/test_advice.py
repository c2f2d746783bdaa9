"""Every reason for a hint has its own sentence."""

import re
from fractions import Fraction

import pytest

from bot.computer.advice import Hint
from bot.computer.pipeline import reasons as pipeline
from bot.computer.tribalance import reasons as tribalance
from bot.rules.pipeline.grid import read_square
from bot.views.pipeline.advice import explain as explain_turn
from bot.views.tribalance.advice import explain as explain_placement

TURNS = [pipeline.TurnReason(motive, read_square("D4"), 3, 7) for motive in pipeline.Motive]
PLACEMENTS = [tribalance.PlacementReason(motive, 12, Fraction(5, 6)) for motive in tribalance.Motive]


@pytest.mark.parametrize(("explain", "reasons"), [(explain_turn, TURNS), (explain_placement, PLACEMENTS)])
def test_each_motive_is_one_sentence_of_its_own(explain, reasons):
    sentences = {explain(Hint((), reason)) for reason in reasons}
    assert len(sentences) == len(reasons)
    assert all(re.fullmatch(r"[A-Z][^.{}]+\.", sentence) for sentence in sentences)


@pytest.mark.parametrize(
    ("points", "odds", "sentence"),
    [
        (1, Fraction(1), "It scores 1 point and is sure to stay."),
        (12, Fraction(4, 6), "It scores 12 points if it stays, and the chance of that is 2 in 3."),
    ],
)
def test_a_placement_is_given_with_its_odds(points, odds, sentence):
    reason = tribalance.PlacementReason(tribalance.Motive.SCORES, points, odds)
    assert explain_placement(Hint((), reason)) == sentence


def test_a_cut_is_given_with_its_square_and_size():
    reason = pipeline.TurnReason(pipeline.Motive.CUTS, read_square("A1"), count=3, out_of=7)
    assert explain_turn(Hint((), reason)) == "Turning the tile on A1 cuts an opponent’s progress from 7 to 3."
