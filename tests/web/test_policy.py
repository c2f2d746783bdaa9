"""The privacy policy as a page, and the host's contact wherever it is promised."""

import re
from html import unescape

import pytest

from bot.demo import free_address
from bot.sessions.games.play import Play
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.checks import checked
from tests.e2e.messages import told
from tests.e2e.players import from_home
from tests.e2e.world import World

CONTACT = "<b>me</b> & you"


@pytest.fixture
async def world(tmp_path, caplog, request):
    bind = free_address()
    world = World(tmp_path / "games.db", public_url=f"http://{bind}", web_bind=bind, contact=CONTACT)
    async with checked(world, caplog, request):
        yield world


async def test_the_page_says_what_discord_shows_in_the_browsers_language(world, http):
    address = f"{world.settings['public_url']}/any/prefix/privacy"
    html = await (await http.get(address)).text()
    in_discord = told(await from_home(world, world.players[0], "More", "Privacy"))

    on_the_page = unescape(re.sub(r"<[^>]+>", " ", html.partition("<main>")[2]))
    assert re.findall(r"\w+", on_the_page) == re.findall(r"\w+", in_discord)
    assert CONTACT in on_the_page
    assert "<b>" not in html
    assert "<h1>Privatliv" in await (await http.get(address, headers={"Accept-Language": "da"})).text()


@pytest.mark.logs_errors
async def test_help_and_an_apology_give_the_contact(world, monkeypatch):
    shown = r"host: \<b\>me\</b\> & you"
    assert shown in told(await from_home(world, world.players[0], "More"))
    await world.start(TRIBALANCE)
    monkeypatch.setattr(Play, "move", lambda *_arguments, **_options: 1 / 0)
    assert shown in told(await world.players[0].slash(world.channel, "tribalance place", piece=1, space="D2"))
