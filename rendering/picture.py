"""Encoded images."""

from dataclasses import dataclass, field
from functools import lru_cache
from io import BytesIO
from typing import Any

from PIL import Image

from rendering.png import encode_png
from rendering.scene import Scene, paint

_FORMATS: dict[str, dict[str, Any]] = {
    "png": {"format": "PNG"},
    "webp": {"format": "WEBP", "lossless": True},
    "gif": {"format": "GIF", "save_all": True},
    "jpg": {"format": "JPEG", "quality": 92, "subsampling": 0},
}
_FORMATS["jpeg"] = _FORMATS["jpg"]
EXTENSIONS = tuple(_FORMATS)
_PICTURES_KEPT = 32


@dataclass(frozen=True)
class Picture:
    data: bytes = field(repr=False)
    extension: str
    """Without the dot."""

    def converted(self, extension: str) -> "Picture":
        """Convert to another of `EXTENSIONS`, or raise `ValueError`. Only a GIF keeps every frame."""
        extension = extension.lower().removeprefix(".")
        if extension not in _FORMATS:
            raise ValueError(f"cannot write {extension!r} pictures, only {', '.join(EXTENSIONS)}")
        if extension == self.extension:
            return self
        file = BytesIO()
        with Image.open(BytesIO(self.data)) as image:
            (image.convert("RGB") if extension in ("jpg", "jpeg") else image).save(
                file, **_FORMATS[extension]
            )
        return Picture(file.getvalue(), extension)


def render(scene: Scene) -> Picture:
    return Picture(encode_png(paint(scene)), "png")


@lru_cache(_PICTURES_KEPT)
def render_shared(scene: Scene) -> Picture:
    """As `render`, but the latest pictures are kept, since many are sent more than once."""
    return render(scene)
