import pytest

from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.checks import checked
from tests.released.version_1 import write_database
from tests.released.world import ReleasedWorld


@pytest.fixture(params=[TRIBALANCE, PIPELINE], ids=str)
def game(request):
    """The games that the first release had."""
    return request.param


@pytest.fixture
def path(tmp_path):
    """A version-1 database to upgrade."""
    return write_database(tmp_path / "games.db")


@pytest.fixture
def original(tmp_path):
    """Another, to compare it with."""
    return write_database(tmp_path / "original.db")


@pytest.fixture
async def world(path, caplog, request):
    async with checked(ReleasedWorld(path), caplog, request) as world:
        yield world
