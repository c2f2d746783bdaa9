"""The memory budgets for the images that are drawn once and used again."""

from collections.abc import Callable, Hashable
from functools import partial
from threading import Lock
from typing import ParamSpec, TypeAlias, TypeVar

import cachetools
from cachetools.keys import hashkey
from PIL.Image import Image

BUDGET_BYTES = 40 * 2**20
PACKED_BUDGET_BYTES = 10 * 2**20
_ENTRY_OVERHEAD_BYTES = 1024

_Pixels: TypeAlias = Image | tuple[Image, ...] | bytes
Arguments = ParamSpec("Arguments")
Drawn = TypeVar("Drawn", bound=_Pixels)


def _weight(image: _Pixels) -> int:
    if isinstance(image, tuple):
        return sum(map(_weight, image))
    if isinstance(image, bytes):
        return len(image) + _ENTRY_OVERHEAD_BYTES
    return image.width * image.height * (1 if image.mode in ("1", "L", "P") else 4) + _ENTRY_OVERHEAD_BYTES


_IMAGES: cachetools.LRUCache[Hashable, _Pixels] = cachetools.LRUCache(BUDGET_BYTES, _weight)
_PACKED: cachetools.LRUCache[Hashable, _Pixels] = cachetools.LRUCache(PACKED_BUDGET_BYTES, _weight)
_LOCK = Lock()


def cached(draw: Callable[Arguments, Drawn]) -> Callable[Arguments, Drawn]:
    """Decorate a function of hashable arguments. Its result is shared: copy it before changing it."""
    return cachetools.cached(_IMAGES, partial(hashkey, draw), _LOCK)(draw)


def cached_packed(pack: Callable[Arguments, bytes]) -> Callable[Arguments, bytes]:
    """As `cached`, for compressed images. They are small and slow to make, so no large one may evict them."""
    return cachetools.cached(_PACKED, partial(hashkey, pack), _LOCK)(pack)
