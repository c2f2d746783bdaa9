"""Pipeline's pictures. Importing this package registers their painters."""

from rendering.pipeline.painter import paint_board, paint_diagram

__all__ = ["paint_board", "paint_diagram"]
