"""A Tribalance position as the scenes that draw it. `colours` holds a colour for each seat, in order."""

from collections.abc import Sequence
from fractions import Fraction

from bot.locale import _, decimal
from bot.rules.contract import Ending, Left, Outcome, Seat
from bot.rules.tribalance.board import SPACES, SWING, Balance, Space
from bot.rules.tribalance.state import Place, Placed, TribalanceState
from bot.views.tribalance.controls import odds_by_space
from rendering import Scene
from rendering.tribalance.scenes import (
    BoardScene,
    Cell,
    Hand,
    Mishap,
    Offer,
    Piece,
    Preview,
    Scale,
    ScoreScene,
    SeatStatus,
    Shift,
    Tally,
)


def board_scene(
    state: TribalanceState,
    colours: Sequence[str],
    *,
    piece: int | None = None,
    assist: bool = False,
    feel: bool = False,
    mark: Place | None = None,
) -> BoardScene:
    """The table, with the `piece` that the mover has picked up and a move to `mark` and preview.

    `assist` shows the running score.
    """
    over = state.outcome is not None
    if over:
        piece = mark = None
    picked = mark.piece if mark else piece
    scores = state.scores if assist or over else (None,) * state.seats
    hands = tuple(
        _hand(state, colours, seat)._replace(score=score, picked=picked if seat == state.to_move else None)
        for seat, score in enumerate(scores, 1)
    )
    return BoardScene(
        cells=_cells(state, colours, picked if piece and not feel else None),
        loads=state.loads,
        scale=None if feel else gauge_scale(state.limits),
        hands=hands,
        last_space=state.stones[-1].space.name if state.stones and not state.returns_in_a_row else None,
        preview=_preview(state, colours, mark) if mark and not feel else None,
        # Someone who is choosing a move needs the board at rest.
        mishap=None if picked else _mishap(state, colours),
        phase=_("Game over") if over else _("Endgame") if state.endgame else "",
    )


def score_scene(state: TribalanceState, colours: Sequence[str]) -> Scene:
    """The result, best first, and those who left last."""
    scores = state.scores
    ranked = sorted(state.all_seats, key=lambda seat: state.places[seat - 1])
    return ScoreScene(
        cells=_cells(state, colours),
        loads=state.loads,
        tallies=tuple(
            Tally(_hand(state, colours, seat), _placed(state, seat), scores[seat - 1]) for seat in ranked
        ),
        headline=_headline(state.outcome),
        # Translators: under the pieces that were never placed. There is room for about five letters.
        in_hand_label=_("hand"),
    )


def gauge_scale(limits: range) -> Scale:
    return Scale(
        (limits[0], limits[-1]),
        # Translators: a load at which a corner never goes down. There is room for about six letters.
        safe=_("safe"),
        # Translators: a load at which a corner may go down. There is room for about six letters.
        luck=_("luck"),
        # Translators: a load at which a corner always goes down. There is room for about six letters.
        falls=_("falls"),
    )


def _headline(outcome: Outcome | None) -> str:
    if outcome and outcome.ending is Ending.VOIDED:
        return _("Voided")
    if not (outcome and outcome.winners):
        return _("Game over")
    return _("Draw") if outcome.is_draw else _("Shared win") if len(outcome.winners) > 1 else _("Winner")


def _placed(state: TribalanceState, seat: Seat) -> tuple[tuple[int, int], ...]:
    stones = sorted(state.stones, key=lambda stone: (-stone.points, -stone.piece))
    return tuple((stone.piece, stone.space.value) for stone in stones if stone.seat == seat)


def _cells(state: TribalanceState, colours: Sequence[str], piece: int | None = None) -> tuple[Cell, ...]:
    pieces = {stone.space.name: Piece(colours[stone.seat - 1], stone.piece) for stone in state.stones}
    odds = odds_by_space(state, piece) if piece else {}

    def cell(space: Space) -> Cell:
        plain = Cell(space.name, space.row, space.position, space.value, pieces.get(space.name))
        if plain.piece or piece is None:
            return plain
        return plain._replace(offer=_offer(piece, space, odds[space]))

    return tuple(map(cell, SPACES.values()))


def _offer(piece: int, space: Space, odds: Fraction) -> Offer:
    return Offer(piece * space.value, round(100 * odds))


def _hand(state: TribalanceState, colours: Sequence[str], seat: Seat) -> Hand:
    return Hand(colours[seat - 1], state.hand(seat), *_status(state, seat))


def _status(state: TribalanceState, seat: Seat) -> tuple[SeatStatus, str]:
    if state.outcome and seat in state.outcome.winners:
        return (SeatStatus.DREW, _("Draw")) if state.outcome.is_draw else (SeatStatus.WINNER, _("Winner"))
    if seat in state.left:
        return SeatStatus.LEFT, _("Out of time") if seat in state.timed_out else _("Left the game")
    if seat in state.knocked_out:
        return SeatStatus.KNOCKED_OUT, _("Knocked out")
    if state.outcome:
        return SeatStatus.WAITING, ""
    if seat == state.to_move:
        return SeatStatus.TO_MOVE, _("To move")
    return SeatStatus.WAITING, _("Waiting") if state.hand(seat) else _("All placed")


def _preview(state: TribalanceState, colours: Sequence[str], move: Place) -> Preview:
    piece, space = move.piece, move.space
    points, percent = _offer(piece, space, state.odds(piece, space))
    headline = _("{piece} on {space}").format(piece=piece, space=space)
    return Preview(
        Piece(colours[state.mover - 1], piece),
        space.name,
        tuple(
            _shift(load, piece * lever, state.endgame)
            for load, lever in zip(state.loads, space.levers, strict=True)
        ),
        # Points that cannot be had must not tempt.
        headline=f"{headline}: +{points}" if percent else headline,
        # Translators: follows a picture of the piece. The chance is a percentage.
        detail=_("{chance} to stay").format(chance=f"{percent}%"),
    )


def _shift(load: int, push: int, endgame: bool) -> Shift:
    if push <= 0:
        return Shift(load + push)
    if not endgame:
        return Shift(load + push, peak=load + push)
    # A touch is enough to be knocked out, so the far end of the swing decides.
    peak = load + SWING * push
    number = str(int(peak)) if peak.is_integer() else decimal(peak)
    # Translators: under a gauge, how far the load goes before it settles.
    return Shift(load + push, peak, _("swings to {load}").format(load=number.replace("-", "−")))


def _mishap(state: TribalanceState, colours: Sequence[str]) -> Mishap | None:
    last = next((event for event in reversed(state.events) if isinstance(event, Placed | Left)), None)
    if not isinstance(last, Placed) or last.balance is Balance.HOLDS:
        return None
    stayed_down = last.balance is Balance.STAYS_DOWN
    # The loads already include the push of a piece that stayed.
    weight = last.piece * ((1 if stayed_down else SWING) - last.stayed)
    levers = last.space.levers
    top, left, right = (load + weight * lever for load, lever in zip(state.loads, levers, strict=True))
    peaks = (top, left, right)
    return Mishap(
        piece=Piece(colours[last.seat - 1], last.piece),
        space=last.space.name,
        corners=tuple(corner for corner in range(3) if levers[corner] > 0 and peaks[corner] > last.limit),
        peaks=peaks,
        stayed_down=stayed_down,
        returned=not last.stayed,
        headline=_("Stayed down!") if stayed_down else _("Touched!"),
        # Translators: follows a picture of the piece.
        detail=_("stays") if last.stayed else _("goes back"),
    )
