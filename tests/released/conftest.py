import pytest

from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.checks import checked
from tests.released.releases import RELEASES
from tests.released.world import ReleasedWorld


@pytest.fixture(params=RELEASES, ids=str)
def release(request):
    return request.param


@pytest.fixture(params=[TRIBALANCE, PIPELINE], ids=str)
def game(request):
    """The games that the first release had."""
    return request.param


@pytest.fixture
def path(release, tmp_path):
    """Its database, to upgrade."""
    return release.write_database(tmp_path / "games.db")


@pytest.fixture
def original(release, tmp_path):
    """Another, to compare it with."""
    return release.write_database(tmp_path / "original.db")


@pytest.fixture
async def world(release, path, caplog, request):
    async with checked(ReleasedWorld(release, path), caplog, request) as world:
        yield world
