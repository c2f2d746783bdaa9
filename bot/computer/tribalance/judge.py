"""A small neural network that forecasts the points still to come. scripts/fit_tribalance.py makes it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np

from bot.computer.tribalance.batch import LEVERS, MISS, POINTS, TILTS, Array, Batch, odds_table
from bot.computer.tribalance.placements import PIECES

POINT_SCALE = 10
"""The network counts in tens of points."""


def _spaces_as_seen(loads: Array) -> Array:
    """The spaces' order on a board that is turned or mirrored to have its heaviest corner on top."""
    return np.lexsort(LEVERS[:, np.argsort(loads, kind="stable")].T)


_AS_SEEN = np.array([_spaces_as_seen(loads) for loads in TILTS], np.int32).T
_, _MIDDLE, _HEAVIEST = np.sort(TILTS).T
_LOAD_STEPS = np.array([*(load < _HEAVIEST for load in range(8)), *(load < _MIDDLE for load in range(-4, 8))])
_GROUPS, _GROUP_SIZE = np.arange(4)[:, None], 7
"""The spaces come in groups, small enough for a table of every way that a group can be filled."""


@cache
def _offer_table(limits: range) -> Array:
    """By which of a group's spaces are free, endgame, tilt, group and piece: the best points × limits."""
    gains = odds_table(limits) * len(limits) * POINTS[:MISS].reshape(len(PIECES), -1)
    by_space = np.moveaxis(gains.round().astype(np.uint8), -1, -2)
    spaces = np.minimum(_GROUPS * _GROUP_SIZE + np.arange(_GROUP_SIZE), len(LEVERS) - 1)
    table = np.zeros_like(by_space[None, :, :, spaces[:, 0]])
    for space in spaces.T:
        table = np.concatenate([table, np.maximum(table, by_space[:, :, space])])
    return np.ascontiguousarray(table)


def _offers(batch: Batch) -> Array:
    """For each piece, the most points that it can expect on a free space."""
    free = batch.free >> _GROUPS * _GROUP_SIZE & (1 << _GROUP_SIZE) - 1
    rows = ((free * 2 + batch.endgame) * len(TILTS) + batch.tilt) * len(_GROUPS) + _GROUPS
    best = _offer_table(batch.limits).reshape(-1, len(PIECES)).take(rows, axis=0).max(axis=0)
    return np.ascontiguousarray(best.T, np.float32) / len(batch.limits)


def weights_file(seats: int, limits: range) -> Path:
    return Path(__file__).with_name("weights") / f"{seats}-{'wobbly' if len(limits) > 1 else 'steady'}.npz"


@cache
def _weights(seats: int, limits: range) -> list[Array]:
    with np.load(weights_file(seats, limits)) as layers:
        return [layer.astype(np.float32) for layer in layers.values()]


def features(batch: Batch) -> tuple[Array, Array]:
    """The network's inputs, and whether anyone can still place."""
    offers = _offers(batch) / POINT_SCALE
    holds = batch.hands > 0
    best_offers = (holds * offers).max(axis=1)
    inputs = [
        batch.free >> _AS_SEEN.take(batch.tilt, axis=1) & 1,
        _LOAD_STEPS.take(batch.tilt, axis=1),
        batch.endgame[None],
        offers,
        best_offers,
        *holds,
        *batch.hands,
    ]
    return np.concatenate(inputs, dtype=np.float32), best_offers.any(axis=0)


def activations(inputs: Array, weights: Sequence[Array]) -> list[Array]:
    """Each layer's values, from the inputs to the outputs. A layer's last column of weights is its bias."""
    layers = [inputs]
    for layer in weights:
        values = layer[:, :-1] @ layers[-1]
        values += layer[:, -1:]
        layers.append(values if layer is weights[-1] else np.maximum(values, 0, out=values))
    return layers


def forecast(batch: Batch, weights: Sequence[Array] = ()) -> tuple[Array, Array]:
    """The final scores, give or take the same amount for every seat, and whether the game goes on."""
    inputs, goes_on = features(batch)
    to_come = activations(inputs, weights or _weights(len(batch.scores), batch.limits))[-1]
    return batch.scores + POINT_SCALE * to_come * goes_on, goes_on
