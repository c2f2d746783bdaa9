"""Small drawings in tones alone, so that one serves every hue."""

from typing import TYPE_CHECKING, NamedTuple

from PIL import Image

from rendering.kit.sketch import Ink, Sketch
from rendering.pipeline.shades import WHITE

if TYPE_CHECKING:
    from PIL._imaging import ImagingCore

_GREY_STEP = 12
_TONE_OF_GREY = [min(WHITE, round(grey / _GREY_STEP)) for grey in range(256)]
# Few levels of opacity are enough for a smooth edge, and they compress better.
_OPACITY = [round(alpha / 51) * 51 for alpha in range(256)]
_OWNS_HUE = [255 * (alpha > 110) for alpha in range(256)]
_OVERSAMPLING = 4


def tone(level: int, opacity: float = 1) -> Ink:
    grey = level * _GREY_STEP
    return grey, grey, grey, round(255 * opacity)


class Sprite(NamedTuple):
    """Its planes are Pillow's bare pixel buffers, ready for `Canvas.stamp`."""

    tones: "ImagingCore"
    opacity: "ImagingCore"
    hue_mask: "ImagingCore"
    left: int
    top: int
    """With `left`, where the planes begin, counted from the sprite's centre."""

    @classmethod
    def of(cls, drawing: Image.Image) -> "Sprite":
        """From an RGBA image that was drawn in `tone`s round its middle."""
        opacity = drawing.getchannel("A").point(_OPACITY)
        box = opacity.getbbox() or (0, 0, 1, 1)
        opacity = opacity.crop(box)
        tones = drawing.crop(box).getchannel("R").point(_TONE_OF_GREY)
        left, top = box[0] - drawing.width // 2, box[1] - drawing.height // 2
        return cls(tones.im, opacity.im, opacity.point(_OWNS_HUE).im, left, top)

    def turned(self, quarters: int) -> "Sprite":
        """Clockwise round its centre."""
        if not quarters:
            return self
        tones, opacity, hue_mask = (plane.transpose(Image.Transpose.ROTATE_270) for plane in self[:3])
        left = -self.top - self.tones.size[1]
        return Sprite(tones, opacity, hue_mask, left, self.left).turned(quarters - 1)


class Sheet(Sketch):
    """A square sketch round the origin, which comes out `zoom` times as large as its coordinates say."""

    def __init__(self, reach: int, zoom: int) -> None:
        super().__init__(2 * reach, 2 * reach, origin=(reach, reach), scale=_OVERSAMPLING * zoom)

    def sprite(self) -> Sprite:
        return Sprite.of(self._image.reduce(_OVERSAMPLING))
