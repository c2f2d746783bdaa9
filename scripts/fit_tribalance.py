"""Fit the networks in bot/computer/tribalance/weights by self-play: `python -m scripts.fit_tribalance`.

A network plays games against itself, and learns to forecast what it finds by looking one placement on.
"""

from collections import deque
from collections.abc import Iterator
from itertools import count, pairwise

import numpy as np

from bot.computer.tribalance.batch import MISS, Array, Batch
from bot.computer.tribalance.judge import POINT_SCALE, activations, features, forecast, weights_file
from bot.rules.tribalance.game import TRIBALANCE

SEED = 1
ROUNDS = {(2, True): 400, (3, True): 200, (2, False): 120, (3, False): 80}
"""By the number of seats, and whether the board wobbles."""
GAMES_A_ROUND = 200
ROUNDS_REMEMBERED = 15
STEPS_A_ROUND = 120
SAMPLE = 384
HIDDEN = 64, 32
LEARNING_RATE = 0.003
HINDSIGHT = 0.5
"""How much of a later position's error is passed back to the one before: the λ of TD(λ)."""
MEAN_BLUR = 2
"""In points. Some games are played well and some badly, so that the network also meets people's positions."""
LEAVING = 0.005
"""The chance at each turn that one of three seats leaves."""


def self_play(start: Batch, weights: list[Array], rng: np.random.Generator) -> tuple[Array, Array]:
    """The inputs of every position of some games, and the outputs to learn for them."""
    batch, blur = start[np.zeros(GAMES_A_ROUND, int)], rng.exponential(MEAN_BLUR, GAMES_A_ROUND)
    turns = []
    while len(batch):
        if len(batch.hands) > 2:
            batch.hands[-1] *= rng.random(len(batch)) > LEAVING
        columns, moves, odds = batch.choices()
        kept, _ = forecast(batch[columns].after(moves), weights)
        missed, _ = forecast(batch.after(np.full(len(batch), MISS)), weights)
        gains = np.roll(odds * kept + (1 - odds) * missed[:, columns], 1, 0) - batch.scores[:, columns]
        gains -= gains.mean(axis=0)
        lasts = np.cumsum(np.bincount(columns)) - 1
        best, played = (
            np.lexsort((gains[0] + noise, columns))[lasts] for noise in (0, rng.normal(0, blur[columns] / 2))
        )
        following = batch.after(np.where(rng.random(len(batch)) < odds[played], moves[played], MISS))
        going_on = np.flatnonzero(features(following)[1])
        turns.append((features(batch)[0], gains[:, best] / POINT_SCALE, going_on))
        batch, blur = following[going_on], blur[going_on]
    for (inputs, later, _), (_, targets, going_on) in pairwise(reversed(turns)):
        targets[:, going_on] += HINDSIGHT * np.roll(later - activations(inputs, weights)[-1], 1, 0)
    return np.hstack([turn[0] for turn in turns]).T, np.hstack([turn[1] for turn in turns]).T


def gradients(inputs: Array, targets: Array, weights: list[Array]) -> Iterator[Array]:
    """Of the mean squared error, from the last layer back."""
    *layers, outputs = activations(inputs, weights)
    error = (outputs - targets) / SAMPLE
    for values, layer in zip(reversed(layers), reversed(weights), strict=True):
        yield np.column_stack([error @ values.T, error.sum(axis=1)])
        if values is not inputs:
            error = layer[:, :-1].T @ error * (values > 0)


def fit(seats: int, wobble: bool, rounds: int) -> None:
    rng, start = np.random.default_rng(SEED), Batch.of(TRIBALANCE.start(seats, {"wobble": wobble}))
    sizes = len(features(start)[0]), *HIDDEN, seats
    weights = [rng.normal(0, fan**-0.5, (size, fan + 1)).astype(np.float32) for fan, size in pairwise(sizes)]
    moments = [(np.zeros_like(layer), np.zeros_like(layer)) for layer in weights]
    remembered: deque[tuple[Array, Array]] = deque(maxlen=ROUNDS_REMEMBERED)
    steps = count(1)
    for done in range(rounds):
        remembered.append(self_play(start, weights, rng))
        inputs, targets = (np.ascontiguousarray(np.vstack(each)) for each in zip(*remembered, strict=True))
        for sample in rng.integers(len(inputs), size=(STEPS_A_ROUND, SAMPLE)):
            slopes = reversed(list(gradients(inputs[sample].T, targets[sample].T, weights)))
            rate = LEARNING_RATE * (1 - done / rounds) * (1 - 0.999 ** next(steps)) ** 0.5
            for layer, slope, (mean, square) in zip(weights, slopes, moments, strict=True):  # Adam.
                # The small terms keep a silent unit's numbers out of the slow subnormal range.
                mean += 0.1 * (slope - mean) + 1e-20
                square += 0.001 * (slope**2 - square) + 1e-18
                layer -= rate * mean / np.sqrt(square)
    error = POINT_SCALE * np.std(activations(inputs.T, weights)[-1] - targets.T)
    path = weights_file(seats, start.limits)
    np.savez_compressed(path, *(layer.astype(np.float16) for layer in weights))
    print(f"{path.name}: {rounds * GAMES_A_ROUND} games, off by {error:.2f} points", flush=True)


if __name__ == "__main__":
    for (seats, wobble), rounds in ROUNDS.items():
        fit(seats, wobble, rounds)
