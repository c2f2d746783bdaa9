"""Tribalance's pictures: the leaning board, the final score, and diagrams for the rules."""

from rendering.scene import locate, paint
from rendering.tribalance.diagrams import paint_comparison, paint_legend
from rendering.tribalance.painter import locate_places, paint_board
from rendering.tribalance.scenes import BoardScene, ComparisonScene, LegendScene, ScoreScene
from rendering.tribalance.score import paint_score

locate.register(BoardScene, locate_places)
paint.register(BoardScene, paint_board)
paint.register(ScoreScene, paint_score)
paint.register(LegendScene, paint_legend)
paint.register(ComparisonScene, paint_comparison)
