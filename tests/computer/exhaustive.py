"""Crowded Pipeline positions, and every way to play a turn in them by the rules alone."""

from functools import cache

from bot.rules.pipeline.grid import BESIDE, CORNERS, NAMES, SQUARES, column, distance, row
from bot.rules.pipeline.moves import Catch, Caught, End, Roll, Walk
from tests.computer.positions import pipeline


def crowded(rng, seats, options, *, die=1):
    """All the pieces near one corner, where they are in each other's way, or else filling the corners."""
    size = 4 if options.get("extra_saboteur") else 3
    squares = rng.sample([each for each in SQUARES if column(each) + row(each) <= seats + 1], seats * size)
    if rng.random() < 0.3:
        squares[:3] = CORNERS[1:]
        rng.shuffle(squares)
    names = [NAMES[square] for square in squares]
    crews = [" ".join(names[start : start + size]) for start in range(0, len(names), size)]
    return pipeline(crews, die=die, **options)


def steps_open(state):
    """The walks and catches that are legal now. `legal_moves` gives the same, but too slowly."""
    steps = []
    for role in state.variant.roles:
        start = state.square_of(role)
        for prey in () if role in state.acted else state.prey_of(role):
            if prey.square in BESIDE[start]:
                steps += [Catch(role, prey.square, corner) for corner in state.free_corners]
        steps += [Walk(role, end) for end in state.walks(role, within(start, state.die))]
    return steps


@cache
def within(start, steps):
    return tuple(square for square in SQUARES if distance(start, square) <= steps)


def reachable(state):
    """Every position that walks and catches lead to in this turn, in any order."""
    waiting, seen = [state], set()
    while waiting:
        yield (state := waiting.pop())
        for after in map(state.play, steps_open(state)):
            if (key := (after.pieces, after.moved, after.acted)) not in seen:
                seen.add(key)
                waiting.append(after)


def caught_with(state, pips):
    """The roles of the mover's pieces that the next seat could catch with this roll."""
    caught = set()
    for each in reachable(state.play(End()).play(Roll(pips))):
        if isinstance(last := each.events[-1], Caught) and last.victim_seat == state.mover:
            caught.add(last.victim_role)
        if len(caught) == len(state.variant.roles) - 1:
            break
    return caught
