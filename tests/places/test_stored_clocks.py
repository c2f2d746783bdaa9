"""A game against the computer that the first release stored had a clock, and keeps it."""

import pytest

from bot.sessions.times import DAY, HOUR
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.checks import checked
from tests.released.releases import RELEASE_1_0
from tests.released.world import ReleasedWorld


@pytest.fixture
async def released(tmp_path, caplog, request):
    async with checked(
        ReleasedWorld(RELEASE_1_0, RELEASE_1_0.write_database(tmp_path / "games.db")), caplog, request
    ) as world:
        yield world


async def test_its_next_turn_is_timed_as_before(released):
    await released.wait(5)
    [(clock, deadline)] = released.sql(
        "SELECT clock, deadline FROM games WHERE id = ?", RELEASE_1_0.game_id(TRIBALANCE, "computer to move")
    )
    assert clock >= DAY
    assert deadline == pytest.approx(released.env.now().timestamp() + clock, abs=HOUR)
