"""Discord fails, things vanish, and the game goes on."""

import asyncio
import re

import pytest

from bot.cogs.payload import Payload
from bot.computer.workers import Workers
from bot.rules.record import Record
from bot.sessions.standings import scoring
from bot.sessions.times import DAY
from tests.e2e import simulator
from tests.e2e.messages import (
    click_on,
    files_of,
    labels,
    pick,
    text_of,
    told,
)
from tests.e2e.players import past_the_opening


async def move(world, game, channel=None):
    return await game.type(world.players[0], channel or world.channel, game.first_step)


async def test_a_refused_acknowledgement_leaves_the_move_whole_and_shown(world, game):
    await world.start(game)
    world.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    await move(world, game)

    assert len(world.log()) == 1
    assert world.mover() is world.players[1]
    await world.players[1].slash(world.channel, f"{game} board")
    assert world.mover() is world.players[1]
    assert len(world.public()) == 1


async def test_a_board_that_did_not_get_through_is_posted_later(world, game):
    await world.start(game)
    world.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=2)
    await move(world, game)
    assert world.mover() is world.players[0]

    await world.wait(90)
    assert world.mover() is world.players[1]
    assert len(world.public()) == 1


async def test_a_result_that_did_not_get_through_is_shown_by_board(world, game):
    await world.start(game)
    world.env.inject_error("POST", "/interactions/*/callback", status=404, code=10062)
    world.env.inject_error("POST", "/channels/*/messages", status=503)
    await world.players[0].slash(world.channel, f"{game} resign")
    await world.players[1].slash(world.channel, f"{game} board")
    assert world.is_over()


async def test_slow_drawing_is_acknowledged_in_time_and_holds_up_no_other_game(world, game, monkeypatch):
    other = await world.new_channel()
    for channel in (world.channel, other):
        await world.start(game, channel=channel)
    draw, delays = Payload.of, [5]

    async def slowly(*arguments, **keywords):
        if delays:
            await world.env.external_wait(asyncio.sleep(delays.pop()), reason="slow drawing")
        return await draw(*arguments, **keywords)

    monkeypatch.setattr(Payload, "of", slowly)
    slow = await move(world, game)
    await move(world, game, other)
    assert world.mover(other) is world.players[1]
    await world.wait(2.9)
    assert slow.acknowledged
    await world.wait(2.2)

    assert world.mover() is world.players[1]
    assert world.pings().count(world.players[1].id) == 2
    assert not any(message.flags.loading for message in world.channel.history(viewer=world.players[0]))


async def test_a_slow_search_is_acknowledged_in_time(world, game, monkeypatch):
    await world.players[0].slash(world.channel, f"{game} start", computer="easy", first="me")
    search = Workers.hint

    async def slowly(*arguments):
        await world.env.external_wait(asyncio.sleep(5), reason="a slow search")
        return await search(*arguments)

    monkeypatch.setattr(Workers, "hint", slowly)
    answer = await world.players[0].slash(world.channel, f"{game} hint")
    await world.wait(2.9)
    assert answer.acknowledged
    await world.wait(2.2)
    assert "Hint:" in told(answer)


@pytest.mark.parametrize("by_moving", [False, True])
async def test_a_deleted_board_is_posted_again(world, game, by_moving):
    await world.start(game)
    world.env.backend.delete_message(world.channel.id, world.board().id)
    await (move(world, game) if by_moving else world.manager.slash(world.channel, f"{game} board"))
    [board] = world.public()
    assert len(files_of(board)) == 1


async def test_a_board_deleted_in_the_computers_turn_is_posted_again(world, game):
    await world.players[0].slash(world.channel, f"{game} start", computer="easy", first="me")
    await move(world, game)
    world.env.backend.delete_message(world.channel.id, world.board().id)
    await world.wait(2)
    assert world.mover() is world.players[0]


@pytest.mark.parametrize("while_down", [False, True])
@pytest.mark.parametrize("gone", ["channel", "server"])
async def test_a_game_whose_place_is_gone_ends_unrated_and_other_clocks_run_on(world, game, gone, while_down):
    await world.start(game, clock="2 minutes")
    await past_the_opening(world, game)
    elsewhere = await world.new_guild("Elsewhere")
    lobby = elsewhere.create_text_channel("games")
    await elsewhere.add_member(world.players[0].user).slash(lobby, f"{game} start")

    def vanish():
        backend = world.env.backend
        backend.delete_channel(world.channel.id) if gone == "channel" else backend.remove_guild(
            world.guild.id
        )

    await world.restart(meanwhile=vanish) if while_down else vanish()
    await world.wait(DAY + 1)

    assert world.sql("SELECT stopped, unrated FROM games") == [("channel gone", "stopped")]
    assert world.sql("SELECT * FROM standings") == []
    assert "expired" in text_of(world.board(lobby))


@pytest.mark.parametrize("state", ["archived", "locked"])
async def test_a_game_goes_on_when_its_thread_is_reopened(world, game, state):
    await world.manager.slash(world.channel, "games settings", threads=True)
    await world.players[0].slash(world.channel, f"{game} start", first="me")
    [thread] = world.channel.threads
    await pick(world.players[1], world.board(thread), "Join")
    if world.can_begin(thread):
        await pick(world.players[0], world.board(thread), "Begin")

    world.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": True, state: True})
    await world.wait(0.9 * DAY if state == "archived" else 3 * DAY)
    world.env.backend.edit_channel(thread.id, {}, thread_metadata={"archived": False, "locked": False})
    await world.env.settle()
    await move(world, game, thread)

    assert len(world.log()) == 1
    assert world.mover(thread) is world.players[1]


async def test_where_the_bot_may_not_post_interactions_carry_the_game(world, game):
    await world.deny(send_messages=True)
    await world.players[0].slash(world.channel, f"{game} start", first="me")
    assert "Send Messages" in text_of(world.board())
    await pick(world.players[1], world.board(), "Join")
    if world.can_begin():
        await pick(world.players[1], world.board(), "Begin")
    await move(world, game)
    assert world.mover() is world.players[1]
    assert len(world.public()) == 1


async def test_an_edit_of_the_board_shows_its_image_once(world, game):
    await world.start(game)
    await world.restart(down_for=DAY)
    assert world.board().edited_at
    assert len(files_of(world.board())) == 1


@pytest.mark.logs_errors
async def test_an_unexpected_error_gets_an_apology_and_stores_nothing(world, game, monkeypatch, caplog):
    await world.start(game)
    await past_the_opening(world, game)
    before = world.log()
    with monkeypatch.context() as patch:
        patch.setattr(scoring, "rate", lambda *_arguments: 1 / 0)
        apology = told(await world.players[0].slash(world.channel, f"{game} resign"))

    assert re.search(r"reference `(\w+)`", apology)[1] in caplog.text
    assert "ZeroDivisionError" in caplog.text
    assert world.log() == before
    await world.players[0].slash(world.channel, f"{game} resign")
    assert world.is_over()


@pytest.mark.logs_errors
async def test_one_unreadable_game_does_not_stop_the_others(world, game):
    other = await world.new_channel()
    for channel in (world.channel, other):
        await world.start(game, channel=channel, clock="2 minutes")
        await move(world, game, channel)
    world.sql("UPDATE entries SET text = 'nonsense' WHERE game_id = 1")
    await world.restart()
    await world.wait(121)

    assert world.is_over(other)
    seen = simulator.snapshot(world.env, world.board())
    button = click_on(world.board(), labels(world.board())[0])
    click = world.send_click(world.players[1], seen, button.custom_id)
    await world.env.settle()
    assert "cannot be read" in told(click)
    assert "channel is free" in told(await world.players[1].slash(world.channel, "games end"))
    await world.players[1].slash(world.channel, f"{game} start")
    assert "Join" in labels(world.board())
    assert world.log()[0] == "nonsense"


@pytest.mark.logs_errors
async def test_a_command_that_we_do_not_have_is_still_answered(world):
    answer = world.send_command(world.players[0], "games nonsense")
    await world.env.settle()
    assert "reference" in told(answer)


@pytest.mark.logs_errors
async def test_a_bug_in_reading_a_game_is_not_taken_for_damage(world, game, monkeypatch, caplog):
    await world.start(game)
    await world.restart()
    with monkeypatch.context() as patch:
        patch.setattr(Record, "replay", lambda _record: {}["a bug"])
        assert "reference" in told(await world.players[2].slash(world.channel, "games end"))
    assert "KeyError" in caplog.text
    assert world.sql("SELECT stopped FROM games") == [(None,)]
