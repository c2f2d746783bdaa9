import json
import os
import subprocess
import sys
from datetime import date, timedelta

import pytest

from bot.features.puzzles.finding.contract import DailyPuzzle
from bot.features.puzzles.finding.generators import PUZZLE_GENERATORS, find
from tests.effort import either
from tests.features.puzzles.checker import check

MONDAY = date(2026, 12, 21)
SUNDAY = MONDAY + timedelta(days=6)
EACH_GAME = pytest.mark.parametrize("game", PUZZLE_GENERATORS)


@EACH_GAME
@pytest.mark.slow
def test_a_run_of_days_is_sound_and_never_repeats(game):
    days = either(quick=7, thorough=14)
    puzzles = [find(game, MONDAY + timedelta(days=number)) for number in range(days)]
    for puzzle in puzzles:
        check(puzzle.to_json())
        assert DailyPuzzle.from_json(puzzle.to_json()) == puzzle
    assert len({puzzle.record.log for puzzle in puzzles}) == days


@EACH_GAME
def test_the_hash_seed_changes_nothing(game):
    script = f"import datetime, {find.__module__} as daily; print(daily.find({game!r}, {MONDAY!r}).to_json())"
    printed = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}, text=True
        )
        for seed in ("1", "2")
    }
    assert printed == {find(game, MONDAY).to_json() + "\n"}


@pytest.mark.parametrize(
    ("game", "solution"),
    [("tribalance", "place 1 E5 6, place 4 F2 6, place 4 D1 6"), ("pipeline", "move worker F3, turn E2 1")],
)
def test_a_date_gives_the_same_puzzle_on_every_machine(game, solution):
    assert ", ".join(find(game, MONDAY).solution) == solution


@EACH_GAME
def test_the_checker_notices_a_short_solution_and_a_puzzle_too_easy_for_its_day(game):
    sound = json.loads(find(game, MONDAY).to_json())
    with pytest.raises(AssertionError, match="does not win"):
        check(json.dumps(sound | {"solution": sound["solution"][:-1]}))
    with pytest.raises(AssertionError, match=r"hands are wrong|does not suit the day"):
        check(json.dumps(sound | {"date": str(SUNDAY)}))
