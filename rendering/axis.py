"""Round numbers for a chart's axes."""

from collections.abc import Iterator, Sequence
from itertools import count


def round_step(span: int, most: int) -> int:
    """The smallest 1, 2 or 5 times a power of ten that covers the span in at most `most` steps."""
    steps: Iterator[int] = (factor * 10**power for power in count() for factor in (1, 2, 5))
    return next(step for step in steps if step * most >= span)


def value_ticks(values: Sequence[int]) -> range:
    """Two or more evenly spaced round numbers that enclose the values."""
    low, high = min(values), max(values)
    if low == high:
        low, high = low - 1, high + 1
    step = round_step(high - low, 5)
    return range(low // step * step, high + step, step)


def index_ticks(length: int) -> range:
    return range(0, length, round_step(length - 1, 7))
