import pytest

from tests.drivers.registry import DRIVERS
from tests.e2e.checks import checked
from tests.e2e.world import World


@pytest.fixture(params=DRIVERS, ids=str)
def game(request):
    """Each game's driver, which in a string is the game's name."""
    return request.param


@pytest.fixture
async def world(tmp_path, caplog, request):
    async with checked(World(tmp_path / "games.db"), caplog, request) as world:
        yield world
