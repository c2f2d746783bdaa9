"""Why a turn's steps are good, or better than others, read off what they really do."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import takewhile

from bot.computer.advice import Reason
from bot.computer.pipeline.risk import risk_to
from bot.computer.pipeline.survey import rotations
from bot.rules.contract import Move, Seat
from bot.rules.pipeline.grid import Square
from bot.rules.pipeline.moves import Catch, End, Flip, PlacePiece, Role, Roll, Turn, Walk
from bot.rules.pipeline.state import PipelineState
from bot.rules.pipeline.tiles import deck


class Motive(Enum):
    """What a step can achieve, most important first. A hint names the first that applies."""

    WINS = auto()
    MAY_WIN = auto()
    LENGTHENS = auto()
    WIDENS = auto()
    HELPS_PARTNER = auto()
    CUTS = auto()
    MAY_ADVANCE = auto()
    MAY_HELP_PARTNER = auto()
    CATCHES_WORKER = auto()
    CATCHES_SABOTEUR = auto()
    EXPLORES = auto()
    PREPARES = auto()
    COVERS = auto()
    MOVES_WORKER = auto()
    MOVES_CATCHER = auto()
    RESTS = auto()
    ROLLS = auto()
    PLACES_WORKER = auto()
    PLACES_SABOTEUR = auto()
    PLACES_GUARD = auto()


@dataclass(frozen=True)
class TurnReason(Reason):
    motive: Motive
    square: Square | None = None
    count: int = 0
    """The progress after the step, or how many of the face-down tiles would serve."""
    out_of: int = 0
    """The goal, a rival's progress before a cut, or how many tiles are face down."""


class Lapse(Enum):
    """What the steps that were played did worse."""

    FELL_SHORT = auto()
    """They did the same kind of thing, but less of it."""
    HAD_WORSE_ODDS = auto()
    CUT_OWN = auto()
    HELPED_RIVAL = auto()
    EXPOSED_WORKER = auto()
    STOOD_WORSE = auto()


@dataclass(frozen=True)
class Comparison(Reason):
    gain: TurnReason | None
    """The most important thing that only the better steps do."""
    lapse: Lapse | None = None
    played: float = 0
    other: float = 0
    """The figures that the lapse is about: what the played steps came to, and what that is set against."""


_BY_CHANCE = (Motive.MAY_WIN, Motive.MAY_ADVANCE, Motive.MAY_HELP_PARTNER)
_PLACINGS = {Role.WORKER: Motive.PLACES_WORKER, Role.GUARD: Motive.PLACES_GUARD}


def reason_for(state: PipelineState, steps: Sequence[Move]) -> TurnReason:
    return min(
        _reasons(state, steps), key=lambda reason: reason.motive.value, default=TurnReason(Motive.RESTS)
    )


def contrast(state: PipelineState, played: Sequence[Move], better: Sequence[Move]) -> Comparison:
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(played, better, strict=False))))
    state, played, better = state.after(played[:shared]), played[shared:], better[shared:]
    # Reasons stop at a flip, but a catch that came after one was still made.
    done = [*_reasons(state, played), *(_for_catch(step) for step in played if isinstance(step, Catch))]
    missed = [each for each in _reasons(state, better) if not any(_is_as_good(own, each) for own in done)]
    gain = min(missed, key=lambda reason: reason.motive.value, default=None)
    if gain and gain.motive.value < Motive.EXPLORES.value:
        if lesser := next((each for each in done if each.motive is gain.motive), None):
            lapse = Lapse.HAD_WORSE_ODDS if gain.motive in _BY_CHANCE else Lapse.FELL_SHORT
            return Comparison(gain, lapse, lesser.count, lesser.out_of)
        return Comparison(gain)
    return next(_lapses(state, played, better), Comparison(gain, None if gain else Lapse.STOOD_WORSE))


def _is_as_good(own: TurnReason, other: TurnReason) -> bool:
    is_enough = own.count <= other.count if own.motive is Motive.CUTS else own.count >= other.count
    return own.motive is other.motive and is_enough


def _lapses(state: PipelineState, played: Sequence[Move], better: Sequence[Move]) -> Iterator[Comparison]:
    """What the played steps did worse. Only steps before a flip count, since its tile was unknown."""
    old, new = (
        state.after(takewhile(lambda step: not isinstance(step, Flip | End), steps))
        for steps in (played, better)
    )
    side = state.side_of(state.mover)
    for seat in state.seats_after(state.mover):
        before, after, instead = (each.progress[seat - 1] for each in (state, old, new))
        if seat in side and after < min(before, instead):
            yield Comparison(None, Lapse.CUT_OWN, after, before)
        elif seat not in side and after > max(before, instead):
            yield Comparison(None, Lapse.HELPED_RIVAL, after, before)
    has_settled = Role.WORKER in old.moved or not any(isinstance(step, Flip) for step in played)
    taken, avoidable = (risk_to(each, Role.WORKER) for each in (old, new))
    if has_settled and taken.is_exact and avoidable.is_exact and taken.chance > avoidable.chance:
        yield Comparison(None, Lapse.EXPOSED_WORKER, taken.chance, avoidable.chance)


def _reasons(state: PipelineState, steps: Sequence[Move]) -> Iterator[TurnReason]:
    for step in steps:
        match step:
            case Roll():
                yield TurnReason(Motive.ROLLS)
                return
            case Flip():
                yield _for_flip(state, step.square)
                return
            case PlacePiece():
                yield TurnReason(_PLACINGS.get(step.role, Motive.PLACES_SABOTEUR), step.square)
            case Turn():
                yield from _for_turn(state, step)
            case Catch():
                yield _for_catch(step)
            case Walk():
                yield _for_walk(state, step)
        state = state.play(step)


def _for_flip(state: PipelineState, square: Square) -> TurnReason:
    side = [seat for seat in state.side_of(state.mover) if seat not in state.left]
    unfound = state.unfound_tiles
    winning, advancing = 0, dict.fromkeys(side, 0)
    for number in unfound:
        faces = rotations(deck(state.seats)[number])
        results = [state.progress_with(state.tiles_with(square, face)) for face in faces]
        winning += any(result[seat - 1] >= state.variant.target for result in results for seat in side)
        for seat in side:
            advancing[seat] += any(result[seat - 1] > state.progress[seat - 1] for result in results)
    if winning:
        return TurnReason(Motive.MAY_WIN, square, winning, len(unfound))
    seat = max(side, key=lambda seat: (advancing[seat], seat == state.mover))
    motive = Motive.MAY_ADVANCE if seat == state.mover else Motive.MAY_HELP_PARTNER
    return TurnReason(motive if advancing[seat] else Motive.EXPLORES, square, advancing[seat], len(unfound))


def _for_turn(state: PipelineState, turn: Turn) -> Iterator[TurnReason]:
    after, side = state.play(turn), state.side_of(state.mover)
    if after.outcome and state.mover in after.outcome.winners:
        yield TurnReason(Motive.WINS, turn.square)

    def told(motive: Motive, seat: Seat) -> TurnReason:
        return TurnReason(motive, turn.square, after.progress[seat - 1], state.variant.target)

    # The leader first, so that the cut that is named is the one that matters most.
    for seat in sorted(state.seats_after(state.mover), key=lambda seat: -state.progress[seat - 1]):
        change = after.progress[seat - 1] - state.progress[seat - 1]
        if change > 0 and seat == state.mover:
            yield told(Motive.WIDENS if state.variant.across else Motive.LENGTHENS, seat)
        elif change > 0 and seat in side:
            yield told(Motive.HELPS_PARTNER, seat)
        elif change < 0 and seat not in side:
            yield replace(told(Motive.CUTS, seat), out_of=state.progress[seat - 1])
    yield TurnReason(Motive.PREPARES, turn.square)


def _for_catch(catch: Catch) -> TurnReason:
    return TurnReason(
        Motive.CATCHES_SABOTEUR if catch.role is Role.GUARD else Motive.CATCHES_WORKER, catch.square
    )


def _for_walk(state: PipelineState, walk: Walk) -> TurnReason:
    if walk.square in state.best_pipeline(state.mover):
        return TurnReason(Motive.COVERS, walk.square)
    return TurnReason(Motive.MOVES_WORKER if walk.role is Role.WORKER else Motive.MOVES_CATCHER, walk.square)
