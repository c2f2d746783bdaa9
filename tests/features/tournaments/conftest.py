import pytest

from tests.e2e.checks import checked
from tests.e2e.world import World
from tests.features.tournaments.hall import Hall


@pytest.fixture
async def hall(tmp_path, caplog, request):
    async with checked(World(tmp_path / "games.db"), caplog, request) as world:
        yield Hall(world)
