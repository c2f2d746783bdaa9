"""A mistake gets a private reason, and changes nothing."""

import pytest

from tests.drivers.pipeline import PIPELINE
from tests.drivers.tribalance import TRIBALANCE
from tests.e2e import simulator
from tests.e2e.messages import (
    pick,
    pick_under_more,
    text_of,
    told,
)
from tests.e2e.players import type_steps


async def test_bad_tribalance_moves(world):
    first, second, onlooker, _ = world.players
    assert "no game in this channel" in told(
        await first.slash(world.channel, "tribalance place", piece=1, space="D2")
    )
    await world.start(TRIBALANCE)
    await first.slash(world.channel, "tribalance place", piece=1, space="D2")
    board = world.board().id

    for player, piece, space, reason in [
        (second, 1, "D2", "D2 is taken"),
        (second, 1, "E3", "pivot"),
        (second, 1, "H9", "not a space"),
        (second, 1, "`@everyone` " * 400, "not a space"),
        (second, 6, "D3", "no 6"),
        (second, -1, "D3", "no -1"),
        (first, 1, "D3", "not your turn"),
        (onlooker, 1, "D3", "not playing"),
    ]:
        assert reason in told(await player.slash(world.channel, "tribalance place", piece=piece, space=space))
    assert "played with `/tribalance`" in told(await second.slash(world.channel, "pipeline end"))
    assert len(world.log()) == 1
    assert world.board().id == board


@pytest.mark.parametrize("typed", ["f3", " F3 ", "f 3", "F-3", "3f"])
async def test_spaces_are_read_as_people_type_them(world, typed):
    await world.start(TRIBALANCE)
    offered = await world.players[0].autocomplete(world.channel, "tribalance place", "space", typed, piece=2)
    assert offered == [{"name": "F3 · 2 points, 100% to stay", "value": "F3"}]
    await world.players[0].slash(world.channel, "tribalance place", piece=1, space=typed)
    assert world.log()[0].startswith("place 1 F3")


async def test_bad_pipeline_steps(world):
    first = world.players[0]
    await world.start(PIPELINE)
    assert "still being placed" in told(await first.slash(world.channel, "pipeline work", square="A1"))
    assert "No tile is chosen" in told(await first.slash(world.channel, "pipeline turn", quarters=1))
    await type_steps(world, PIPELINE, PIPELINE.setting_up)
    before = world.log()

    for command, options, reason in [
        ("move", {"role": "worker", "square": "H8"}, "H8 is not exactly"),
        ("move", {"role": "worker", "square": "B2"}, "B2 is taken"),
        ("move", {"role": "saboteur2", "square": "A1"}, "no second saboteur"),
        ("work", {"square": "H8"}, "around the worker"),
        ("work", {"square": "B2"}, "A piece stands on B2"),
        ("work", {"square": "Z9"}, "not a square"),
        ("turn", {"quarters": 1}, "No tile is chosen"),
        ("catch", {"role": "guard", "square": "F6", "corner": "A1"}, "not directly above"),
        ("catch", {"role": "saboteur", "square": "F6", "corner": "A2"}, "not a corner"),
        ("place", {"role": "worker", "square": "A1"}, "have been placed"),
    ]:
        assert reason in told(await first.slash(world.channel, f"pipeline {command}", **options))
    assert world.log() == before

    await first.slash(world.channel, "pipeline work", square="C4")
    assert "turned first" in told(await first.slash(world.channel, "pipeline end"))
    assert "0 to 3" in told(await first.slash(world.channel, "pipeline turn", quarters=4))


async def test_a_catch_is_put_down_when_the_preys_owner_leaves(world):
    mover, _second, leaver, _ = world.players
    await world.start(PIPELINE, 3)
    squares = {"worker": "C3 A7 F6", "saboteur": "F5 B7 H1", "guard": "B2 G2 D8"}
    await type_steps(
        world, PIPELINE, [f"place {role} {each}" for role in squares for each in squares[role].split()]
    )
    await pick(mover, world.board(), "🎯 Catch Yellow's worker")
    await leaver.slash(world.channel, "pipeline resign")
    assert f"{leaver.mention} resigned" in text_of(world.board())
    await pick(mover, world.board(), "Flip")
    assert any(entry.startswith("flip") for entry in world.log())


async def test_direct_messages_can_teach(world, game):
    user = world.players[0].user
    teaching = "Lesson 1" if game.has_lessons else told(await user.slash(f"{game} rules"))
    assert teaching in told(await user.slash(f"{game} tutorial"))
    assert "pinged" in told(await user.slash("games settings"))


async def test_the_resign_button_asks_first(world, game):
    first = world.players[0]
    await world.start(game)
    await pick(first, (await pick_under_more(first, world.board(), "Resign")).response, "Keep playing")
    assert world.log() == []
    await pick(first, (await pick_under_more(first, world.board(), "Resign")).response, "Yes, resign")
    assert world.log() == ["resign 1"]
    assert f"{world.players[1].mention} wins!" in text_of(world.board())


async def test_a_control_that_is_not_ours_is_answered(world):
    await world.start(TRIBALANCE)
    seen = simulator.snapshot(world.env, world.board())
    answers = [
        world.send_click(world.players[0], seen, custom_id)
        for custom_id in ("other", "2:join:1", "1:join", "1:join:x", f"1:join:{10**30}", "1:rules:chess")
    ]
    await world.env.settle()
    assert all("control is out of date" in told(answer) for answer in answers)
