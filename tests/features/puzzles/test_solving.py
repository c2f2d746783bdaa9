"""The daily puzzle, through the real bot."""

import json
from dataclasses import replace
from datetime import date

import pytest

from bot.computer.workers import Workers
from bot.features.puzzles.finding.generators import find
from bot.rules.pipeline.grid import NAMES
from bot.sessions.times import DAY, HOUR
from tests.e2e import simulator
from tests.e2e.messages import click_on, controls, files_of, labels, menus, pick, text_of, told
from tests.features.puzzles.solvers import Solver

pytestmark = pytest.mark.usefixtures("found_once")


def attempts(world):
    rows = world.sql("SELECT line, misses FROM puzzle_attempts")
    return [(json.loads(line), json.loads(misses)) for line, misses in rows]


async def send(solver, seen, custom_id, *values):
    solver.world.send_click(solver.player, seen, custom_id, *values)
    await solver.world.env.settle()


async def send_step(solver, step):
    """One that the page does not offer."""
    stepper = next(each.custom_id for each in controls(solver.page) if ":puzzle_step:" in each.custom_id)
    seen = simulator.snapshot(solver.world.env, solver.page)
    await send(solver, seen, ":".join((*stepper.partition("#")[0].split(":")[:5], step)))


async def test_three_wrong_tries_are_explained_and_then_the_solution_is_given(world):
    ada = await Solver(world, world.players[0]).solve()
    await world.wait(DAY)
    await ada.open()
    for left in ("2 tries", "1 try"):
        await ada.be_greedy()
        assert "The win slipped away with the" in ada.text
        assert f"You have {left} left" in ada.text
        assert "solution" not in ada.text
        await ada.tap("Try again")
    await ada.be_greedy()

    first = ada.solution[0]
    for _look in range(2):
        assert "❌❌❌ Not solved" in ada.text
        assert f"**A solution:** {first.piece} on {first.space}" in ada.text
        assert "🔥" not in ada.text
        assert labels(ada.page) == ["Share", "Another", "Today's puzzles"]
        await ada.open()


async def test_old_and_repeated_controls_neither_cost_a_try_nor_give_one(world):
    ada = await Solver(world, world.players[0]).open()
    first, *rest = ada.solution
    await ada.tap(str(first.piece))
    old, click = simulator.snapshot(world.env, ada.page), click_on(ada.page, f"{first.space} +")
    for _twice in range(2):
        world.send_click(ada.player, old, click.custom_id)
    await world.env.settle()
    assert attempts(world) == [([str(first)], [])]

    await world.restart()
    await send(ada, old, click.custom_id)
    assert "out of date, so nothing was played" in ada.text
    await send(ada, old, click.custom_id.replace("puzzle_step", "puzzle_undo").replace(":0:", ":1#", 1))
    await ada.open()
    assert "Undo" not in labels(ada.page)
    assert attempts(world) == [([str(first)], [])]
    await ada.play(*rest)
    assert "Solved on try 1 of 3" in ada.text


async def test_pipeline_gives_nothing_away_and_says_what_was_wrong(world, monkeypatch):
    sunday = find("pipeline", date(2026, 12, 27))

    async def hard(_workers, _find, _game, day):
        return replace(sunday, day=day)

    monkeypatch.setattr(Workers, "run_long", hard)
    ada = await Solver(world, world.players[0], "pipeline").open()
    *way, turn = ada.solution
    await ada.play(way[0])
    await ada.tap("Undo")
    assert attempts(world) == [([], [])]

    face_down = next(square for square in range(64) if not sunday.position.tiles[square])
    for step in (f"flip {NAMES[face_down]}", "resign 2"):
        await (await ada.open()).tap("Move guard")
        await send_step(ada, step)
        assert "not cost you a try" in ada.text
    await (await ada.open()).tap("End turn", "Yes")
    assert "without turning a tile" in ada.text

    await ada.tap("Try again")
    await ada.play(*way)
    offered = " ".join(
        f"{option.label} {option.description}" for menu in menus(ada.page) for option in menu.options
    )
    await ada.tap(f"Turn {NAMES[turn.square]}")
    shown = " ".join((offered, ada.text, *labels(ada.page)))
    assert [sign for sign in ("Flip", "🏆", "→", "12 of 12", "from winning") if sign in shown] == []
    await ada.tap(f"↻ {turn.quarters % 3 + 1}")
    assert f"{NAMES[turn.square]} is the right tile" in ada.text

    await ada.tap("Try again")
    await ada.play(*way, turn)
    assert "❌❌✅ Solved on try 3 of 3" in ada.text


async def test_the_day_changes_at_midnight_utc(world):
    ada = await Solver(world, world.players[0]).open()
    monday, (first, *_rest) = ada.puzzle, ada.solution
    await world.wait(12 * HOUR - 60)
    await ada.open()
    await ada.tap(str(first.piece))
    await world.wait(120)
    await ada.tap(f"{first.space} +")
    assert "day is over" in ada.text
    assert "A solution" in ada.text
    assert attempts(world) == []

    await ada.tap("Today's puzzles", "Tribalance")
    assert ada.puzzle.record != monday.record
    assert str(ada.puzzle.day) in ada.text


async def test_a_puzzle_that_was_served_is_not_found_again(world, monkeypatch):
    before = (await Solver(world, world.players[0]).open()).text
    monkeypatch.delattr(Workers, "run_long")
    await world.restart()
    assert (await Solver(world, world.players[1]).open()).text == before


@pytest.mark.parametrize(
    "arguments", ["chess", "tribalance:2999-01-01", "tribalance:2001-01-01", "pipeline:x"]
)
async def test_no_other_puzzle_can_be_asked_for(world, arguments):
    ada = Solver(world, world.players[0])
    await ada.player.slash(world.channel, "games puzzle")
    await send(ada, simulator.snapshot(world.env, ada.page), f"1:puzzle:{arguments}")
    assert "no such puzzle" in ada.text or "control is out of date" in ada.text
    assert world.sql("SELECT * FROM puzzles") == []


async def test_a_shared_result_spoils_nothing(world):
    ada = await Solver(world, world.players[0]).open()
    await ada.be_greedy()
    await ada.solve()
    await ada.tap("Share")
    (shared,) = world.public()
    assert "❌✅⬜ Solved on try 2 of 3" in text_of(shared)
    assert ada.player.mention in text_of(shared)
    assert not any(move.space.name in text_of(shared) for move in ada.solution)
    assert (files_of(shared), world.pings()) == ([], [])


async def test_puzzles_are_in_the_copy_of_ones_data_and_go_with_it(world):
    await Solver(world, world.players[1]).open()
    assert world.sql("SELECT * FROM people") == [], "looking stores nothing"
    ada = await Solver(world, world.players[0]).solve()
    await ada.player.slash(world.channel, "games settings", pings=True)

    answer = await ada.player.slash(world.channel, "games forget")
    data = json.loads(await files_of(answer.followups[-1])[0].read())
    assert [(each["game"], each["streak"]) for each in data["puzzles"]] == [("tribalance", 1)]
    assert data["puzzle_servers"] == [{"server_id": str(world.guild.id)}]
    await pick(ada.player, answer.response.message, "Delete my data")
    assert world.sql("SELECT person_id FROM puzzle_attempts UNION SELECT person_id FROM puzzle_players") == []


async def test_it_speaks_danish(world):
    world.locales[world.players[0].id] = "da"
    ada = await Solver(world, world.players[0]).open()
    await ada.be_greedy()
    assert "Du har 2 forsøg tilbage" in ada.text
    await ada.solve()
    assert "Løst i forsøg 2 af 3" in ada.text
    assert "Dagens opgaver" in told(await ada.player.slash(world.channel, "games puzzle"))


async def test_a_leaderboard_has_those_who_came_by_and_are_not_barred(world):
    ada, manager = Solver(world, world.players[0]), Solver(world, world.manager)
    user = ada.player.user
    await user.slash("games puzzle", game="tribalance")
    for move in ada.solution:
        for label in (str(move.piece), f"{move.space} +"):
            await pick(user, user.dm_channel.history(viewer=user)[-1], label)
    assert labels((await user.slash("games puzzle")).response) == ["Tribalance", "Pipeline", "Home"]

    async def is_listed():
        await manager.player.slash(world.channel, "games puzzle")
        await manager.tap("Leaderboard")
        return ada.player.mention in manager.text

    assert not await is_listed(), "she solved it in a direct message"
    assert "Solved on try 1" in (await ada.open()).text
    assert await is_listed()
    await manager.tap("Share")
    assert ada.player.mention in text_of(world.board())
    await manager.player.slash(world.channel, "manage bar", player=ada.player)
    assert not await is_listed()
