"""Setting up, while the other seats' roles are hidden."""

from random import Random
from statistics import fmean

from bot.computer.pipeline.outlook import OFF_CENTRE
from bot.computer.pipeline.reach import catch_chances
from bot.computer.pipeline.styles import PlayStyle
from bot.rules.pipeline.grid import Square, distance
from bot.rules.pipeline.moves import PlacePiece, Role
from bot.rules.pipeline.state import PipelineState

VARIETY = 0.4
"""In steps. Even hard varies its set-up, or the squares would give the roles away."""
CATCH_WORTH = 4
"""In steps: what a sure catch in the first round is worth."""


def place(state: PipelineState, style: PlayStyle, rng: Random) -> PlacePiece:
    # A fixed order would give the roles away.
    role = rng.choice(state.unplaced_roles())
    free = state.free_squares
    blur = VARIETY + style.blur
    return PlacePiece(role, max(free, key=lambda square: rng.gauss(_appeal(state, role, square), blur)))


def _appeal(state: PipelineState, role: Role, square: Square) -> float:
    side = state.side_of(state.mover)
    rivals = [piece.square for piece in state.pieces if piece.seat not in side]
    # Any rival piece may be the prey, or the hunter.
    chances = catch_chances(square, state.variant.exact_steps)
    exposure = CATCH_WORTH * fmean(chances[rival] for rival in rivals) if rivals else 0
    if role is Role.WORKER:
        return -OFF_CENTRE[square] - exposure
    if role is Role.GUARD and Role.WORKER not in state.unplaced_roles():
        return exposure - distance(square, state.square_of(Role.WORKER))
    return exposure - OFF_CENTRE[square] / 2
