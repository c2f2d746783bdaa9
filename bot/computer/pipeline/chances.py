"""Each side's chance of winning, from its pipes and from what its worker can hope to do next."""

from collections.abc import Sequence
from math import exp
from operator import mul

from bot.computer.pipeline.outlook import Outlook, seats_to_come
from bot.computer.pipeline.survey import survey_of
from bot.rules.contract import Seat
from bot.rules.pipeline.state import PipelineState

WEIGHTS = 2.1, 3.7, 2.8, 0.8
"""What each of `features` adds to a seat's log-odds. scripts/calibrate.py fits them."""
_RIVALRY = 0.9
_SURE = 1e-6


def features(state: PipelineState, *, has_moved: bool = False) -> dict[Seat, tuple[float, ...]]:
    """For each seat: its pipes, its progress, its hope if it moves next, and its hope if it moves later.

    The mover's turn is about to begin, or has just ended if it `has_moved`.
    """
    order = seats_to_come(state, has_moved=has_moved)
    survey = survey_of(state, state.tiles, _RIVALRY)
    hopes = Outlook(state, survey, 1, order).hopes([piece.square for piece in state.pieces])
    found: dict[Seat, tuple[float, ...]] = {}
    for seat in state.seats_after(state.mover):
        hope, is_next = hopes.get(seat, 0), seat in order[:1]
        progress = state.progress[seat - 1] / state.variant.target
        found[seat] = survey.worth(seat), progress, hope * is_next, hope * (not is_next)
    return found


def estimate(state: PipelineState, *, has_moved: bool = False) -> Sequence[float]:
    if state.setting_up:
        odds = dict.fromkeys(state.seats_after(state.mover), 1.0)
    else:
        odds = {
            seat: exp(sum(map(mul, WEIGHTS, each)))
            for seat, each in features(state, has_moved=has_moved).items()
        }
    total = sum(odds.values())
    return [
        sum(odds.get(partner, 0) for partner in state.side_of(seat)) / total if seat in odds else 0
        for seat in state.all_seats
    ]


def shifted(chance: float, gain: float) -> float:
    """The chance after a gain on the planner's scale, which weighs as much as the hope of one."""
    chance = min(max(chance, _SURE), 1 - _SURE)
    return chance / (chance + (1 - chance) * exp(-WEIGHTS[2] * gain))
