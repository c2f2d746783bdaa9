import os
import re

import pytest
import simcord

from bot.app import create_bot
from bot.computer.process_pool import ProcessPool
from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e.messages import (
    files_of,
    labels,
    pick,
    pick_under_more,
    text_of,
    told,
)
from tests.e2e.players import by_controls, play_out, tap


async def make_a_move(world, game):
    await tap(world, world.players[0], game.first_taps)


async def test_a_whole_game_against_the_computer(world, game):
    player = world.players[0]
    await player.slash(world.channel, f"{game} start", computer="easy", **game.near_goal)
    await play_out(world, game, by_controls)

    [result] = world.public()
    assert "Unrated" in text_of(result)
    assert (await world.record(game)).replay().outcome
    assert world.pings() == []
    assert world.sql("SELECT * FROM ratings") == []


@pytest.mark.parametrize("level", ["easy", "casual", "expert"])
async def test_the_computer_moves_after_a_pause_in_which_the_last_move_can_be_seen(world, game, level):
    await world.players[0].slash(world.channel, f"{game} start", computer=level, first="me")
    await make_a_move(world, game)
    assert f"Computer ({level}) is thinking" in text_of(world.board())
    await world.wait(1.1)
    assert len(world.log()) == 2
    assert world.mover() is world.players[0]
    assert re.search(rf"🔵 Computer \({level}\) (?!is thinking)\w", text_of(world.board()))


async def test_computers_fill_any_seat_and_can_be_a_partner(world):
    first, second = world.players[:2]
    await first.slash(world.channel, "pipeline start", teams=True, length=4, first="me")
    await second.slash(world.channel, "pipeline join")
    await pick(first, world.board(), "Computer (hard)")
    await pick(first, world.board(), "Remove the computers")
    for level in ("medium", "easy"):
        await first.slash(world.channel, "pipeline invite", computer=level)
    await play_out(world, PIPELINE, by_controls)
    assert (await world.record(PIPELINE)).replay().outcome.winners in [(1, 3), (2, 4)]


async def test_a_restart_in_the_computers_turn_does_not_strand_the_game(world, game):
    await world.players[0].slash(world.channel, f"{game} start", computer="easy", first="me")
    await make_a_move(world, game)
    await world.restart(down_for=60)
    await world.wait(1.1)
    assert world.mover() is world.players[0]


async def test_a_crashed_worker_does_not_strand_the_game(world, game, monkeypatch):
    submit, pools = ProcessPool.submit, []

    def doomed_at_first(pool, job):
        pools.append(pool)
        return submit(pool, job) if len(pools) > 1 else submit(pool, os._exit, 1)

    monkeypatch.setattr(ProcessPool, "submit", doomed_at_first)
    await world.players[0].slash(world.channel, f"{game} start", computer="easy", first="me")
    await make_a_move(world, game)
    await world.wait(1.1)
    assert len(set(pools)) == 2
    assert world.mover() is world.players[0]


async def test_a_hint_is_a_legal_move_with_a_reason_and_a_marked_board(world, game):
    player = world.players[0]
    await player.slash(world.channel, f"{game} start", computer="easy", first="me")
    answer = await pick_under_more(player, world.board(), "Hint")

    move, *reasons = told(answer).splitlines()
    assert [reason[-1] for reason in reasons] == (["."] if game.explains_hints else [])
    assert await files_of(answer.response)[0].read() != await files_of(world.board())[0].read()
    words = set(re.findall(r"\w+", move))
    [step] = [step for step in map(str, game.rules.start(2).legal_moves()) if words >= set(step.split()[1:])]
    await game.type(player, world.channel, step)
    assert len(world.log()) == 1


async def test_hints_are_for_unrated_games_and_limited_by_the_minute(world):
    player = world.players[0]
    await world.start(TRIBALANCE)
    assert "Hint" not in labels((await pick(player, world.board(), "More")).response)
    assert "unrated games" in told(await player.slash(world.channel, "tribalance hint"))

    other = await world.new_channel()
    await world.start(TRIBALANCE, channel=other, assist=True)
    answers = [told(await player.slash(other, "tribalance hint")) for _hint in range(7)]
    assert ["Hint:" in answer for answer in answers] == [True] * 6 + [False]
    assert "6 a minute" in answers[-1]
    await world.wait(61)
    assert "Hint:" in told(await player.slash(other, "tribalance hint"))


async def test_the_bot_as_created_by_default_plays_on_the_simulators_clock(tmp_path):
    bot = create_bot(database=tmp_path / "games.db")
    try:
        async with simcord.run(bot, settle_timeout=60) as env:
            channel = env.create_guild().create_text_channel("games")
            player = env.guild.add_member(env.create_user("player"))
            await player.slash(channel, "tribalance start", computer="easy", first="me", clock="15 minutes")
            await player.slash(channel, "tribalance place", piece=1, space="D2")
            await env.advance_time(2)
            assert re.search(r"Computer \(easy\) (put|tipped)", text_of(channel.last_message))
            await env.advance_time(901)
            assert "ran out of time" in text_of(channel.last_message)
    finally:
        await bot.close()


async def test_a_bot_that_never_started_closes_and_leaves_no_file(tmp_path):
    await create_bot(database=tmp_path / "games.db").close()
    assert list(tmp_path.iterdir()) == []
