"""Tribalance's pictures: the leaning board, how it moves, and diagrams for the rules."""

from rendering.scene import arrange, locate, paint
from rendering.tribalance.diagrams import paint_comparison, paint_legend
from rendering.tribalance.painter import arrange_board, locate_places
from rendering.tribalance.scenes import BoardScene, ComparisonScene, LegendScene

arrange.register(BoardScene, arrange_board)
locate.register(BoardScene, locate_places)
paint.register(LegendScene, paint_legend)
paint.register(ComparisonScene, paint_comparison)
