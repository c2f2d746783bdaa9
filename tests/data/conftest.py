import pytest

from tests.process.stand_in import places
from tests.process.stock import finish_game, open_club


@pytest.fixture
async def path(tmp_path):
    """A closed database that holds one finished game."""
    async with open_club(tmp_path / "games.db") as club:
        await finish_game(club, places(1)[0])
    return tmp_path / "games.db"
