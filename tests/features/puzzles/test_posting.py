"""The daily post."""

import pytest

from bot.features.puzzles.service.posts import DailyPosts
from bot.sessions.times import DAY, HOUR, MINUTE
from tests.e2e import simulator
from tests.e2e.messages import click_on, files_of, labels, pick, text_of, told
from tests.features.puzzles.solvers import Solver

pytestmark = pytest.mark.usefixtures("found_once")


async def press(world, label, channel=None):
    manager = Solver(world, world.manager, channel=channel)
    await manager.player.slash(manager.channel, "games puzzle")
    answer = await manager.tap(label)
    await world.wait(1)
    return answer


async def test_each_day_has_one_post_with_yesterdays_solvers(world):
    await press(world, "Post daily")
    (monday,) = world.public()
    assert len(files_of(monday)) == 2
    for title, task, gallery in zip(
        ("Tribalance", "Pipeline"), monday.components[1::2], monday.components[2::2], strict=False
    ):
        assert (title in task.content, len(gallery.items)) == (True, 1)
    ada = Solver(world, world.players[0])
    await pick(ada.player, monday, "Tribalance")
    await ada.play(*ada.solution)
    await (await Solver(world, world.players[1]).open()).be_greedy()

    await press(world, "Stop the daily post")
    await press(world, "Post daily")
    await world.restart()
    await world.wait(12 * HOUR - MINUTE)
    assert len(world.public()) == 1
    await world.wait(MINUTE)
    _monday, tuesday = world.public()
    assert f"Yesterday's was solved by {ada.player.mention}." in text_of(tuesday)
    assert world.pings() == []

    await press(world, "Stop the daily post")
    await world.wait(DAY)
    assert len(world.public()) == 2
    assert world.sql("SELECT * FROM timers WHERE kind = 'puzzle_post'") == []


async def test_a_post_that_could_not_be_made_comes_later(world):
    world.env.inject_error("POST", "/channels/*/messages", status=503, times=1)
    await press(world, "Post daily")
    assert world.public() == []
    await world.wait(2 * MINUTE)
    assert len(world.public()) == 1

    await world.deny(send_messages=True)
    await world.restart(down_for=DAY)
    await world.wait(MINUTE)
    assert len(world.public()) == 1
    await world.deny(attach_files=True)
    await world.wait(20 * MINUTE)
    _monday, tuesday = world.public()
    assert files_of(tuesday) == []


@pytest.mark.logs_errors
async def test_a_post_that_arrived_unrecorded_is_not_made_again(world, monkeypatch):
    with monkeypatch.context() as broken:
        broken.delattr(DailyPosts, "note_posted")
        await press(world, "Post daily")
        assert world.sql("SELECT posted_day FROM puzzle_posts") == [(None,)]
    await world.restart(down_for=HOUR)
    await world.wait(MINUTE)
    assert len(world.public()) == 1
    assert world.sql("SELECT posted_day FROM puzzle_posts") == [(str(world.env.now().date()),)]


async def test_it_takes_a_manager_and_a_channel_where_the_bot_can_post(world):
    member = Solver(world, world.players[0])
    await member.player.slash(world.channel, "games puzzle")
    assert labels(member.page) == ["Tribalance", "Pipeline", "Leaderboard", "Home"]
    await world.manager.slash(world.channel, "games puzzle")
    switch = click_on(world.private(world.manager), "Post daily")
    world.send_click(member.player, simulator.snapshot(world.env, member.page), switch.custom_id)
    await world.env.settle()
    assert "Manage Server" in member.text

    await world.deny(send_messages=True)
    assert "I cannot post here" in told(await press(world, "Post daily"))
    assert world.sql("SELECT * FROM puzzle_posts") == []


async def test_a_deleted_channel_turns_the_post_off(world):
    await press(world, "Post daily")
    other = await world.new_channel()
    await press(world, "Post daily", other)
    assert world.public(other) == [], "today's is out already"
    world.env.backend.delete_channel(other.id)
    await world.wait(DAY)
    await world.manager.slash(world.channel, "games puzzle")
    assert "posted daily" not in text_of(world.private(world.manager))
    assert len(world.public()) == 1
