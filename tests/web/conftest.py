import os
from contextlib import AsyncExitStack

import aiohttp
import pytest
from playwright.async_api import async_playwright

from bot.demo import free_address
from tests.demo.browser import CHROMIUM, QUIET
from tests.drivers.registry import DRIVERS
from tests.e2e.checks import checked
from tests.e2e.world import World
from tests.web.phone import Phone
from tests.web.sockets import Socket


@pytest.fixture(params=DRIVERS, ids=str)
def game(request):
    return request.param


@pytest.fixture
async def world(tmp_path, caplog, request):
    bind = free_address()
    world = World(tmp_path / "games.db", public_url=f"http://{bind}", web_bind=bind)
    async with checked(world, caplog, request):
        yield world


@pytest.fixture
async def http():
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        yield session


@pytest.fixture
def connect(world, http):
    """Opens a link as the page's script does."""
    return lambda address, **hello: Socket.open(http, address, **hello)


@pytest.fixture
async def phone():
    """Opens a link in Chromium. Afterwards no page may have logged an error, or broken its policy."""
    if CHROMIUM is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)("Chromium is not installed")
    async with AsyncExitStack() as stack:
        playwright = await stack.enter_async_context(async_playwright())
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        stack.push_async_callback(browser.close)
        phones = []

        async def visit(address, **device):
            phones.append(await Phone.open(browser, address, **device))
            return phones[-1]

        yield visit
        assert [error for each in phones for error in each.errors] == []
