"""Danish, play without pictures, and settings."""

import re

import pytest

from bot.sessions.times import MINUTE
from tests.drivers.pipeline import PIPELINE
from tests.drivers.registry import games_for
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import (
    files_in,
    files_of,
    fill_in,
    labels,
    messages_in,
    pick,
    pick_under_more,
    rows_in,
    text_in,
    text_of,
    told,
    whole_text,
)
from tests.e2e.players import by_commands, by_controls, play_out, tap, tiring, type_steps

ENGLISH = re.compile(r"\b(the|your|you|and|board|turn|piece|game|wins?)\b", re.IGNORECASE)


def words_sent(world):
    def words(body):
        yield text_in(body)
        shown = [control for row in rows_in(body) for control in row]
        options = [option for control in shown for option in control.get("options", ())]
        for part in (*files_in(body), *shown, *options):
            yield from (part.get(key) or "" for key in ("label", "placeholder", "description"))

    sent = [text for body in messages_in(world.env.http_requests) for text in words(body)]
    assert sent
    return re.sub(r"`[^`]*`", "", "\n".join(sent))


@pytest.mark.slow
async def test_a_whole_game_in_danish(world, game):
    world.locales.update({player.id: "da" for player in (*world.players, world.manager)})
    await world.manager.slash(world.channel, "games settings", language="da")
    await world.start(game, **game.few_turns, **game.near_goal)
    await play_out(world, game, tiring(by_controls))
    for command in ("rules", "tutorial", "leaderboard", "stats", "history", "replay", "describe", "hint"):
        await world.players[0].slash(world.channel, f"{game} {command}")
    for command in ("help", "mine", "forget"):
        await world.players[0].slash(world.channel, f"games {command}")
    await pick(world.players[0], world.board(), "Analyse")

    assert ("vinder!" in text_of(world.board())) != (await world.record(game)).replay().outcome.is_draw
    assert ENGLISH.findall(words_sent(world)) == []


async def test_the_board_follows_the_server_and_private_answers_the_user(world):
    guild = await world.new_guild("Spilleklubben", preferred_locale="da")
    channel = guild.create_text_channel("spil")
    dane, other = (guild.add_member(player.user) for player in world.players[:2])
    world.locales[dane.id] = "da"
    await other.slash(channel, "tribalance start", computer="easy", first="me")

    assert "Din tur" in text_of(world.board(channel))
    assert "ikke med" in told(await dane.slash(channel, "tribalance resign"))
    assert "pivot" in told(await other.slash(channel, "tribalance place", piece=1, space="E3"))
    await other.slash(channel, "tribalance place", piece=1, space="D2")
    await world.wait(2)
    assert re.search(r"Computer \(let\) (lagde|væltede)", text_of(world.board(channel)))


@pytest.mark.parametrize("take_step", [by_commands, by_controls])
@pytest.mark.slow
async def test_a_whole_game_with_no_images(world, game, take_step):
    await world.deny(attach_files=True)
    await world.start(game, **game.few_turns, **game.near_goal)
    await play_out(world, game, tiring(take_step))
    for command in ("rules", "tutorial", "replay", "stats"):
        await world.players[0].slash(world.channel, f"{game} {command}")

    [result] = world.public()
    assert ("```" in text_of(result)) == game.has_text_diagram
    assert text_of(result).count("Attach Files") == 1
    assert "picture-1" not in str(world.env.http_requests)


async def test_losing_and_regaining_the_permission_in_mid_game(world, game):
    player = world.players[0]
    await player.slash(world.channel, f"{game} start", computer="easy", first="me")
    await tap(world, player, game.first_taps)
    await world.deny(attach_files=True)
    await world.wait(2)
    assert files_of(world.board()) == []
    assert "Attach Files" in text_of(world.board())

    await world.deny()
    await player.slash(world.channel, f"{game} board")
    assert len(files_of(world.board())) == 1
    assert "Attach Files" not in text_of(world.board())


@games_for(seats=3)
async def test_an_upload_that_discord_forbids_falls_back_to_text(world, game):
    await world.start(game, 3, clock="2 minutes")
    await world.wait(100)
    world.env.inject_error("POST", "/channels/*/messages", status=403, code=50013)
    await world.wait(21)
    assert world.mover() is world.players[1]
    assert "Attach Files" in text_of(world.board())


async def test_tribalance_is_described_with_my_options(world):
    first, second = world.players[:2]
    await world.start(TRIBALANCE)
    await first.slash(world.channel, "tribalance place", piece=2, space="D2")
    answer = await pick_under_more(second, world.board(), "Describe the board")
    text = whole_text(answer)
    for fact in (
        "top 2, left 0, right -2",
        "Red has placed: 2 on D2",
        "G1, value 5: top -2, left 4, right -2",
    ):
        assert fact in text
    assert "your turn" not in told(await first.slash(world.channel, "tribalance describe"))
    assert "Red has placed: 2 on D2" in files_of(world.board())[0].description


async def test_pipeline_is_described_with_my_options(world):
    first = world.players[0]
    await world.start(PIPELINE)
    await type_steps(world, PIPELINE, PIPELINE.setting_up)
    text = told(await first.slash(world.channel, "pipeline describe"))
    for fact in ("the worker on C3", "takes the guard to:", "flips: B3, B4, C2", "catch the piece on F6"):
        assert fact in text
    await first.slash(world.channel, "pipeline work", square="C4")
    text = told(await first.slash(world.channel, "pipeline describe"))
    assert re.search(r"C4: Red [NESW ]+; Blue [NESW ]+\.", text)
    assert text.count("Progress: Red 1") == 4


async def test_a_player_can_turn_pings_off(world):
    first, second = world.players[:2]
    settings = (await second.slash(world.channel, "games settings")).response
    assert labels(settings) == ["Turn pings off", "Tell me when someone wants a game", "Home"]
    await pick(second, settings, "Turn pings off")
    await world.start(TRIBALANCE)
    for space in ("D2", "D3"):
        await world.mover().slash(world.channel, "tribalance place", piece=1, space=space)
    assert world.pings() == [first.id]


async def test_server_settings_are_for_managers(world, game):
    assert "Manage Server" in told(
        await world.players[0].slash(world.channel, "games settings", threads=True)
    )
    settings = (await world.manager.slash(world.channel, "games settings")).response
    changes = {"clock": "15", "threads": "in their own", "language": "Dansk"}
    form = await pick(world.manager, settings, "Set up")
    await fill_in(world.manager, form, channel=await world.new_channel(), **changes)
    await world.players[0].slash(world.channel, f"{game} start")

    [thread] = world.channel.threads
    assert thread.mention in text_of(world.public()[0])
    assert "15 minutter" in text_of(world.board(thread))
    assert world.sql("SELECT clock FROM games") == [(15 * MINUTE,)]
