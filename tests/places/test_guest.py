"""As a user install, against the model of Discord, which enforces what a guest may do."""

from asyncio import sleep

import pytest
from discord import ChannelType

from bot.rules.games import GAMES
from bot.sessions.places import Caller, Place, PlaceKind
from tests.discord_model.payloads import APPLICATION_ID, Mention
from tests.simulation.scenario import ANN, BEN, CAI, DAY, HOUR, MINUTE, Table, both_games, scenario, settled
from tests.simulation.test_scenarios_places import restart

PLACES = {
    "chat": lambda discord: discord.add_chat(ANN),
    "group": lambda discord: discord.add_chat(ANN, kind=ChannelType.group),
    "server": lambda discord: discord.add_foreign_server(ANN),
}


def guest_table(world, game="tribalance", where="chat"):
    """Only Ann has installed the app."""
    return Table(world, game, PLACES[where](world.discord))


def watch_refusals(world):
    """Every request that Discord turns down from now on."""
    refused = []
    world.network.observers.append(
        lambda request, answer: (
            refused.append((request.method, request.path)) if answer.status >= 400 else None
        )
    )
    return refused


async def press(table, user_id, action, reading=None):
    reading = reading or table.board
    return await settled(table.world.click(table.place, user_id, reading, reading.offering(action)[0]))


async def with_a_friend(table, **options):
    await table.type(ANN, "start", first="me", **options)
    await press(table, BEN, "join")
    await press(table, ANN, "begin")
    return table


def texts(world, place, *, private=False):
    return [each.text for each in world.visible(place) if each.is_private == private]


def timers(world):
    """The channels' timers that will ring within a day."""
    return world.ledger.rows("SELECT kind FROM timers WHERE channel_id AND due_at < ?", world.now() + DAY)


@pytest.mark.parametrize("where", PLACES)
@scenario
async def test_two_people_finish_a_game_by_the_buttons_with_an_hour_between_moves(world, where):
    table, refused = guest_table(world, where=where), watch_refusals(world)
    await with_a_friend(table, wobble=False, clock="2 minutes")
    while table.stored.is_open:
        assert [(board.mover, board.deadline) for board in world.live(table.place)] == [
            (table.stored.mover, None)
        ]
        world.host.sleep(HOUR)
        await sleep(MINUTE)
        if len(table.stored.log) == 5:
            await restart(world)
        await table.tap_turn()

    assert table.stored.positions[-1].outcome
    assert not any(entry.startswith(("timeout", "resign")) for entry in table.stored.log)
    [result] = world.results(table.place)
    assert "Unrated, because I am only a guest" in result.text
    assert world.ledger.rows("SELECT * FROM ratings") == []
    assert refused == []


@scenario
async def test_the_limits_are_said_once_with_the_invite_link(world):
    table = await with_a_friend(guest_table(world))
    await table.tap_turn()
    await table.type(ANN, "start", computer="easy", first="me")
    [note] = [text for text in texts(world, table.place) if "no clocks or ratings" in text]
    assert f"oauth2/authorize?client_id={APPLICATION_ID}" in note
    assert not any("⚠️ I am not a member" in change.reading.text for change in world.changes)

    _board, reminder = world.answers(await table.type(ANN, "start", clock="2 minutes"))
    assert (reminder.is_private, reminder.text) == (True, note)


@both_games
@scenario
async def test_the_computer_answers_through_the_interaction(world, game):
    table, refused = guest_table(world, game), watch_refusals(world)
    await table.type(ANN, "start", computer="easy", first="me")
    while table.stored.positions[-1].setting_up:
        await table.pass_turn()
        await table.until_shown(within=10)
    for _turn in range(2):
        world.host.sleep(HOUR)
        exchange = await table.pass_turn()
        await table.until_shown(within=10)
        assert [change.exchange for change in world.changes if change.reading.is_live][-1] is exchange
    assert refused == []


@scenario
async def test_a_computers_move_that_a_restart_kept_from_the_chat_is_a_press_away(world):
    table = guest_table(world)
    await table.type(ANN, "start", computer="easy", first="me")
    table.send_turn()
    await world.until(lambda: table.board.is_thinking, within=5, what="the computer's turn")
    world.host.kill()
    await world.start()
    await sleep(HOUR)
    assert (len(table.stored.log), table.board.is_thinking) == (2, True)
    assert timers(world) == []
    await press(table, ANN, "refresh")
    assert table.is_shown


@scenario
async def test_a_move_made_elsewhere_waits_quietly_for_the_next_press(world):
    table = await with_a_friend(guest_table(world))
    await sleep(HOUR)
    refused, services = watch_refusals(world), world.host.bot.services
    caller = Caller(ANN, Place(None, table.place.channel_id, PlaceKind.GUEST))
    await services.play.move(caller, table.stored.id, 0, [GAMES["tribalance"].parse("place 1 D2")])
    await sleep(20 * MINUTE)
    assert (table.board.mover, timers(world), refused) == (ANN, [], [])
    await press(table, BEN, "more")
    assert [board.mover for board in world.live(table.place)] == [BEN]


@scenario
async def test_an_idle_game_is_in_nobodys_way_and_can_be_played_on(world):
    table = await with_a_friend(guest_table(world, where="group"))
    idle, board = table.stored, table.board
    await table.type(ANN, "start", first="me")
    await press(table, CAI, "join")
    await press(table, CAI, "begin")
    await table.tap_turn()
    world.host.sleep(20 * DAY)
    await sleep(MINUTE)

    [refusal] = world.answers(await table.type(ANN, "place", piece=1, space="F4"))
    assert "not your turn" in refusal.text, "A typed move is for the game that was played last."
    await press(table, ANN, "step", board)
    await table.type(ANN, "place", piece=1, space="D2")
    assert (len(idle.log), len(table.stored.log)) == (1, 1)
    assert board.game_id == table.board.game_id == idle.id


@scenario
async def test_a_friend_without_the_commands_can_agree_to_abandon(world):
    table = await with_a_friend(guest_table(world))
    await settled(world.command(table.place, ANN, "games abandon"))
    [more] = world.answers(await press(table, BEN, "more"))
    [question] = world.answers(await press(table, BEN, "quit", more))
    await press(table, BEN, "abandon", question)
    assert "agreed to abandon" in world.results(table.place)[0].text
    assert world.live(table.place) == []


@scenario
async def test_a_lobby_waits_for_days_and_its_end_is_no_news(world):
    table = guest_table(world)
    await table.type(ANN, "start", opponent=Mention(BEN))
    assert table.board.deadline == pytest.approx(world.now() + 7 * DAY, abs=10)
    await sleep(2 * HOUR)
    await press(table, BEN, "join")
    assert table.stored.people == [ANN, BEN]

    await sleep(HOUR)
    world.ledger.rows("UPDATE games SET deadline = ?", world.now())
    world.ledger.rows("UPDATE timers SET due_at = ?", world.now())
    await world.until(lambda: table.stored.is_deleted, within=2 * MINUTE, what="the lobby to close")
    [answer] = world.answers(await press(table, BEN, "begin"))
    assert "no longer exists" in answer.text


@scenario
async def test_a_muted_friend_does_not_take_the_board_from_the_others(world):
    table = guest_table(world, where="server")
    world.discord.channel_at(table.place).server.muted.add(BEN)
    await with_a_friend(table)
    for _turn in range(4):
        await sleep(20 * MINUTE)
        await table.tap_turn()
        assert [board.mover for board in world.live(table.place)] == [table.stored.mover]


@scenario
async def test_a_muted_installer_is_told_so_and_can_play_the_computer(world):
    table = guest_table(world, where="server")
    world.discord.channel_at(table.place).server.muted.add(ANN)
    board, note = world.answers(await table.type(ANN, "start", computer="easy", first="me"))
    assert board.is_private
    assert "Use External Apps" in note.text
    await press(table, ANN, "more", board)
    assert any(
        each.message["id"] == board.message["id"] and each.mover == ANN for each in world.visible(table.place)
    )


@scenario
async def test_no_more_than_five_follow_ups_are_tried(world):
    table = guest_table(world)
    for _game in range(7):
        await table.type(ANN, "start", computer="easy", first="me")
    await sleep(HOUR)
    refused, services = watch_refusals(world), world.host.bot.services
    await services.deliveries.stop_clocks(list(world.ledger.games), world.now())
    exchange = await settled(world.command(table.place, ANN, "games mine"))
    await sleep(MINUTE)
    assert (exchange.follow_ups, refused) == (5, [])


@scenario
async def test_forgetting_in_a_chat_leaves_only_what_is_also_the_friends(world):
    table = await with_a_friend(guest_table(world))
    shared = table.stored
    await table.type(ANN, "start", computer="easy", first="me")
    question, copy = world.answers(await settled(world.command(table.place, ANN, "games forget")))
    assert copy.files == ["my-data.json"]
    await press(table, ANN, "forget", question)
    assert world.ledger.rows("SELECT id FROM games") == [(shared.id,)]
    assert world.ledger.rows("SELECT user_id FROM people") == [(BEN,)]
    assert "A former player" in world.results(table.place)[0].text


@scenario
async def test_a_guests_game_goes_on_unrated_when_the_server_adds_the_bot(world):
    table = await with_a_friend(guest_table(world, where="server"))
    server = world.discord.channel_at(table.place).server
    server.has_bot, server.installers = True, set()
    await restart(world)
    await table.pass_turn()
    assert (table.is_shown, table.board.deadline) == (True, None)
    await table.type(BEN, "resign")
    for user_id in (ANN, BEN):
        await table.type(user_id, "rematch")
    assert table.board.deadline == pytest.approx(world.now() + DAY, abs=10)
    assert "Rated game" in table.board.text


@pytest.mark.features
@pytest.mark.parametrize(("installs", "contexts"), [([0], [0, 1]), ([0, 1], [0, 1, 2])])
@scenario
async def test_the_commands_follow_the_installs_that_the_app_allows(world, installs, contexts):
    for allowed in ([0, 1], installs):
        world.discord.application["integration_types_config"] = {str(each): {} for each in allowed}
        await restart(world)
    sent = {each["name"]: (each["integration_types"], each["contexts"]) for each in world.discord.commands}
    assert sent["tribalance"] == sent["pipeline"] == sent["games"] == (installs, contexts)
    assert sent["manage"] == ([0], [0])
    assert world.host.failed_starts == 0


@scenario
async def test_direct_messages_that_are_closed_stop_the_clock_and_are_seldom_tried(world):
    table = Table(world, "tribalance", world.discord.add_direct_messages())
    await table.type(ANN, "start", computer="easy", first="me", clock="15 minutes")
    await restart(world)
    world.discord.channel_at(table.place).denied.send_messages = True
    await sleep(HOUR)
    refused = watch_refusals(world)
    await sleep(3 * HOUR)
    assert table.stored.is_open
    assert 0 < len(refused) <= 6
    await table.pass_turn()
    await table.until_shown(within=10)
