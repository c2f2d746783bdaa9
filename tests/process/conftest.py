import sys

import pytest

from tests.process.host import Host
from tests.process.stand_in import StandIn, places


@pytest.fixture
async def discord():
    async with StandIn(places(8, per_server=4)) as stand_in:
        yield stand_in


@pytest.fixture
async def host(discord, tmp_path):
    if sys.platform == "win32":
        pytest.skip("these tests stop processes with POSIX signals")
    async with Host(discord, tmp_path) as processes:
        yield processes
