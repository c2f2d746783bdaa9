"""Against computers alone: in direct messages, without a clock, and taken up again."""

import json

import pytest

from bot.sessions.times import DAY, HOUR
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import files_of, labels, menus, pick, text_of, told, whole_text
from tests.e2e.players import by_commands, by_controls, play_out


async def against_the_computer(player, channel, **options):
    return await player.slash(channel, "tribalance start", computer="easy", first="me", **options)


class Direct:
    """A person in the bot's direct messages, who acts as a member does in a channel."""

    def __init__(self, member):
        self.user, self.id, self.channel = member.user, member.id, member.user.dm_channel
        self.click, self.select = self.user.click, self.user.select

    async def slash(self, _channel, name, **options):
        return await self.user.slash(name, **options)

    async def autocomplete(self, _channel, *arguments, **options):
        return await self.user.autocomplete(*arguments, **options)

    async def type(self, name, **options):
        return await self.user.slash(name, **options)


@pytest.fixture
def direct(world):
    return Direct(world.players[0])


async def test_a_whole_game_in_direct_messages_across_a_restart(world, game, direct):
    private = world.private
    world.players[0], world.private = direct, lambda _player, channel: private(direct.user, channel)
    await direct.type(f"{game} start", computer="easy", first="me", **game.near_goal, **game.few_turns)
    await play_out(
        world,
        game,
        by_controls,
        direct.channel,
        until=lambda: len(world.log()) > 2 and not world.mover(direct.channel),
    )
    assert "is thinking" in text_of(world.board(direct.channel))
    await world.restart(down_for=2 * HOUR)
    await play_out(world, game, by_commands, direct.channel)

    [result] = world.public(direct.channel)
    assert "Unrated" in text_of(result)
    assert "Computer (easy)" in told(await direct.type(f"{game} history"))
    assert "1 game" in told(await direct.type(f"{game} stats"))
    assert files_of((await direct.type(f"{game} replay")).response)
    assert "only in servers" in told(await direct.type(f"{game} leaderboard"))
    await pick(direct, result, "Rematch")
    assert world.sql("SELECT place, clock, began_at IS NOT NULL FROM games") == [("direct", 0, 1)] * 2


async def test_a_lobby_in_direct_messages_is_for_computers(world, direct):
    assert "Only you can see" in told(await direct.type("pipeline start", opponent=world.players[1].user))
    await direct.type("pipeline start", first="me")
    lobby = world.board(direct.channel)
    assert {"Join", "Call for players"}.isdisjoint(labels(lobby))
    assert "Unrated" in text_of(lobby)
    for level in ("easy", "medium", "easy"):
        await pick(direct, world.board(direct.channel), f"Computer ({level})")
    assert world.mover(direct.channel).id == direct.id


async def test_a_second_game_in_direct_messages_sets_the_first_aside_if_asked(world, direct):
    await against_the_computer(direct, None)
    offer = await direct.type("pipeline start", computer="easy", first="me")
    assert world.sql("SELECT game FROM games") == [("tribalance",)]
    await pick(direct, offer.response, "Set it aside")
    assert world.sql("SELECT game, shares_channel FROM games") == [("tribalance", 1), ("pipeline", 0)]

    await pick(direct, (await direct.type("games mine")).response, "Take up Tribalance")
    assert world.sql("SELECT game, shares_channel FROM games") == [("tribalance", 0), ("pipeline", 1)]
    assert len(world.public(direct.channel)) == 2
    assert "Tribalance" in text_of(world.board(direct.channel))


async def test_the_board_in_direct_messages_is_in_the_players_language(world, direct):
    world.locales[direct.id] = "da"
    await against_the_computer(direct, None)
    await direct.type("tribalance place", piece=1, space="D2")
    await world.wait(2)
    assert "Din tur" in text_of(world.board(direct.channel))
    await direct.type("games settings", my_language="en")
    await direct.type("tribalance board")
    assert "Your turn" in text_of(world.board(direct.channel))


async def test_data_is_sent_and_forgotten_in_direct_messages(world, direct):
    await against_the_computer(direct, None)
    await direct.type("tribalance resign")
    await against_the_computer(direct, None)
    copy = json.loads(await files_of((await direct.type("games data")).response)[0].read())
    assert [each["channel_id"] for each in copy["games"]] == [str(direct.channel.id)] * 2
    assert len(world.sql("SELECT * FROM games")) == 2

    assert "deleted" in told(
        await pick(direct, (await direct.type("games forget")).response, "Delete my data")
    )
    for table in ("people", "games", "results", "deliveries"):
        assert world.sql(f"SELECT * FROM {table}") == []
    assert world.sql("SELECT * FROM timers WHERE channel_id = ?", direct.channel.id) == []


@pytest.mark.parametrize("through", ["the option", "the lobby"])
async def test_there_is_no_clock_unless_one_is_asked_for(world, through):
    player, other_channel = world.players[0], await world.new_channel()
    await world.manager.slash(world.channel, "games settings", clock="2 minutes")
    for channel, options in ((world.channel, {}), (other_channel, {"clock": "15 minutes"})):
        if through == "the option":
            await against_the_computer(player, channel, **options)
        else:
            await player.slash(channel, "tribalance start", first="me", **options)
            await pick(player, world.board(channel), "Computer (easy)")
            await pick(player, world.board(channel), "Begin")
    assert "runs out" not in text_of(world.board())
    await world.wait(HOUR)
    assert world.mover() is player
    assert "ran out of time" in text_of(world.board(other_channel))


async def idle_game(world):
    """The first player's, with one round played, a day ago."""
    await against_the_computer(world.players[0], world.channel)
    await world.players[0].slash(world.channel, "tribalance place", piece=1, space="D2")
    await world.wait(DAY - HOUR)
    assert "already has a game" in told(await world.players[1].slash(world.channel, "tribalance start"))
    await world.wait(HOUR + 10)


async def test_after_a_day_a_game_gives_up_its_channel_and_each_command_finds_its_own(world):
    idler, second, third, _fourth = world.players
    await idle_game(world)
    assert "given up the channel" in text_of(world.board())
    assert (world.sql("SELECT * FROM results"), world.pings()) == ([], [])
    assert "no game" in told(await second.slash(world.channel, "tribalance join"))

    await second.slash(world.channel, "tribalance start", first="me")
    await idler.slash(world.channel, "tribalance join")
    await idler.slash(world.channel, "tribalance leave")
    await third.slash(world.channel, "tribalance join")
    await third.slash(world.channel, "tribalance begin")
    for player in (second, idler):
        await player.slash(world.channel, "tribalance place", piece=1, space="F4")
    assert world.sql("SELECT game_id, count(*) FROM entries GROUP BY game_id") == [(1, 3), (2, 1)]
    await idler.slash(world.channel, "games abandon")
    assert world.sql("SELECT id FROM games WHERE ended_at IS NULL") == [(2,)]


@pytest.mark.parametrize(
    "where", ["the same channel", "direct messages", "a busy channel", "one without threads"]
)
async def test_a_game_is_taken_up_wherever_its_player_is(world, direct, where):
    player, channel = world.players[0], world.channel
    await idle_game(world)
    await world.restart()
    old_board = world.board()
    if where == "direct messages":
        player, channel = direct, direct.channel
    elif where != "the same channel":
        await against_the_computer(world.players[1], channel)
        await world.deny(create_public_threads=where == "one without threads")

    mine = await player.slash(channel, "games mine")
    assert "set aside" in told(mine)
    await pick(player, mine.response, "Take up")
    await world.wait(11)
    channel = channel.threads[0] if where == "a busy channel" else channel
    assert world.mover(channel).id == player.id
    assert old_board.id not in [message.id for message in world.public()]
    await player.slash(channel, "tribalance place", piece=1, space="F4")
    assert world.sql("SELECT game_id, count(*) FROM entries") == [(1, 3)]


async def test_a_game_out_of_reach_can_be_left_from_the_list_but_only_by_its_player(world, direct):
    await against_the_computer(world.players[0], world.channel)
    mine = await direct.type("games mine")
    await pick(direct, mine.response, "Tribalance, game 1")
    question = await pick(direct, mine.response, "Resign")
    await pick(direct, question.response, "Offer to abandon")
    assert "No result" in text_of(world.board())

    await world.start(TRIBALANCE)
    assert menus((await direct.type("games mine")).response) == []
    assert "no game" in whole_text(await direct.type("tribalance resign"))
