"""The real bot, before and after the `restore` command."""

import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from bot.cli import main
from bot.sessions.times import DAY, MINUTE
from data.backup import back_up
from tests.data.files import damage_table, query
from tests.e2e import simulator
from tests.e2e.messages import pick, text_of

NOT_APPLIED = "could not be applied again"


@pytest.fixture
def save(world, tmp_path_factory):
    def save():
        back_up(world.path, file := tmp_path_factory.mktemp("saved") / "games.bak")
        return file

    return save


@pytest.fixture
def restore(world, monkeypatch, capsys):
    """Stops the bot, does the harm, restores, and starts the bot. Returns what the host was told."""

    async def restore(file, harm=lambda _path: None):
        now = world.env.now().timestamp()
        monkeypatch.chdir(file.parent)
        monkeypatch.setenv("DATABASE_PATH", str(world.path))
        monkeypatch.setattr("bot.cli.restore.time", SimpleNamespace(time=lambda: now), raising=False)

        def meanwhile():
            harm(world.path)
            with ThreadPoolExecutor() as thread:
                assert thread.submit(main, ["restore", str(file)]).result() == 0

        await world.restart(meanwhile=meanwhile)
        await world.wait(MINUTE)
        return capsys.readouterr().out

    return restore


async def forget(world, player):
    await pick(player, (await player.slash(world.channel, "games forget")).response, "Delete my data")


def is_stored(world, snowflake):
    return snowflake.to_bytes(8) in world.path.read_bytes()


def users(world):
    return {user_id for (user_id,) in world.sql("SELECT user_id FROM people")}


def other_database(path):
    query(path, "UPDATE lineage SET id = id + 1")
    query(path, "UPDATE sqlite_sequence SET seq = 1")


HARMS = {
    "whole": lambda _path: None,
    "damaged elsewhere": lambda path: damage_table(path, "entries"),
    "damaged": lambda path: damage_table(path, "sqlite_sequence"),
    "missing": lambda path: path.unlink(),
    "another": other_database,
}


async def test_someone_who_was_deleted_stays_deleted_whichever_backups_are_tried(world, save, restore):
    opponent, leaver, newcomer, _ = world.players
    before_they_came = save()
    await world.start("tribalance")
    backup = save()
    await forget(world, leaver)
    await newcomer.slash(world.channel, "games settings", pings=False)

    said = await restore(backup)
    assert "people deleted 1" in said
    assert (users(world), is_stored(world, leaver.id)) == ({opponent.id}, False)
    assert "A former player resigned" in text_of(world.board())
    await restore(before_they_came)
    await restore(backup)
    assert users(world) == {opponent.id}
    await restore(world.path.with_name(re.search(r"games\.db\.replaced\S+bak", said)[0]))
    assert users(world) == {opponent.id, newcomer.id}


async def test_a_server_that_was_deleted_stays_deleted_though_it_has_come_back(world, save, restore):
    await world.start("tribalance")
    backup = save()
    with simulator.bot_removed(world.env, world.guild.id):
        await world.wait(1)
        world.sql("UPDATE guilds SET removed_at = removed_at - ?", 30 * DAY)
        world.sql("UPDATE timers SET due_at = 0 WHERE kind = 'removal'")
        await world.wait(2 * MINUTE)
    await world.wait(1)
    await world.players[2].slash(world.channel, "pipeline start", computer="easy", first="me")
    since_its_return = save()
    assert "servers deleted 1" in await restore(backup)
    assert world.sql("SELECT id FROM games UNION SELECT id FROM people") == []
    await restore(since_its_return)
    assert world.sql("SELECT game FROM games") == [("pipeline",)]


@pytest.mark.parametrize("harm", ["whole", "missing"])
async def test_links_end_and_running_games_are_put_back(world, save, restore, harm):
    await world.start("tribalance")
    columns = "digest, person_id, can_play, place, channel_id, language, lapses_at"
    world.sql(f"INSERT INTO links ({columns}) VALUES ('key', 1, 1, 'direct', 1, 'en', 1e12)")
    backup = save()
    await world.players[0].slash(world.channel, "tribalance place", piece=1, space="D2")
    pinged = len(world.pings())
    await restore(backup, HARMS[harm])
    assert world.sql("SELECT * FROM links") == []
    assert world.mover() is world.players[0]
    assert world.players[0].id in world.pings()[pinged:]
