"""Face-up tiles, which are kept whole, and the joins between them."""

from collections.abc import Iterable, Sequence

from PIL import Image

from rendering.kit import Canvas, cached
from rendering.kit.theme import Colour
from rendering.pipeline import pipe_sprites, tiles
from rendering.pipeline.colours import BED, FACE_PALETTE, PALETTE
from rendering.pipeline.grid import CENTRES, EAST, HALF, SOUTH, SOUTH_EAST, SOUTH_WEST, STEPS, ports_in
from rendering.pipeline.pipe_layout import lay_out
from rendering.pipeline.scene import Emphasis, Face, Pipe

_ONWARD_PORTS = sum(1 << port for port in (EAST, SOUTH_EAST, SOUTH, SOUTH_WEST))
"""The neighbour's pipe has the opposite port, so half the ports find every join once."""


def face_image(face: tuple[Pipe, ...], bed: Colour, zoom: int, *, under_piece: bool) -> Image.Image:
    """With every end loose. Under a piece, the pipes run straight to it."""
    if under_piece:
        image = _spokes(face, zoom)
    else:
        image = _pipes(tuple((pipe.emphasis, pipe.ports, pipe.colour) for pipe in face), zoom)
    return image if bed == BED else PALETTE.swap(image, BED, bed)


def draw_joins(canvas: Canvas, faces: Sequence[Face], squares: Iterable[int]) -> None:
    borders: dict[tuple[int, int], list[tuple[Emphasis, int, str]]] = {}
    for square in squares:
        x, y = CENTRES[square]
        for colour, _ports, joined, emphasis in faces[square] or ():
            for port in ports_in(joined & _ONWARD_PORTS):
                border = x + STEPS[port][0] * HALF, y + STEPS[port][1] * HALF
                borders.setdefault(border, []).append((emphasis, port, colour))
    for border, joins in borders.items():
        for height, (emphasis, port, colour) in enumerate(sorted(joins)):
            canvas.stamp(pipe_sprites.join(port, colour, emphasis, height > 0), border)


@cached
def _pipes(pipes: tuple[tuple[Emphasis, int, str], ...], zoom: int) -> Image.Image:
    layouts = lay_out(tuple(sorted(ports for _emphasis, ports, _colour in pipes)))
    # Drawn upright and then turned, the four rotations share their sprites, and the same pipe stays on top.
    canvas = _canvas(tiles.bed(zoom).copy(), zoom)
    # A bold pipe would hide a thin one, so the thin one lies on top.
    for emphasis, ports, colour in sorted(
        pipes, key=lambda pipe: (pipe[0] is Emphasis.THIN, pipe[0], layouts[pipe[1]])
    ):
        upright, hub, _quarters = layouts[ports]
        for stroke in pipe_sprites.strokes(colour, emphasis):
            canvas.stamp(pipe_sprites.pipe(upright, hub, stroke.width, stroke.flange), (0, 0), stroke.colour)
    if pipes:
        canvas = _canvas(canvas.image.rotate(-90 * layouts[pipes[0][1]].quarters), zoom)
    for emphasis, ports, colour in pipes:
        canvas.stamp(pipe_sprites.hub(colour, emphasis), layouts[ports].turned_hub)
    return _finish(canvas)


@cached
def _spokes(face: tuple[Pipe, ...], zoom: int) -> Image.Image:
    canvas = _canvas(tiles.bed(zoom).copy(), zoom)
    for colour, ports, joined, emphasis in face:
        for port in ports_in(ports):
            canvas.stamp(pipe_sprites.spoke(port, colour, emphasis, port in ports_in(joined)), (0, 0))
    return _finish(canvas)


def _canvas(image: Image.Image, zoom: int) -> Canvas:
    return Canvas(image, FACE_PALETTE, origin=(HALF, HALF), zoom=zoom)


def _finish(canvas: Canvas) -> Image.Image:
    """In the board's palette, but with few of its colours."""
    return PALETTE.apply(canvas.finish().convert("RGB"))
