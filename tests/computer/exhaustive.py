"""Crowded Pipeline positions, and every way to play a turn in them by the rules alone."""

from dataclasses import replace

from bot.rules.pipeline.grid import CORNERS, NAMES, SQUARES, column, row
from bot.rules.pipeline.moves import Catch, End, Roll, Walk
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
    walks = [Walk(role, end) for role in state.variant.roles for end in state.walks(role)]
    all_moved = replace(state, moved=frozenset(state.variant.roles))
    return [*(move for move in all_moved.legal_moves() if isinstance(move, Catch)), *walks]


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
    mover = state.mover
    return {
        event.victim_role
        for each in reachable(state.play(End()).play(Roll(pips)))
        for event in each.events[-1:]
        if getattr(event, "victim_seat", None) == mover
    }
