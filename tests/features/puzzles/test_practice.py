"""Practice puzzles, through the real bot."""

from dataclasses import replace
from datetime import date
from functools import cache

import pytest

from bot.computer.levels import Level
from bot.computer.workers import Workers
from bot.features.puzzles.finding.generators import find, find_practice
from bot.sessions.limits import HEAVY_REQUESTS_A_MINUTE
from tests.e2e.messages import told
from tests.features.puzzles.solvers import Solver

pytestmark = pytest.mark.usefixtures("found_once")
_found = cache(find_practice)


@pytest.fixture
def served(monkeypatch):
    """The practice puzzles that were asked for. Each level's first stands in for the rest, to save time."""
    puzzles = []

    async def run(_workers, _find, game, level, number):
        puzzles.append(replace(_found(game, level, 1), number=number))
        return puzzles[-1]

    monkeypatch.setattr(Workers, "run_on_request", run)
    return puzzles


@pytest.mark.parametrize("game", ["tribalance", "pipeline"])
async def test_another_puzzle_can_be_solved_across_a_restart_and_stores_nothing(world, served, game):
    ada = await Solver(world, world.players[0], game).solve()
    stored = world.sql("SELECT * FROM puzzle_attempts"), world.sql("SELECT * FROM puzzles")
    await ada.tap("Another", "Easy")
    assert "practice puzzle (easy)" in ada.text
    first, *rest = served[0].moves(served[0].solution)
    await ada.play(first)
    await world.restart()
    await ada.play(*rest)
    assert "**Solved.**" in ada.text
    await ada.tap("Another", "Show a solution")
    assert "**A solution:**" in ada.text
    assert served[0].number == served[1].number != served[2].number
    assert (world.sql("SELECT * FROM puzzle_attempts"), world.sql("SELECT * FROM puzzles")) == stored


async def test_a_wrong_try_is_explained_and_new_puzzles_are_limited(world, served):
    ada = await Solver(world, world.players[0]).solve()
    await ada.tap("Another", "Medium")
    await ada.be_greedy(served[0])
    assert "The win slipped away" in ada.text
    await ada.tap("Try again")
    for _more in range(HEAVY_REQUESTS_A_MINUTE):
        answer = await ada.tap("Show a solution", "Another")
    assert "a minute" in told(answer)
    assert len(served) == HEAVY_REQUESTS_A_MINUTE


def test_a_practice_puzzle_is_the_same_each_time_and_no_day_has_its_number():
    day = date(2027, 1, 4)
    puzzle = find_practice("tribalance", Level.EASY, day.toordinal())
    assert puzzle == find_practice("tribalance", Level.EASY, day.toordinal())
    assert puzzle.is_won(puzzle.after(puzzle.solution))
    assert len(puzzle.solution) == 3
    assert puzzle.record != find("tribalance", day).record
