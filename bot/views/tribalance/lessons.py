"""Tribalance's tutorial, and the help in a first game."""

from collections.abc import Collection
from functools import cache, partial

from bot.locale import N_, _
from bot.rules.tribalance.game import TRIBALANCE
from bot.rules.tribalance.state import Placed, TribalanceState
from bot.views.contract import Lesson
from bot.views.table import Table
from bot.views.tribalance.controls import Focus

_CORNERS = "A1", "G1", "G7"
_LIGHT_TOP = "3 D1 4, 3 F6 6, 3 E1 4, 3 G5 5"
_HEAVY_LEFT = "2 E1 8, 2 F2 8"
_ENDGAME = (
    f"{_LIGHT_TOP}, 4 C3 7, 4 G3 5, 4 C1 6, 4 E5 8, 2 G1 5, 4 D4 4, 4 F2 5, 5 D2 8, 3 G6 8, 3 C2 3, 2 F1 6, "
    "2 G7 8, 2 B2 3, 2 G2 7, 1 A1 6, 2 G4 8, 5 D3 3, 1 B1 3, 5 F4 4, 1 E4 5, 1 E2 5, 1 D3 7"
)


def first_help(table: Table[TribalanceState]) -> str:
    """The endgame needs none, since every board warns of it."""
    piece, space = Focus.read(table.focus)
    match table.state.turns_taken[table.state.mover - 1]:
        case 0 if piece is None:
            return _("A piece scores its number times the value of its space, and the highest total wins.")
        case 0 if space is None:
            return _("Spaces far from the pivot pay more, but tip the board more.")
        case 1:
            return _("When the board stays down, you take the piece back and lose your turn.")
        case 2:
            return _("A piece presses down the corners near it and lifts the others.")
        case 3:
            return _("Pieces left in your hand at the end count against you.")
    return ""


def _after(placements: str = "") -> TribalanceState:
    state = TRIBALANCE.start(2)
    for placement in filter(None, placements.split(",")):
        state = state.play(TRIBALANCE.parse(f"place {placement}"))
    return state


def _last(state: TribalanceState) -> Placed:
    return next(event for event in reversed(state.events) if isinstance(event, Placed))


def _is_on_a_corner(state: TribalanceState, piece: int) -> bool:
    return _last(state).piece == piece and _last(state).space.name in _CORNERS


def _by_the_pivot(table: Table[TribalanceState]) -> Collection[str]:
    """On the picture one ring is enough. In the channel every button should be a right answer."""
    if not table.focus:
        return ("2",)
    return ("D2",) if table.can_tap else ("D2", "D3", "F3", "F4")


def _piece_then(piece: int, spaces: Collection[str], table: Table[TribalanceState]) -> Collection[str]:
    picked, space = Focus.read(table.focus)
    return () if space else spaces if picked == piece else (str(piece),)


def _why_unsteady(state: TribalanceState) -> str:
    if not _last(state).stayed:
        return N_("That was too much weight, so the piece went back. Try a 3 on F6.")
    if state.loads[1] > 3:
        return N_(
            "The left corner is still too heavy. Put more weight on the far side from it: try a 3 on F6."
        )
    return N_("That lifted the left corner, but loaded another past 3. Try a 3 on F6.")


@cache
def lessons() -> list[Lesson[TribalanceState]]:
    return [
        Lesson(
            title=N_("Your first piece"),
            task=N_(
                "You are Red. The board rests on a pivot in its middle. "
                "**Pick a piece, and put it on a space next to the pivot.** D2 is one."
            ),
            praise=N_("A piece scores its number times the value of its space, and the highest total wins."),
            mistake=lambda _state: N_("That space is not next to the pivot. Try a 2 on D2."),
            position=_after(),
            is_done=lambda state: _last(state).space.value == 1,
            points_at=_by_the_pivot,
            chance=8,
        ),
        Lesson(
            title=N_("Too greedy"),
            task=N_(
                "The corners pay five times over, but a piece weighs its number. "
                "**Put your 5 on a corner** (A1, G1 or G7), and see what happens."
            ),
            praise=N_("When the board stays down, you take the piece back and lose your turn."),
            mistake=lambda state: (
                N_("That was the 5, but not on a corner. Put it on A1.")
                if _last(state).piece == 5
                else N_("That was not your 5. Put the 5 on A1.")
            ),
            position=_after(),
            is_done=lambda state: _is_on_a_corner(state, 5),
            points_at=partial(_piece_then, 5, _CORNERS),
            chance=8,
        ),
        Lesson(
            title=N_("A touch"),
            task=N_(
                "Each corner has a gauge. Up to 3 it stays up, past 8 it goes down, and between them it is "
                "luck. **Take a small risk: put a 1 on a corner.**"
            ),
            praise=N_("The board swung down and came back. That is a touch, and the piece may stay."),
            mistake=lambda state: (
                N_("That was a 1, but not on a corner. Put it on A1, G1 or G7.")
                if _last(state).piece == 1
                else N_("That was not a 1. Put a 1 on A1, G1 or G7.")
            ),
            position=_after(),
            is_done=lambda state: _is_on_a_corner(state, 1),
            points_at=partial(_piece_then, 1, _CORNERS),
            chance=5,
        ),
        Lesson(
            title=N_("Counterweight"),
            task=N_(
                "The weight at the bottom has lifted the top corner: its gauge shows −6. "
                "There is room up there now. **Score 10 or more with one piece.**"
            ),
            praise=N_(
                "Big scores come from the light side. Watch what your own piece opens up for the next player."
            ),
            mistake=lambda state: (
                N_("It stayed, but scored less than 10. A 3 on B1 scores 12.")
                if _last(state).stayed
                else N_("That was too much for the board. A 3 on B1 stays, and scores 12.")
            ),
            position=_after(_LIGHT_TOP),
            is_done=lambda state: _last(state).stayed and state.stones[-1].points >= 10,
            points_at=partial(_piece_then, 3, ["B1"]),
            chance=7,
        ),
        Lesson(
            title=N_("Steadying the board"),
            task=N_(
                "The left gauge is at 8, so nothing more can go on that side. "
                "**Bring all three gauges to 3 or less with one piece.**"
            ),
            praise=N_("A piece presses down the corners near it and lifts the others."),
            mistake=_why_unsteady,
            position=_after(_HEAVY_LEFT),
            is_done=lambda state: max(state.loads) <= 3,
            points_at=partial(_piece_then, 3, ["F6"]),
            chance=8,
        ),
        Lesson(
            title=N_("The endgame"),
            task=N_(
                "Blue has no pieces left, so the endgame has begun, and even a touch knocks you out. "
                "**Place your last piece so that the board holds.**"
            ),
            praise=N_("Pieces left in hand count against you, and you have none. Now for a real game!"),
            mistake=lambda _state: N_(
                "That pressed a corner too far, and knocked you out. Choose the space with the best chance."
            ),
            position=_after(_ENDGAME),
            is_done=lambda state: not state.hand(1),
            points_at=partial(_piece_then, 1, ["F3"]),
            chance=5,
        ),
    ]
