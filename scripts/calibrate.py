"""Check the chart's chances against games that `selfplay --out` wrote: `python -m scripts.calibrate DIR...`.

It also fits the constants that would suit those games best. Fit on one set of games, and check on another.
"""

import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np

from bot.computer.pipeline import chances as pipeline
from bot.computer.players import engine_of
from bot.computer.tribalance.batch import Array
from bot.computer.tribalance.search import SPREAD
from bot.rules.pipeline.state import PipelineState
from bot.rules.record import Record, turn_ends

SHARE_OF_TURNS = 0.25
"""A game's positions are much alike, so a sample of them says nearly as much."""


class Sample(NamedTuple):
    """One position, with a row for each seat."""

    chances: Sequence[float]
    results: Sequence[float]
    features: Array


def samples(record: Record, rng: Random) -> Iterator[Sample]:
    positions = list(record.positions())
    engine = engine_of(positions[0])
    for end in turn_ends(positions)[:-1]:
        if not (state := positions[end]).setting_up and rng.random() < SHARE_OF_TURNS:
            chances = engine.chances(state)
            if isinstance(state, PipelineState):
                features = np.array([row for _seat, row in sorted(pipeline.features(state).items())])
            else:
                features = np.log(np.maximum(chances, 1e-4))[:, None]
            yield Sample(chances, engine.chances(positions[-1]), features)


def fitted(found: Sequence[Sample]) -> Array:
    """The features' weights in a multinomial logistic regression, by Newton's method."""
    weights = np.zeros(found[0].features.shape[1])
    for _step in range(8):
        slope, curvature = np.zeros_like(weights), 1e-6 * np.eye(len(weights))
        for _chances, results, features in found:
            odds = np.exp(features @ weights)
            shares = odds / odds.sum()
            centred = features - shares @ features
            slope += np.divide(results, sum(results)) @ centred
            curvature += centred.T * shares @ centred
        weights += np.linalg.solve(curvature, slope)
    return weights


def main(folders: Sequence[str]) -> None:
    records = [Record.read(path) for folder in folders for path in sorted(Path(folder).iterdir())]
    rng = Random(0)
    found = [sample for record in records for sample in samples(record, rng)]
    said, won = np.hstack([(sample.chances, sample.results) for sample in found])
    print(f"{len(records)} games, {len(found)} positions\n  Said     Won  Cases")
    for tenth in np.unique(tenths := np.round(10 * said)):
        cases = tenths == tenth
        print(f"{said[cases].mean():6.1%}  {won[cases].mean():6.1%}  {cases.sum():5}")
    weights = fitted(found)
    print(f"WEIGHTS = {weights.round(2)}" if len(weights) > 1 else f"SPREAD = {SPREAD / weights[0]:.2f}")


if __name__ == "__main__":
    main(sys.argv[1:])
