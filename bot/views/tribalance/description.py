"""A Tribalance position without a picture."""

from itertools import groupby

from bot.locale import _, listed
from bot.rules.contract import Seat
from bot.rules.tribalance.board import SPACES, Space
from bot.rules.tribalance.state import TribalanceState
from bot.views.page import lines
from bot.views.table import Table
from bot.views.tribalance.controls import tell_odds
from bot.views.words import COLOURS

_CELL_WIDTH = 6
_LONGEST_ROW = 7


def position(table: Table[TribalanceState]) -> list[str]:
    state = table.state
    free = ", ".join(f"{space.name} ×{space.value}" for space in state.free_spaces)
    return [
        _phase(table),
        _loads(state),
        *(_hand(table, seat) for seat in state.all_seats),
        *(_stones(table, seat) for seat in state.all_seats),
        _("Free spaces and their values: {spaces}.").format(spaces=free or _("none")),
    ]


def choices(table: Table[TribalanceState]) -> list[str]:
    state = table.state

    def tell(space: Space) -> str:
        top, left, right = space.levers
        words = _("{space}, value {value}: top {top}, left {left}, right {right}.")
        levers = words.format(space=space.name, value=space.value, top=top, left=left, right=right)
        if not table.assist:
            return levers
        odds = ", ".join(f"{piece}: {tell_odds(table, piece, space)}" for piece in state.playable_pieces)
        return f"{levers} " + _("Odds by piece: {odds}.").format(odds=odds)

    return [
        _("It is your turn. Put any piece from your hand on a free space with `/tribalance place`."),
        _(
            "A piece adds its number times the space's lever to each corner's load, and swings half as far "
            "again before it rests. These are the levers:"
        ),
        *map(tell, state.free_spaces),
    ]


def text_board(table: Table[TribalanceState]) -> str:
    state = table.state
    stones = {
        stone.space: f"{COLOURS[table.colours[stone.seat - 1]].shape}{stone.piece}" for stone in state.stones
    }
    rows = []
    for row, spaces in groupby(SPACES.values(), lambda space: space.row):
        cells = {
            space.position: f"[{stones[space]}]" if space in stones else f"{space.name}×{space.value}"
            for space in spaces
        }
        text = "".join(cells.get(place, "^").center(_CELL_WIDTH) for place in range(row + 1))
        rows.append(text.center(_CELL_WIDTH * _LONGEST_ROW).rstrip())
    return lines("```", *rows, "```", _loads(state), *(_hand(table, seat) for seat in state.all_seats))


def _phase(table: Table[TribalanceState]) -> str:
    if table.state.outcome:
        return _("A Tribalance board at the end of the game.")
    words = (
        _("A Tribalance board in the endgame, with {player} to move.")
        if table.state.endgame
        else _("A Tribalance board, with {player} to move.")
    )
    return words.format(player=table.name(table.state.mover))


def _loads(state: TribalanceState) -> str:
    top, left, right = state.loads
    loads = _("Load on the corners: top {top}, left {left}, right {right}.")
    if len(state.limits) > 1:
        limit = _("A corner may go down past {low}, and always does past {high}.")
    else:
        limit = _("A corner goes down past {high}.")
    return f"{loads} {limit}".format(
        top=top, left=left, right=right, low=state.limits[0], high=state.limits[-1]
    )


def _hand(table: Table[TribalanceState], seat: Seat) -> str:
    state = table.state
    if seat in state.left:
        words = _("{player} has left, holding: {pieces}.")
    elif seat in state.knocked_out:
        words = _("{player} is knocked out, holding: {pieces}.")
    else:
        words = _("{player} holds: {pieces}.")
    hand = words.format(player=table.name(seat), pieces=", ".join(map(str, state.hand(seat))) or _("none"))
    if table.assist or state.outcome:
        return f"{hand} " + _("Score: {score}.").format(score=state.scores[seat - 1])
    return hand


def _stones(table: Table[TribalanceState], seat: Seat) -> str:
    placed = [
        _("{piece} on {space}").format(piece=stone.piece, space=stone.space.name)
        for stone in table.state.stones
        if stone.seat == seat
    ]
    return _("{player} has placed: {pieces}.").format(
        player=table.name(seat), pieces=listed(placed) or _("none")
    )
