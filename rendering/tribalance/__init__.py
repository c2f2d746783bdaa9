"""Tribalance's pictures: the leaning board, the final score, and figures for the rules."""

from rendering.scene import paint
from rendering.tribalance.figures import paint_comparison, paint_legend
from rendering.tribalance.scenes import BoardScene, ComparisonScene, LegendScene, ScoreScene
from rendering.tribalance.score import paint_score
from rendering.tribalance.table import paint_table

__all__ = ["BoardScene", "ScoreScene"]

paint.register(BoardScene, paint_table)
paint.register(ScoreScene, paint_score)
paint.register(LegendScene, paint_legend)
paint.register(ComparisonScene, paint_comparison)
