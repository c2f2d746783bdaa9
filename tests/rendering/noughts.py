"""All the drawing that a small game needs."""

from dataclasses import dataclass

from rendering.kit import SEATS, Canvas, emblem
from rendering.kit.theme import MUTED, PANEL
from rendering.scene import Scene, paint


@dataclass(frozen=True)
class NoughtsScene(Scene):
    owners: tuple[str | None, ...]
    caption: str


@paint.register
def paint_noughts(scene: NoughtsScene):
    canvas = Canvas.blank(900, 980)
    for square, owner in enumerate(scene.owners):
        x, y = 160 + square % 3 * 290, 160 + square // 3 * 290
        canvas.panel((x - 135, y - 135, x + 135, y + 135), PANEL, 24)
        if owner in SEATS:
            canvas.stamp(emblem(owner, 90), (x, y))
        else:
            canvas.write((x, y), str(square + 1), 60, MUTED)
    canvas.write((450, 925), scene.caption, 44, max_width=850)
    return canvas.finish()
