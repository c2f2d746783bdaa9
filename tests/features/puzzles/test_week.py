"""A week of puzzles, each found by a real worker process."""

import pytest

from bot.sessions.times import DAY
from tests.features.puzzles.solvers import Solver


@pytest.mark.slow
async def test_a_week_with_a_streak_kept_and_broken(world):
    ada, bo = (Solver(world, player) for player in world.players[:2])
    for day, streak in enumerate((1, 2, 3, None, 1, 2, 3)):
        if streak:
            await ada.solve()
            assert f"🔥 {streak} day" in ada.text
        if day in (1, 2):
            await bo.solve()
        if day == 1:
            await world.restart()
        if day == 3:
            await ada.player.slash(world.channel, "games puzzle")
            assert "🔥 3 days in a row" in ada.text, "it stands until the day is over"
        if day < 6:
            await world.wait(DAY)
    assert "(hard)" in ada.text
    assert "Best streak: 3 · solved in all: 6" in ada.text

    await ada.tap("Today's puzzles", "Leaderboard")
    assert f"`#1` {ada.player.mention} · 6 solved in 6 tries · 🔥 3 days in a row\n" in ada.text
    assert f"`#2` {bo.player.mention} · 2 solved in 2 tries\n" in ada.text
    assert world.public() == []
