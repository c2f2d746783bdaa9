"""Round numbers for a chart's axes."""

from math import ceil, floor, log10


def round_step(span: float, most: int) -> float:
    """The smallest 1, 2 or 5 times a power of ten that covers the span in at most `most` steps."""
    power = 10.0 ** floor(log10(span / most))
    return next(factor * power for factor in (1, 2, 5, 10) if span / (factor * power) <= most)


def value_ticks(values: list[float]) -> list[float]:
    """Two or more evenly spaced round numbers that enclose the values."""
    low, high = min(values, default=0), max(values, default=0)
    if high - low < 1e-6:
        low, high = low - 1, high + 1
    step = round_step(high - low, 5)
    if all(value == round(value) for value in values):
        step = max(step, 1)
    return [step * index for index in range(floor(low / step), ceil(high / step) + 1)]


def index_ticks(count: int) -> range:
    return range(0, count, max(1, round(round_step(max(count - 1, 1), 7))))
