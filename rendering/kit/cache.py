"""One memory budget for the images that are drawn once and used again."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import Any, ParamSpec, TypeAlias, TypeVar

from PIL.Image import Image

BUDGET_BYTES = 40 * 2**20
_ENTRY_OVERHEAD_BYTES = 1024

_Pixels: TypeAlias = Image | tuple[Image, ...] | bytes
Arguments = ParamSpec("Arguments")
Drawn = TypeVar("Drawn", bound=_Pixels)


class ImageCache:
    """Forgets the least recently used images once they exceed the budget."""

    def __init__(self, budget: int) -> None:
        self._budget = budget
        self._images: OrderedDict[Hashable, Any] = OrderedDict()
        self._lock = Lock()
        self.bytes_held = 0

    def __call__(self, draw: Callable[Arguments, Drawn]) -> Callable[Arguments, Drawn]:
        """Decorate a function of hashable arguments. Its result is shared: copy it before changing it."""

        @wraps(draw)
        def cached(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Drawn:
            key = (draw, args, *kwargs.items())
            with self._lock:
                image: Drawn | None = self._images.get(key)
                if image is not None:
                    self._images.move_to_end(key)
                    return image
            image = draw(*args, **kwargs)
            self._keep(key, image)
            return image

        return cached

    def _keep(self, key: Hashable, image: _Pixels) -> None:
        with self._lock:
            if self._images.setdefault(key, image) is image:
                self.bytes_held += _weight(image)
            while self.bytes_held > self._budget:
                self.bytes_held -= _weight(self._images.popitem(last=False)[1])


def _weight(image: _Pixels) -> int:
    if isinstance(image, tuple):
        return sum(map(_weight, image))
    if isinstance(image, bytes):
        return len(image) + _ENTRY_OVERHEAD_BYTES
    return image.width * image.height * (1 if image.mode in ("1", "L", "P") else 4) + _ENTRY_OVERHEAD_BYTES


cached = ImageCache(BUDGET_BYTES)
