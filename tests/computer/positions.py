"""Set positions and short games for the computer's tests."""

from dataclasses import replace
from random import Random

from bot.computer.players import choose
from bot.rules.contract import advance
from bot.rules.pipeline.game import PIPELINE
from bot.rules.pipeline.grid import PORTS, read_square
from bot.rules.pipeline.moves import Role
from bot.rules.pipeline.position import Piece
from bot.rules.pipeline.tiles import Tile
from bot.rules.tribalance.board import SPACES
from bot.rules.tribalance.game import TRIBALANCE
from bot.rules.tribalance.state import Stone


def pipeline(crews, pipes=None, *, die=1, **options):
    """Seat 1 has rolled. A crew is "worker saboteur guard" by square; a tile is "ports of seat 1 / of 2"."""
    state = PIPELINE.start(len(crews), options)
    tiles = list(state.tiles)
    for number, (name, face) in enumerate((pipes or {}).items(), 1):
        by_seat = [*face.split("/"), "", "", ""][: state.seats]
        ports = tuple(sum(1 << PORTS.index(port) for port in pipe.split()) for pipe in by_seat)
        tiles[read_square(name)] = Tile(number, ports)
    pieces = tuple(
        Piece(seat, role, read_square(name))
        for seat, crew in enumerate(crews, 1)
        for role, name in zip(Role, crew.split(), strict=False)
    )
    progress = state.progress_with(tuple(tiles))
    return replace(state, tiles=tuple(tiles), pieces=pieces, progress=progress, setting_up=False, die=die)


def straight(squares, seat=1, ports="E W"):
    return dict.fromkeys(squares.split(), "/" * (seat - 1) + ports)


def last_spaces(free, hands, *, lead=0, **options):
    """A level Tribalance board with only these spaces free, on which seat 1 has `lead` more points."""
    taken = [space for name, space in SPACES.items() if name not in free.split()]
    stones = [Stone(1, 0, space) for space in taken]
    stones.append(Stone(1 if lead > 0 else 2, abs(lead), next(space for space in taken if space.value == 1)))
    return replace(TRIBALANCE.start(len(hands), options), hands=hands, stones=tuple(stones))


def steps_of(state, level, seed=0):
    """Every position of a game between equals, one step at a time, as a restart might find it."""
    rng = Random(seed)
    while not state.outcome:
        yield state
        steps = choose(state, level, rng.getrandbits(32))
        advance(state, steps, rng)  # Raises unless the later steps are legal too.
        state = state.play(state.with_chance(steps[0], rng))
