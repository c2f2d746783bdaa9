"""Winning chances from evaluations."""

from collections.abc import Sequence
from math import exp


def shares(evaluation: Sequence[float]) -> list[float]:
    """Chances that add up to 1, from their logarithms give or take a constant."""
    best = max(evaluation)
    weights = [exp(value - best) for value in evaluation]
    total = sum(weights)
    return [weight / total for weight in weights]
