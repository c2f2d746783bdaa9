"""Winning chances from evaluations."""

from collections.abc import Sequence
from math import exp


def shares(evaluation: Sequence[float]) -> list[float]:
    """Softmax: turn log-odds into chances that add up to 1."""
    best = max(evaluation)
    weights = [exp(value - best) for value in evaluation]
    total = sum(weights)
    return [weight / total for weight in weights]
