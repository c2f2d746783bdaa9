"""Quick ways to put things on an RGB painting."""

from PIL import Image, ImageDraw

from rendering.kit.cache import sprite
from rendering.kit.geometry import Box, Point
from rendering.kit.theme import Colour


def stamp(painting: Image.Image, image: Image.Image, centre: Point) -> None:
    """Blend an RGBA sprite onto the painting."""
    pixels = image.im
    width, height = pixels.size
    left, top = round(centre[0] - width / 2), round(centre[1] - height / 2)
    # `Image.paste` takes longer to check its arguments than to paste a small sprite.
    painting.im.paste(pixels, (left, top, left + width, top + height), pixels)


def stencil(painting: Image.Image, colour: Colour, corner: tuple[int, int], mask: Image.Image) -> None:
    """Paint through a greyscale mask."""
    (left, top), (width, height) = corner, mask.size
    painting.im.paste(colour, (left, top, left + width, top + height), mask.im)


def panel(painting: Image.Image, box: Box, colour: Colour, radius: int) -> None:
    """A rounded rectangle of any size. Only its corners need blending."""
    left, top, right, bottom = map(round, box)
    radius = min(radius, (right - left) // 2, (bottom - top) // 2)
    painting.im.paste(colour, (left, top + radius, right, bottom - radius))
    if radius > 0:
        painting.im.paste(colour, (left + radius, top, right - radius, top + radius))
        painting.im.paste(colour, (left + radius, bottom - radius, right - radius, bottom))
        for row, y in enumerate((top, bottom - radius)):
            for column, x in enumerate((left, right - radius)):
                stencil(painting, colour, (x, y), _quarter_disc(radius, column, row))


@sprite
def _quarter_disc(radius: int, column: int, row: int) -> Image.Image:
    disc = Image.new("L", (radius * 8, radius * 8))
    ImageDraw.Draw(disc).ellipse((0, 0, disc.width - 1, disc.height - 1), 255)
    return disc.reduce(4).crop((column * radius, row * radius, (column + 1) * radius, (row + 1) * radius))
