"""One person's work must not stall everyone."""

import sqlite3
from asyncio import sleep
from contextlib import closing

from tests.simulation.scenario import ANN, CAI, Table, both_games, scenario, settled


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
