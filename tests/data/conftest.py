import pytest

from tests.process.stand_in import places
from tests.process.stock import finish_game, open_services


@pytest.fixture
async def path(tmp_path):
    """A closed database that holds one finished game."""
    async with open_services(tmp_path / "games.db") as services:
        await finish_game(services, places(1)[0])
    return tmp_path / "games.db"
