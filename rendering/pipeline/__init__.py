"""Pipeline's pictures. Importing this package registers their painters."""

from rendering.pipeline.diagrams import paint_diagram
from rendering.pipeline.painter import arrange_board

__all__ = ["arrange_board", "paint_diagram"]
