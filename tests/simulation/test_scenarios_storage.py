"""One person's work must not stall everyone, and a restore must wrong nobody."""

import sqlite3
from asyncio import sleep
from contextlib import closing

from tests.simulation.scenario import (
    A_MINUTE_OR_SO,
    ANN,
    BEN,
    CAI,
    HOUR,
    MINUTE,
    Table,
    both_games,
    problems,
    scenario,
    settled,
)


@both_games
@scenario
async def test_forgetting_someone_while_another_program_reads_stalls_nobody(world, game):
    theirs = await Table(world, game).begin()
    others = await Table(world, game, world.places[1]).begin(people=(CAI, CAI + 1))
    asked = await settled(world.command(theirs.place, ANN, "games forget"))
    question = world.answers(asked)[0]
    with closing(sqlite3.connect(world.path)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        await settled(world.click(theirs.place, ANN, question, *question.offering("forget")))
        await others.pass_turn()
        assert (others.stored.mover, others.is_shown) == (CAI + 1, True), "Another game's move waited."
        await sleep(40)
        said = " ".join(reading.text for reading in world.visible(theirs.place) if reading.is_private)
    assert world.ledger.rows("SELECT id FROM people WHERE user_id = ?", ANN) == []
    assert "deleted" in said
    assert "Sorry" not in said
    assert (len(world.live(theirs.place)), len(world.results(theirs.place))) == (0, 1)


async def restore(world, backup):
    await world.host.stop()
    world.restore(backup)
    await world.start()


@both_games
@scenario
async def test_a_restored_game_is_shown_anew_with_a_ping_and_a_whole_turn(world, game):
    table = await Table(world, game).begin(clock="15 minutes")
    await sleep(13 * MINUTE)
    assert table.board.is_reminder
    backup = world.back_up()
    await table.pass_turn()
    await restore(world, backup)
    await table.until_shown(within=10)
    assert table.stored.mover == ANN
    assert ANN in table.board.pinged
    await table.expect_time_left(15 * MINUTE - 10)
    await sleep(A_MINUTE_OR_SO)
    assert problems(world) == []


@both_games
@scenario
async def test_the_board_of_a_game_that_a_restore_removed_acts_on_no_other(world, game):
    backup = world.back_up()
    removed = await Table(world, game).begin()
    board, number = removed.board, removed.stored.id
    await restore(world, backup)
    new = await Table(world, game).begin()
    [answer] = world.answers(await settled(world.click(new.place, BEN, board, *board.offering("more"))))
    assert [control.action for control in answer.controls] == ["home"]
    assert new.stored.id > number
    assert problems(world) == []


@scenario
async def test_a_wall_clock_that_steps_back_does_not_lengthen_a_limit_on_requests(world):
    table = await Table(world, "tribalance").begin()

    async def is_sent_a_copy():
        exchange = await settled(world.command(table.place, ANN, "games forget"))
        return any(answer.files for answer in world.answers(exchange))

    assert [await is_sent_a_copy() for _time in range(3)] == [True, True, False]
    world.host.step_wall_clock(-HOUR)
    await sleep(MINUTE)
    assert await is_sent_a_copy()
