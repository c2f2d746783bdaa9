"""A Tribalance position as the scene that draws it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from bot.locale import _, decimal
from bot.rules.contract import Ending, Left, Move, Outcome, Seat
from bot.rules.tribalance.board import SPACES, SWING, Balance, Space
from bot.rules.tribalance.state import Placed, PlacePiece, TribalanceState
from bot.views.table import Table
from bot.views.tribalance.controls import Focus, format_points, odds_by_space
from bot.views.words import percent
from rendering.tribalance.scenes import (
    BoardScene,
    Candidate,
    Cell,
    Count,
    Hand,
    Mishap,
    Offer,
    Piece,
    Preview,
    Scale,
    SeatStatus,
    Shift,
)


def board_scene(table: Table[TribalanceState], mark: PlacePiece | None = None) -> BoardScene:
    """The table, with what the mover has picked up, or else with a move to `mark`."""
    state, (piece, space) = table.state, Focus.read(table.focus)
    if state.outcome:
        piece = mark = None
    elif piece and space:
        mark = PlacePiece(piece, space)
    picked = mark.piece if mark else piece
    has_just_stayed = state.stones and not (state.returns_in_a_row or state.outcome)
    return BoardScene(
        cells=tuple(_cells(table, picked if piece else None)),
        loads=state.loads,
        scale=None if table.feel or state.outcome else gauge_scale(state.limits),
        hands=tuple(_hand(table, seat) for seat in state.all_seats),
        near=table.colours[(table.viewer or 1) - 1] if table.can_tap else None,
        picked=next_piece(table, state.mover, picked) if picked else None,
        last_space=state.stones[-1].space.name if has_just_stayed else None,
        preview=_preview(table, mark) if mark else None,
        mishap=None if picked or state.outcome else mishap(table),
        phase=_ending(state.outcome) if state.outcome else _("Endgame") if state.endgame else "",
        count=Count.DONE if state.outcome else None,
    )


def compared(table: Table[TribalanceState], played: Sequence[Move], better: Sequence[Move]) -> BoardScene:
    state = table.state

    def candidate(move: PlacePiece, words: str, *, is_better: bool) -> Candidate:
        odds = state.odds(move.piece, move.space)
        worth = f"+{move.piece * move.space.value}" + ("" if odds == 1 else f" · {percent(odds)}")
        return Candidate(
            next_piece(table, state.mover, move.piece), move.space.name, f"{words} {worth}", is_better
        )

    candidates = (
        candidate(move, words, is_better=is_better)
        for moves, words, is_better in ((played, _("Played"), False), (better, _("Better"), True))
        for move in moves
        if isinstance(move, PlacePiece)
    )
    return replace(board_scene(table), candidates=tuple(candidates), mishap=None, last_space=None)


def next_piece(table: Table[TribalanceState], seat: Seat, number: int) -> Piece:
    """The one on top of its stack."""
    placed = sum(stone.seat == seat and stone.piece == number for stone in table.state.stones)
    return Piece(table.colours[seat - 1], number, placed)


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


def peaks(state: TribalanceState, piece: int, space: Space) -> dict[int, float]:
    """What would be held against the limit, at each corner that the piece presses."""
    # In the endgame a touch is enough to be knocked out, so the far end of the swing decides.
    weight = piece * (SWING if state.endgame else 1)
    levers = enumerate(space.levers)
    return {corner: state.loads[corner] + weight * lever for corner, lever in levers if lever > 0}


def _ending(outcome: Outcome) -> str:
    """A crown says all about a single winner."""
    if outcome.ending is Ending.VOIDED:
        return _("Voided")
    if not outcome.winners:
        return _("Game over")
    return _("Draw") if outcome.is_draw else _("Shared win") if len(outcome.winners) > 1 else ""


def _cells(table: Table[TribalanceState], picked: int | None) -> Iterator[Cell]:
    pieces, placed = {}, Counter[tuple[Seat, int]]()
    for seat, number, space in table.state.stones:
        pieces[space] = Piece(table.colours[seat - 1], number, placed[seat, number])
        placed[seat, number] += 1
    for space in SPACES.values():
        offer = _offer(table, picked, space) if picked and space not in pieces else None
        yield Cell(space.name, space.row, space.position, space.value, pieces.get(space), offer)


def _offer(table: Table[TribalanceState], piece: int, space: Space) -> Offer:
    chance = None if table.feel else round(100 * odds_by_space(table.state, piece)[space])
    return Offer(piece * space.value, chance)


def _hand(table: Table[TribalanceState], seat: Seat) -> Hand:
    state, pieces = table.state, list[Piece]()
    for number, count in Counter(state.hand(seat)).items():
        top = next_piece(table, seat, number)
        pieces += (top._replace(serial=top.serial + depth) for depth in range(count))
    score = state.scores[seat - 1] if table.assist or state.outcome else None
    return Hand(table.colours[seat - 1], tuple(pieces), *_status(table, seat), score)


def _status(table: Table[TribalanceState], seat: Seat) -> tuple[SeatStatus, str]:
    state = table.state
    if state.outcome and seat in state.outcome.winners:
        return (SeatStatus.DREW, _("Draw")) if state.outcome.is_draw else (SeatStatus.WINNER, _("Winner"))
    if seat in state.left:
        return SeatStatus.LEFT, _("Out of time") if seat in state.timed_out else _("Left the game")
    if seat in state.knocked_out:
        return SeatStatus.KNOCKED_OUT, _("Knocked out")
    if seat == state.to_move:
        # The page says whose turn it is above the picture.
        return SeatStatus.TO_MOVE, "" if table.can_tap else _("To move")
    return SeatStatus.WAITING, "" if state.hand(seat) else _("All placed")


def _preview(table: Table[TribalanceState], move: PlacePiece) -> Preview:
    state, piece, space = table.state, move.piece, move.space
    headline, points = _("{piece} on {space}").format(piece=piece, space=space), piece * space.value
    if table.feel:
        return Preview(
            next_piece(table, state.mover, piece), space.name, (None,) * 3, headline, format_points(points)
        )
    odds, pressed = state.odds(piece, space), peaks(state, piece, space)
    return Preview(
        next_piece(table, state.mover, piece),
        space.name,
        tuple(
            _shift(load + piece * lever, pressed[corner]) if corner in pressed else None
            for corner, (load, lever) in enumerate(zip(state.loads, space.levers, strict=True))
        ),
        # Points that cannot be had must not tempt.
        headline=f"{headline}: +{points}" if odds else headline,
        # Translators: follows a picture of the piece. The chance is a percentage.
        detail=_("{chance} to stay").format(chance=percent(odds)),
    )


def _shift(load: int, peak: float) -> Shift:
    if peak == load:
        return Shift(load, peak)
    number = str(int(peak)) if peak.is_integer() else decimal(peak)
    # Translators: under a gauge, how far the load goes before it settles.
    return Shift(load, peak, _("swings to {load}").format(load=number.replace("-", "−")))


def mishap(table: Table[TribalanceState]) -> Mishap | None:
    last = next((event for event in reversed(table.state.events) if isinstance(event, Placed | Left)), None)
    if not isinstance(last, Placed) or last.balance is Balance.HOLDS:
        return None
    return Mishap(
        piece=next_piece(table, last.seat, last.piece),
        space=last.space.name,
        returned=not last.stayed,
        headline=_("Stayed down!") if last.balance is Balance.STAYS_DOWN else _("Touched!"),
        # Translators: follows a picture of the piece.
        detail=_("stays") if last.stayed else _("Knocked out") if last.knocked_out else _("goes back"),
    )
