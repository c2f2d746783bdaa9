"""Tribalance's pictures: the leaning board, and the final score."""

from rendering.scene import paint
from rendering.tribalance.scenes import BoardScene, ScoreScene
from rendering.tribalance.score import paint_score
from rendering.tribalance.table import paint_table

__all__ = ["BoardScene", "ScoreScene"]

paint.register(BoardScene, paint_table)
paint.register(ScoreScene, paint_score)
