"""A Tribalance position without a picture."""

from collections.abc import Mapping
from itertools import groupby

from bot.locale import _, listed
from bot.rules.contract import Seat
from bot.rules.tribalance.board import SPACES, Corners, Space
from bot.rules.tribalance.state import TribalanceState
from bot.views.page import lines
from bot.views.table import Table
from bot.views.tribalance.controls import CORNERS, Focus
from bot.views.words import COLOURS, number, percent

_CELL_WIDTH = 6
_LONGEST_ROW = 7
_SLIGHT_LEAN, _CLEAR_LEAN = 2, 5


def position(table: Table[TribalanceState]) -> list[str]:
    state = table.state
    free = ", ".join(f"{space.name} ×{space.value}" for space in state.free_spaces)
    return [
        _phase(table),
        _balance(table),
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
        if table.feel:
            return levers
        odds = ", ".join(f"{piece}: {percent(state.odds(piece, space))}" for piece in state.playable_pieces)
        return f"{levers} " + _("Odds by piece: {odds}.").format(odds=odds)

    if table.feel:
        weighing = _("The longer its lever toward a corner, the harder a piece presses that corner down:")
    else:
        weighing = _(
            "A piece adds its number times the space's lever to each corner's load, and swings half as far "
            "again before it rests. These are the levers:"
        )
    return [
        _("It is your turn. Put any piece from your hand on a free space with `/tribalance place`."),
        weighing,
        *map(tell, state.free_spaces),
    ]


def status(table: Table[TribalanceState]) -> list[str]:
    state = table.state
    scores = (f"{table.colour(seat)} **{number(state.scores[seat - 1])}**" for seat in state.all_seats)
    shown = {
        " · ".join(scores): table.assist,
        "⚠️ " + _("**Endgame:** if the board so much as touches, you are knocked out."): state.endgame,
    }
    return [words for words, applies in shown.items() if applies]


def text_board(table: Table[TribalanceState]) -> str:
    """With a piece picked up, each free space has its points and, under them, its chance of staying."""
    state, piece = table.state, Focus.read(table.focus).piece
    stones = {
        stone.space: f"{COLOURS[table.colours[stone.seat - 1]].shape}{stone.piece}" for stone in state.stones
    }

    def cell(space: Space) -> str:
        if space in stones:
            return f"[{stones[space]}]"
        return f"{space.name}+{piece * space.value}" if piece else f"{space.name}×{space.value}"

    def line(row: int, cells: Mapping[int, str], pivot: str) -> str:
        text = "".join(cells.get(place, pivot).center(_CELL_WIDTH) for place in range(row + 1))
        return text.center(_CELL_WIDTH * _LONGEST_ROW).rstrip()

    rows = []
    for row, group in groupby(SPACES.values(), lambda space: space.row):
        spaces = list(group)
        rows.append(line(row, {space.position: cell(space) for space in spaces}, "^"))
        if piece and not table.feel:
            free = (space for space in spaces if space not in stones)
            rows.append(line(row, {space.position: percent(state.odds(piece, space)) for space in free}, ""))
    return lines("```", *rows, "```", _balance(table), *(_hand(table, seat) for seat in state.all_seats))


def _phase(table: Table[TribalanceState]) -> str:
    if table.state.outcome:
        return _("A Tribalance board at the end of the game.")
    words = (
        _("A Tribalance board in the endgame, with {player} to move.")
        if table.state.endgame
        else _("A Tribalance board, with {player} to move.")
    )
    return words.format(player=table.name(table.state.mover))


def _balance(table: Table[TribalanceState]) -> str:
    state = table.state
    if table.feel:
        return _lean(state.loads)
    top, left, right = state.loads
    loads = _("Load on the corners: top {top}, left {left}, right {right}.")
    return f"{loads.format(top=top, left=left, right=right)} {_limits(state)}"


def _limits(state: TribalanceState) -> str:
    """What the two numbers on the gauges mean."""
    if len(state.limits) > 1:
        words = _(
            "A corner stays up with a load of {low} or less, and goes down with more than {high}. "
            "Between them it is luck."
        )
    else:
        words = _("A corner goes down with a load of more than {high}.")
    touch = _("In the endgame the swing counts too, which adds half of your push.") if state.endgame else ""
    return f"{words.format(low=state.limits[0], high=state.limits[-1])} {touch}".strip()


def _lean(loads: Corners) -> str:
    """As much as the eye can tell: which way, and roughly how far."""
    most = max(loads)
    if not most:
        return _("The board is level.")
    corners = [_(corner) for corner, load in zip(CORNERS, loads, strict=True) if 2 * load > most]
    if most <= _SLIGHT_LEAN:
        words = _("The board leans a little, to the {corners}.")
    elif most <= _CLEAR_LEAN:
        words = _("The board leans clearly, to the {corners}.")
    else:
        words = _("The board leans heavily, to the {corners}.")
    return words.format(corners=listed(corners))


def _hand(table: Table[TribalanceState], seat: Seat) -> str:
    state = table.state
    if seat in state.timed_out:
        words = _("{player} ran out of time, holding: {pieces}.")
    elif seat in state.left:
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
