"""Tribalance's expert against the Monte Carlo tree search in tree_search.c. It needs a C compiler."""

import ctypes
import subprocess
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from bot.computer.levels import Level
from bot.computer.players import choose
from bot.rules.contract import advance
from bot.rules.tribalance.board import SPACES
from bot.rules.tribalance.game import TRIBALANCE
from bot.rules.tribalance.state import PlacePiece

GAMES, PLAYOUTS, SEED = 200, 20_000, 2026
BOARD = list(SPACES.values())


def integers(*numbers):
    return (ctypes.c_int * len(numbers))(*numbers)


def compiled(folder):
    source, built = Path(__file__).with_suffix(".c"), Path(folder, "tree_search.so")
    subprocess.run(["cc", "-O3", "-shared", "-fPIC", source, "-o", built, "-lm"], check=True)
    library = ctypes.CDLL(built)
    library.prepare(integers(*(number for space in BOARD for number in (space.value, *space.levers))))
    return library


def searched(library, state, seed):
    position = integers(
        state.mover - 1,
        sum(1 << BOARD.index(space) for space in state.free_spaces),
        state.endgame,
        *state.loads,
        *state.scores,
        *(seat in state.knocked_out for seat in state.all_seats),
        *(hand.count(piece) for hand in state.hands for piece in range(1, 6)),
    )
    piece, space = divmod(library.choose(position, PLAYOUTS, ctypes.c_uint64(seed)), len(BOARD))
    return (PlacePiece(piece + 1, BOARD[space]),)


def wins(library, level, number):
    rng, state, seat = Random(f"{SEED} {number}"), TRIBALANCE.start(2), number % 2 + 1
    while not state.outcome:
        seed = rng.getrandbits(64)
        steps = choose(state, level, seed) if state.mover == seat else searched(library, state, seed)
        state, _entries = advance(state, steps, rng)
    return state.outcome.winners == (seat,)


def measure():
    with TemporaryDirectory() as folder:
        library = compiled(folder)
        won = sum(wins(library, Level.EXPERT, number) for number in range(GAMES))
    yield f"Expert won {won} of {GAMES} games against {PLAYOUTS:,} playouts a move."
