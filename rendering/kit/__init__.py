"""What every picture is drawn with.

A painter makes a `Canvas`, puts panels, words and sprites on it, and returns `canvas.finish()`.
A sprite is a function that draws shapes on a `Sketch`. It is rasterised once, and then only pasted.
"""

from rendering.kit.art import Art, drawing, label
from rendering.kit.cache import cached
from rendering.kit.canvas import Canvas
from rendering.kit.palette import Palette
from rendering.kit.seats import SEATS, emblem
from rendering.kit.sketch import CLEAR, Ink, Sketch, Sprite, sprite

__all__ = [
    "CLEAR",
    "SEATS",
    "Art",
    "Canvas",
    "Ink",
    "Palette",
    "Sketch",
    "Sprite",
    "cached",
    "drawing",
    "emblem",
    "label",
    "sprite",
]
