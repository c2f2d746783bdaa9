import pytest

from tests.e2e.checks import checked
from tests.e2e.world import World


@pytest.fixture
async def world(tmp_path, caplog, request):
    async with checked(World(tmp_path / "games.db"), caplog, request) as world:
        yield world
