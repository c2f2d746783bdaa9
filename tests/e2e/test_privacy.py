import json
from io import BytesIO
from zipfile import ZipFile

import pytest

from bot.rules.record import Record
from bot.sessions.times import DAY
from tests.data.files import multiply
from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e import simulator
from tests.e2e.messages import (
    files_of,
    pick,
    text_of,
    told,
)
from tests.e2e.players import past_the_opening, won_by_first_player


def traces(world, snowflake):
    """The database files that hold the id, as text or as any width of SQLite integer."""
    forms = [str(snowflake).encode(), snowflake.to_bytes(8).lstrip(b"\0")]
    return [
        path.name for path in world.path.parent.iterdir() if any(form in path.read_bytes() for form in forms)
    ]


async def test_forget_offers_my_data_asks_once_and_leaves_no_trace(world, game):
    opponent, leaver = world.players[:2]
    running, lobby = await world.new_channel(), await world.new_channel()
    await won_by_first_player(world, game)
    await world.start(game, channel=running)
    await past_the_opening(world, game, running)
    await leaver.slash(lobby, f"{game} start")
    await leaver.slash(lobby, "games settings", pings=False)

    answer = await leaver.slash(lobby, "games forget")
    question, [copy] = answer.response, answer.followups
    data = json.loads(await files_of(copy)[0].read())
    assert (data["user_id"], data["turn_pings"], len(data["games"])) == (str(leaver.id), False, 3)
    assert str(opponent.id) not in json.dumps(data)
    assert traces(world, leaver.id)
    await pick(leaver, question, "Delete my data")

    assert "deleted" in text_of(question)
    assert traces(world, leaver.id) == []
    assert b"player2" not in world.path.read_bytes()
    assert "A former player resigned" in text_of(world.board(running))
    assert "was closed" in text_of(world.board(lobby))
    assert "2 rated games · 2 wins" in told(await opponent.slash(lobby, f"{game} leaderboard"))
    assert told(await opponent.slash(lobby, f"{game} history")).count("with A former player") == 2
    assert "deleted their data" in told(await pick(opponent, world.board(running), "Rematch"))


async def test_keeping_my_data_changes_nothing(world):
    await won_by_first_player(world, TRIBALANCE)
    player = world.players[0]
    await pick(player, (await player.slash(world.channel, "games forget")).response, "Keep it")
    assert player.mention in told(await player.slash(world.channel, "tribalance leaderboard"))


async def test_a_servers_data_is_deleted_thirty_days_after_the_bot_is_removed(world):
    await won_by_first_player(world, TRIBALANCE)
    world.env.backend.remove_guild(world.guild.id)
    await world.wait(DAY)
    await world.restart(down_for=27 * DAY)
    await world.wait(DAY)
    assert traces(world, world.guild.id)
    await world.wait(DAY + 1)

    assert world.sql("SELECT * FROM entries") == []
    for snowflake in (world.guild.id, world.channel.id, world.players[0].id):
        assert traces(world, snowflake) == []


@pytest.mark.slow
async def test_a_server_that_takes_the_bot_back_keeps_its_data(world):
    await won_by_first_player(world, TRIBALANCE)
    with simulator.bot_removed(world.env, world.guild.id):
        await world.wait(DAY)
        assert world.sql("SELECT count(removed_at) FROM guilds") == [(1,)]
    await world.wait(31 * DAY)
    assert world.sql("SELECT count(*) FROM ratings") == [(2,)]


async def test_deleting_never_depends_on_the_copy(world):
    await won_by_first_player(world, TRIBALANCE)
    player = world.players[0]
    world.env.inject_error("POST", "/webhooks/*", status=413, code=40005)
    answers = [await player.slash(world.channel, "games forget") for _again in range(3)]
    assert [bool(files_of(answer.followups[-1])) for answer in answers] == [False, True, False]
    assert "limited to 2 a minute" in told(answers[-1])
    await pick(player, answers[0].response, "Delete my data")
    assert traces(world, player.id) == []


async def test_a_large_copy_is_compressed_and_holds_every_game_without_replaying_any(world, monkeypatch):
    await won_by_first_player(world, TRIBALANCE)
    multiply(world.path, 400)
    with monkeypatch.context() as patch:
        patch.delattr(Record, "positions")
        [copy] = (await world.players[0].slash(world.channel, "games forget")).followups
    with ZipFile(BytesIO(await files_of(copy)[0].read())) as archive:
        games = json.loads(archive.read("my-data.json"))["games"]
    assert [game["number"] for game in games] == list(range(1, 401))
    assert Record.from_json(json.dumps(games[-1]["record"])).replay().outcome.winners == (1,)


async def test_a_copy_holds_no_moves_that_are_still_secret(world):
    await world.start(PIPELINE)
    await PIPELINE.type(world.players[0], world.channel, PIPELINE.first_step)
    [copy] = (await world.players[1].slash(world.channel, "games forget")).followups
    [game] = json.loads(await files_of(copy)[0].read())["games"]
    assert "record" not in game
