"""A few seeds of the simulation. `python -m tests.simulation` runs many."""

from collections import Counter
from functools import cache

import pytest

from tests.effort import either
from tests.simulation.faults import KINDS
from tests.simulation.run import run_seed

SEEDS = either(quick=range(14), thorough=range(3 * len(KINDS)))
RARE = {
    "many short gaps add up": 264,
    "a kick before a thread is cleared": 415,
    "asleep between tries": 628,
    "a restore after a late thread": 354,
    "a restore after a round's first thread": 1498,
}
report_of = cache(run_seed)


@pytest.mark.parametrize("seed", [*SEEDS, *RARE.values()], ids=[*map(str, SEEDS), *RARE])
@pytest.mark.slow
def test_nobody_suffers_from_any_fault(seed):
    problems = [problem.text for problem in report_of(seed).problems]
    assert problems == [], f"See what happened with: python -m tests.simulation --trace {seed}"


@pytest.mark.slow
def test_the_seeds_meet_every_kind_of_fault_and_of_play():
    counts = sum((report_of(seed).counts for seed in SEEDS), Counter())
    expected = [
        *(f"fault: {kind}" for kind in KINDS),
        *(f"games: {kind}" for kind in ("tribalance", "pipeline", "2 seats", "3 seats")),
        *("games: with a computer", "games: in a thread", "steps typed", "steps tapped"),
        *("results: played out, tribalance", "results: played out, pipeline", "attempts to stall"),
        *("timeouts", "resignations", "results", "results: rated"),
        *("pairings: play", "pairings: bye", "pairings: forfeit"),
    ]
    assert [name for name in expected if not counts[name]] == []
