"""What has just happened in Tribalance."""

from bot.locale import _
from bot.rules.contract import Event, Left
from bot.rules.tribalance.board import Balance
from bot.rules.tribalance.state import CouldNotPlace, EndgameBegan, Placed, TribalanceState
from bot.views.story import format_leaving
from bot.views.table import Table


def story(table: Table[TribalanceState]) -> list[str]:
    """Everything since the last placement of each player who is still there, and those placements."""
    events = table.state.events
    last = {event.seat: index for index, event in enumerate(events) if isinstance(event, Placed)}
    start = min((index for seat, index in last.items() if seat not in table.state.left), default=0)
    return [_tell(event, table.name(event.seat)) for event in events[start:]]


def headline(table: Table[TribalanceState]) -> str:
    """The last placement or leaving, and whatever it did to the others."""
    events = table.state.events
    start = max((index for index, event in enumerate(events) if isinstance(event, Placed | Left)), default=0)
    return " ".join(
        _briefly(event, table.name(event.seat))
        if isinstance(event, Placed)
        else _tell(event, table.name(event.seat))
        for event in events[start:]
        if not isinstance(event, EndgameBegan)
    )


def _briefly(placed: Placed, name: str) -> str:
    if placed.knocked_out:
        words = _("{player} tipped the board with a {piece} on {space}. **Knocked out!**")
    elif not placed.stayed:
        words = _("{player} tipped the board with a {piece} on {space}. **Turn lost.**")
    elif placed.balance is Balance.TOUCHES:
        words = _("{player} put a {piece} on {space}. It touched, but stays: **+{points}**")
    else:
        words = _("{player} put a {piece} on {space}: **+{points}**")
    points = placed.piece * placed.space.value
    return words.format(player=name, piece=placed.piece, space=placed.space, points=points)


def _tell(event: Event, name: str) -> str:
    match event:
        case Placed():
            placing = _("{player} put a **{piece}** on **{space}**.")
            return f"{placing.format(player=name, piece=event.piece, space=event.space)} {_fate(event)}"
        case CouldNotPlace(knocked_out=True):
            return _("{player} has no piece that could stay, and is **knocked out**.").format(player=name)
        case CouldNotPlace():
            return _("{player} has no piece that could stay, and loses the turn.").format(player=name)
        case EndgameBegan():
            return _(
                "**The endgame begins:** {player} has no pieces left. "
                "From now on, even a touch knocks you out."
            ).format(player=name)
    assert isinstance(event, Left)
    return format_leaving(event, name)


def _fate(placed: Placed) -> str:
    if placed.balance is Balance.HOLDS:
        return _("The board held.")
    if placed.stayed:
        return _("The board touched the table and came back, so the piece stays.")
    if placed.balance is Balance.TOUCHES:
        return _("The board touched the table in the endgame: the piece goes back. **Knocked out!**")
    if placed.knocked_out:
        return _("The board stayed down in the endgame: the piece goes back. **Knocked out!**")
    return _("The board stayed down: the piece goes back, and the turn is lost.")
