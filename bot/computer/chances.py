"""Winning chances from standings."""

from collections.abc import Sequence
from math import exp


def shares(standing: Sequence[float]) -> list[float]:
    """Chances that add up to 1, from their logarithms give or take a constant."""
    best = max(standing)
    weights = [exp(value - best) for value in standing]
    total = sum(weights)
    return [weight / total for weight in weights]
