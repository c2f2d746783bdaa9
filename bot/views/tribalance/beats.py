"""How a Tribalance move is seen."""

from dataclasses import replace

from bot.rules.contract import Ending, Move
from bot.rules.tribalance.board import SWING, Balance, judge
from bot.rules.tribalance.state import PlacePiece, TribalanceState
from bot.views.table import Table
from bot.views.tribalance.scenes import board_scene, mishap, next_piece
from rendering.beats import Beat
from rendering.tribalance.placing import announcing, placing
from rendering.tribalance.scenes import BoardScene, Count, Hand, Placement, SeatStatus
from rendering.tribalance.score import counting


def beats(before: Table[TribalanceState], entry: Move | None, after: Table[TribalanceState]) -> list[Beat]:
    scene, outcome = board_scene(after), after.state.outcome
    moving = placing(placement(before, entry)) if isinstance(entry, PlacePiece) else []
    if outcome and outcome.ending is not Ending.OTHERS_LEFT:
        return [*moving, *counting(_uncounted(scene), scene)]
    if after.state.endgame and not before.state.endgame:
        moving += announcing(scene)
    return [*moving, Beat(scene)]


def placement(before: Table[TribalanceState], move: PlacePiece) -> Placement:
    state, limit = before.state, move.limit
    assert limit is not None
    balance = judge(state.loads, move.piece, move.space, limit)
    pushes = top, left, right = [move.piece * lever for lever in move.space.levers]
    share = 1 if balance is Balance.STAYS_DOWN else SWING
    return Placement(
        board_scene(before),
        next_piece(before, state.mover, move.piece),
        move.space.name,
        (top, left, right),
        struck=tuple(
            corner
            for corner, push in enumerate(pushes)
            if push > 0 and state.loads[corner] + share * push > limit
        ),
        stays_down=balance is Balance.STAYS_DOWN,
        mishap=mishap(replace(before, state=state.play(move))),
        is_in_doubt=before.feel or 0 < state.odds(move.piece, move.space) < 1,
    )


def _uncounted(scene: BoardScene) -> BoardScene:
    """The finished game, with nothing to tell who has won."""

    def hand(final: Hand) -> Hand:
        return (
            final._replace(score=0)
            if final.status is SeatStatus.LEFT
            else Hand(*final[:2], SeatStatus.WAITING)
        )

    return replace(scene, hands=tuple(map(hand, scene.hands)), phase="", count=Count.BEGINNING)
