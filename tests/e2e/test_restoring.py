"""The real bot, before and after the `restore` command."""

import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

from bot.cli import main
from bot.sessions.times import DAY, HOUR, MINUTE
from data.backup import back_up
from tests.data.files import damage_table, query
from tests.e2e import simulator
from tests.e2e.messages import pick, text_of, told
from tests.features.puzzles.conftest import found_once as found_once
from tests.features.tournaments.hall import Hall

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


@pytest.mark.parametrize("harm", HARMS)
async def test_no_number_is_given_out_twice(world, save, restore, harm):
    backup, hall, games, tournaments = save(), Hall(world), [], []
    for _again in range(3):
        await world.players[0].slash(await world.new_channel(), "tribalance start")
        await hall.say(hall.organiser, "create", game="tribalance")
        games += world.sql("SELECT id FROM games")
        tournaments += world.sql("SELECT id FROM tournaments")
        assert (NOT_APPLIED in await restore(backup, HARMS[harm])) != (harm in ("whole", "damaged elsewhere"))
    assert (len(set(games)), len(set(tournaments))) == (3, 3)
    assert harm != "whole" or games == [(1,), (2,), (3,)]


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


@pytest.mark.features
async def test_a_deletion_takes_them_out_of_a_tournament(world, save, restore):
    await (hall := Hall(world)).gather(4)
    backup = save()
    await forget(world, world.players[3])
    # Nothing is stored about this one by the time that they ask.
    await hall.say(world.players[2], "leave")
    await forget(world, world.players[2])
    await restore(backup)
    assert len((await hall.export())["standings"]) == 2
    await restore(backup)
    assert world.players[3].id not in users(world)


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


@pytest.mark.features
async def test_bars_and_voids_are_as_the_managers_left_them(world, save, restore):
    barred, _, pardoned, leaver = world.players
    await world.start("tribalance")
    await barred.slash(world.channel, "tribalance resign")
    await world.start("tribalance")
    await world.manager.slash(world.channel, "manage bar", player=pardoned)
    backup = save()
    for command, player in ("bar", barred), ("bar", leaver), ("unbar", pardoned):
        await world.manager.slash(world.channel, f"manage {command}", player=player)
    await pick(
        world.manager,
        (await world.manager.slash(world.channel, "manage void", game=1)).response,
        "Void the game",
    )
    await forget(world, leaver)

    await restore(backup)
    assert set(world.sql("SELECT user_id FROM bars")) == {(barred.id,), (leaver.id,)}
    assert world.sql("SELECT unrated FROM games ORDER BY id") == [("voided",), ("barred",)]
    assert leaver.id not in users(world)
    assert world.manager.mention in told(await world.manager.slash(world.channel, "manage log"))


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


@pytest.mark.parametrize("has_begun_since", [False, True])
@pytest.mark.features
async def test_a_tournaments_one_message_shows_it_as_it_was_put_back(world, save, restore, has_begun_since):
    await (hall := Hall(world)).gather(3)
    backup, text = save(), hall.text
    await hall.press(world.players[3], "Join")
    if has_begun_since:
        await hall.say(hall.organiser, "begin")
    await restore(backup)
    assert hall.text == text


@pytest.mark.usefixtures("found_once")
@pytest.mark.features
async def test_the_days_puzzles_are_not_posted_a_second_time(world, save, restore):
    await world.restart(down_for=DAY - world.env.now().timestamp() % DAY + 23 * HOUR)
    await pick(
        world.manager, (await world.manager.slash(world.channel, "games puzzle")).response, "Post daily"
    )
    await world.wait(1)
    backup = save()
    await world.wait(2 * HOUR)
    assert len(world.public()) == 2
    await restore(backup)
    assert len(world.public()) == 2
