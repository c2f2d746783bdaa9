"""Seeded games that look like people's: boards that fill up, and pipelines that grow."""

from functools import cache
from random import Random

from bot.rules.contract import Move, advance
from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import AROUND, CORNERS
from bot.rules.pipeline.moves import Catch, End, Flip, Role, Turn, Walk
from bot.rules.pipeline.state import PipelineState
from bot.rules.tribalance.game import TRIBALANCE
from bot.rules.tribalance.state import TribalanceState
from bot.views.table import Table
from bot.views.tribalance.scenes import board_scene

COLOURS = ("red", "blue", "yellow", "green")


def tribalance_scene(state, mark=None, colours=COLOURS, **table):
    return board_scene(Table(state, colours, **table), mark)


@cache
def tribalance_game(seats: int, seed: int = 1) -> list[TribalanceState]:
    """Every position of a game between careful players."""
    rng, states = Random(seed), [TRIBALANCE.start(seats)]
    while not (state := states[-1]).outcome:
        move = max(
            state.legal_moves(), key=lambda move: state.odds(move.piece, move.space) + rng.random() / 2
        )
        states.append(state.play(state.with_chance(move, rng)))
    return states


@cache
def pipeline_game(seats: int, seed: int = 1, **options: object) -> list[PipelineState]:
    """Every position in which someone must choose, and the last, of a game between keen builders."""
    rng, states = Random(seed), [PIPELINE.start(seats, options)]
    while not (state := states[-1]).outcome:
        following, _entries = advance(state, [_builders_step(state, rng)], rng)
        assert isinstance(following, PipelineState)
        states.append(following)
    return states


def face_up(state: PipelineState) -> int:
    return sum(tile is not None for tile in state.tiles)


def _builders_step(state: PipelineState, rng: Random) -> Move:
    if state.setting_up:
        return rng.choice(state.legal_moves())
    if state.flipped is not None:
        return max(_turns(state, state.flipped), key=lambda turn: _progress_after(state, turn))
    if walks := list(state.walks(Role.WORKER)):
        return Walk(Role.WORKER, max(walks, key=lambda square: _promise(state, square) + rng.random()))
    if workable := state.workable_squares():
        if hidden := [square for square in workable if not state.tiles[square]]:
            return Flip(max(hidden, key=lambda square: _face_up_around(state, square) + rng.random()))
        return max(_turns(state, rng.choice(workable)), key=lambda turn: _progress_after(state, turn))
    role = rng.choice(state.variant.roles)
    if rng.random() < 0.6 and (walks := list(state.walks(role))):
        return Walk(role, rng.choice(walks))
    return next((move for move in state.legal_moves() if isinstance(move, Catch)), End())


def _turns(state, square):
    return [Turn(square, quarters) for quarters in state.quarters_for(square)]


def _progress_after(state, turn):
    return state.play(turn).progress[state.mover - 1]


def _face_up_around(state, square):
    return sum(state.tiles[other] is not None for other in AROUND[square].values())


def _promise(state, square):
    """Workers like the edge of what has been built."""
    built = _face_up_around(state, square)
    return min(built, len(AROUND[square]) - built) - (square in CORNERS)
