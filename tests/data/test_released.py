"""A database from the first release keeps working in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import pytest

from bot.sessions.games.session import Caller
from bot.sessions.standings.scoring import Ranking
from data.guilds import GuildSettings
from tests.data.files import query
from tests.process.stock import any_step, open_services


@pytest.fixture
async def services(tmp_path):
    with closing(sqlite3.connect(tmp_path / "released.db")) as database:
        database.executescript(Path(__file__).with_name("version_1.sql").read_text())
    async with open_services(tmp_path / "released.db") as opened:
        yield opened


def caller_of(session, player):
    return Caller(player.user_id, session.channel_id, session.guild_id)


@pytest.mark.usefixtures("services")
def test_it_ends_up_with_the_schema_of_a_new_database(path):
    """This fails if a released migration is edited. Add a new one instead."""
    schema = "SELECT sql FROM sqlite_master ORDER BY name"
    assert query(path.with_name("released.db"), schema) == query(path, schema)


async def test_its_results_and_settings_are_kept(services):
    finished = await services.store.get(1)
    caller = caller_of(finished, finished.players[0])
    leaderboard = await services.archive.leaderboard(caller, "tribalance", Ranking.RATING, page=1)
    assert finished.state.scores == (81, 90)
    assert ([line.value for line in leaderboard.lines], leaderboard.own.rank) == ([1105, 895], 2)
    assert await services.servers.settings(finished.guild_id) == GuildSettings("da", clock=900, threads=True)


@pytest.mark.parametrize(
    ("game_id", "entries"), [(2, 4), (3, 24), (4, 3)], ids=["computer", "mid-turn", "setting up"]
)
async def test_its_running_games_go_on(services, game_id, entries):
    session = await services.store.get(game_id)
    move = any_step(session.state, Random(1))
    after = await services.play.move(caller_of(session, session.mover), game_id, entries, [move])
    assert after.log[entries].startswith(str(move))


async def test_its_invitation_can_be_accepted(services):
    lobby = await services.store.get(5)
    joined = await services.lobbies.join(caller_of(lobby, lobby.players[1]), lobby.id)
    assert (len(lobby.seated), len(joined.seated)) == (1, 2)
