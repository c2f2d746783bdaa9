import asyncio
import shutil
from functools import partial
from typing import NamedTuple

import pytest
from discord.http import Route

from bot.cli import main
from bot.settings import NAMES
from tests.process.stand_in import StandIn, places
from tests.process.stock import finish_game, open_services


class Ran(NamedTuple):
    status: int
    out: str
    err: str


@pytest.fixture(autouse=True)
def empty_folder(tmp_path, monkeypatch):
    """Away from the developer's own settings, and from Discord."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Route, "BASE", "offline://")
    for name in NAMES:
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def cli(capsys):
    def run(*words):
        return Ran(main(list(map(str, words))), *capsys.readouterr())

    return run


@pytest.fixture
async def discord():
    async with StandIn(places(1)) as stand_in:
        yield stand_in


@pytest.fixture
def online(cli, discord, monkeypatch):
    """Like `cli`, but aimed at the stand-in, which answers while the command runs in a thread."""
    monkeypatch.setattr(Route, "BASE", f"http://{discord.address}/cli/api")
    return partial(asyncio.to_thread, cli)


@pytest.fixture
def database(played, tmp_path):
    """At the default path, with a few finished games."""
    return shutil.copy(played, tmp_path / "tribalance.db")


@pytest.fixture(scope="session")
def played(tmp_path_factory):
    async def fill(path):
        async with open_services(path) as services:
            for seed in range(3):
                await finish_game(services, places(1)[0], seed=seed)
        return path

    return asyncio.run(fill(tmp_path_factory.mktemp("played") / "games.db"))
