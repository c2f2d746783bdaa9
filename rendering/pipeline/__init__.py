"""Pipeline's pictures. Importing this package registers their painters."""

from rendering.pipeline.painter import paint_board, paint_figure

__all__ = ["paint_board", "paint_figure"]
