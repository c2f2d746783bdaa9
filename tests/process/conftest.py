import math
import sys

import pytest

from tests.discord_model import interactions
from tests.process.forks import Forks
from tests.process.host import Host
from tests.process.stand_in import StandIn, places


@pytest.fixture
async def discord(monkeypatch):
    # On a busy machine any answer can be late. tests/e2e holds the bot to Discord's limit.
    monkeypatch.setattr(interactions, "ACKNOWLEDGE_WITHIN", math.inf)
    async with StandIn(places(8, per_server=4)) as stand_in:
        yield stand_in


@pytest.fixture(scope="session")
def forks():
    if sys.platform == "win32":
        pytest.skip("these tests fork processes, and stop them with POSIX signals")
    with Forks() as parent:
        yield parent


@pytest.fixture
async def host(discord, tmp_path, forks):
    async with Host(discord, tmp_path, forks) as processes:
        yield processes
