"""Tribalance's puzzle in words."""

from collections.abc import Sequence

from bot.features.puzzles.finding.tribalance import Finale, chance_at_random
from bot.locale import _, listed
from bot.rules.tribalance.state import PlacePiece, TribalanceState
from bot.views.table import Table


def task(table: Table[TribalanceState]) -> str:
    state = table.state
    return _(
        "You are {player}, and {rival} has finished on **{score}**. "
        "Place your {pieces} so as to beat that. A piece that stays in your hand counts against you."
    ).format(
        player=table.name(1),
        rival=table.name(2),
        score=state.scores[1],
        pieces=listed([str(piece) for piece in state.hand(1)]),
    )


def why_wrong(table: Table[TribalanceState], moves: Sequence[PlacePiece]) -> str:
    states = [table.state]
    for move in moves:
        states.append(states[-1].play(move))
    *_earlier, before, end = states
    if end.hand(1) == before.hand(1):
        cause = _("Your {piece} on {space} tipped the board.").format(
            piece=moves[-1].piece, space=moves[-1].space
        )
    elif end.hand(1):
        cause = _("There was nowhere left for your {pieces} to stay.").format(
            pieces=listed([str(piece) for piece in end.hand(1)])
        )
    else:
        cause = _("Every piece stayed, but for too few points.")
    own, other = end.scores
    score = _("You ended on {own}, and needed {needed}.").format(own=own, needed=other + 1)
    slip = next(move for move, after in zip(moves, states[1:], strict=True) if not _can_win(after))
    lesson = _("The win slipped away with the **{piece}** on **{space}**.")
    return f"{cause} {score} {lesson.format(piece=slip.piece, space=slip.space)}"


def _can_win(state: TribalanceState) -> bool:
    return not state.outcome and chance_at_random(Finale.of(state)) > 0
